/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Nothing says beforehand whether the walls are the dark or the light, so the scan reads the
 * picture the likelier way, and then the other way too unless the first left no doubt. */

#include "scan/scan.h"

#include "scan/colours.h"
#include "scan/depth.h"
#include "scan/view.h"

#include <glib/gi18n.h>

/* A grid's rating runs from 1 down to 0.5, and any other maze's from there down. These are high
 * enough to leave no doubt about which shade is wall. */
#define SURE_GRID 0.95
#define SURE_SIZE 15
#define SURE_FLOOR 0.3

struct MazeScan
{
  GdkPixbuf *image;
  MazeView view;
};

/* In a small grid, the wrong shade may look as good by chance. */
static gboolean
is_sure (const MazeView *view)
{
  if (view->samples == NULL)
    return view->is_too_large || view->rating > SURE_FLOOR;

  return view->rating > SURE_GRID
         && MIN (view->samples->lattice.x.n_cells, view->samples->lattice.y.n_cells) >= SURE_SIZE;
}

MazeScan *
maze_scan_new (GdkPixbuf *image, MazeProgress *progress, GError **error)
{
  g_autoptr (MazeBitmap) greys = NULL;
  g_autoptr (MazeBitmap) hues = NULL;
  g_auto (MazeView) likely = { 0 };
  g_auto (MazeView) other = { 0 };
  gboolean has_light_ink;
  MazeScan *self;
  MazeView *best;

  maze_split_colours (image, &greys, &hues);
  has_light_ink = maze_guess_light_ink (greys);
  if (!maze_progress_report (progress, 0.3, error))
    return NULL;

  likely = maze_view_take (greys, hues, has_light_ink);
  if (!maze_progress_report (progress, 0.5, error))
    return NULL;

  if (likely.samples == NULL && !likely.is_too_large)
    maze_view_rate_floor (&likely);
  if (!maze_progress_report (progress, 0.6, error))
    return NULL;

  if (!is_sure (&likely))
    other = maze_view_take (greys, hues, !has_light_ink);
  if (!maze_progress_report (progress, 0.75, error))
    return NULL;

  if (other.depths != NULL && other.samples == NULL && likely.samples == NULL)
    maze_view_rate_floor (&other);
  if (!maze_progress_report (progress, 0.8, error))
    return NULL;

  best = other.rating > likely.rating ? &other : &likely;
  self = g_atomic_rc_box_new0 (MazeScan);
  self->image = g_object_ref (image);
  self->view = *best;
  *best = (MazeView) { 0 };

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
  maze_view_clear (&self->view);
}

void
maze_scan_unref (MazeScan *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

MazeReading *
maze_scan_read (MazeScan *self, double bias, GCancellable *cancellable, GError **error)
{
  g_autoptr (MazeReading) reading = g_new0 (MazeReading, 1);

  reading->width = gdk_pixbuf_get_width (self->image);
  reading->height = gdk_pixbuf_get_height (self->image);

  maze_view_read (&self->view, self->image, bias, reading, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  if (reading->maze == NULL && reading->problem == NULL)
    reading->problem = g_strdup (_ ("no maze was found in the picture"));

  return g_steal_pointer (&reading);
}
