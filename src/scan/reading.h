/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bitmap.h"
#include "core/puzzle.h"

/* What was found in a picture. Points are in the picture's pixels, where the middle of the first
 * pixel is (0.5, 0.5). */
typedef struct
{
  guint width, height;

  /* 1 where there is wall. It covers the whole picture, perhaps with fewer pixels. */
  MazeBitmap *ink;

  Maze *maze;    /* NULL if there is a problem. */
  char *problem; /* A clause that says why it is no maze, to go after the file's name. */

  /* Whether the picture showed that end. If not, the maze has one that is far from the other. */
  gboolean has_start, has_finish;

  /* The part of the picture that the maze's board covers. */
  MazeRect board;
} MazeReading;

void maze_reading_free (MazeReading *self);

/* The rest need a maze. */

/* The playable cell nearest to the pixel, or MAZE_NO_CELL if that is outside the picture. */
MazeCell maze_reading_get_cell_at (const MazeReading *self, int x, int y);

MazePoint maze_reading_get_pixel (const MazeReading *self, MazeCell cell);

/* @start and @finish are two different playable cells. */
MazePuzzle *maze_reading_make_puzzle (const MazeReading *self, MazeCell start, MazeCell finish);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeReading, maze_reading_free)
