/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Watching a growth or a search, and pausing. */

#include "model/model-private.h"

void
maze_model_play_to (MazeModel *self, double progress)
{
  g_autoptr (GArray) cells = maze_cell_array_new ();

  if (self->growth != NULL && progress >= 1)
    {
      maze_model_switch_phase (self, MAZE_PHASE_SOLVING);
      return;
    }

  self->progress = MIN (progress, 1);
  if (self->growth != NULL)
    maze_growth_replay_advance (self->growth, self->progress, cells);
  else
    maze_search_replay_advance (self->search, self->progress, cells);

  if (self->search != NULL && self->search->n_traced > 0)
    maze_model_note_answer (self);

  maze_model_emit_changed (self, cells);

  if (!maze_model_is_playing (self))
    {
      maze_model_set_paused (self, FALSE);
      g_object_notify (G_OBJECT (self), "playing");
    }
}

void
maze_model_advance (MazeModel *self, double seconds)
{
  double duration;

  if (!maze_model_is_playing (self) || self->paused)
    return;

  duration =
      maze_speed_get_seconds (maze_options_get_speed (self->options), self->puzzle->maze->n_inside);
  if (self->growth != NULL)
    maze_growth_replay_set_pace (self->growth, duration);

  maze_model_play_to (self, self->progress + seconds / duration);
}

void
maze_model_step (MazeModel *self)
{
  const MazeGrowthReplay *growth = self->growth;

  if (!maze_model_is_playing (self))
    return;

  if (growth != NULL)
    maze_growth_replay_set_pace (self->growth, 0);

  /* A growth stops just short of the event after next, by when its tip has arrived. */
  maze_model_set_paused (self, TRUE);
  maze_model_play_to (self, growth != NULL ? (growth->position + 1.99) / growth->record->len
                                           : maze_search_replay_get_next_stop (self->search));
}

gboolean
maze_model_can_pause (MazeModel *self)
{
  return maze_model_is_playing (self)
         || (self->phase == MAZE_PHASE_SOLVING && maze_attempt_is_under_way (self->attempt));
}

gboolean
maze_model_is_hidden (MazeModel *self)
{
  return self->phase == MAZE_PHASE_SOLVING && self->paused;
}

void
maze_model_set_paused (MazeModel *self, gboolean paused)
{
  /* A pause that comes too late mustn't hide that the time is up. */
  if (self->phase == MAZE_PHASE_SOLVING)
    maze_model_check_clock (self);

  paused = paused && maze_model_can_pause (self);
  if (self->paused == paused)
    return;

  self->paused = paused;
  if (self->phase == MAZE_PHASE_SOLVING)
    {
      g_clear_handle_id (&self->tick_source, g_source_remove);
      (paused ? maze_attempt_stop_clock : maze_attempt_start_clock) (self->attempt, self->now ());
      maze_model_check_clock (self);
    }

  g_object_notify (G_OBJECT (self), "paused");
}

void
maze_model_set_animated (MazeModel *self, gboolean animated)
{
  if (self->animated == !!animated)
    return;

  self->animated = !!animated;
  g_object_notify (G_OBJECT (self), "animated");

  if (!animated && maze_model_is_playing (self))
    maze_model_play_to (self, 1);
}
