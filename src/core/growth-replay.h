/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/growth.h"
#include "core/scene.h"

/* A position in the record of a growth, and the maze as it stood then. */
typedef struct
{
  MazeAlgorithmNumber algorithm;
  GArray *record;
  guint position; /* Events played so far. */
  Maze *maze;
  guint8 *marks;
  MazeCell tip;

  /* The cells that are lit for now: a walk, a scan, or those along a rising wall. */
  GArray *trail;

  guint n_carved, n_dead_ends, n_shortcuts;
  guint n_frontier, n_hunts, n_walls, n_doors;
} MazeGrowthReplay;

MazeGrowthReplay *maze_growth_replay_new (const Maze *grown, MazeAlgorithmNumber algorithm,
                                          GArray *record);
void maze_growth_replay_free (MazeGrowthReplay *self);

/* Plays on to @progress, from 0 to 1, and appends the cells whose look changed to @changed. */
void maze_growth_replay_advance (MazeGrowthReplay *self, double progress, GArray *changed);

MazeScene maze_growth_replay_get_scene (const MazeGrowthReplay *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeGrowthReplay, maze_growth_replay_free)
