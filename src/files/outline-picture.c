/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells the shape in a picture from its background. */

#include "files/outline-private.h"

/* A larger picture is shrunk to this first. */
#define WORKING_SIDE 1000

/* Of 255. Anything fainter is the grain of the paper. */
#define LEAST_CONTRAST 14

/* A line drawing's lines are thinner than a cell of the smallest board, and cover less than this
 * share of what they enclose. Any other picture keeps its holes. */
#define LINE_SHARE 0.4
#define GAP_REACH 0.012

static const guint8 *
get_pixel (GdkPixbuf *picture, guint at)
{
  gsize width = gdk_pixbuf_get_width (picture);

  return gdk_pixbuf_read_pixels (picture) + at / width * gdk_pixbuf_get_rowstride (picture)
         + at % width * 4;
}

/* Always with an alpha channel. */
static GdkPixbuf *
shrink (GdkPixbuf *picture)
{
  int width = gdk_pixbuf_get_width (picture), height = gdk_pixbuf_get_height (picture);
  g_autoptr (GdkPixbuf) small = g_object_ref (picture);

  /* By steps, since gdk-pixbuf's filter grows with the square of the ratio. */
  while (MAX (width, height) > WORKING_SIDE)
    {
      g_autoptr (GdkPixbuf) large = g_steal_pointer (&small);
      double scale = fmax (0.125, (double) WORKING_SIDE / MAX (width, height));

      width = MAX (1, (int) (width * scale));
      height = MAX (1, (int) (height * scale));
      small = gdk_pixbuf_scale_simple (large, width, height, GDK_INTERP_TILES);
    }

  return gdk_pixbuf_add_alpha (small, FALSE, 0, 0, 0);
}

static GArray *
list_rim (guint width, guint height)
{
  GArray *rim = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint at = 0; at < width * height; at++)
    if (at < width || at / width == height - 1 || at % width == 0 || at % width == width - 1)
      g_array_append_val (rim, at);

  return rim;
}

/* As it would look on white. */
static int
get_channel (const guint8 *pixel, guint channel)
{
  return 255 - (255 - pixel[channel]) * pixel[3] / 255;
}

static int
find_median (GdkPixbuf *picture, const GArray *rim, guint channel)
{
  guint counts[256] = { 0 }, seen = 0;
  int value = 256;

  for (guint i = 0; i < rim->len; i++)
    counts[get_channel (get_pixel (picture, g_array_index (rim, guint, i)), channel)]++;
  while (seen * 2 < rim->len && value > 0)
    seen += counts[--value];

  return value;
}

/* Otsu's method: the level that best splits the pixels in two. */
static guint
find_threshold (const MazeBitmap *levels)
{
  double counts[256] = { 0 };
  double area = levels->width * levels->height;
  double total = 0, n_below = 0, sum_below = 0, best = 0;
  guint first = 0, last = 0;

  for (guint i = 0; i < levels->width * levels->height; i++)
    {
      counts[levels->pixels[i]]++;
      total += levels->pixels[i];
    }

  for (guint level = 0; level < 255; level++)
    {
      double spread;

      n_below += counts[level];
      sum_below += counts[level] * level;
      if (n_below == 0 || n_below == area)
        continue;

      spread = pow (total * n_below - sum_below * area, 2) / (n_below * (area - n_below));
      first = spread > best ? level : first;
      last = spread >= best ? level : last;
      best = MAX (best, spread);
    }

  return (first + last) / 2;
}

static void
apply_threshold (MazeBitmap *levels)
{
  guint threshold = find_threshold (levels);

  for (guint i = 0; i < levels->width * levels->height; i++)
    levels->pixels[i] = levels->pixels[i] > MAX (threshold, LEAST_CONTRAST);
}

/* Fails if so little is see-through that it is a margin, or rounded corners. */
static gboolean
find_ink_by_alpha (GdkPixbuf *picture, MazeBitmap *ink)
{
  g_autoptr (MazeBitmap) cropped = NULL;
  guint area = ink->width * ink->height;

  for (guint at = 0; at < area; at++)
    ink->pixels[at] = get_pixel (picture, at)[3];
  apply_threshold (ink);
  cropped = maze_silhouette_crop (ink);

  return cropped != NULL
         && maze_silhouette_count (cropped) < 0.94 * cropped->width * cropped->height;
}

/* Ink is whatever differs from the colour round the rim. */
static void
find_ink_by_colour (GdkPixbuf *picture, MazeBitmap *ink)
{
  g_autoptr (GArray) rim = list_rim (ink->width, ink->height);
  guint area = ink->width * ink->height, on_rim = 0;
  int paper[3];

  for (guint channel = 0; channel < 3; channel++)
    paper[channel] = find_median (picture, rim, channel);

  for (guint at = 0; at < area; at++)
    {
      const guint8 *pixel = get_pixel (picture, at);

      ink->pixels[at] = 0;
      for (guint channel = 0; channel < 3; channel++)
        ink->pixels[at] =
            MAX (ink->pixels[at], ABS (get_channel (pixel, channel) - paper[channel]));
    }
  apply_threshold (ink);

  /* A dark shape that is cropped closely can hold most of the rim. */
  for (guint i = 0; i < rim->len; i++)
    on_rim += ink->pixels[g_array_index (rim, guint, i)];
  if (on_rim > 0.27 * rim->len && paper[0] + paper[1] + paper[2] < 3 * 128)
    for (guint at = 0; at < area; at++)
      ink->pixels[at] = !ink->pixels[at];
}

static MazeBitmap *
fill_line_drawing (const MazeBitmap *ink)
{
  g_autoptr (MazeBitmap) filled = maze_bitmap_copy (ink);
  double size = MAX (ink->width, ink->height);

  if (maze_silhouette_get_thickness (ink) > size / MAZE_MIN_SHAPE_SIZE)
    return NULL;

  maze_silhouette_fill (filled, (guint) (GAP_REACH * size));
  if (maze_silhouette_count (ink) > LINE_SHARE * maze_silhouette_count (filled))
    return NULL;

  maze_silhouette_drop_specks (filled);

  return g_steal_pointer (&filled);
}

MazeBitmap *
maze_silhouette_from_picture (GdkPixbuf *picture)
{
  g_autoptr (GdkPixbuf) small = shrink (picture);
  g_autoptr (MazeBitmap) ink =
      maze_bitmap_new (gdk_pixbuf_get_width (small), gdk_pixbuf_get_height (small));
  g_autoptr (MazeBitmap) cropped = NULL;
  MazeBitmap *filled;

  if (!find_ink_by_alpha (small, ink))
    {
      g_autoptr (MazeBitmap) opaque = maze_bitmap_copy (ink);

      find_ink_by_colour (small, ink);

      /* A white block on nothing has no colour to go by. */
      if (maze_silhouette_count (ink) == 0
          && maze_silhouette_count (opaque) < ink->width * ink->height)
        return g_steal_pointer (&opaque);
    }

  maze_silhouette_drop_specks (ink);
  cropped = maze_silhouette_crop (ink);
  filled = cropped != NULL ? fill_line_drawing (cropped) : NULL;

  return filled != NULL ? filled : g_steal_pointer (&ink);
}
