/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/scan/findings.h"

#include "files/image.h"

#define MAX_PICTURE_SIDE 2048

/* The share of the work that is done after decoding. */
#define DECODED 0.2

static GdkTexture *
make_picture (GdkPixbuf *image)
{
  int width = gdk_pixbuf_get_width (image), height = gdk_pixbuf_get_height (image);
  double scale = MIN (1, (double) MAX_PICTURE_SIDE / MAX (width, height));
  g_autoptr (GdkPixbuf) small = gdk_pixbuf_scale_simple (
      image, MAX (1, (int) (width * scale)), MAX (1, (int) (height * scale)), GDK_INTERP_TILES);
  g_autoptr (GBytes) pixels = gdk_pixbuf_read_pixel_bytes (small);

  return gdk_memory_texture_new (gdk_pixbuf_get_width (small), gdk_pixbuf_get_height (small),
                                 gdk_pixbuf_get_has_alpha (small) ? GDK_MEMORY_R8G8B8A8
                                                                  : GDK_MEMORY_R8G8B8,
                                 pixels, (gsize) gdk_pixbuf_get_rowstride (small));
}

/* Where the bitmap is larger than is worth showing, each pixel is the mean of a square of it. */
static GdkTexture *
make_ink (const MazeBitmap *ink)
{
  static const guint8 navy[] = { 0x17, 0x24, 0x52 };
  guint step = (MAX (ink->width, ink->height) - 1) / MAX_PICTURE_SIDE + 1;
  guint width = (ink->width - 1) / step + 1, height = (ink->height - 1) / step + 1;
  gsize stride = (gsize) width * 4;
  guint8 *pixels = g_malloc (stride * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * height);

  for (guint y = 0; y < height; y++)
    for (guint x = 0; x < width; x++, pixels += 4)
      {
        guint n_inked = 0;

        for (guint i = 0; i < step * step; i++)
          n_inked +=
              maze_bitmap_get (ink, (int) (x * step + i % step), (int) (y * step + i / step)) != 0;

        memcpy (pixels, navy, sizeof navy);
        pixels[3] = (guint8) (255.0 * n_inked / step / step);
      }

  return gdk_memory_texture_new ((int) width, (int) height, GDK_MEMORY_R8G8B8A8, bytes, stride);
}

MazeFindings *
maze_findings_new_with_bias (const MazeFindings *self, double bias, MazeProgress *progress,
                             GError **error)
{
  MazeReading *reading = maze_scan_read (self->scan, bias, progress->cancellable, error);
  MazeFindings *findings;

  if (reading == NULL)
    return NULL;

  findings = g_atomic_rc_box_new (MazeFindings);
  *findings = (MazeFindings) { maze_scan_ref (self->scan), g_object_ref (self->picture), reading,
                               make_ink (reading->ink) };

  return findings;
}

MazeFindings *
maze_findings_new (GObject *source, MazeProgress *progress, GError **error)
{
  GCancellable *cancellable = progress->cancellable;
  g_autoptr (GdkPixbuf) image =
      G_IS_FILE (source) ? maze_image_read (G_FILE (source), cancellable, error)
                         : maze_image_read_stream (G_INPUT_STREAM (source), cancellable, error);
  g_autoptr (MazeScan) scan = NULL;
  g_autoptr (GdkTexture) picture = NULL;

  if (image == NULL || !maze_progress_report (progress, DECODED, error))
    return NULL;

  scan = maze_scan_new (image, progress, error);
  if (scan == NULL)
    return NULL;

  picture = make_picture (image);

  return maze_findings_new_with_bias (&(MazeFindings) { scan, picture }, 0, progress, error);
}

MazeFindings *
maze_findings_ref (MazeFindings *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MazeFindings *self = data;

  maze_scan_unref (self->scan);
  g_object_unref (self->picture);
  maze_reading_free (self->reading);
  g_object_unref (self->ink);
}

void
maze_findings_unref (MazeFindings *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
