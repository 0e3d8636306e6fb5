/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/growth.h"
#include "core/random.h"

#define MAZE_EVENTS_BETWEEN_REPORTS 8192

/* What the stages of growth share. Private to the core. docs/codes.md specifies each stage, and
 * none may change what it grows. */
struct MazeGrower
{
  Maze *maze;
  MazeDials dials;
  MazeRandom random;
  GArray *record;                   /* May be NULL. */
  const MazeGrowthWatcher *watcher; /* May be NULL. */
  guint n_events, n_carves;

  /* Set by maze_grower_record() when the watcher says so. Every long loop must then end. */
  gboolean stopped;
};

/* Joins every cell, with no loop. */
void maze_grower_carve (MazeGrower *self);

/* Each adds loops, but none that would bring the route below @floor_steps. */
void maze_grower_add_shortcuts_v0 (MazeGrower *self, guint floor_steps);
void maze_grower_add_shortcuts_v3 (MazeGrower *self, guint floor_steps);

/* Whether growth may open the wall from @cell to @neighbour. The one between S and F stays. */
static inline gboolean
maze_grower_may_join (const MazeGrower *self, MazeCell cell, MazeCell neighbour)
{
  const Maze *maze = self->maze;

  return maze_contains (maze, neighbour) && !(cell == maze->start && neighbour == maze->finish)
         && !(cell == maze->finish && neighbour == maze->start);
}

static inline void
maze_grower_record (MazeGrower *self, MazeGrowthKind kind, MazeCell from, MazeCell to)
{
  MazeGrowthEvent event = { kind, from, to };

  if (self->record != NULL)
    g_array_append_val (self->record, event);

  if (self->watcher == NULL)
    return;

  self->n_carves += kind == MAZE_GROWTH_CARVE;
  if (++self->n_events % MAZE_EVENTS_BETWEEN_REPORTS == 0 && !self->stopped)
    self->stopped = !self->watcher->carries_on ((double) self->n_carves / self->maze->n_inside,
                                                self->watcher->data);
}
