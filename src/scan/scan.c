/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Nothing says beforehand whether the walls are the dark or the light, so the scan reads the
 * picture the likelier way, and then the other way too unless the first left no doubt. */

#include "scan/scan.h"

#include "core/recipe.h"
#include "files/picture-maze.h"
#include "scan/depth.h"
#include "scan/floor.h"
#include "scan/marks.h"
#include "scan/squares.h"

#include <glib/gi18n.h>

/* All but the search for a grid is done on a copy of at most this many pixels a side. */
#define WORKING_SIZE MAZE_MAX_FLOOR_SIDE

/* A mark counts if it is this many corridors outside the maze. */
#define MARK_REACH 3

#define CLOSE_FIT 0.9

/* Ratings. A grid's runs from 1 down to about 0.6. */
#define RATING_WITH_GAPS 0.5
#define RATING_CLOSED 0.4
#define RATING_GAPPY 0.3
#define MAX_USUAL_GAPS 4

/* The picture, with one of its two shades taken for wall. */
typedef struct
{
  MazeBitmap *depths;   /* At the working size. */
  double scale;         /* From the picture's pixels to those. */
  MazeSamples *samples; /* NULL unless it is a regular grid. */
  MazeSign green, red;
  double rating; /* How much like a maze it is. */
} View;

struct MazeScan
{
  GdkPixbuf *image;
  View view;
};

