/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/model.h"

#include <gtk/gtk.h>

/* The legend of the distance map: its colours, from S to the farthest cell. */
GtkWidget *maze_distance_scale_new (MazeModel *model);
