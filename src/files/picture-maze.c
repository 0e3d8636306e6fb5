/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/picture-maze.h"

#include "core/error.h"
#include "core/packing.h"
#include "core/plan-cells.h"
#include "files/picture-ink.h"

#include <glib/gi18n.h>

/* Around the floor, room is kept for the outer wall and whatever is drawn at its gaps: this many
 * units, or this share of the floor's size. */
#define MARGIN 1.0
#define MARGIN_SHARE 0.04

static MazeRect
find_bounds (const MazeBitmap *floor)
{
  MazeRect bounds = { floor->width, floor->height, 0, 0 };

  for (guint y = 0; y < floor->height; y++)
    for (guint x = 0; x < floor->width; x++)
      if (floor->pixels[y * floor->width + x])
        bounds = maze_rect_union (bounds, (MazeRect) { x, y, x + 1, y + 1 });

  return bounds;
}

static MazeFrame
choose_frame (GdkPixbuf *picture, const MazeBitmap *floor, double unit)
{
  MazeRect bounds = find_bounds (floor);
  double size = fmax (bounds.right - bounds.left, bounds.bottom - bounds.top);
  MazeFrame frame = { gdk_pixbuf_get_width (picture), gdk_pixbuf_get_height (picture), floor->width,
                      floor->height };

  bounds = maze_rect_grow (bounds, ceil (fmax (MARGIN * unit, MARGIN_SHARE * size)));
  frame.left = (guint) fmax (bounds.left, 0);
  frame.top = (guint) fmax (bounds.top, 0);
  frame.width = (guint) fmin (bounds.right, floor->width) - frame.left;
  frame.height = (guint) fmin (bounds.bottom, floor->height) - frame.top;

  return frame;
}

static MazeBitmap *
crop (const MazeBitmap *floor, const MazeFrame *frame)
{
  MazeBitmap *part = maze_bitmap_new (frame->width, frame->height);

  for (guint y = 0; y < frame->height; y++)
    for (guint x = 0; x < frame->width; x++)
      part->pixels[y * part->width + x] =
          floor->pixels[(frame->top + y) * floor->width + frame->left + x] != 0;

  return part;
}

static MazePlan *
make_plan (GdkPixbuf *source, const MazeBitmap *whole_floor, GArray *cells, double unit)
{
  MazeFrame frame = choose_frame (source, whole_floor, unit);
  g_autoptr (MazeBitmap) floor = crop (whole_floor, &frame);
  g_autoptr (MazeBitmap) ink = maze_lift_ink (source, &frame, floor, unit);
  g_autoptr (GBytes) packed_floor = maze_bitmap_pack (floor);
  g_autoptr (GBytes) packed_ink = maze_bitmap_pack (ink);

  for (guint i = 0; i < cells->len; i++)
    {
      g_array_index (cells, MazePlanCell, i).x -= frame.left;
      g_array_index (cells, MazePlanCell, i).y -= frame.top;
    }

  return maze_plan_new (frame, unit, cells, packed_floor, packed_ink);
}

Maze *
maze_picture_maze_new (GdkPixbuf *picture, const MazeBitmap *floor, GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (GArray) cells = NULL;
  g_autoptr (Maze) maze = NULL;
  double unit;

  g_return_val_if_fail (MAX (floor->width, floor->height) <= MAZE_MAX_FLOOR_SIDE, NULL);

  cells = maze_find_plan_cells (floor, &unit);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  if (cells->len < 2 || cells->len > MAZE_MAX_PLAN_CELLS)
    {
      maze_fail (error, MAZE_ERROR_INVALID, "%s",
                 cells->len < 2 ? _ ("it has no corridors to walk along")
                                : _ ("its corridors are too many and too fine"));
      return NULL;
    }

  maze = maze_new_on_picture (make_plan (picture, floor, cells, unit));

  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&maze);
}
