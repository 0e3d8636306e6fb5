/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A word is a few small blobs in a row. An arrow is one blob that is narrow at its tail, swells to
 * its head, and tapers to its tip. */

#include "scan/page/labels.h"

/* Depths. */
#define INKED 120

/* A label begins within so many corridors of its gap, or this share of the maze's extent. */
#define REACH 2.2
#define MIN_REACH 0.09

/* Of that reach. */
#define LARGEST_LETTER 0.9
#define SURROUNDINGS 4

/* In pixels. */
#define SMALLEST_LETTER 4
#define SHORTEST_ARROW 9

/* Of a letter's height: how far the next may be, which takes in the space between two words. */
#define SPACING 0.8

/* A longer row is a title or a caption. In heights. */
#define MIN_LETTERS 2
#define LONGEST_WORD 8

/* Among more than this, specks would make words by chance. */
#define MAX_BLOBS 200

#define N_SLICES 8

/* Of the width of an arrow's head. */
#define WIDEST_TAIL 0.6
#define WIDEST_TIP 0.6

/* The cosine of the widest angle between an arrow and the way to its gap. */
#define AIM 0.8

/* The ink in @area that is no wall. */
static MazeBlobs *
find_loose_ink (const MazePage *page, MazeBox area)
{
  g_autoptr (MazeBitmap) ink = maze_bitmap_crop (page->depths, area);
  g_autoptr (MazeBitmap) walls = maze_bitmap_crop (page->body->walls, area);

  for (gsize i = 0, size = maze_bitmap_get_size (ink); i < size; i++)
    ink->pixels[i] = ink->pixels[i] >= INKED && !walls->pixels[i];

  return maze_blobs_new (ink, TRUE, MAZE_JOIN_CORNERS);
}

static gboolean
is_next_letter (MazeBox row, MazeBox box)
{
  int height = row.bottom - row.top, own = box.bottom - box.top;
  MazeBox both = maze_box_intersect (row, box);

  return 2 * (both.bottom - both.top) > MIN (height, own) && own < 2 * height && height < 2.5 * own
         && both.left - both.right < SPACING * MAX (height, own);
}

/* How many blobs stand in a row with @first, which @row then goes round. */
static guint
measure_row (const MazeBlobs *blobs, guint first, MazeBox *row)
{
  g_autofree guint8 *is_in_row = g_new0 (guint8, blobs->n_blobs);
  guint n_letters = 1;

  *row = blobs->blobs[first].box;
  is_in_row[first] = TRUE;
  for (guint i = 1; i < blobs->n_blobs; i++)
    if (!is_in_row[i] && is_next_letter (*row, blobs->blobs[i].box))
      {
        *row = maze_box_union (*row, blobs->blobs[i].box);
        is_in_row[i] = TRUE;
        n_letters++;
        i = 0;
      }

  return n_letters;
}

/* As offsets from its centre. */
static GArray *
list_pixels (const MazeBlobs *blobs, guint number, int width)
{
  const MazeBlob *blob = &blobs->blobs[number];
  GArray *pixels = maze_point_array_new ();

  for (int y = blob->box.top; y < blob->box.bottom; y++)
    for (int x = blob->box.left; x < blob->box.right; x++)
      if (blobs->labels[(gsize) y * width + x] == number)
        g_array_append_vals (
            pixels, &(MazePoint) { x + 0.5 - blob->centre.x, y + 0.5 - blob->centre.y }, 1);

  return pixels;
}

/* The direction in which they are spread the most. */
static MazePoint
find_axis (const GArray *pixels)
{
  MazePoint sum = { 0, 0 };

  for (guint i = 0; i < pixels->len; i++)
    {
      MazePoint p = g_array_index (pixels, MazePoint, i);

      sum = maze_point_add (sum, (MazePoint) { p.x * p.x - p.y * p.y, 2 * p.x * p.y });
    }

  return (MazePoint) { cos (atan2 (sum.y, sum.x) / 2), sin (atan2 (sum.y, sum.x) / 2) };
}

