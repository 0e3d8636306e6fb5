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

/* @board is the part of a picture that @grid covers. */
MazePoint maze_point_on_board (const MazeGrid *grid, MazeRect board, MazePoint pixel);

/* The parts of a maze that passages join. */
typedef struct
{
  guint32 *numbers; /* For each cell, its piece, counting from 1. 0 outside. */
  GArray *sizes;    /* For each piece, how many cells it has, as a guint. */
  guint largest;
} MazePieces;

MazePieces *maze_pieces_new (const Maze *maze);
void maze_pieces_free (MazePieces *self);

static inline guint
maze_pieces_get_size (const MazePieces *self, guint piece)
{
  return g_array_index (self->sizes, guint, piece);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazePieces, maze_pieces_free)
