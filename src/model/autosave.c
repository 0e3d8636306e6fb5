/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/autosave.h"

/* At most this much play is lost if the app is killed. */
#define DELAY_MILLISECONDS 500

struct MazeAutosave
{
  MazeModel *model;
  MazeStorage *storage;
  gboolean is_loaded;
  guint delay_source;
};

static const MazeJobKind loading = { NULL };

static void
save (gpointer user_data)
{
  MazeAutosave *self = user_data;

  self->delay_source = 0;
  if (self->is_loaded && maze_model_get_phase (self->model) != MAZE_PHASE_EMPTY)
    maze_storage_save (self->storage, maze_model_save_game (self->model));
}

static void
save_soon (MazeAutosave *self)
{
  if (self->delay_source == 0)
    self->delay_source = g_timeout_add_once (DELAY_MILLISECONDS, save, self);
}

static void
loaded_cb (MazeAutosave *self, const GPtrArray *moments)
{
  MazeJob *job = maze_model_get_job (self->model);
  gboolean is_awaited = maze_job_is_doing (job, &loading);

  self->is_loaded = TRUE;
  if (is_awaited)
    maze_job_cancel (job);

  if (is_awaited && moments->len > 0)
    maze_model_restore_game (self->model, moments);
  else
    maze_model_restore_history (self->model, moments);
}

MazeAutosave *
maze_autosave_new (MazeModel *model, MazeStorage *storage)
{
  MazeAutosave *self = g_new0 (MazeAutosave, 1);

  self->model = g_object_ref (model);
  self->storage = g_object_ref (storage);

  g_signal_connect_swapped (storage, "loaded", G_CALLBACK (loaded_cb), self);
  maze_job_start (maze_model_get_job (model), &loading, NULL, NULL);
  if (!maze_storage_is_large (storage))
    maze_storage_wait_for_load (storage);

  /* Every new maze, edit, pause and cleared line changes some property. */
  g_signal_connect_swapped (model, "notify", G_CALLBACK (save_soon), self);
  g_signal_connect_swapped (model, "hinted", G_CALLBACK (save_soon), self);
  g_signal_connect_swapped (model, "moved", G_CALLBACK (save_soon), self);

  return self;
}

void
maze_autosave_free (MazeAutosave *self)
{
  g_signal_handlers_disconnect_by_data (self->model, self);
  g_signal_handlers_disconnect_by_data (self->storage, self);
  g_clear_handle_id (&self->delay_source, g_source_remove);
  save (self);
  maze_storage_flush (self->storage);

  g_object_unref (self->storage);
  g_object_unref (self->model);
  g_free (self);
}
