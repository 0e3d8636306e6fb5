/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/search-replay.h"

/* The share of the replay that the wave takes, if there is a route to trace after it. */
#define WAVE_SHARE 0.75

/* How many steps behind the frontier the wake reaches. */
#define WAKE_DEPTH 3

MazeSearchReplay *
maze_search_replay_new (Maze *maze)
{
  MazeSearchReplay *self = g_new0 (MazeSearchReplay, 1);

  self->maze = maze_ref (maze);
  self->search = maze_search_new (maze, maze->start, maze->finish);
  self->route = maze_search_get_route (self->search, maze, maze->finish);
  self->marks = g_new0 (guint8, maze->grid->n_cells);
  self->marks[maze->start] = MAZE_MARK_FRONTIER;
  self->n_seen = 1;

  return self;
}

void
maze_search_replay_free (MazeSearchReplay *self)
{
  maze_unref (self->maze);
  maze_search_free (self->search);
  g_array_unref (self->route);
  g_free (self->marks);
  g_free (self);
}

static double
get_wave_share (const MazeSearchReplay *self)
{
  return self->route->len > 0 ? WAVE_SHARE : 1;
}

static guint32
get_steps (const MazeSearchReplay *self, guint place)
{
  return self->search->steps[self->search->order[place]];
}

/* Marks the cell at @place in the search's order, and moves @place on. */
static void
mark_next (MazeSearchReplay *self, guint *place, MazeMark mark, GArray *changed)
{
  MazeCell cell = self->search->order[(*place)++];

  self->marks[cell] = mark;
  g_array_append_val (changed, cell);
}

static void
explore (MazeSearchReplay *self, GArray *changed)
{
  const MazeSearch *search = self->search;
  MazeCell cell = search->order[self->n_explored];

  mark_next (self, &self->n_explored, MAZE_MARK_WAKE, changed);

  while (self->n_seen < search->n_reached
         && maze_is_open (self->maze, cell, search->order[self->n_seen]))
    mark_next (self, &self->n_seen, MAZE_MARK_FRONTIER, changed);
}

void
maze_search_replay_advance (MazeSearchReplay *self, double progress, GArray *changed)
{
  guint n_reached = self->search->n_reached;
  guint to_explore = (guint) (CLAMP (progress / get_wave_share (self), 0, 1) * n_reached);
  guint to_trace =
      (guint) (CLAMP ((progress - WAVE_SHARE) / (1 - WAVE_SHARE), 0, 1) * self->route->len);

  while (self->n_explored < to_explore)
    explore (self, changed);

  while (
      self->n_settled < self->n_explored
      && (self->n_explored == n_reached
          || get_steps (self, self->n_settled) + WAKE_DEPTH < get_steps (self, self->n_seen - 1)))
    mark_next (self, &self->n_settled, MAZE_MARK_EXPLORED, changed);

  if (to_trace > self->n_traced)
    {
      /* The cell at the old end changes too, as the route bends on from it. */
      guint first = MAX (self->n_traced, 1) - 1;

      g_array_append_vals (changed, &g_array_index (self->route, MazeCell, first),
                           to_trace - first);
      self->n_traced = to_trace;
    }
}

double
maze_search_replay_get_next_stop (const MazeSearchReplay *self)
{
  guint n_reached = self->search->n_reached;

  /* The half keeps rounding from stopping it a cell short. */
  return self->n_seen < n_reached ? (self->n_seen + 0.5) / n_reached * get_wave_share (self) : 1;
}

guint
maze_search_replay_get_distance (const MazeSearchReplay *self)
{
  return get_steps (self, self->n_seen - 1) + 1;
}

guint
maze_search_replay_get_shortest (const MazeSearchReplay *self)
{
  return self->n_seen == self->search->n_reached ? self->route->len : 0;
}
