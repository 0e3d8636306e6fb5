/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scan/ink.h"

#include "core/pixels.h"

/* Depths. A smoothed hairline may be far paler than the ink, but it stands above both its sides. */
#define SOLID_DEPTH 120
#define HAIRLINE_DEPTH 60
#define HAIRLINE_RISE 36

/* In pixels. */
#define HAIRLINE_REACH 4

double
maze_bias_get_factor (double bias)
{
  return 1 - 0.85 * CLAMP (bias, -1, 1);
}

/* How far the pixel at @at stands above both its sides. */
static inline int
get_rise (const guint8 *at, gssize step)
{
  int before = *at, after = *at;

  if (*at < at[-step] || *at < at[step])
    return 0;

  for (int i = 1; i <= HAIRLINE_REACH; i++)
    {
      before = MIN (before, at[-i * step]);
      after = MIN (after, at[i * step]);
    }

  return *at - MAX (before, after);
}

MazeBitmap *
maze_find_ink (const MazeBitmap *depths, double bias)
{
  MazeBitmap *ink = maze_bitmap_new (depths->width, depths->height);
  double factor = maze_bias_get_factor (bias);
  int solid = (int) (SOLID_DEPTH * factor);
  int faint = (int) (HAIRLINE_DEPTH * factor);
  int rise = (int) (HAIRLINE_RISE * factor);
  MazeBox whole = maze_bitmap_get_box (depths);
  g_autoptr (MazeBitmap) padded = maze_bitmap_crop (depths, maze_box_grow (whole, HAIRLINE_REACH));

  for (int y = 0; y < whole.bottom; y++)
    {
      const guint8 *from = maze_bitmap_get_row (padded, y + HAIRLINE_REACH) + HAIRLINE_REACH;
      guint8 *to = maze_bitmap_get_row (ink, y);

      for (int x = 0; x < whole.right; x++)
        if (from[x] >= faint)
          to[x] = from[x] >= solid || get_rise (from + x, 1) >= rise
                  || get_rise (from + x, padded->width) >= rise;
    }

  return ink;
}
