/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recipe.h"

/* A finished maze, and where it came from. Immutable and reference counted, so any thread may
 * read it. */
typedef struct
{
  Maze *maze;
  char *code; /* NULL unless the recipe grows exactly this maze. */

  /* Without a code, only its grid, size and shape mean anything. */
  MazeRecipe recipe;
} MazePuzzle;

/* @maze must not change afterwards. */
MazePuzzle *maze_puzzle_new_grown (Maze *maze, const MazeRecipe *recipe);
MazePuzzle *maze_puzzle_new_drawn (Maze *maze, const MazeRecipe *outline);
MazePuzzle *maze_puzzle_new_pictured (Maze *maze); /* For a maze on the picture grid. */

MazePuzzle *maze_puzzle_ref (MazePuzzle *self);
void maze_puzzle_unref (MazePuzzle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazePuzzle, maze_puzzle_unref)
