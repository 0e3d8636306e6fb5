/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What every kind of grid promises, and the numbering that codes and files rely on. */

#include "support.h"

#define SAME 1e-9

typedef void (*CellCheck) (const MazeGrid *grid, MazeCell cell);

static const guint sizes[][2] = { { 3, 3 }, { 4, 4 }, { 3, 8 }, { 9, 4 }, { 15, 15 }, { 40, 40 } };

static MazeGrid *
make_grid (const MazeGridKind *kind, guint index)
{
  return maze_grid_new (kind, sizes[index][kind->has_one_size], sizes[index][1]);
}

static void
check_every_cell (const MazeGridKind *kind, CellCheck check)
{
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (MazeGrid) grid = make_grid (kind, i);

      for (MazeCell cell = 0; cell < grid->n_cells; cell++)
        check (grid, cell);
    }
}

static void
check_neighbours (const MazeGrid *grid, MazeCell cell)
{
  MazeCell behind[MAZE_MAX_SIDES];
  guint n_sides = maze_grid_get_neighbours (grid, cell, behind);

  for (guint side = 0; side < n_sides; side++)
    {
      MazePath wall, other;
      guint back;

      g_assert_cmpuint (grid->kind->get_opposite_side (grid, cell, side), <, n_sides);
      g_assert_cmpuint (grid->kind->get_opposite_side (grid, cell, side), !=, side);
      if (behind[side] == MAZE_NO_CELL)
        continue;

      g_assert_cmpuint (maze_grid_get_side_towards (grid, cell, behind[side]), ==, side);
      back = maze_grid_get_side_towards (grid, behind[side], cell);
      g_assert_cmpuint (back, !=, MAZE_NO_SIDE);

      grid->kind->get_wall (grid, cell, side, &wall);
      grid->kind->get_wall (grid, behind[side], back, &other);
      g_assert_cmpuint (wall.n_points, ==, other.n_points);
      for (guint i = 0; i < wall.n_points; i++)
        g_assert_cmpfloat (
            maze_point_distance (wall.points[i], other.points[wall.n_points - 1 - i]), <, SAME);

      g_assert_cmpfloat (maze_point_distance (maze_grid_get_centre (grid, cell),
                                              maze_grid_get_centre (grid, behind[side])),
                         <, grid->longest_step + SAME);
    }
}

static void
test_neighbours (gconstpointer kind)
{
  check_every_cell (kind, check_neighbours);
}

static double
measure_path (const MazePath *path)
{
  double length = 0;

  for (guint i = 1; i < path->n_points; i++)
    length += maze_point_distance (path->points[i - 1], path->points[i]);

  return length;
}

static void
check_outline (const MazeGrid *grid, MazeCell cell)
{
  MazeCell behind[MAZE_MAX_SIDES];
  guint n_sides = maze_grid_get_neighbours (grid, cell, behind);
  MazePoint centre = maze_grid_get_centre (grid, cell);
  double length = 0, area = 0;
  MazePath outline;

  grid->kind->get_outline (grid, cell, &outline);
  g_assert_cmpfloat (maze_grid_get_distance (grid, cell, centre), <, -0.4);

  for (guint i = 1; i < outline.n_points; i++)
    {
      MazePoint from = outline.points[i - 1], to = outline.points[i];

      area += from.x * to.y - from.y * to.x;
      g_assert_true (maze_rect_contains (
          maze_rect_grow ((MazeRect) { 0, 0, grid->width, grid->height }, SAME), to));
    }
  g_assert_cmpfloat (area, >, 0);

  for (guint side = 0; side < n_sides; side++)
    {
      MazePath wall;

      grid->kind->get_wall (grid, cell, side, &wall);
      length += measure_path (&wall);
      for (guint i = 0; i < wall.n_points; i++)
        g_assert_cmpfloat (maze_path_distance (&outline, wall.points[i]), <, SAME);
    }
  g_assert_cmpfloat_with_epsilon (length, measure_path (&outline), SAME);
}

