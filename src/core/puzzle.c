/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/puzzle.h"

#include "core/code.h"

MazePuzzle *
maze_puzzle_new_drawn (Maze *maze, const MazeRecipe *outline)
{
  MazePuzzle *self = g_atomic_rc_box_new0 (MazePuzzle);

  self->maze = maze_ref (maze);
  self->recipe = *outline;

  return self;
}

MazePuzzle *
maze_puzzle_new_grown (Maze *maze, const MazeRecipe *recipe)
{
  MazePuzzle *self = maze_puzzle_new_drawn (maze, recipe);

  self->code = maze_code_write (recipe);

  return self;
}

MazePuzzle *
maze_puzzle_new_pictured (Maze *maze)
{
  MazeRecipe outline = { .columns = maze->grid->columns,
                         .rows = maze->grid->rows,
                         .shape = MAZE_SHAPE_CUSTOM,
                         .start = MAZE_NO_CELL,
                         .finish = MAZE_NO_CELL };

  return maze_puzzle_new_drawn (maze, &outline);
}

MazePuzzle *
maze_puzzle_ref (MazePuzzle *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MazePuzzle *self = data;

  maze_unref (self->maze);
  g_free (self->code);
}

void
maze_puzzle_unref (MazePuzzle *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
