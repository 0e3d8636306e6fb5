/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/options.h"

#include <gtk/gtk.h>

/* A picture tile for each shape. They activate “win.shape”, and show its state. */
#define MAZE_TYPE_SHAPE_PICKER (maze_shape_picker_get_type ())
G_DECLARE_FINAL_TYPE (MazeShapePicker, maze_shape_picker, MAZE, SHAPE_PICKER, GtkGrid)

/* The first tile follows their grid, and their own shapes follow the built-in ones. Call once. */
void maze_shape_picker_set_options (MazeShapePicker *self, MazeOptions *options);