/* Whether @pixels make an arrow that points along @way. */
static gboolean
is_arrow (const GArray *pixels, MazePoint way)
{
  double tail = 0, tip = 0, lefts[N_SLICES] = { 0 }, rights[N_SLICES] = { 0 }, head = 0, shaft = 0;

  for (guint i = 0; i < pixels->len; i++)
    {
      tail = fmin (tail, maze_point_dot (g_array_index (pixels, MazePoint, i), way));
      tip = fmax (tip, maze_point_dot (g_array_index (pixels, MazePoint, i), way));
    }

  for (guint i = 0; i < pixels->len; i++)
    {
      MazePoint pixel = g_array_index (pixels, MazePoint, i);
      int slice = (int) (N_SLICES * (maze_point_dot (pixel, way) - tail) / (tip - tail + 0.01));
      double aside = maze_point_dot (pixel, (MazePoint) { -way.y, way.x });

      lefts[slice] = fmax (lefts[slice], 0.5 - aside);
      rights[slice] = fmax (rights[slice], 0.5 + aside);
    }

  /* A head sticks out on both sides. */
  for (int slice = 0; slice < N_SLICES; slice++)
    if (slice < N_SLICES / 2 - 1)
      shaft = fmax (shaft, fmax (lefts[slice], rights[slice]));
    else
      head = fmax (head, fmin (lefts[slice], rights[slice]));

  return tip - tail >= SHORTEST_ARROW && shaft < WIDEST_TAIL * head
         && fmax (lefts[N_SLICES - 1], rights[N_SLICES - 1]) < WIDEST_TIP * head;
}

static MazeLabel
read_arrow (const MazeBlobs *blobs, guint number, int width, MazePoint gap)
{
  g_autoptr (GArray) pixels = list_pixels (blobs, number, width);
  MazePoint centre = blobs->blobs[number].centre, axis = find_axis (pixels);
  double aim = maze_point_dot (maze_point_subtract (gap, centre), axis);
  MazePoint inwards = maze_point_scale (axis, aim > 0 ? 1 : -1);

  if (fabs (aim) < AIM * maze_point_distance (gap, centre))
    return MAZE_LABEL_NONE;
  if (is_arrow (pixels, inwards))
    return MAZE_LABEL_ARROW_IN;

  return is_arrow (pixels, maze_point_scale (inwards, -1)) ? MAZE_LABEL_ARROW_OUT : MAZE_LABEL_NONE;
}

MazeLabel
maze_page_read_label (const MazePage *page, MazePoint place)
{
  const MazeBody *body = page->body;
  int extent = maze_box_get_extent (body->box);
  int reach = (int) fmax (REACH * (body->corridor + body->wall), MIN_REACH * extent);
  int radius = MIN (SURROUNDINGS * reach, extent);
  int x = (int) (place.x * page->scale), y = (int) (place.y * page->scale);
  g_autoptr (MazeBlobs) blobs =
      find_loose_ink (page, maze_box_grow ((MazeBox) { x, y, x, y }, radius));
  MazeBox near = maze_box_grow ((MazeBox) { radius, radius, radius, radius }, reach);
  MazeLabel label = MAZE_LABEL_NONE;

  if (blobs->n_blobs > MAX_BLOBS)
    return MAZE_LABEL_NONE;

  for (guint i = 1; i < blobs->n_blobs && label <= MAZE_LABEL_WORD; i++)
    {
      MazeBox box = blobs->blobs[i].box, row;
      int height = box.bottom - box.top;

      if (maze_box_is_empty (maze_box_intersect (box, near))
          || maze_box_get_extent (box) < SMALLEST_LETTER)
        continue;

      if (measure_row (blobs, i, &row) < MIN_LETTERS)
        {
          MazeLabel arrow = read_arrow (blobs, i, 2 * radius, (MazePoint) { radius, radius });

          label = MAX (label, arrow);
        }
      else if (height >= SMALLEST_LETTER && height < LARGEST_LETTER * reach
               && row.right - row.left > 1.5 * (row.bottom - row.top)
               && row.right - row.left < LONGEST_WORD * (row.bottom - row.top))
        label = MAZE_LABEL_WORD;
    }

  return label;
}
