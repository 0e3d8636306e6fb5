/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All lengths are in cells, unless their names say pixels. */

#include "core/stroke.h"

#include "core/follower.h"

/* The segment between two samples is walked in steps of this length. */
#define STRIDE 0.05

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
  MazeFollower follower;
  State state;
  double scale;
  guint steps_before;

  MazeSample press;
  gboolean resting;
  MazePoint point;
  double arrival_distance;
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
    {
      MazePoint point = maze_point_between (from, to.point, (double) i / n_strides);

      if (self->state == ERASING)
        erase_at (self, point, to.time);
      else
        maze_follower_move (&self->follower, point, to.time);
    }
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
  self->follower = maze_follower_make (attempt);
  self->state = state;
  self->scale = 1;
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
  self->resting = self->follower.way_is_clear = FALSE;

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
  for (guint i = 0; i < n_exits && !self->follower.bumped; i++)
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
