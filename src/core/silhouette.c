/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/silhouette.h"

/* A speck holds no more than one in this many of the largest piece's pixels. */
#define SPECK_RATIO 80

static gsize
get_area (const MazeBitmap *self)
{
  return (gsize) self->width * self->height;
}

guint
maze_silhouette_count (const MazeBitmap *self)
{
  guint count = 0;

  for (gsize i = 0; i < get_area (self); i++)
    count += self->pixels[i];

  return count;
}

guint32 *
maze_silhouette_label (const MazeBitmap *self, guint *n_pieces)
{
  guint32 *labels = g_new0 (guint32, get_area (self));
  g_autofree guint32 *stack = g_new (guint32, get_area (self));

  *n_pieces = 0;
  for (guint32 first = 0; first < get_area (self); first++)
    {
      guint depth = 0;

      if (!self->pixels[first] || labels[first] != 0)
        continue;

      labels[first] = ++*n_pieces;
      stack[depth++] = first;
      while (depth > 0)
        {
          guint32 beside[4];
          guint n_beside = maze_silhouette_list_beside (self, stack[--depth], beside);

          for (guint i = 0; i < n_beside; i++)
            if (self->pixels[beside[i]] && labels[beside[i]] == 0)
              {
                labels[beside[i]] = *n_pieces;
                stack[depth++] = beside[i];
              }
        }
    }

  return labels;
}

static void
invert (MazeBitmap *self)
{
  for (gsize i = 0; i < get_area (self); i++)
    self->pixels[i] = !self->pixels[i];
}

guint
maze_silhouette_count_holes (const MazeBitmap *self)
{
  g_autoptr (MazeBitmap) paper = maze_silhouette_centre (self, self->width + 2, self->height + 2);
  guint n_pieces;

  invert (paper);
  g_free (maze_silhouette_label (paper, &n_pieces));

  return n_pieces - 1;
}

double
maze_silhouette_get_thickness (const MazeBitmap *self)
{
  guint n_edges = 0;

  for (int y = 0; y <= (int) self->height; y++)
    for (int x = 0; x <= (int) self->width; x++)
      n_edges += (maze_bitmap_get (self, x, y) != maze_bitmap_get (self, x - 1, y))
                 + (maze_bitmap_get (self, x, y) != maze_bitmap_get (self, x, y - 1));

  return 2.0 * maze_silhouette_count (self) / MAX (n_edges, 1);
}

static MazeBitmap *
cut_out (const MazeBitmap *self, int left, int top, guint width, guint height)
{
  MazeBitmap *part = maze_bitmap_new (width, height);

  for (guint y = 0; y < height; y++)
    for (guint x = 0; x < width; x++)
      part->pixels[y * width + x] = maze_bitmap_get (self, left + (int) x, top + (int) y);

  return part;
}

MazeBitmap *
maze_silhouette_crop (const MazeBitmap *self)
{
  int left = G_MAXINT, top = G_MAXINT, right = -1, bottom = -1;

  for (int y = 0; y < (int) self->height; y++)
    for (int x = 0; x < (int) self->width; x++)
      if (maze_bitmap_get (self, x, y))
        {
          left = MIN (left, x);
          right = MAX (right, x);
          top = MIN (top, y);
          bottom = y;
        }

  return right >= 0 ? cut_out (self, left, top, right - left + 1, bottom - top + 1) : NULL;
}

MazeBitmap *
maze_silhouette_centre (const MazeBitmap *self, guint width, guint height)
{
  return cut_out (self, ((int) self->width - (int) width) / 2,
                  ((int) self->height - (int) height) / 2, width, height);
}

/* Inks every pixel within @reach of the ink. Chamfer distances, 3 along and 4 across a pixel, are
 * round enough and take only two sweeps. */
static void
spread (MazeBitmap *self, guint reach)
{
  static const int steps[][3] = { { -1, 0, 3 }, { -1, -1, 4 }, { 0, -1, 3 }, { 1, -1, 4 } };
  const int width = (int) self->width, height = (int) self->height;
  g_autofree guint *distances = g_new0 (guint, get_area (self));

  for (gsize i = 0; i < get_area (self); i++)
    distances[i] = self->pixels[i] ? 0 : G_MAXINT;

  for (int way = 1; way >= -1; way -= 2)
    for (int n = 0; n < width * height; n++)
      {
        int at = way > 0 ? n : width * height - 1 - n;

        for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
          {
            int x = at % width + way * steps[i][0], y = at / width + way * steps[i][1];

            if (x >= 0 && x < width && y >= 0 && y < height)
              distances[at] = MIN (distances[at], distances[y * width + x] + steps[i][2]);
          }
      }

  for (gsize i = 0; i < get_area (self); i++)
    self->pixels[i] = distances[i] <= 3 * reach;
}

void
maze_silhouette_drop_specks (MazeBitmap *self)
{
  g_autoptr (MazeBitmap) blots = maze_bitmap_copy (self);
  g_autofree guint32 *labels = NULL;
  g_autofree guint *sizes = NULL;
  guint n_pieces, largest = 0;

  /* A hair line's pixels may touch only at their corners, and it is no row of specks. */
  spread (blots, 1);
  labels = maze_silhouette_label (blots, &n_pieces);
  sizes = g_new0 (guint, n_pieces + 1);

  for (gsize i = 0; i < get_area (self); i++)
    sizes[labels[i]] += self->pixels[i];
  for (guint piece = 1; piece <= n_pieces; piece++)
    largest = MAX (largest, sizes[piece]);

  for (gsize i = 0; i < get_area (self); i++)
    if (sizes[labels[i]] <= largest / SPECK_RATIO)
      self->pixels[i] = 0;
}

void
maze_silhouette_fill (MazeBitmap *self, guint reach)
{
  guint margins = 2 * (reach + 1);
  g_autoptr (MazeBitmap) work =
      maze_silhouette_centre (self, self->width + margins, self->height + margins);
  g_autoptr (MazeBitmap) outside = NULL;
  g_autofree guint32 *labels = NULL;
  guint n_pieces;

  /* The outside is where a ball of that reach can roll to, from the corner. */
  spread (work, reach);
  invert (work);
  labels = maze_silhouette_label (work, &n_pieces);
  for (gsize i = 0; i < get_area (work); i++)
    work->pixels[i] = labels[i] == labels[0];
  spread (work, reach);

  outside = maze_silhouette_centre (work, self->width, self->height);
  for (gsize i = 0; i < get_area (self); i++)
    self->pixels[i] |= !outside->pixels[i];
}
