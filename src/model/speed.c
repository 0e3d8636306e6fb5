/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/speed.h"

#include <math.h>

/* The side of the maze for which the times below are given. */
#define USUAL_SIDE 15

static const struct
{
  const char *name;
  double seconds;
  double most_seconds;
} speeds[MAZE_N_SPEEDS] = {
  [MAZE_SPEED_SLOW] = { "slow", 45, 300 },
  [MAZE_SPEED_MEDIUM] = { "medium", 14, 60 },
  [MAZE_SPEED_FAST] = { "fast", 4, 12 },
  [MAZE_SPEED_SUPER_FAST] = { "super-fast", 1, 1 },
};

const char *
maze_speed_get_name (MazeSpeed speed)
{
  return speeds[speed].name;
}

gboolean
maze_speed_find (const char *name, MazeSpeed *speed)
{
  for (MazeSpeed candidate = 0; candidate < MAZE_N_SPEEDS; candidate++)
    if (g_strcmp0 (speeds[candidate].name, name) == 0)
      {
        *speed = candidate;
        return TRUE;
      }

  return FALSE;
}

/* Time goes with the side and not the area, or a large maze would take minutes even on Fast. */
double
maze_speed_get_seconds (MazeSpeed speed, guint n_cells)
{
  double seconds = speeds[speed].seconds * sqrt (n_cells) / USUAL_SIDE;

  return CLAMP (seconds, 1, speeds[speed].most_seconds);
}
