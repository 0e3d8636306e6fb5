/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cell at the end of the line keeps the pointer until it is MARGIN beyond the cell's edge. Then
 * the nearest open neighbour that is within MARGIN of the pointer takes over:
 *
 *     ┌ ─ ─ ─ ─ ─ ┐
 *       ┌───────┬─┴─────┐     One rule thus covers a wobble at an edge, a pointer that strays
 *     │ │  end  │ ┊next │     over a corridor's side, and a diagonal through a corner.
 *       └───────┴─┬─────┘
 *     └ ─ ─ ─ ─ ─ ┘
 *
 * All lengths are in cells. */

#include "core/stroke.h"

#include "core/search.h"

#define MARGIN 0.25

/* The segment between two samples is walked in steps of this length. */
#define STRIDE 0.05

/* At a corner, a neighbour that leads on to the cell under the pointer seems this much nearer. */
#define LEADS_ON_BONUS 0.08

/* How far into a cell a pointer must land, after it clipped a corner: just more than a wobble. */
#define LANDING_DEPTH 0.15

/* The most steps that the line takes at once to keep up with a pointer that has met no wall. */
#define MAX_CATCH_UP 8

/* The way round a clipped corner is no longer than this, and ends at least this share of its length
 * from where it began. The way round the end of a wall doesn't. */
#define MAX_CORNER_LENGTH 2.4
#define LEAST_DIRECTNESS 0.6

#define REACH 0.8
#define REACH_PIXELS 24.0

/* How far a pointer may drift and still count as resting. */
#define SLOP 0.25
#define SLOP_PIXELS 6.0

/* How far from its cell's centre the tip may be drawn, towards a wall. */
#define TIP_FREEDOM 0.22

typedef enum
{
  MISSED,   /* Pressed away from the end of the line. */
  ADRIFT,   /* The board moved from under the pointer, which has yet to come back. */
  ARRIVING, /* Near the end of the line. No step is taken until it gets there or clearly leaves. */
  DRAWING,
  ERASING,
} State;

struct MazeStroke
{
  MazeAttempt *attempt;
  const Maze *maze; /* Borrowed from the attempt. */
  State state;
  double scale;
  guint steps_before;

  MazeSample press;
  gboolean resting;
  MazePoint point;
  double arrival_distance;
  MazeCell under, under_before; /* The last two cells that the pointer has been over. */

  /* The last stride, and whether the pointer is sure to have met no wall on its way there from the
   * end of the line. */
  MazePoint stride;
  gboolean way_is_clear;

  /* What the pointer has met since it last had hold of the line. */
  gboolean bumped;
  gboolean crossed_line;
};

static MazeCell
get_end (const MazeStroke *self)
{
  return maze_attempt_get_end (self->attempt);
}

static MazePoint
get_end_centre (const MazeStroke *self)
{
  return maze_grid_get_centre (self->maze->grid, get_end (self));
}

static gboolean
holds (const MazeStroke *self, MazeCell cell, MazePoint point)
{
  return maze_grid_get_distance (self->maze->grid, cell, point) < MARGIN;
}

static MazeCell
find_next (const MazeStroke *self, MazePoint point, MazeCell under)
{
  MazeCell exits[MAZE_MAX_SIDES];
  guint n_exits = maze_get_exits (self->maze, get_end (self), exits);
  MazeCell nearest = MAZE_NO_CELL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < n_exits; i++)
    {
      double distance = maze_grid_get_distance (self->maze->grid, exits[i], point);

      if (distance >= MARGIN || !maze_attempt_can_step (self->attempt, exits[i]))
        continue;

      if (exits[i] == under)
        return under;
      if (maze_is_open (self->maze, exits[i], under))
        distance -= LEADS_ON_BONUS;
      if (distance < least)
        {
          least = distance;
          nearest = exits[i];
        }
    }

  return nearest;
}

