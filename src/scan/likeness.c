/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scan/likeness.h"

#define MAX_WIDTH 512

typedef struct
{
  double length;   /* Of the largest piece, in corridor widths. */
  double joined;   /* The share of the floor in its two largest pieces. */
  double cover;    /* The share of the maze that is floor. */
  double gappy;    /* The share of the outline that is gaps. */
  double evenness; /* The share of the floor that is about one corridor wide. */
  double winding;  /* The longest walk, against the distance across. */
  double rough;    /* The length of the floor's edge, against that of smooth corridors. */
} Traits;

/* Returns the number of steps to the farthest pixel of the piece, and moves @at there. */
static guint
walk_farthest (const MazeBitmap *floor, guint area, guint32 *at)
{
  g_autoptr (MazeBitmap) unseen = maze_bitmap_copy (floor);
  g_autofree guint32 *queue = g_new0 (guint32, area);
  const int steps[] = { -1, 1, -(int) floor->width, (int) floor->width };
  guint length = 1, level_end = 1, n_levels = 0;

  queue[0] = *at;
  unseen->pixels[*at] = FALSE;

  for (guint i = 0; i < length; i++)
    {
      if (i == level_end)
        {
          level_end = length;
          n_levels++;
        }

      for (guint side = 0; side < 4; side++)
        if (unseen->pixels[queue[i] + steps[side]])
          {
            unseen->pixels[queue[i] + steps[side]] = FALSE;
            queue[length++] = queue[i] + steps[side];
          }
    }

  *at = queue[length - 1];

  return n_levels;
}

static double
measure_winding (const MazeBitmap *floor, const MazeBlobs *pieces, guint piece)
{
  MazeBlob blob = pieces->blobs[piece];
  guint32 at = blob.box.top * floor->width;

  while (pieces->labels[at] != piece)
    at++;
  walk_farthest (floor, blob.area, &at);

  return (double) walk_farthest (floor, blob.area, &at)
         / (blob.box.right - blob.box.left + blob.box.bottom - blob.box.top);
}

static double
measure_evenness (const MazeBitmap *floor, double corridor)
{
  g_autofree guint16 *distances = maze_measure_distances (floor, FALSE);
  double counts[MAX_WIDTH] = { 0 };
  double all = 1, even = 0;

  maze_count_widths (distances, floor->width, maze_bitmap_get_box (floor), counts, MAX_WIDTH);

  for (int width = 1; width < MAX_WIDTH; width++)
    {
      all += counts[width] / width;
      if (width >= 0.6 * corridor - 1 && width <= 1.6 * corridor + 1)
        even += counts[width] / width;
    }

  return even / all;
}

gboolean
maze_floor_is_like_maze (const MazeBitmap *floor, const MazeBitmap *outside, double corridor,
                         double gap_length)
{
  g_autoptr (MazeBlobs) pieces = maze_blobs_new (floor, TRUE, MAZE_JOIN_SIDES);
  g_autoptr (MazeBlobs) bodies = maze_blobs_new (outside, FALSE, MAZE_JOIN_CORNERS);
  guint largest = maze_blobs_get_largest (pieces);
  MazeBlob body = bodies->blobs[maze_blobs_get_largest (bodies)];
  MazeBlob main = pieces->blobs[largest];
  double area = 0, second = 0;
  Traits t;

  if (largest == 0)
    return FALSE;

  for (guint i = 1; i < pieces->n_blobs; i++)
    {
      area += pieces->blobs[i].area;
      if (i != largest)
        second = MAX (second, pieces->blobs[i].area);
    }

  t = (Traits) { main.area / (corridor * corridor),
                 (main.area + second) / area,
                 area / body.area,
                 gap_length / body.edge,
                 measure_evenness (floor, corridor),
                 measure_winding (floor, pieces, largest),
                 main.edge * corridor / (2.0 * main.area) };
  g_debug ("w %.0f length %.0f joined %.2f cover %.2f gappy %.2f even %.2f winding %.2f rough %.2f",
           corridor, t.length, t.joined, t.cover, t.gappy, t.evenness, t.winding, t.rough);

  return t.length >= 12 && t.joined > 0.4 && t.cover > 0.25 && t.gappy < 0.15 && t.evenness > 0.6
         && t.winding > 1;
}
