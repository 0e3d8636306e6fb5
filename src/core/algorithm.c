/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/algorithm.h"

#include "core/grower.h"

#include <glib/gi18n.h>

/* Codes hold these positions, so only ever append. */
static const MazeAlgorithm algorithms[] = {
  {
      .name = "backtracker",
      .title = N_ ("Tunnel Digger"),
      .carve = maze_grower_carve,
  },
};

const MazeAlgorithm *
maze_algorithm_for_number (guint number)
{
  return number < G_N_ELEMENTS (algorithms) ? &algorithms[number] : NULL;
}

gboolean
maze_algorithm_find (const char *name, guint *number)
{
  for (guint i = 0; maze_algorithm_for_number (i) != NULL; i++)
    if (g_str_equal (maze_algorithm_for_number (i)->name, name))
      {
        *number = i;
        return TRUE;
      }

  return FALSE;
}

const char *
maze_algorithm_get_objection (const MazeAlgorithm *self, MazeDial dial)
{
  return self->objections[dial] != NULL ? _ (self->objections[dial]) : NULL;
}

MazeDials
maze_algorithm_filter_dials (const MazeAlgorithm *self, MazeDials dials)
{
  return (MazeDials) {
    self->objections[MAZE_DIAL_TWISTY] == NULL ? dials.twisty : 0,
    self->objections[MAZE_DIAL_SHORTCUTS] == NULL ? dials.shortcuts : 0,
    self->objections[MAZE_DIAL_BRANCHES] == NULL ? dials.branches : 0,
  };
}
