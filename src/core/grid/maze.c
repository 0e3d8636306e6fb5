/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grid/maze.h"

#include "core/grid/mask.h"

static Maze *
allocate (MazeGrid *grid)
{
  Maze *self = g_atomic_rc_box_new0 (Maze);

  self->grid = maze_grid_ref (grid);
  self->inside = g_new (guint8, grid->n_cells);
  self->open = g_new0 (guint8, grid->n_cells);

  return self;
}

Maze *
maze_new (MazeGrid *grid, const guint8 *mask)
{
  Maze *self = allocate (grid);

  if (mask == NULL)
    {
      memset (self->inside, TRUE, grid->n_cells);
      self->n_inside = grid->n_cells;
      self->finish = grid->n_cells - 1;
    }
  else
    {
      memcpy (self->inside, mask, grid->n_cells);
      self->n_inside = maze_mask_count (grid, mask);
      maze_mask_find_far_ends (grid, mask, &self->start, &self->finish);
    }

  return self;
}

Maze *
maze_new_with_ends (MazeGrid *grid, const guint8 *mask, MazeCell start, MazeCell finish)
{
  Maze *self = allocate (grid);

  memcpy (self->inside, mask, grid->n_cells);
  self->n_inside = maze_mask_count (grid, mask);
  self->start = start;
  self->finish = finish;

  return self;
}

static Maze *
new_walled_onto (const Maze *self, MazeGrid *grid)
{
  Maze *walled = allocate (grid);

  memcpy (walled->inside, self->inside, grid->n_cells);
  walled->n_inside = self->n_inside;
  walled->start = self->start;
  walled->finish = self->finish;

  return walled;
}

Maze *
maze_new_walled_like (const Maze *self)
{
  return new_walled_onto (self, self->grid);
}

Maze *
maze_copy (const Maze *self)
{
  return maze_copy_onto (self, self->grid);
}

Maze *
maze_copy_onto (const Maze *self, MazeGrid *grid)
{
  Maze *copy = new_walled_onto (self, grid);

  memcpy (copy->open, self->open, grid->n_cells);
  copy->underways = g_memdup2 (self->underways, grid->n_cells);
  copy->things = self->things;
  copy->is_dark = self->is_dark;
  copy->picture = g_memdup2 (self->picture, grid->n_cells);
  copy->picture_shape = self->picture_shape;

  return copy;
}

Maze *
maze_ref (Maze *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  Maze *self = data;

  maze_grid_unref (self->grid);
  g_free (self->inside);
  g_free (self->open);
  g_free (self->underways);
  g_free (self->picture);
}