static void
view_clear (View *self)
{
  g_clear_pointer (&self->depths, maze_bitmap_free);
  g_clear_pointer (&self->samples, maze_samples_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (View, view_clear)

static MazeFloor *
find_floor (const View *view, const MazeBitmap *ink)
{
  g_autoptr (MazeBody) body = maze_body_find (ink);
  MazeSign marks[] = { view->green, view->red };

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    marks[i].centre = maze_point_between ((MazePoint) { 0, 0 }, marks[i].centre, view->scale);

  return body != NULL ? maze_floor_find (ink, body, marks) : NULL;
}

static void
try_lattice (View *view, const MazeLattice *lattice, const MazeBitmap *depths)
{
  g_autoptr (MazeSamples) samples = maze_samples_new (lattice, depths);
  g_autoptr (MazeBitmap) walls = samples != NULL ? maze_samples_find_walls (samples, 0) : NULL;
  g_autoptr (MazeReading) reading = g_new0 (MazeReading, 1);

  g_debug ("lattice %ux%u pitch %.2f %.2f wall %.2f %.2f origin %.2f %.2f tiled %d",
           lattice->x.n_cells, lattice->y.n_cells, lattice->x.pitch, lattice->y.pitch,
           lattice->x.wall, lattice->y.wall, lattice->x.origin, lattice->y.origin,
           lattice->is_tiled);
  if (samples != NULL)
    view->rating = maze_read_squares (reading, samples, walls, view->green, view->red);
  if (view->rating > 0)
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
look_for_grid (View *view, const MazeBitmap *depths, const MazeBody *body)
{
  MazeBox box = maze_box_intersect (maze_box_scale (body->box, 1 / view->scale),
                                    maze_bitmap_get_box (depths));
  gboolean has_pixel_tiles =
      body->corridor <= 2 && body->wall <= 2 && view->scale == 1 && is_two_tone (depths, box);
  MazeLattice lattice;

  /* Tiles of one pixel are always right, so anything simpler must be a close fit. */
  if (maze_lattice_fit (&lattice, depths, box)
      && (!has_pixel_tiles || lattice.agreement > CLOSE_FIT))
    try_lattice (view, &lattice, depths);

  lattice = maze_lattice_of_pixels (box);
  if (view->samples == NULL && has_pixel_tiles && maze_box_get_extent (box) <= MAZE_MAX_SIZE)
    try_lattice (view, &lattice, depths);
}

static void
look_for_floor (View *view)
{
  g_autoptr (MazeBitmap) ink = maze_find_ink (view->depths, 0);
  g_autoptr (MazeFloor) floor = find_floor (view, ink);

  if (floor != NULL)
    view->rating = floor->gaps->len == 0                ? RATING_CLOSED
                   : floor->gaps->len <= MAX_USUAL_GAPS ? RATING_WITH_GAPS
                                                        : RATING_GAPPY;
}

/* Looks for marks and a grid. */
static View
take_view (const MazeBitmap *greys, const MazeBitmap *hues, gboolean has_light_ink)
{
  g_autoptr (MazeBitmap) depths = maze_measure_depths (greys, has_light_ink);
  View view = { maze_shrink_depths (depths, WORKING_SIZE) };
  g_autoptr (MazeBitmap) ink = maze_find_ink (view.depths, 0);
  g_autoptr (MazeBody) body = maze_body_find (ink);
  MazeBox area;

  view.scale = (double) MAX (ink->width, ink->height) / MAX (greys->width, greys->height);
  if (body == NULL)
    return view;

  g_debug ("light %d body %d,%d-%d,%d corridor %u wall %u", has_light_ink, body->box.left,
           body->box.top, body->box.right, body->box.bottom, body->corridor, body->wall);
  area = maze_box_scale (maze_box_grow (body->box, (int) (MARK_REACH * body->corridor)),
                         1 / view.scale);
  view.green = maze_take_mark (depths, hues, MAZE_HUE_GREEN, area);
  view.red = maze_take_mark (depths, hues, MAZE_HUE_RED, area);

  if (view.green.is_found || view.red.is_found)
    {
      maze_bitmap_free (view.depths);
      view.depths = maze_shrink_depths (depths, WORKING_SIZE);
    }

  look_for_grid (&view, depths, body);

  return view;
}

typedef struct
{
  MazeScanProgress progress;
  gpointer data;
  GCancellable *cancellable;
  GError **error;
} Watcher;

/* FALSE if the scan is cancelled. */
static gboolean
report (const Watcher *self, double fraction)
{
  if (self->progress != NULL)
    self->progress (fraction, self->data);

  return !g_cancellable_set_error_if_cancelled (self->cancellable, self->error);
}

MazeScan *
maze_scan_new (GdkPixbuf *image, MazeScanProgress progress, gpointer data,
               GCancellable *cancellable, GError **error)
{
  Watcher watcher = { progress, data, cancellable, error };
  g_autoptr (MazeBitmap) greys = NULL;
  g_autoptr (MazeBitmap) hues = NULL;
  g_auto (View) likely = { 0 };
  g_auto (View) other = { 0 };
  gboolean has_light_ink;
  MazeScan *self;
  View *best;

  maze_split_colours (image, &greys, &hues);
  has_light_ink = maze_guess_light_ink (greys);
  if (!report (&watcher, 0.2))
    return NULL;

  likely = take_view (greys, hues, has_light_ink);
  if (!report (&watcher, 0.5))
    return NULL;

  if (likely.samples == NULL)
    look_for_floor (&likely);
  if (!report (&watcher, 0.65))
    return NULL;

  if (likely.samples != NULL ? likely.rating < 1 : likely.rating < RATING_WITH_GAPS)
    other = take_view (greys, hues, !has_light_ink);
  if (!report (&watcher, 0.9))
    return NULL;

  if (other.depths != NULL && other.samples == NULL && likely.samples == NULL)
    look_for_floor (&other);
  if (!report (&watcher, 1))
    return NULL;

  best = other.rating > likely.rating ? &other : &likely;
  self = g_atomic_rc_box_new0 (MazeScan);
  self->image = g_object_ref (image);
  self->view = *best;
  *best = (View) { 0 };

  return self;
}

MazeScan *
maze_scan_ref (MazeScan *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MazeScan *self = data;

  g_object_unref (self->image);
  view_clear (&self->view);
}

void
maze_scan_unref (MazeScan *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static void
read_grid (const View *view, double bias, MazeReading *reading)
{
  g_autoptr (MazeBitmap) walls = maze_samples_find_walls (view->samples, bias);

  reading->ink = maze_bitmap_new (view->depths->width, view->depths->height);
  maze_samples_paint (view->samples, walls, reading->ink, view->scale);
  maze_read_squares (reading, view->samples, walls, view->green, view->red);
}

static void
place_picture_ends (const View *view, const MazeFloor *floor, MazeReading *reading)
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
read_picture (const MazeScan *self, double bias, MazeReading *reading, GCancellable *cancellable)
{
  g_autoptr (MazeFloor) floor = NULL;
  g_autoptr (GError) error = NULL;

  reading->ink = maze_find_ink (self->view.depths, bias);
  floor = find_floor (&self->view, reading->ink);
  if (floor == NULL || g_cancellable_is_cancelled (cancellable))
    return;

  reading->maze = maze_picture_maze_new (self->image, floor->bitmap, cancellable, &error);
  if (reading->maze != NULL)
    place_picture_ends (&self->view, floor, reading);
  else
    reading->problem = g_strdup (error->message);
}

MazeReading *
maze_scan_read (MazeScan *self, double bias, GCancellable *cancellable, GError **error)
{
  g_autoptr (MazeReading) reading = g_new0 (MazeReading, 1);

  reading->width = gdk_pixbuf_get_width (self->image);
  reading->height = gdk_pixbuf_get_height (self->image);

  if (self->view.samples != NULL)
    read_grid (&self->view, bias, reading);
  else
    read_picture (self, bias, reading, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  if (reading->maze == NULL && reading->problem == NULL)
    reading->problem = g_strdup (_ ("no maze was found in the picture"));

  return g_steal_pointer (&reading);
}
