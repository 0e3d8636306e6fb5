/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define MAZE_TYPE_WINDOW (maze_window_get_type ())
G_DECLARE_FINAL_TYPE (MazeWindow, maze_window, MAZE, WINDOW, AdwApplicationWindow)

/* It has no maze until one of its actions gives it one, or maze_window_present() does. */
MazeWindow *maze_window_new (GtkApplication *application, GSettings *settings);

void maze_window_present (MazeWindow *self);

/* Shows @message as plain text. */
void maze_window_tell (MazeWindow *self, const char *message);
