/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Spares every dialog of @window two faults of the platform: it stops hearing keys once its focused
 * widget is greyed out or hidden, and it crashes if the window is resized while it closes. */
void maze_guard_dialogs (AdwApplicationWindow *window);
