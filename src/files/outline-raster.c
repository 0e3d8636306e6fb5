/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Silhouettes, to and from cairo. */

#include "files/outline-private.h"

/* Of 255: how much of a pixel the ink must cover, and how much will do for a thin limb. */
#define HALF 128
#define TRACE 20

cairo_t *
maze_canvas_new (guint width, guint height)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_A8, (int) width, (int) height);
  cairo_t *canvas = cairo_create (surface);

  cairo_surface_destroy (surface);

  return canvas;
}

static MazeBitmap *
read_coverage (cairo_t *canvas)
{
  cairo_surface_t *surface = cairo_get_target (canvas);
  MazeBitmap *coverage = maze_bitmap_new (cairo_image_surface_get_width (surface),
                                          cairo_image_surface_get_height (surface));

  cairo_surface_flush (surface);
  for (gsize y = 0; y < coverage->height; y++)
    memcpy (&coverage->pixels[y * coverage->width],
            cairo_image_surface_get_data (surface) + y * cairo_image_surface_get_stride (surface),
            coverage->width);
  cairo_destroy (canvas);

  return coverage;
}

MazeBitmap *
maze_canvas_read (cairo_t *canvas)
{
  MazeBitmap *silhouette = read_coverage (canvas);

  for (guint i = 0; i < silhouette->width * silhouette->height; i++)
    silhouette->pixels[i] = silhouette->pixels[i] >= HALF;

  return silhouette;
}

static MazeBitmap *
measure_coverage (const MazeBitmap *self, guint width, guint height)
{
  cairo_surface_t *source =
      cairo_image_surface_create (CAIRO_FORMAT_A8, (int) self->width, (int) self->height);
  guint8 *data = cairo_image_surface_get_data (source);
  gsize stride = cairo_image_surface_get_stride (source);
  cairo_t *cr = maze_canvas_new (width, height);

  for (gsize y = 0; y < self->height; y++)
    for (gsize x = 0; x < self->width; x++)
      data[y * stride + x] = self->pixels[y * self->width + x] * 255;
  cairo_surface_mark_dirty (source);

  cairo_scale (cr, (double) width / self->width, (double) height / self->height);
  cairo_set_source_surface (cr, source, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_surface_destroy (source);

  return read_coverage (cr);
}

/* Whether it lies along a thin line: it is the best covered across that line, and is no mere fringe
 * of something solid. */
static gboolean
is_on_limb (const MazeBitmap *coverage, int x, int y)
{
  guint here = maze_bitmap_get (coverage, x, y);
  guint across = MAX (maze_bitmap_get (coverage, x - 1, y), maze_bitmap_get (coverage, x + 1, y));
  guint down = MAX (maze_bitmap_get (coverage, x, y - 1), maze_bitmap_get (coverage, x, y + 1));

  return here >= TRACE && here >= MIN (across, down) && MAX (across, down) < HALF;
}

MazeBitmap *
maze_silhouette_resize (const MazeBitmap *self, guint width, guint height)
{
  double scale = MIN ((double) width / self->width, (double) height / self->height);
  g_autoptr (MazeBitmap) coverage =
      measure_coverage (self, (guint) fmax (1, round (self->width * scale)),
                        (guint) fmax (1, round (self->height * scale)));
  MazeBitmap *resized = maze_bitmap_new (coverage->width, coverage->height);

  for (int y = 0; y < (int) resized->height; y++)
    for (int x = 0; x < (int) resized->width; x++)
      resized->pixels[y * resized->width + x] =
          maze_bitmap_get (coverage, x, y) >= HALF || is_on_limb (coverage, x, y);

  return resized;
}