static void
test_outlines (gconstpointer kind)
{
  check_every_cell (kind, check_outline);
}

/* The widest line is 0.22 to either side, and a wall 0.06. */
static void
check_crossings (const MazeGrid *grid, MazeCell cell)
{
  MazeCell behind[MAZE_MAX_SIDES];
  guint n_sides = maze_grid_get_neighbours (grid, cell, behind);

  for (guint side = 0; side < n_sides; side++)
    for (guint other = 0; other < n_sides && behind[side] != MAZE_NO_CELL; other++)
      {
        MazePath wall;
        double distance;

        grid->kind->get_wall (grid, cell, other, &wall);
        distance = maze_path_distance (&wall, maze_grid_get_crossing (grid, cell, behind[side]));
        if (other == side)
          g_assert_cmpfloat (distance, <, 0.04);
        else
          g_assert_cmpfloat (distance, >, 0.28);
      }
}

static void
test_crossings (gconstpointer kind)
{
  check_every_cell (kind, check_crossings);
}

/* By the even-odd rule, which shares nothing with the grids' own arithmetic. */
static gboolean
outline_holds (const MazePath *outline, MazePoint point)
{
  gboolean inside = FALSE;

  for (guint i = 1; i < outline->n_points; i++)
    {
      MazePoint a = outline->points[i - 1], b = outline->points[i];

      if ((a.y > point.y) != (b.y > point.y)
          && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
        inside = !inside;
    }

  return inside;
}

static MazePoint
pick_point (const MazeGrid *grid, GRand *rand)
{
  double x = g_rand_double_range (rand, -2, grid->width + 2);

  return (MazePoint) { x, g_rand_double_range (rand, -2, grid->height + 2) };
}

static void
test_cell_at (gconstpointer kind)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 2000; i++)
    {
      g_autoptr (MazeGrid) grid = make_grid (kind, i % 5);
      MazePoint point = pick_point (grid, rand);
      MazeCell found = maze_grid_get_cell_at (grid, point);

      for (MazeCell cell = 0; cell < grid->n_cells; cell++)
        {
          MazePath outline;

          /* An arc bulges this far from its straight pieces. */
          grid->kind->get_outline (grid, cell, &outline);
          if (outline_holds (&outline, point) != (cell == found))
            g_assert_cmpfloat (maze_path_distance (&outline, point), <, 0.02);
        }

      g_assert_cmpuint (maze_grid_get_cell_at (grid, (MazePoint) { NAN, 1 }), ==, MAZE_NO_CELL);
      g_assert_cmpuint (maze_grid_get_cell_at (grid, (MazePoint) { 1, -1e30 }), ==, MAZE_NO_CELL);
    }
}

static void
test_list_cells (gconstpointer kind)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 1200; i++)
    {
      g_autoptr (MazeGrid) grid = make_grid (kind, i % G_N_ELEMENTS (sizes));
      g_autoptr (GArray) cells = maze_cell_array_new ();
      g_autofree guint8 *listed = g_new0 (guint8, grid->n_cells);
      MazePoint corner = pick_point (grid, rand);
      MazePoint other = maze_point_between (corner, pick_point (grid, rand), 1.0 / (1 + i % 7));
      MazeRect area = maze_rect_union (maze_rect_around (corner, 0), maze_rect_around (other, 0));

      grid->kind->list_cells (grid, area, cells);
      for (guint j = 0; j < cells->len; j++)
        g_assert_cmpuint (listed[g_array_index (cells, MazeCell, j)]++, ==, 0);

      for (guint j = 0; j < 200; j++)
        {
          MazePoint point = { maze_point_between (corner, other, g_rand_double (rand)).x,
                              maze_point_between (corner, other, j % 3 / 2.0).y };
          MazeCell cell = maze_grid_get_cell_at (grid, point);

          g_assert_true (cell == MAZE_NO_CELL || listed[cell]);
        }
    }
}

