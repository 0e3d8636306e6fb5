/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "hop/pace.h"

#include <gtk/gtk.h>

/* Draws the bunny, and the dust and stars that it leaves, in the course's own coordinates. All
 * follows from the game, so there is nothing to keep. Unless it is @lively, there is only the
 * bunny, and it doesn't squash or spin. */
GskRenderNode *maze_hop_draw_figure (const MazeHopPace *pace, gboolean lively);

/* How far the ledge with this ID gives under the bunny just now. */
double maze_hop_get_sag (const MazeHopPace *pace, guint id);
