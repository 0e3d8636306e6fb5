/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A titled dial, which emits “changed” when it is turned. */
#define MAZE_TYPE_DIAL_ROW (maze_dial_row_get_type ())
G_DECLARE_FINAL_TYPE (MazeDialRow, maze_dial_row, MAZE, DIAL_ROW, AdwPreferencesRow)

guint maze_dial_row_get_value (MazeDialRow *self);

/* With an @objection, the dial can't be turned, and that is shown as the reason. */
void maze_dial_row_show (MazeDialRow *self, guint value, const char *objection);
