/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scan/body.h"
#include "scan/ends.h"

/* Where one may walk in a maze that keeps to no grid. */
typedef struct
{
  MazeBitmap *bitmap; /* The size of the ink. */
  GArray *gaps;       /* The middles of the openings in the outline, as MazePoints. */
  double likeness;    /* To a maze, up to 1. */
} MazeFloor;

/* @marks are the green and the red one, in the pixels of @ink. NULL if it is no maze. */
MazeFloor *maze_floor_find (const MazeBitmap *depths, const MazeBitmap *ink, const MazeBody *body,
                            const MazeSign *marks);
void maze_floor_free (MazeFloor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeFloor, maze_floor_free)
