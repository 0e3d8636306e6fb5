/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the letters S and F in the cells. */

#include "scan/samples-private.h"

#define MIN_LETTER_DEPTH 10

/* How much more ink a cell has at its top and left than at its bottom and right. An S is the same
 * either way up, and an F isn't. */
static double
get_lean (const MazeSamples *self, const MazeBitmap *depths, MazePoint cell)
{
  MazeSpan x = maze_axis_get_span (&self->lattice.x, (int) (2 * cell.x));
  MazeSpan y = maze_axis_get_span (&self->lattice.y, (int) (2 * cell.y));
  MazeBox box = { x.end, y.end, x.first, y.first };
  double places = 0, n_inked = 0;

  for (int row = y.first; row < y.end; row++)
    for (int column = x.first; column < x.end; column++)
      if (maze_bitmap_get (depths, column, row) > maze_samples_get_level (self, MAZE_WALL_LEVEL))
        {
          box = maze_box_union (box, (MazeBox) { column, row, column + 1, row + 1 });
          places += column + row + 1;
          n_inked++;
        }

  /* Against the letter's own box, since it may not be quite in the middle of its cell. */
  return n_inked > 0 ? (box.left + box.right + box.top + box.bottom) / 2.0 - places / n_inked : 0;
}

void
maze_samples_find_letters (MazeSamples *self, const MazeBitmap *depths)
{
  int deepest[3] = { 0 };
  MazePoint cells[3] = { 0 };
  gboolean is_first_f;

  for (int y = 1; y < (int) self->depths->height; y += 2)
    for (int x = 1; x < (int) self->depths->width; x += 2)
      {
        int depth = maze_samples_is_solid (self, x, y) ? 0 : maze_bitmap_get (self->depths, x, y);

        for (int i = 2; i >= 0 && depth > deepest[i]; i--)
          {
            deepest[MIN (i + 1, 2)] = deepest[i];
            cells[MIN (i + 1, 2)] = cells[i];
            deepest[i] = depth;
            cells[i] = (MazePoint) { x / 2.0, y / 2.0 };
          }
      }

  if (deepest[1] < MIN_LETTER_DEPTH + 2 * deepest[2])
    return;

  is_first_f = get_lean (self, depths, cells[0]) > get_lean (self, depths, cells[1]);
  self->start = (MazeSign) { TRUE, cells[is_first_f] };
  self->finish = (MazeSign) { TRUE, cells[!is_first_f] };
}
