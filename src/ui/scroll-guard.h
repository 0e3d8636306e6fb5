/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A list that the wheel has pushed past its end springs back on a timer, and GTK logs a critical
 * warning if the list has left the screen by then. This makes every such timer wait for it. */
void maze_guard_scrolling (void);
