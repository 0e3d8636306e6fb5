/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/input/compass.h"

/* The cosine of the widest angle between a key and a passage that it may take: about 75°. */
#define LEAST_ALIGNMENT 0.25

/* The same for the way back, which costs a star: about 55°. */
#define LEAST_ALIGNMENT_BACK 0.57

/* How much further from a key a passage seems once it has been tried. It only settles a near tie.
 */
#define TRIED_PENALTY 0.2

#define N_KEYS 4

static const MazePoint keys[N_KEYS] = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } };

MazePoint
maze_heading_get_direction (MazeHeading heading)
{
  const double slant = G_SQRT2 / 2;
  const MazePoint directions[MAZE_NO_HEADING] = {
    { 0, -1 },         { 1, 0 },         { 0, 1 },          { -1, 0 },
    { slant, -slant }, { slant, slant }, { -slant, slant }, { -slant, -slant },
  };

  return directions[heading];
}

static void
take_bearings (MazeCompass *self, const MazeGrid *grid, MazeCell cell)
{
  MazePoint centre = maze_grid_get_centre (grid, cell);

  for (guint i = 0; i < self->count; i++)
    {
      MazePoint there = maze_grid_get_centre (grid, self->cells[i]);
      double distance = maze_point_distance (centre, there);

      self->directions[i] =
          (MazePoint) { (there.x - centre.x) / distance, (there.y - centre.y) / distance };
    }
}

/* Where there is one exit more than there are keys, the way back is left to Backspace. */
MazeCompass
maze_compass_for_exits (const Maze *maze, MazeCell cell, MazeCell behind, MazeCell tried)
{
  MazeCompass self = { .behind = behind, .tried = tried };

  self.count = maze_get_exits (maze, cell, self.cells);
  for (guint i = 0; i < self.count && self.count == N_KEYS + 1; i++)
    if (self.cells[i] == behind)
      self.cells[i] = self.cells[--self.count];

  take_bearings (&self, maze->grid, cell);

  return self;
}

MazeCompass
maze_compass_for_neighbours (const MazeGrid *grid, MazeCell cell)
{
  MazeCompass self = { .behind = MAZE_NO_CELL, .tried = MAZE_NO_CELL };
  MazeCell neighbours[MAZE_MAX_SIDES];
  guint n_sides = maze_grid_get_neighbours (grid, cell, neighbours);

  for (guint side = 0; side < n_sides; side++)
    if (neighbours[side] != MAZE_NO_CELL)
      self.cells[self.count++] = neighbours[side];

  take_bearings (&self, grid, cell);

  return self;
}

/* Two passages that both lead up can't both be nearest to a key. So the keys are dealt out, one to
 * each exit, in the way that fits best overall. A deal has a base-4 digit for each exit. */
static MazeCell
find_exit_dealt_to (const MazeCompass *self, MazePoint direction)
{
  MazeCell best = MAZE_NO_CELL;
  double best_fit = -G_MAXDOUBLE;

  for (guint deal = 0; self->count <= N_KEYS && deal < 1U << 2 * self->count; deal++)
    {
      MazeCell dealt = MAZE_NO_CELL;
      guint used = 0;
      double fit = 0;

      for (guint i = 0; i < self->count; i++)
        {
          guint key = (deal >> 2 * i) % N_KEYS;

          used |= 1U << key;
          fit += maze_point_dot (self->directions[i], keys[key]);
          if (maze_point_dot (direction, keys[key]) > 0.99)
            dealt = self->cells[i];
        }

      if ((guint) __builtin_popcount (used) == self->count && fit > best_fit)
        {
          best_fit = fit;
          best = dealt;
        }
    }

  return best;
}

/* With more exits still, two may lie evenly about one key. It takes the one that is clockwise of
 * it, unless the line came from that or has just backed out of it. */
static double
break_tie (const MazeCompass *self, guint index, MazePoint direction)
{
  gboolean was_tried = self->cells[index] == self->behind || self->cells[index] == self->tried;

  if (self->count <= N_KEYS)
    return 0;

  return maze_point_dot (self->directions[index], (MazePoint) { -direction.y, direction.x }) / 1000
         - (was_tried ? TRIED_PENALTY : 0);
}

MazeCell
maze_compass_follow (const MazeCompass *self, MazePoint direction)
{
  MazeCell best = find_exit_dealt_to (self, direction);
  double best_alignment = LEAST_ALIGNMENT;

  if (best != MAZE_NO_CELL)
    return best;

  for (guint i = 0; i < self->count; i++)
    {
      double alignment =
          maze_point_dot (self->directions[i], direction) + break_tie (self, i, direction);
      gboolean leads_back = self->cells[i] == self->behind;

      if (alignment > best_alignment && (!leads_back || alignment > LEAST_ALIGNMENT_BACK))
        {
          best_alignment = alignment;
          best = self->cells[i];
        }
    }

  return best;
}

static MazeHeading
find_heading_among (const MazeCompass *self, guint index, MazeHeading first)
{
  MazeHeading best = MAZE_NO_HEADING;
  double best_alignment = -G_MAXDOUBLE;

  for (MazeHeading heading = first; heading < first + N_KEYS; heading++)
    {
      MazePoint direction = maze_heading_get_direction (heading);
      double alignment = maze_point_dot (self->directions[index], direction);

      if (alignment > best_alignment && maze_compass_follow (self, direction) == self->cells[index])
        {
          best_alignment = alignment;
          best = heading;
        }
    }

  return best;
}

MazeHeading
maze_compass_find_heading (const MazeCompass *self, MazeCell cell)
{
  for (guint i = 0; i < self->count; i++)
    if (self->cells[i] == cell)
      {
        MazeHeading arrow = find_heading_among (self, i, MAZE_HEADING_UP);

        return arrow != MAZE_NO_HEADING ? arrow
                                        : find_heading_among (self, i, MAZE_HEADING_UP_RIGHT);
      }

  return MAZE_NO_HEADING;
}
