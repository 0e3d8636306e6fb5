/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/steering.h"

/* The cosine of the widest angle between a key and a passage that it may take: about 75°. */
#define LEAST_ALIGNMENT 0.25

/* The same for the way back, which costs a star: about 55°. */
#define LEAST_ALIGNMENT_BACK 0.57

/* How much further from a key a passage seems once it has been tried. It only settles a near tie.
 */
#define TRIED_PENALTY 0.2

#define N_KEYS 4

static const MazePoint keys[N_KEYS] = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } };

typedef struct
{
  guint count;
  MazeCell cells[MAZE_MAX_SIDES];
  MazePoint directions[MAZE_MAX_SIDES];
} Exits;

/* Where there is one exit more than there are keys, the way back is left to Backspace. */
static Exits
list_exits (const MazeAttempt *attempt)
{
  const Maze *maze = maze_attempt_get_maze (attempt);
  MazeCell cell = maze_attempt_get_end (attempt);
  MazePoint centre = maze_grid_get_centre (maze->grid, cell);
  Exits exits = { 0 };

  exits.count = maze_get_exits (maze, cell, exits.cells);
  for (guint i = 0; i < exits.count && exits.count == N_KEYS + 1; i++)
    if (exits.cells[i] == maze_attempt_get_cell_behind (attempt, 1))
      exits.cells[i] = exits.cells[--exits.count];

  for (guint i = 0; i < exits.count; i++)
    {
      MazePoint there = maze_grid_get_centre (maze->grid, exits.cells[i]);
      double distance = maze_point_distance (centre, there);

      exits.directions[i] =
          (MazePoint) { (there.x - centre.x) / distance, (there.y - centre.y) / distance };
    }

  return exits;
}

static double
get_alignment (MazePoint a, MazePoint b)
{
  return a.x * b.x + a.y * b.y;
}

/* Two passages that both lead up can't both be nearest to a key. So the keys are dealt out, one to
 * each exit, in the way that fits best overall. A deal has a base-4 digit for each exit. */
static MazeCell
find_exit_dealt_to (const Exits *exits, MazePoint direction)
{
  MazeCell best = MAZE_NO_CELL;
  double best_fit = -G_MAXDOUBLE;

  for (guint deal = 0; exits->count <= N_KEYS && deal < 1U << 2 * exits->count; deal++)
    {
      MazeCell dealt = MAZE_NO_CELL;
      guint used = 0;
      double fit = 0;

      for (guint i = 0; i < exits->count; i++)
        {
          guint key = (deal >> 2 * i) % N_KEYS;

          used |= 1U << key;
          fit += get_alignment (exits->directions[i], keys[key]);
          if (get_alignment (direction, keys[key]) > 0.99)
            dealt = exits->cells[i];
        }

      if ((guint) __builtin_popcount (used) == exits->count && fit > best_fit)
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
break_tie (const MazeAttempt *attempt, const Exits *exits, guint index, MazePoint direction)
{
  guint n_steps = maze_attempt_get_n_steps (attempt);
  MazeCell cell = exits->cells[index];
  gboolean was_tried =
      cell == maze_attempt_get_cell_behind (attempt, 1)
      || (n_steps >= 2 && cell == maze_attempt_get_steps (attempt)[n_steps - 2].cell);

  if (exits->count <= N_KEYS)
    return 0;

  return get_alignment (exits->directions[index], (MazePoint) { -direction.y, direction.x }) / 1000
         - (was_tried ? TRIED_PENALTY : 0);
}

static MazeCell
find_exit_towards (const MazeAttempt *attempt, MazePoint direction)
{
  Exits exits = list_exits (attempt);
  MazeCell best = find_exit_dealt_to (&exits, direction);
  double best_alignment = LEAST_ALIGNMENT;

  if (best != MAZE_NO_CELL)
    return best;

  for (guint i = 0; i < exits.count; i++)
    {
      double alignment = get_alignment (exits.directions[i], direction)
                         + break_tie (attempt, &exits, i, direction);
      gboolean leads_back = exits.cells[i] == maze_attempt_get_cell_behind (attempt, 1);

      if (alignment > best_alignment && (!leads_back || alignment > LEAST_ALIGNMENT_BACK))
        {
          best_alignment = alignment;
          best = exits.cells[i];
        }
    }

  return best;
}

/* The way on along a corridor, or MAZE_NO_CELL at a fork, a dead end or S. */
static MazeCell
find_only_way_on (const Maze *maze, MazeCell cell, MazeCell came_from)
{
  MazeCell exits[MAZE_MAX_SIDES];

  if (maze_get_exits (maze, cell, exits) != 2 || cell == maze->start)
    return MAZE_NO_CELL;

  return exits[0] == came_from ? exits[1] : exits[0];
}

void
maze_steer (MazeAttempt *attempt, MazePoint direction, gboolean run, gint64 time)
{
  const Maze *maze = maze_attempt_get_maze (attempt);
  MazeCell cell = maze_attempt_get_end (attempt);
  MazePoint centre = maze_grid_get_centre (maze->grid, cell);
  double length = hypot (direction.x, direction.y);
  MazePoint unit = { direction.x / length, direction.y / length };
  MazeCell next = find_exit_towards (attempt, unit);

  if (next == MAZE_NO_CELL)
    {
      MazePoint ahead = { centre.x + unit.x / 2, centre.y + unit.y / 2 };

      maze_attempt_bump (attempt, maze_grid_get_nearest_side (maze->grid, cell, ahead));
      return;
    }

  maze_attempt_set_pressure (attempt, MAZE_PLAIN_PRESSURE);

  while (maze_attempt_step (attempt, next, time) && run)
    {
      MazeCell came_from = cell;

      cell = next;
      next = find_only_way_on (maze, cell, came_from);
    }
}

void
maze_steer_back (MazeAttempt *attempt, gint64 time)
{
  maze_attempt_step (attempt, maze_attempt_get_cell_behind (attempt, 1), time);
}
