/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scan/reading.h"

#include "scan/ends.h"

void
maze_reading_free (MazeReading *self)
{
  g_clear_pointer (&self->ink, maze_bitmap_free);
  g_clear_pointer (&self->maze, maze_unref);
  g_free (self->problem);
  g_free (self);
}

static MazePoint
picture_to_board (const MazeReading *self, MazePoint pixel)
{
  const MazeGrid *grid = self->maze->grid;
  MazeRect board = self->board;

  return (MazePoint) { (pixel.x - board.left) / (board.right - board.left) * grid->width,
                       (pixel.y - board.top) / (board.bottom - board.top) * grid->height };
}

static MazePoint
board_to_picture (const MazeReading *self, MazePoint point)
{
  const MazeGrid *grid = self->maze->grid;
  MazeRect board = self->board;

  return (MazePoint) { board.left + point.x / grid->width * (board.right - board.left),
                       board.top + point.y / grid->height * (board.bottom - board.top) };
}

MazeCell
maze_reading_get_cell_at (const MazeReading *self, int x, int y)
{
  if (x < 0 || y < 0 || (guint) x >= self->width || (guint) y >= self->height)
    return MAZE_NO_CELL;

  return maze_find_nearest_cell (self->maze,
                                 picture_to_board (self, (MazePoint) { x + 0.5, y + 0.5 }));
}

MazePoint
maze_reading_get_pixel (const MazeReading *self, MazeCell cell)
{
  return board_to_picture (self, maze_grid_get_centre (self->maze->grid, cell));
}

MazePuzzle *
maze_reading_make_puzzle (const MazeReading *self, MazeCell start, MazeCell finish)
{
  const MazeGrid *grid = self->maze->grid;
  g_autoptr (Maze) maze = NULL;
  MazeRecipe outline = {
    .columns = grid->columns,
    .rows = grid->rows,
    .shape = self->maze->n_inside == grid->n_cells ? MAZE_SHAPE_NONE : MAZE_SHAPE_CUSTOM,
    .start = MAZE_NO_CELL,
    .finish = MAZE_NO_CELL,
  };

  g_return_val_if_fail (maze_contains (self->maze, start) && maze_contains (self->maze, finish),
                        NULL);
  g_return_val_if_fail (start != finish, NULL);

  maze = maze_copy (self->maze);
  maze->start = start;
  maze->finish = finish;

  return maze_is_pictured (maze) ? maze_puzzle_new_pictured (maze)
                                 : maze_puzzle_new_drawn (maze, &outline);
}
