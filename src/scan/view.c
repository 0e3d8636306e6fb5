/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scan/view.h"

#include "files/picture-maze.h"
#include "scan/depth.h"
#include "scan/floor.h"
#include "scan/ink.h"
#include "scan/marks.h"
#include "scan/squares.h"

#include <glib/gi18n.h>

/* All but the search for a grid is done on a copy of at most this many pixels a side. */
#define WORKING_SIZE MAZE_MAX_FLOOR_SIDE

/* A mark counts if it is this many corridors outside the maze. */
#define MARK_REACH 3

/* In pixels. */
#define WALL_BLUR 3

#define CLOSE_FIT 0.9

void
maze_view_clear (MazeView *self)
{
  g_clear_pointer (&self->depths, maze_bitmap_free);
  g_clear_pointer (&self->samples, maze_samples_free);
}

static MazeFloor *
find_floor (const MazeView *view, const MazeBitmap *ink)
{
  g_autoptr (MazeBody) body = maze_body_find (ink);
  MazeSign marks[] = { view->green, view->red };

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    marks[i].centre = maze_point_between ((MazePoint) { 0, 0 }, marks[i].centre, view->scale);

  return body != NULL ? maze_floor_find (view->depths, ink, body, marks) : NULL;
}

static void
try_lattice (MazeView *view, const MazeLattice *lattice, const MazeBitmap *depths, MazeBox box)
{
  g_autoptr (MazeSamples) samples = NULL;
  g_autoptr (MazeBitmap) walls = NULL;
  g_autoptr (MazeReading) reading = g_new0 (MazeReading, 1);

  if (MAX (lattice->x.n_cells, lattice->y.n_cells) > MAZE_MAX_SIZE)
    {
      view->is_too_large = !lattice->is_tiled && lattice->agreement > CLOSE_FIT;
      return;
    }

  samples = maze_samples_new (lattice, depths);
  if (samples == NULL)
    return;

  walls = maze_samples_find_walls (samples, 0);
  view->rating = maze_read_squares (reading, samples, walls, view->green, view->red);
  if (view->rating == 0)
    return;

  /* A margin is more likely to be the colour of the floor. */
  if (reading->board.left - box.left > lattice->x.pitch
      && box.right - reading->board.right > lattice->x.pitch)
    view->rating -= 0.1;
  view->samples = g_steal_pointer (&samples);
}

static gboolean
is_two_tone (const MazeBitmap *depths, MazeBox box)
{
  guint n_between = 0;

  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++)
      n_between += maze_bitmap_get (depths, x, y) / 64 % 3 != 0;

  return n_between < 0.03 * maze_box_get_area (box);
}

static void
look_for_grid (MazeView *view, const MazeBitmap *depths, const MazeBody *body)
{
  MazeBox box = maze_box_intersect (maze_box_scale (body->box, 1 / view->scale),
                                    maze_bitmap_get_box (depths));
  gboolean has_pixel_tiles =
      body->corridor <= 2 && body->wall <= 2 && view->scale == 1 && is_two_tone (depths, box);
  g_autoptr (MazeBitmap) mask = maze_bitmap_copy (body->walls);
  MazeLattice lattice;

  /* Letters and a line along the route would suggest a finer grid. */
  maze_bitmap_spread (mask, TRUE, WALL_BLUR);

  /* Tiles of one pixel are always right, so anything simpler must be a close fit. */
  if (maze_lattice_fit (&lattice, depths, mask, box)
      && (!has_pixel_tiles || lattice.agreement > CLOSE_FIT))
    try_lattice (view, &lattice, depths, box);

  lattice = maze_lattice_of_pixels (box);
  if (view->samples == NULL && has_pixel_tiles)
    try_lattice (view, &lattice, depths, box);
}

void
maze_view_rate_floor (MazeView *view)
{
  g_autoptr (MazeBitmap) ink = maze_find_ink (view->depths, 0);
  g_autoptr (MazeFloor) floor = find_floor (view, ink);

  if (floor != NULL)
    view->rating = floor->likeness / 2;
}

