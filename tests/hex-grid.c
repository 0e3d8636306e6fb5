/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hexagons with a point at the top, and odd rows set half a cell to the right. Sides run clockwise
 * from the one on the right. */

#include "support.h"

#define N_SIDES 6
#define RADIUS 0.57735026918962576
#define ROW_HEIGHT (1.5 * RADIUS)

static void
measure (MazeGrid *self)
{
  self->n_cells = self->columns * self->rows;
  self->width = self->columns + 0.5;
  self->height = (self->rows - 1) * ROW_HEIGHT + 2 * RADIUS;
}

static guint
get_neighbours (const MazeGrid *self, MazeCell cell, MazeCell *neighbours)
{
  static const int half_steps[N_SIDES][2] = { { 2, 0 },  { 1, 1 },   { -1, 1 },
                                              { -2, 0 }, { -1, -1 }, { 1, -1 } };
  int row = (int) (cell / self->columns);
  int half_column = (int) (cell % self->columns) * 2 + row % 2;

  for (guint side = 0; side < N_SIDES; side++)
    {
      int x = half_column + half_steps[side][0];
      int y = row + half_steps[side][1];

      neighbours[side] = x >= 0 && y >= 0 && x / 2 < (int) self->columns && y < (int) self->rows
                             ? (guint) y * self->columns + (guint) x / 2
                             : MAZE_NO_CELL;
    }

  return N_SIDES;
}

static guint
get_opposite_side (const MazeGrid *self, MazeCell cell, guint side)
{
  return (side + N_SIDES / 2) % N_SIDES;
}

static MazeLatticePoint
get_lattice_point (const MazeGrid *self, MazeCell cell)
{
  int row = (int) (cell / self->columns);

  return (MazeLatticePoint) { (int) (cell % self->columns) * 2 + 1 + row % 2, row * 3 + 2,
                              (int) self->columns * 2 + 1, (int) self->rows * 3 + 1 };
}

static MazePoint
get_centre (const MazeGrid *self, MazeCell cell)
{
  MazeLatticePoint point = get_lattice_point (self, cell);

  return (MazePoint) { point.x * 0.5, point.y * RADIUS / 2 };
}

static void
trace_sides (const MazeGrid *self, MazeCell cell, guint first, guint count, MazePath *path)
{
  MazePoint centre = get_centre (self, cell);

  for (path->n_points = 0; path->n_points <= count; path->n_points++)
    {
      double angle = (first + path->n_points - 0.5) * G_PI / 3;

      path->points[path->n_points] =
          (MazePoint) { centre.x + RADIUS * cos (angle), centre.y + RADIUS * sin (angle) };
    }
}

static void
get_wall (const MazeGrid *self, MazeCell cell, guint side, MazePath *wall)
{
  trace_sides (self, cell, side, 1, wall);
}

static void
get_outline (const MazeGrid *self, MazeCell cell, MazePath *outline)
{
  trace_sides (self, cell, 0, N_SIDES, outline);
}

static MazeCell
get_cell_at (const MazeGrid *self, MazePoint point)
{
  for (MazeCell cell = 0; cell < self->n_cells; cell++)
    {
      MazePoint centre = get_centre (self, cell);
      double dx = fabs (point.x - centre.x);

      if (dx <= 0.5 && fabs (point.y - centre.y) <= RADIUS * (1 - dx))
        return cell;
    }

  return MAZE_NO_CELL;
}

static void
list_cells (const MazeGrid *self, MazeRect area, GArray *cells)
{
  for (MazeCell cell = 0; cell < self->n_cells; cell++)
    if (maze_rect_contains (maze_rect_grow (area, RADIUS), get_centre (self, cell)))
      g_array_append_val (cells, cell);
}

const MazeGridKind test_hex_grid = {
  "test-hex", measure,  get_neighbours, get_opposite_side, get_lattice_point,
  get_centre, get_wall, get_outline,    get_cell_at,       list_cells,
};
