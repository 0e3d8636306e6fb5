/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/grid.h"

const MazeGridKind *
maze_grid_kind_for_number (guint number)
{
  /* Codes hold these positions, so only ever append. */
  static const MazeGridKind *const kinds[] = { &maze_square_grid };

  return number < G_N_ELEMENTS (kinds) ? kinds[number] : NULL;
}

MazeGrid *
maze_grid_new (const MazeGridKind *kind, guint columns, guint rows)
{
  MazeGrid *self = g_atomic_rc_box_new0 (MazeGrid);

  self->kind = kind;
  self->columns = columns;
  self->rows = rows;
  kind->measure (self);

  return self;
}

MazeGrid *
maze_grid_ref (MazeGrid *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
maze_grid_unref (MazeGrid *self)
{
  g_atomic_rc_box_release (self);
}

guint
maze_grid_get_side_towards (const MazeGrid *self, MazeCell cell, MazeCell other)
{
  MazeCell neighbours[MAZE_MAX_SIDES];
  guint n_sides = maze_grid_get_neighbours (self, cell, neighbours);

  for (guint side = 0; side < n_sides && other != MAZE_NO_CELL; side++)
    if (neighbours[side] == other)
      return side;

  return MAZE_NO_SIDE;
}

double
maze_grid_get_distance (const MazeGrid *self, MazeCell cell, MazePoint point)
{
  MazePath outline;
  double distance;

  self->kind->get_outline (self, cell, &outline);
  distance = maze_path_distance (&outline, point);

  return maze_grid_get_cell_at (self, point) == cell ? -distance : distance;
}

guint
maze_grid_get_nearest_side (const MazeGrid *self, MazeCell cell, MazePoint point)
{
  MazeCell neighbours[MAZE_MAX_SIDES];
  guint n_sides = maze_grid_get_neighbours (self, cell, neighbours);
  double least = G_MAXDOUBLE;
  guint nearest = 0;

  for (guint side = 0; side < n_sides; side++)
    {
      MazePath wall;
      double distance;

      self->kind->get_wall (self, cell, side, &wall);
      distance = maze_path_distance (&wall, point);
      if (distance < least)
        {
          least = distance;
          nearest = side;
        }
    }

  return nearest;
}

MazeRect
maze_grid_get_cell_bounds (const MazeGrid *self, MazeCell cell)
{
  MazePath outline;
  MazeRect bounds;

  self->kind->get_outline (self, cell, &outline);
  bounds = maze_rect_around (outline.points[0], 0);
  for (guint i = 1; i < outline.n_points; i++)
    bounds = maze_rect_union (bounds, maze_rect_around (outline.points[i], 0));

  return bounds;
}
