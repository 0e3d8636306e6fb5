/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "hop/pace.h"

#include <gtk/gtk.h>

/* Draws one game, as large as fits in the middle of a widget. Each thing is painted once, into a
 * texture that is kept while the thing is in view. */
typedef struct MazeHopScene MazeHopScene;

MazeHopScene *maze_hop_scene_new (void);
void maze_hop_scene_free (MazeHopScene *self);

void maze_hop_scene_snapshot (MazeHopScene *self, GtkWidget *widget, GtkSnapshot *snapshot,
                              const MazeHopPace *pace);

/* From an x in @widget to one in the field. */
double maze_hop_scene_locate (GtkWidget *widget, double x);
