/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/growth-replay.h"

MazeGrowthReplay *
maze_growth_replay_new (const Maze *grown, GArray *record)
{
  MazeGrowthReplay *self = g_new0 (MazeGrowthReplay, 1);

  self->record = g_array_ref (record);
  self->maze = maze_new_walled_like (grown);
  self->marks = g_new (guint8, grown->grid->n_cells);
  memset (self->marks, MAZE_MARK_UNCARVED, grown->grid->n_cells);
  self->marks[grown->start] = MAZE_MARK_CARVING;
  self->tip = grown->start;
  self->n_carved = 1;

  return self;
}

void
maze_growth_replay_free (MazeGrowthReplay *self)
{
  g_array_unref (self->record);
  maze_unref (self->maze);
  g_free (self->marks);
  g_free (self);
}

static void
play (MazeGrowthReplay *self, const MazeGrowthEvent *event, GArray *changed)
{
  MazeCell cell = event->kind == MAZE_GROWTH_RETREAT ? event->from : event->to;

  if (event->kind == MAZE_GROWTH_RETREAT)
    {
      self->marks[cell] = MAZE_MARK_NONE;
      self->n_dead_ends += maze_is_dead_end (self->maze, cell);
    }
  else if (event->kind == MAZE_GROWTH_CARVE)
    {
      maze_set_open (self->maze, event->from, cell, TRUE);
      self->marks[cell] = MAZE_MARK_CARVING;
      self->n_carved++;
    }
  else
    {
      self->n_dead_ends -=
          MIN (self->n_dead_ends, (guint) maze_is_dead_end (self->maze, cell)
                                      + maze_is_dead_end (self->maze, event->from));
      maze_set_open (self->maze, event->from, cell, TRUE);
      self->n_shortcuts++;
    }

  self->tip = event->to;
  g_array_append_val (changed, cell);
}

void
maze_growth_replay_advance (MazeGrowthReplay *self, double progress, GArray *changed)
{
  guint target = (guint) (CLAMP (progress, 0, 1) * self->record->len);

  for (; self->position < target; self->position++)
    play (self, &g_array_index (self->record, MazeGrowthEvent, self->position), changed);
}
