/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define MAZE_TYPE_WINDOW (maze_window_get_type ())
G_DECLARE_FINAL_TYPE (MazeWindow, maze_window, MAZE, WINDOW, AdwApplicationWindow)

/* It has the saved game's maze, if there is one. Otherwise it has none until one of its actions
 * gives it one, or maze_window_present() does. */
MazeWindow *maze_window_new (GtkApplication *application, GSettings *settings);

void maze_window_present (MazeWindow *self);

/* Presents the window once @file has been read, with its maze or with the reason why not. */
void maze_window_open_file (MazeWindow *self, GFile *file);

/* Grows the maze whose code is somewhere in @bytes, which needn't be UTF-8, or says why it can't.
 */
void maze_window_open_text (MazeWindow *self, const char *bytes);

/* With no note on how to leave. */
void maze_window_start_kid_mode (MazeWindow *self);

void maze_window_close_dialogs (MazeWindow *self);