/* Or painting one tile of a huge maze would cost as much as the whole. */
static void
test_small_area_lists_few (gconstpointer kind)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (MazeGrid) grid = maze_grid_new (kind, MAZE_MAX_SIZE, MAZE_MAX_SIZE);

  /* A long code has 23 bits for a cell. */
  g_assert_cmpuint (grid->n_cells, <, 1U << 23);

  for (guint i = 0; i < 200; i++)
    {
      g_autoptr (GArray) cells = maze_cell_array_new ();
      MazeCell cell = i < 100 ? grid->n_cells - 1 - i * i
                              : (MazeCell) g_rand_int_range (rand, 0, (gint32) grid->n_cells);
      MazePoint centre = maze_grid_get_centre (grid, cell);

      g_assert_cmpuint (maze_grid_get_cell_at (grid, centre), ==, cell);
      check_neighbours (grid, cell);
      grid->kind->list_cells (grid, maze_rect_around (centre, 5), cells);
      g_assert_cmpuint (cells->len, <, 600);
    }
}

static void
assert_neighbours (const MazeGrid *grid, MazeCell cell, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);
  MazeCell behind[MAZE_MAX_SIDES];
  guint n_sides = maze_grid_get_neighbours (grid, cell, behind);

  for (guint side = 0; side < n_sides; side++)
    g_string_append_printf (found, behind[side] != MAZE_NO_CELL ? " %u" : " -", behind[side]);

  g_assert_cmpstr (found->str + 1, ==, expected);
}

static void
test_numbering (void)
{
  g_autoptr (MazeGrid) hexagons = maze_grid_new (&maze_hex_grid, 3, 3);
  g_autoptr (MazeGrid) triangles = maze_grid_new (&maze_triangle_grid, 3, 3);
  g_autoptr (MazeGrid) circle = maze_grid_new (&maze_circle_grid, 5, 5);

  assert_neighbours (hexagons, 0, "1 3 - - - -");
  assert_neighbours (hexagons, 4, "5 8 7 3 1 2");
  assert_neighbours (triangles, 0, "5 1 -");
  assert_neighbours (triangles, 7, "2 8 6");
  assert_neighbours (circle, 0, "16 1 15 -");
  assert_neighbours (circle, 17, "24 18 16 2 3");
  assert_neighbours (circle, 24, "16 17 18 19 20 21 22 23");
}

static void
test_rings (void)
{
  static const guint odd[] = { 32, 32, 32, 32, 16, 16, 8, 1, 0, 0 };
  static const guint even[] = { 48, 24, 24, 24, 12, 12, 6, 1, 0, 0 };
  g_autoptr (MazeGrid) fifteen = maze_grid_new (&maze_circle_grid, 15, 15);
  g_autoptr (MazeGrid) fourteen = maze_grid_new (&maze_circle_grid, 14, 14);
  g_autoptr (Maze) maze = maze_new (fifteen, NULL);

  for (guint row = 0; row < G_N_ELEMENTS (odd); row++)
    {
      g_assert_cmpuint (maze_grid_get_row_length (fifteen, row), ==, odd[row]);
      g_assert_cmpuint (maze_grid_get_row_length (fourteen, row), ==, even[row]);
    }

  g_assert_cmpfloat (maze_grid_get_centre (fifteen, maze->start).y, <, 1);
  g_assert_cmpfloat (
      maze_point_distance (maze_grid_get_centre (fifteen, maze->finish), (MazePoint) { 8.5, 8.5 }),
      <, SAME);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add_for_each_grid ("/grid/neighbours", test_neighbours);
  test_add_for_each_grid ("/grid/outlines", test_outlines);
  test_add_for_each_grid ("/grid/crossings", test_crossings);
  test_add_for_each_grid ("/grid/cell-at", test_cell_at);
  test_add_for_each_grid ("/grid/list-cells", test_list_cells);
  test_add_for_each_grid ("/grid/small-area-lists-few", test_small_area_lists_few);
  g_test_add_func ("/grid/numbering", test_numbering);
  g_test_add_func ("/grid/rings", test_rings);

  return g_test_run ();
}