MazeView
maze_view_take (const MazeBitmap *greys, const MazeBitmap *hues, gboolean has_light_ink)
{
  g_autoptr (MazeBitmap) depths = maze_measure_depths (greys, has_light_ink);
  MazeView view = { maze_shrink_depths (depths, WORKING_SIZE) };
  g_autoptr (MazeBitmap) ink = maze_find_ink (view.depths, 0);
  g_autoptr (MazeBody) body = maze_body_find (ink);
  MazeBox area;

  view.scale = (double) MAX (ink->width, ink->height) / MAX (greys->width, greys->height);
  if (body == NULL)
    return view;

  area = maze_box_scale (maze_box_grow (body->box, (int) (MARK_REACH * body->corridor)),
                         1 / view.scale);
  view.green = maze_take_mark (depths, hues, MAZE_HUE_GREEN, area, body->corridor / view.scale);
  view.red = maze_take_mark (depths, hues, MAZE_HUE_RED, area, body->corridor / view.scale);

  if (view.green.is_found || view.red.is_found)
    {
      maze_bitmap_free (view.depths);
      view.depths = maze_shrink_depths (depths, WORKING_SIZE);
    }

  look_for_grid (&view, depths, body);

  return view;
}

static void
read_grid (const MazeView *view, double bias, MazeReading *reading)
{
  g_autoptr (MazeBitmap) walls = maze_samples_find_walls (view->samples, bias);

  reading->ink = maze_bitmap_new (view->depths->width, view->depths->height);
  maze_samples_paint (view->samples, walls, reading->ink, view->scale);
  maze_read_squares (reading, view->samples, walls, view->green, view->red);
}

static void
place_picture_ends (const MazeView *view, const MazeFloor *floor, MazeReading *reading)
{
  const MazeGrid *grid = reading->maze->grid;
  g_autoptr (GArray) gaps = maze_cell_array_new ();
  MazeClues clues = { view->green, view->red, gaps };
  MazePoint first = maze_picture_grid_to_source (grid, (MazePoint) { 0, 0 });
  MazePoint last = maze_picture_grid_to_source (grid, (MazePoint) { grid->width, grid->height });

  reading->board = (MazeRect) { first.x, first.y, last.x, last.y };
  clues.start.centre = maze_picture_grid_from_source (grid, clues.start.centre);
  clues.finish.centre = maze_picture_grid_from_source (grid, clues.finish.centre);

  for (guint i = 0; i < floor->gaps->len; i++)
    {
      MazePoint gap =
          maze_picture_grid_from_floor (grid, g_array_index (floor->gaps, MazePoint, i));
      MazeCell cell = maze_find_nearest_cell (reading->maze, gap);

      g_array_append_val (gaps, cell);
    }

  maze_place_ends (reading->maze, &clues, &reading->has_start, &reading->has_finish);
}

static void
read_picture (const MazeView *view, GdkPixbuf *image, double bias, MazeReading *reading,
              GCancellable *cancellable)
{
  g_autoptr (MazeFloor) floor = NULL;
  g_autoptr (GError) error = NULL;

  reading->ink = maze_find_ink (view->depths, bias);
  floor = find_floor (view, reading->ink);
  if (floor == NULL || g_cancellable_is_cancelled (cancellable))
    return;

  reading->maze = maze_picture_maze_new (image, floor->bitmap, cancellable, &error);
  if (reading->maze != NULL)
    place_picture_ends (view, floor, reading);
  else
    reading->problem = g_strdup (error->message);
}

void
maze_view_read (const MazeView *view, GdkPixbuf *image, double bias, MazeReading *reading,
                GCancellable *cancellable)
{
  if (view->samples != NULL)
    read_grid (view, bias, reading);
  else if (view->is_too_large)
    {
      reading->ink = maze_find_ink (view->depths, bias);
      reading->problem =
          g_strdup_printf (_ ("its maze is more than %u cells across"), MAZE_MAX_SIZE);
    }
  else
    read_picture (view, image, bias, reading, cancellable);
}
