/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* An icon under the board, which a click doesn't take the focus from. “title” is its tooltip. */
#define MAZE_TYPE_ROUND_BUTTON (maze_round_button_get_type ())
G_DECLARE_FINAL_TYPE (MazeRoundButton, maze_round_button, MAZE, ROUND_BUTTON, GtkButton)
