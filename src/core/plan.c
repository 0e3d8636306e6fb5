/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/plan.h"

#include "core/packing.h"

MazePlan *
maze_plan_new (MazeFrame frame, double unit, GArray *cells, GBytes *packed_floor,
               GBytes *packed_ink)
{
  MazePlan *self = g_new0 (MazePlan, 1);

  self->frame = frame;
  self->unit = unit;
  self->cells = g_array_ref (cells);
  self->packed_floor = g_bytes_ref (packed_floor);
  self->packed_ink = g_bytes_ref (packed_ink);

  return self;
}

void
maze_plan_free (MazePlan *self)
{
  if (self->territories != NULL)
    {
      g_free (self->territories->owners);
      g_free (self->territories->bounds);
      g_free (self->territories);
    }

  g_clear_pointer (&self->ink, maze_bitmap_free);
  g_array_unref (self->cells);
  g_bytes_unref (self->packed_floor);
  g_bytes_unref (self->packed_ink);
  g_free (self);
}

/* The ink doesn't count, since it makes no difference to a run. */
gboolean
maze_plan_equal (const MazePlan *self, const MazePlan *other)
{
  if (self->cells->len != other->cells->len)
    return FALSE;

  for (MazeCell cell = 0; cell < self->cells->len; cell++)
    {
      const MazePlanCell *a = maze_plan_get_cell (self, cell);
      const MazePlanCell *b = maze_plan_get_cell (other, cell);

      if (a->x != b->x || a->y != b->y || memcmp (a->links, b->links, sizeof a->links) != 0)
        return FALSE;
    }

  return TRUE;
}

const MazeBitmap *
maze_plan_get_ink (MazePlan *self)
{
  if (g_once_init_enter_pointer (&self->ink))
    g_once_init_leave_pointer (
        &self->ink, maze_bitmap_unpack (self->packed_ink, self->frame.width, self->frame.height));

  return self->ink;
}

/* All cells spread over the floor at once. Each starts with a lead as large as its room, so that a
 * wide place is not shared out among the narrow ones that lead to it. */
typedef struct
{
  const MazePlan *plan;
  const MazeBitmap *floor;
  MazeTerritories *territories;
  GArray **turns; /* For each distance, the pixels that spread then. */
  guint turn, n_turns;
  guint most_room;
} Spread;

typedef struct
{
  guint16 x, y;
} Pixel;

static void
claim (Spread *self, MazeCell cell, int x, int y)
{
  const MazePlanCell *centre = maze_plan_get_cell (self->plan, cell);
  gsize index = (gsize) y * self->floor->width + x;
  MazeRect *bounds = &self->territories->bounds[cell];
  double distance;
  guint turn;

  if (!maze_bitmap_get (self->floor, x, y) || self->territories->owners[index] != MAZE_NO_CELL)
    return;

  self->territories->owners[index] = cell;
  *bounds = maze_rect_union (*bounds, (MazeRect) { x, y, x + 1, y + 1 });

  distance = maze_point_distance ((MazePoint) { x, y }, (MazePoint) { centre->x, centre->y });
  turn = MAX (self->turn, (guint) distance + self->most_room - centre->room);
  if (self->turns[turn] == NULL)
    self->turns[turn] = g_array_new (FALSE, FALSE, sizeof (Pixel));
  g_array_append_vals (self->turns[turn], &(Pixel) { x, y }, 1);
}

static void
take_turn (Spread *self)
{
  g_autoptr (GArray) pixels = self->turns[self->turn];

  for (guint i = 0; pixels != NULL && i < pixels->len; i++)
    {
      Pixel pixel = g_array_index (pixels, Pixel, i);
      MazeCell cell = self->territories->owners[pixel.y * self->floor->width + pixel.x];

      claim (self, cell, pixel.x + 1, pixel.y);
      claim (self, cell, pixel.x - 1, pixel.y);
      claim (self, cell, pixel.x, pixel.y + 1);
      claim (self, cell, pixel.x, pixel.y - 1);
    }
}

static MazeTerritories *
share_out_floor (const MazePlan *self)
{
  guint width = self->frame.width, height = self->frame.height;
  g_autoptr (MazeBitmap) floor = maze_bitmap_unpack (self->packed_floor, width, height);
  Spread spread = { self, floor, g_new (MazeTerritories, 1) };

  spread.territories->owners = g_new (MazeCell, (gsize) width * height);
  spread.territories->bounds = g_new (MazeRect, self->cells->len);
  memset (spread.territories->owners, 0xFF, (gsize) width * height * sizeof (MazeCell));

  for (MazeCell cell = 0; cell < self->cells->len; cell++)
    spread.most_room = MAX (spread.most_room, maze_plan_get_cell (self, cell)->room);
  spread.n_turns = spread.most_room + width + height;
  spread.turns = g_new0 (GArray *, spread.n_turns);

  for (MazeCell cell = 0; cell < self->cells->len; cell++)
    {
      const MazePlanCell *centre = maze_plan_get_cell (self, cell);

      spread.territories->bounds[cell] = maze_rect_around ((MazePoint) { centre->x, centre->y }, 0);
      claim (&spread, cell, centre->x, centre->y);
    }

  for (; spread.turn < spread.n_turns; spread.turn++)
    take_turn (&spread);
  g_free ((gpointer) spread.turns);

  return spread.territories;
}

const MazeTerritories *
maze_plan_get_territories (MazePlan *self)
{
  if (g_once_init_enter_pointer (&self->territories))
    g_once_init_leave_pointer (&self->territories, share_out_floor (self));

  return self->territories;
}
