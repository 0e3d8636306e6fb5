/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* GTK parses the desktop's theme as soon as its settings are made, and libadwaita then throws that
 * away. Called between gtk_init() and adw_init(), this makes the settings with GTK's Empty theme
 * instead.
 *
 * GTK 4.22 with libadwaita 1.9 needs this, and no release is known that doesn't. */
void maze_skip_unused_theme (void);
