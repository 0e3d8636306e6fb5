/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells the shape in a picture from its background. */

#include "files/outline-private.h"

/* A larger picture is shrunk to this first. */
#define WORKING_SIDE 1000

/* Of 255. Anything fainter is the grain of the paper, and anything steeper is no shadow. */
#define LEAST_CONTRAST 14
#define MOST_SHADE 110

/* A shape may stand on one edge of the picture, which is about a quarter of the rim. */
#define MOST_RIM 0.27

/* What is opaque must leave more of its own box clear than a card's round corners do. */
#define MOST_OPAQUE 0.94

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

/* As it would look on white. */
static int
get_channel (const guint8 *pixel, guint channel)
{
  return 255 - (255 - pixel[channel]) * pixel[3] / 255;
}

/* The picture's rim: left, right, top and bottom. */
#define N_EDGES 4

static guint
get_edge_length (const MazeBitmap *size, guint edge)
{
  return edge < 2 ? size->height : size->width;
}

static guint
get_edge_pixel (const MazeBitmap *size, guint edge, guint along)
{
  return edge < 2 ? along * size->width + edge * (size->width - 1)
                  : (edge - 2) * (size->height - 1) * size->width + along;
}

/* Over the edges from @first to @last. */
static int
find_median (GdkPixbuf *picture, const MazeBitmap *size, guint channel, guint first, guint last)
{
  guint counts[256] = { 0 }, total = 0, seen = 0;
  int value = 256;

  for (guint edge = first; edge <= last; edge++)
    for (guint i = 0; i < get_edge_length (size, edge); i++, total++)
      counts[get_channel (get_pixel (picture, get_edge_pixel (size, edge, i)), channel)]++;
  while (seen * 2 < total && value > 0)
    seen += counts[--value];

  return value;
}

/* One channel of the background: its level in the middle, and its rise from edge to edge. */
typedef struct
{
  double level, across, down;
} Paper;

/* A photo's light falls off steadily. Edges that fit no such slope have the shape on them. */
static Paper
find_paper (GdkPixbuf *picture, const MazeBitmap *size, guint channel)
{
  int levels[N_EDGES];

  for (guint edge = 0; edge < N_EDGES; edge++)
    levels[edge] = find_median (picture, size, channel, edge, edge);

  if (ABS (levels[0] + levels[1] - levels[2] - levels[3]) > 2 * LEAST_CONTRAST
      || ABS (levels[1] - levels[0]) > MOST_SHADE || ABS (levels[3] - levels[2]) > MOST_SHADE)
    return (Paper) { find_median (picture, size, channel, 0, N_EDGES - 1) };

  return (Paper) { (levels[0] + levels[1] + levels[2] + levels[3]) / 4.0, levels[1] - levels[0],
                   levels[3] - levels[2] };
}

static double
get_share_of_rim (const MazeBitmap *ink)
{
  guint count = 0;

  for (guint edge = 0; edge < N_EDGES; edge++)
    for (guint i = 0; i < get_edge_length (ink, edge); i++)
      count += ink->pixels[get_edge_pixel (ink, edge, i)];

  return count / (2.0 * (ink->width + ink->height));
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

/* Fails if what is opaque is just a card, which the shape must be drawn on. */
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
         && maze_silhouette_count (cropped) < MOST_OPAQUE * cropped->width * cropped->height;
}

/* Ink is whatever differs from the colour round the rim. */
static void
find_ink_by_colour (GdkPixbuf *picture, MazeBitmap *ink)
{
  guint area = ink->width * ink->height;
  Paper papers[3];

  for (guint channel = 0; channel < 3; channel++)
    papers[channel] = find_paper (picture, ink, channel);

  for (guint at = 0; at < area; at++)
    {
      const guint8 *pixel = get_pixel (picture, at);
      guint column = at % ink->width, row = at / ink->width;
      double x = (double) column / ink->width - 0.5, y = (double) row / ink->height - 0.5;
      double contrast = 0;

      for (guint channel = 0; channel < 3; channel++)
        {
          const Paper *paper = &papers[channel];
          double level = paper->level + x * paper->across + y * paper->down;

          contrast = MAX (contrast, fabs (get_channel (pixel, channel) - level));
        }
      ink->pixels[at] = (guint8) MIN (contrast, 255);
    }
  apply_threshold (ink);

  /* A dark shape that is cropped closely can hold most of the rim, and be taken for the paper. */
  if (get_share_of_rim (ink) > MOST_RIM
      && papers[0].level + papers[1].level + papers[2].level < 3 * 128)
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
