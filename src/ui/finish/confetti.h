/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A sheet of glass to lay over the window, through which confetti falls. */
#define MAZE_TYPE_CONFETTI (maze_confetti_get_type ())
G_DECLARE_FINAL_TYPE (MazeConfetti, maze_confetti, MAZE, CONFETTI, GtkWidget)

void maze_confetti_start (MazeConfetti *self);
void maze_confetti_stop (MazeConfetti *self);