/* The cell by which the line can go round a clipped corner to @under, or MAZE_NO_CELL. */
static MazeCell
find_way_round (const MazeStroke *self, MazePoint point, MazeCell under)
{
  const Maze *maze = self->maze;
  MazeCell exits[MAZE_MAX_SIDES];
  guint n_exits = maze_get_exits (maze, get_end (self), exits);

  if (!maze_contains (maze, under))
    return MAZE_NO_CELL;

  /* A neighbour behind a wall is reached only if the pointer itself went round that wall. */
  if (maze_grid_get_side_towards (maze->grid, get_end (self), under) != MAZE_NO_SIDE)
    return maze_is_open (maze, self->under_before, under) && !self->crossed_line
                   && (!maze_attempt_is_on_line (self->attempt, under)
                       || under == maze_attempt_get_cell_behind (self->attempt, 2))
               ? self->under_before
               : MAZE_NO_CELL;

  if (under != maze->finish && maze_grid_get_distance (maze->grid, under, point) > -LANDING_DEPTH)
    return MAZE_NO_CELL;

  /* Backing out round a corner retracts the line, but circling into it doesn't. */
  if (maze_attempt_is_on_line (self->attempt, under))
    return !self->crossed_line && under == maze_attempt_get_cell_behind (self->attempt, 2)
               ? maze_attempt_get_cell_behind (self->attempt, 1)
               : MAZE_NO_CELL;

  for (guint i = 0; i < n_exits; i++)
    if (!maze_attempt_is_on_line (self->attempt, exits[i]) && maze_is_open (maze, exits[i], under))
      return exits[i];

  /* Having overshot a turning, the pointer cuts across into it. */
  if (!self->crossed_line
      && maze_is_open (maze, maze_attempt_get_cell_behind (self->attempt, 1), under))
    return maze_attempt_get_cell_behind (self->attempt, 1);

  return MAZE_NO_CELL;
}

/* Whether @way is like the two steps round a corner, though its cells are smaller and more. */
static gboolean
is_short_cut (const MazeGrid *grid, const GArray *way)
{
  const MazeCell *cells = (const MazeCell *) way->data;
  MazePoint first = maze_grid_get_centre (grid, cells[0]), last = first;
  double length = 0;

  for (guint i = 1; i < way->len; i++)
    {
      length += maze_point_distance (last, maze_grid_get_centre (grid, cells[i]));
      last = maze_grid_get_centre (grid, cells[i]);
    }

  return way->len > 3 && length <= MAX_CORNER_LENGTH
         && maze_point_distance (first, last) >= LEAST_DIRECTNESS * length;
}

/* Where cells are uneven, two may touch across open floor and yet be several steps apart. */
static gboolean
catch_up (MazeStroke *self, MazeCell under, gint64 time)
{
  g_autoptr (MazeSearch) search = maze_search_new_within (self->maze, get_end (self), MAX_CATCH_UP);
  g_autoptr (GArray) way = maze_search_get_route (search, self->maze, under);

  if (way->len == 0 || !(self->way_is_clear || is_short_cut (self->maze->grid, way)))
    return FALSE;

  /* It may back out along the line, but not circle into it. */
  for (guint i = 1; i < way->len; i++)
    {
      MazeCell cell = g_array_index (way, MazeCell, i);

      if (maze_attempt_is_on_line (self->attempt, cell)
          && cell != maze_attempt_get_cell_behind (self->attempt, i))
        return FALSE;
    }

  for (guint i = 1; i < way->len; i++)
    maze_attempt_step (self->attempt, g_array_index (way, MazeCell, i), time);

  return TRUE;
}

/* Takes the line to a pointer that has left its end. Fails if a wall is in the way. */
static gboolean
follow (MazeStroke *self, MazePoint point, MazeCell under, gint64 time)
{
  const MazeGrid *grid = self->maze->grid;
  MazeCell next;

  if (self->way_is_clear && catch_up (self, under, time))
    return TRUE;

  next = find_next (self, point, under);
  if (next != MAZE_NO_CELL)
    {
      maze_attempt_step (self->attempt, next, time);
      return TRUE;
    }

  if (maze_attempt_step (self->attempt, find_way_round (self, point, under), time))
    {
      maze_attempt_step (self->attempt, under, time);
      return TRUE;
    }

  /* A pointer that has only just clipped a corner is still near. */
  return maze_grid_is_clear (grid, point, point) && !self->crossed_line
         && maze_point_distance (point, get_end_centre (self)) <= MAX_CORNER_LENGTH
         && catch_up (self, under, time);
}

