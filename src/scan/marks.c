/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scan/marks.h"

/* A mark has this many times the area of anything else of its hue. */
#define MIN_LEAD 2.5

/* The least that it fills of its box, which lets in a ring, a letter or an arrow. */
#define MIN_FILL 0.2

/* Any narrower, in corridors and in pixels, is a fleck left by compression. */
#define MIN_WIDTH 0.4
#define SURE_WIDTH 5

/* The most that it spans of the area. */
#define MAX_SPAN 0.34

/* Compression tinges a wall beside a mark. It is deeper than the mark, or than its fringe. */
#define WALL_LEAD 40
#define FRINGE_DEPTH 0.6

static gboolean
overlaps (MazeBox a, MazeBox b)
{
  MazeBox both = maze_box_intersect (a, b);

  return both.left < both.right && both.top < both.bottom;
}

static gboolean
choose_mark (const MazeBlobs *blobs, MazeBox area, double corridor, MazeBlob *mark)
{
  guint largest = maze_blobs_get_largest (blobs);
  guint others = 0;

  *mark = blobs->blobs[largest];

  for (guint i = 1; i < blobs->n_blobs; i++)
    {
      const MazeBlob *blob = &blobs->blobs[i];

      /* The letter on a small badge may cut it in two. */
      if (i != largest && overlaps (blob->box, maze_box_grow (blobs->blobs[largest].box, 1)))
        mark->box = maze_box_union (mark->box, blob->box);
      else if (i != largest)
        others = MAX (others, blob->area);
    }

  if (MIN (mark->box.right - mark->box.left, mark->box.bottom - mark->box.top)
      < MIN (MIN_WIDTH * corridor, SURE_WIDTH))
    return FALSE;

  return mark->area >= MIN_LEAD * others && mark->area >= MIN_FILL * maze_box_get_area (mark->box)
         && maze_box_get_extent (mark->box) <= MAX_SPAN * maze_box_get_extent (area);
}

static void
rub_out (MazeBitmap *depths, const MazeBitmap *hues, MazeHue hue, MazeBox box)
{
  double counts[256] = { 0 };
  guint usual;

  box = maze_box_intersect (maze_box_grow (box, 2), maze_bitmap_get_box (hues));

  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++)
      counts[maze_bitmap_get (depths, x, y)] += maze_bitmap_get (hues, x, y) == hue;
  usual = maze_find_quantile (counts, 256, 0.85);

  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++)
      {
        guint8 *depth = maze_bitmap_get_row (depths, y) + x;
        guint8 here = maze_bitmap_get (hues, x, y);

        if ((here & hue) != 0 && *depth <= (here == hue ? usual + WALL_LEAD : usual * FRINGE_DEPTH))
          *depth = 0;
      }
}

MazeSign
maze_take_mark (MazeBitmap *depths, const MazeBitmap *hues, MazeHue hue, MazeBox area,
                double corridor)
{
  MazeBox within = maze_box_intersect (area, maze_bitmap_get_box (hues));
  MazeBox box = maze_bitmap_find (hues, hue, within);
  g_autoptr (MazeBitmap) part = NULL;
  g_autoptr (MazeBlobs) blobs = NULL;
  MazeBlob mark;

  if (box.left >= box.right)
    return (MazeSign) { FALSE };

  part = maze_bitmap_crop (hues, box);
  blobs = maze_blobs_new (part, hue, MAZE_JOIN_CORNERS);
  if (!choose_mark (blobs, within, corridor, &mark))
    return (MazeSign) { FALSE };

  box = (MazeBox) { box.left + mark.box.left, box.top + mark.box.top, box.left + mark.box.right,
                    box.top + mark.box.bottom };
  rub_out (depths, hues, hue, box);

  return (MazeSign) { TRUE, { (box.left + box.right) / 2.0, (box.top + box.bottom) / 2.0 } };
}
