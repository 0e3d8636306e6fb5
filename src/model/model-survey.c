/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Knowing whether the maze has a route. In the editor, the answer for a huge one follows a moment
 * after each stroke, so that the next needn't wait for it. */

#include "model/model-private.h"

const guint8 *
maze_model_get_reach (MazeModel *self)
{
  return self->shown_survey != NULL ? maze_survey_get_reach (self->shown_survey) : NULL;
}

gboolean
maze_model_has_route (MazeModel *self)
{
  return maze_model_get_reach (self) == NULL;
}

void
maze_model_settle_survey (MazeModel *self)
{
  maze_job_cancel (self->surveying);
  g_clear_pointer (&self->shown_survey, maze_survey_unref);
  self->shown_survey = maze_survey_ref (self->survey);
}

static gpointer
survey_in_thread (gpointer survey, MazeProgress *progress, GError **error)
{
  if (maze_progress_report (progress, 0, error))
    maze_survey_complete (survey);

  return NULL;
}

static void
surveyed_cb (gpointer owner, gpointer survey, gpointer output, const GError *error)
{
  MazeModel *self = owner;
  gboolean had_route = maze_model_has_route (self);

  maze_model_settle_survey (self);
  if (had_route && maze_model_has_route (self))
    return;

  g_object_notify (G_OBJECT (self), "has-route");
  maze_model_emit_changed (self, NULL);
}

void
maze_model_renew_survey (MazeModel *self, const MazeArrival *arrival, gboolean has_same_cells)
{
  static const MazeJobKind kind = { survey_in_thread, surveyed_cb,
                                    (GDestroyNotify) maze_survey_unref };
  Maze *maze = self->puzzle->maze;

  g_clear_pointer (&self->survey, maze_survey_unref);
  self->survey =
      arrival->survey != NULL ? maze_survey_ref (arrival->survey) : maze_survey_new (maze);

  if (arrival->survey != NULL || arrival->phase != MAZE_PHASE_EDITING
      || maze->grid->n_cells <= MAZE_MAX_INSTANT_CELLS)
    {
      maze_model_settle_survey (self);
      return;
    }

  if (!has_same_cells)
    g_clear_pointer (&self->shown_survey, maze_survey_unref);
  maze_job_start (self->surveying, &kind, maze_survey_ref (self->survey), self);
}