static void
note_obstacle (MazeStroke *self, MazePoint point, MazeCell under)
{
  guint side;

  self->crossed_line |= maze_attempt_is_on_line (self->attempt, under)
                        && under != maze_attempt_get_cell_behind (self->attempt, 2);

  if (self->bumped)
    return;

  side = maze_grid_get_nearest_side (self->maze->grid, get_end (self), point);
  if (!maze_side_is_open (self->maze, get_end (self), side))
    maze_attempt_bump (self->attempt, side);
  self->bumped = TRUE;
}

static void
note_stride (MazeStroke *self, MazePoint point, MazeCell under)
{
  const MazeGrid *grid = self->maze->grid;

  if (under == get_end (self))
    self->way_is_clear = maze_grid_is_clear (grid, point, point);
  else
    self->way_is_clear = self->way_is_clear && maze_grid_is_clear (grid, self->stride, point);
  self->stride = point;

  if (under != self->under)
    {
      self->under_before = self->under;
      self->under = under;
    }
}

static void
draw_to (MazeStroke *self, MazePoint point, gint64 time)
{
  MazeCell under = maze_grid_get_cell_at (self->maze->grid, point);

  note_stride (self, point, under);

  if (under == self->maze->finish && maze_attempt_step (self->attempt, under, time))
    return;

  if (holds (self, get_end (self), point) || follow (self, point, under, time))
    self->bumped = self->crossed_line = FALSE;
  else
    note_obstacle (self, point, under);
}

static void
erase_at (MazeStroke *self, MazePoint point, gint64 time)
{
  maze_attempt_rewind (self->attempt, maze_grid_get_cell_at (self->maze->grid, point), time);
}

static void
walk (MazeStroke *self, MazePoint from, MazeSample to)
{
  const MazeGrid *grid = self->maze->grid;

  /* Past the board's own size, a longer segment gets longer strides instead of more. */
  double length = fmin (maze_point_distance (from, to.point), 4 * (grid->width + grid->height));
  guint n_strides = (guint) (length / STRIDE) + 1;

  for (guint i = 1; i <= n_strides && !maze_attempt_is_finished (self->attempt); i++)
    (self->state == ERASING ? erase_at : draw_to) (
        self, maze_point_between (from, to.point, (double) i / n_strides), to.time);
}

gboolean
maze_stroke_can_reach (const MazeGrid *grid, MazeCell cell, MazePoint point, double scale)
{
  return maze_point_distance (point, maze_grid_get_centre (grid, cell))
             <= MAX (REACH, REACH_PIXELS / scale)
         || maze_grid_get_cell_at (grid, point) == cell;
}

/* Takes hold of the line if its end is within reach. */
static gboolean
reach_for_line (MazeStroke *self)
{
  if (!maze_stroke_can_reach (self->maze->grid, get_end (self), self->point, self->scale))
    return FALSE;

  self->arrival_distance = maze_point_distance (self->point, get_end_centre (self));
  self->state =
      maze_grid_get_cell_at (self->maze->grid, self->point) == get_end (self) ? DRAWING : ARRIVING;

  return TRUE;
}

static MazeStroke *
allocate (MazeAttempt *attempt, MazeSample press, State state)
{
  MazeStroke *self = g_new0 (MazeStroke, 1);

  self->attempt = maze_attempt_ref (attempt);
  self->maze = maze_attempt_get_maze (attempt);
  self->state = state;
  self->scale = 1;
  self->under = self->under_before = MAZE_NO_CELL;
  self->steps_before = maze_attempt_get_n_steps (attempt);
  self->press = press;
  self->point = press.point;

  return self;
}

