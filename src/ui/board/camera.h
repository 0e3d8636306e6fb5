/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/model.h"
#include "render/base/viewport.h"

#include <gtk/gtk.h>

/* Which part of a model's maze a widget shows. The wheel, the touchpad and Ctrl with an arrow move
 * it, and it glides after the player. In Kid Mode it keeps the whole maze in view.
 *
 * Properties: “can-zoom-in” and “can-zoom-out”. Both are notified whenever the view moves. */
#define MAZE_TYPE_CAMERA (maze_camera_get_type ())
G_DECLARE_FINAL_TYPE (MazeCamera, maze_camera, MAZE, CAMERA, GObject)

/* @widget is to hold the only reference. */
MazeCamera *maze_camera_new (GtkWidget *widget);

void maze_camera_set_model (MazeCamera *self, MazeModel *model);
const MazeViewport *maze_camera_get_viewport (MazeCamera *self);

/* Takes in the widget's size and scale. With @has_moved, it says that the view has changed. */
void maze_camera_measure (MazeCamera *self, gboolean has_moved);

/* Moves the maze out from under a @sheet that has risen by @share of its height, if it can. */
void maze_camera_make_room (MazeCamera *self, GtkWidget *sheet, double share);

/* Brings what is under @from to @to, and makes it @factor times as large. */
void maze_camera_move (MazeCamera *self, MazePoint from, MazePoint to, double factor);

/* Keeps the pen, or else the player, where it is on screen. */
void maze_camera_zoom (MazeCamera *self, double factor);
void maze_camera_zoom_to_fit (MazeCamera *self);

gboolean maze_camera_is_zoomed (MazeCamera *self);

/* Whether the cells are too small to draw in, and not just while a sheet takes their room. */
gboolean maze_camera_is_too_far (MazeCamera *self);

/* Where the wheel and the touchpad zoom about. */
void maze_camera_set_pointer (MazeCamera *self, MazePoint point);

/* Where a line is being drawn, or NULL. Meanwhile the view glides only when it must. */
void maze_camera_set_pen (MazeCamera *self, const MazePoint *point);

/* Starts to glide, if the player is near an edge. */
void maze_camera_follow (MazeCamera *self);
void maze_camera_stop (MazeCamera *self);