void
maze_unref (Maze *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static void
set_side (Maze *self, MazeCell cell, MazeCell towards, gboolean open)
{
  guint side = maze_grid_get_side_towards (self->grid, cell, towards);

  g_return_if_fail (side != MAZE_NO_SIDE);

  if (open)
    self->open[cell] |= 1U << side;
  else
    self->open[cell] &= ~(1U << side);
}

void
maze_set_open (Maze *self, MazeCell a, MazeCell b, gboolean open)
{
  g_return_if_fail (maze_contains (self, a) && maze_contains (self, b));

  set_side (self, a, b, open);
  set_side (self, b, a, open);
}

void
maze_close_all (Maze *self)
{
  memset (self->open, 0, self->grid->n_cells);
  g_clear_pointer (&self->underways, g_free);
  self->things = (MazeThings) { 0 };
}

void
maze_open_all (Maze *self)
{
  maze_close_all (self);

  for (MazeCell cell = 0; cell < self->grid->n_cells; cell++)
    {
      MazeCell behind[MAZE_MAX_SIDES];
      guint n_sides = self->inside[cell] ? maze_grid_get_neighbours (self->grid, cell, behind) : 0;

      for (guint side = 0; side < n_sides; side++)
        if (maze_contains (self, behind[side]))
          self->open[cell] |= 1U << side;
    }
}

gboolean
maze_has_same_cells (const Maze *self, const Maze *other)
{
  return maze_grid_equal (self->grid, other->grid)
         && memcmp (self->inside, other->inside, self->grid->n_cells) == 0;
}

static gboolean
layers_equal (const guint8 *a, const guint8 *b, guint n_cells)
{
  return a == NULL || b == NULL ? a == b : memcmp (a, b, n_cells) == 0;
}

gboolean
maze_equal (const Maze *self, const Maze *other)
{
  guint n_cells = self->grid->n_cells;

  return self->start == other->start && self->finish == other->finish
         && maze_has_same_cells (self, other) && layers_equal (self->open, other->open, n_cells)
         && layers_equal (self->underways, other->underways, n_cells)
         && memcmp (&self->things, &other->things, sizeof (MazeThings)) == 0
         && self->is_dark == other->is_dark
         && layers_equal (self->picture, other->picture, n_cells);
}

gboolean
maze_has_extras (const Maze *self)
{
  return self->underways != NULL || self->things.count > 0 || self->is_dark
         || self->picture != NULL;
}

gboolean
maze_is_blank (const Maze *self)
{
  for (MazeCell cell = 0; cell < self->grid->n_cells; cell++)
    {
      MazeCell behind[MAZE_MAX_SIDES];
      guint n_sides = self->inside[cell] ? maze_grid_get_neighbours (self->grid, cell, behind) : 0;

      for (guint side = 0; side < n_sides; side++)
        if (maze_contains (self, behind[side]) && !maze_side_is_open (self, cell, side))
          return FALSE;
    }

  return !self->grid->kind->has_fixed_walls && !maze_has_extras (self);
}

guint
maze_pass_under_bridges (const Maze *self, MazeCell cell, MazeCell *beyond)
{
  guint ways = self->open[cell] & ~self->underways[cell];

  for (guint left = ways; left != 0; left &= left - 1)
    {
      guint side = (guint) __builtin_ctz (left);

      /* On squares, a step in one direction always adds the same to a cell's number. */
      if (self->underways[beyond[side]] >> side & 1)
        beyond[side] += beyond[side] - cell;
    }

  return ways;
}

MazeCell
maze_get_beyond (const Maze *self, MazeCell cell, guint side)
{
  MazeCell beyond[MAZE_MAX_SIDES];

  return side < MAZE_MAX_SIDES && maze_get_ways (self, cell, beyond) >> side & 1 ? beyond[side]
                                                                                 : MAZE_NO_CELL;
}

guint
maze_get_side_towards (const Maze *self, MazeCell cell, MazeCell other)
{
  MazeCell beyond[MAZE_MAX_SIDES];

  for (guint ways = maze_get_ways (self, cell, beyond); ways != 0; ways &= ways - 1)
    if (beyond[__builtin_ctz (ways)] == other)
      return (guint) __builtin_ctz (ways);

  return MAZE_NO_SIDE;
}

gboolean
maze_is_open (const Maze *self, MazeCell a, MazeCell b)
{
  return maze_contains (self, a) && maze_get_side_towards (self, a, b) != MAZE_NO_SIDE;
}

guint
maze_get_exits (const Maze *self, MazeCell cell, MazeCell *exits)
{
  guint n_exits = 0;

  for (guint ways = maze_get_ways (self, cell, exits); ways != 0; ways &= ways - 1)
    exits[n_exits++] = exits[__builtin_ctz (ways)];

  return n_exits;
}

MazeRect
maze_get_bounds (const Maze *self)
{
  MazeRect bounds = maze_grid_get_cell_bounds (self->grid, self->start);

  if (self->grid->unbent != NULL)
    return self->grid->bounds;

  if (self->n_inside == self->grid->n_cells)
    return (MazeRect) { 0, 0, self->grid->width, self->grid->height };

  /* A hexagon or a triangle that sticks out by half has its centre just on the edge. */
  for (MazeCell cell = 0; cell < self->grid->n_cells; cell++)
    if (self->inside[cell]
        && !maze_rect_contains (maze_rect_grow (bounds, -0.01),
                                maze_grid_get_centre (self->grid, cell)))
      bounds = maze_rect_union (bounds, maze_grid_get_cell_bounds (self->grid, cell));

  return bounds;
}
