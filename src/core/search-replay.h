/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/scene.h"
#include "core/search.h"

/* A position in the record of a search: first the wave spreads, then the route traces itself. */
typedef struct
{
  Maze *maze;
  MazeSearch *search;
  GArray *route;
  guint8 *marks;

  /* The search's order runs from settled cells, through the wake, to the end of the frontier. */
  guint n_settled, n_explored, n_seen;

  guint n_traced; /* How much of the route shows. */
} MazeSearchReplay;

MazeSearchReplay *maze_search_replay_new (Maze *maze);
void maze_search_replay_free (MazeSearchReplay *self);

/* Plays on to @progress, from 0 to 1, and appends the cells whose look changed to @changed. */
void maze_search_replay_advance (MazeSearchReplay *self, double progress, GArray *changed);

/* The progress at which the wave will have spread one step further, or else the route will show. */
double maze_search_replay_get_next_stop (const MazeSearchReplay *self);

/* The cells on the way from S to the farthest one seen, both included. */
guint maze_search_replay_get_distance (const MazeSearchReplay *self);

/* The cells in a shortest route, or 0 until the wave has found F. */
guint maze_search_replay_get_shortest (const MazeSearchReplay *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeSearchReplay, maze_search_replay_free)
