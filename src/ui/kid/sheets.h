/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/my-mazes.h"
#include "model/today.h"

#include <gtk/gtk.h>

/* What Kid Mode's two sheets hold. Neither has a word on it. */

/* Today's Maze, the user's own shapes, and then the built-in ones. */
GtkWidget *maze_kid_shapes_new (MazeToday *today, MazeOptions *options);

/* The three lists of My Mazes. A tap opens a maze in @model. */
GtkWidget *maze_kid_trophies_new (MazeMyMazes *my_mazes, MazeModel *model);