MazeStroke *
maze_stroke_new (MazeAttempt *attempt, MazeSample press, double scale)
{
  MazeStroke *self = allocate (attempt, press, MISSED);

  self->scale = scale;
  self->resting = TRUE;
  if (!reach_for_line (self))
    maze_attempt_miss (attempt);

  return self;
}

MazeStroke *
maze_stroke_new_eraser (MazeAttempt *attempt, MazeSample press)
{
  MazeStroke *self = allocate (attempt, press, ERASING);

  erase_at (self, press.point, press.time);

  return self;
}

void
maze_stroke_free (MazeStroke *self)
{
  maze_attempt_unref (self->attempt);
  g_free (self);
}

MazeAttempt *
maze_stroke_get_attempt (const MazeStroke *self)
{
  return self->attempt;
}

static double
get_slop (const MazeStroke *self)
{
  return MAX (SLOP, SLOP_PIXELS / self->scale);
}

static void
arrive (MazeStroke *self, MazeSample sample)
{
  MazePoint centre = get_end_centre (self);
  double distance = maze_point_distance (sample.point, centre);

  self->arrival_distance = MIN (self->arrival_distance, distance);

  if (maze_grid_get_cell_at (self->maze->grid, sample.point) == get_end (self)
      || distance > self->arrival_distance + get_slop (self))
    {
      self->state = DRAWING;
      walk (self, centre, sample);
    }
}

void
maze_stroke_move (MazeStroke *self, MazeSample sample)
{
  MazePoint from = self->point;

  self->point = sample.point;
  self->resting &= maze_point_distance (sample.point, self->press.point) <= get_slop (self);
  maze_attempt_set_pressure (self->attempt, sample.pressure);

  if (self->state == ADRIFT)
    reach_for_line (self);
  else if (self->state == ARRIVING)
    arrive (self, sample);
  else if (self->state != MISSED)
    walk (self, from, sample);
}

void
maze_stroke_wait (MazeStroke *self, gint64 time)
{
  MazeCell under = maze_grid_get_cell_at (self->maze->grid, self->press.point);

  if (!self->resting || time - self->press.time < MAZE_HOLD_TIME
      || !maze_attempt_is_on_line (self->attempt, under)
      || maze_attempt_get_n_steps (self->attempt) != self->steps_before)
    return;

  self->resting = FALSE;
  maze_attempt_rewind (self->attempt, under, time);
  reach_for_line (self);
}

void
maze_stroke_shift (MazeStroke *self, MazePoint point, double scale)
{
  self->point = point;
  self->scale = scale;
  self->resting = self->way_is_clear = FALSE;

  if (self->state != MISSED && self->state != ERASING && !reach_for_line (self))
    self->state = ADRIFT;
}

void
maze_stroke_undo (MazeStroke *self)
{
  maze_attempt_undo (self->attempt, self->steps_before);
}

gboolean
maze_stroke_get_tip (const MazeStroke *self, MazePoint *tip)
{
  const MazeGrid *grid = self->maze->grid;
  MazePoint centre = get_end_centre (self);
  double distance = maze_point_distance (centre, self->point);
  MazeCell exits[MAZE_MAX_SIDES];
  guint n_exits = maze_get_exits (self->maze, get_end (self), exits);
  MazePoint anchor = centre;
  double freedom = TIP_FREEDOM * maze_grid_get_size (grid, get_end (self));

  if (self->state != DRAWING || maze_attempt_is_finished (self->attempt))
    return FALSE;

  /* Find the nearest point on the middle of an open passage, and stay close to that. */
  for (guint i = 0; i < n_exits && !self->bumped; i++)
    {
      MazePoint there = maze_grid_get_centre (grid, exits[i]);
      MazePoint nearest = maze_segment_get_nearest (centre, there, self->point);

      if (maze_point_distance (nearest, self->point) < distance)
        {
          distance = maze_point_distance (nearest, self->point);
          anchor = nearest;
        }
    }

  *tip = distance > freedom ? maze_point_between (anchor, self->point, freedom / distance)
                            : self->point;

  return TRUE;
}
