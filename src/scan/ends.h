/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze.h"

typedef struct
{
  gboolean is_found;
  MazePoint centre;
} MazeSign;

/* What a picture tells of its ends, in the board's units. */
typedef struct
{
  MazeSign start, finish;
  GArray *gaps; /* The cells that lie just inside openings in the outline. */
} MazeClues;

/* Sets the ends of @maze, and says which of them the clues gave. */
void maze_place_ends (Maze *maze, const MazeClues *clues, gboolean *has_start,
                      gboolean *has_finish);

MazeCell maze_find_nearest_cell (const Maze *maze, MazePoint point);
