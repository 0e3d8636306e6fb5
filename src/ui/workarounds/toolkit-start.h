/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* As gtk_init_check(), and to be called before any thread starts.
 *
 * GTK parses the desktop's theme as soon as its settings are made, and libadwaita then throws that
 * away. It is a twelfth of the launch, so this has GTK start with its Empty theme. GTK 4.22 with
 * libadwaita 1.9 needs it, and no release is known that doesn't. */
gboolean maze_start_toolkit (void);
