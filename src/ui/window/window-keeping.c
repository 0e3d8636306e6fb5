/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window keeps for the user: the saved game, My Mazes, the ghosts and own shapes. */

#include "config.h"

#include "ui/window/window-private.h"

#include "files/outline-record.h"
#include "files/records.h"

MazeStorage *
maze_window_open_storage (MazeWindow *self, const MazeStoreFormat *format)
{
  g_autoptr (GFile) folder =
      g_file_new_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, NULL);
  MazeStorage *storage = maze_storage_new (format, folder);

  g_signal_connect_object (storage, "complained", G_CALLBACK (maze_window_warn), self,
                           G_CONNECT_SWAPPED);

  return storage;
}

static MazeOwnShapes *
get_own_shapes (MazeWindow *self)
{
  return maze_options_get_own_shapes (maze_model_get_options (self->model));
}

void
maze_window_keep_own_shapes (MazeWindow *self)
{
  g_autoptr (MazeStorage) storage = maze_window_open_storage (self, &maze_outline_format);

  maze_own_shapes_keep_in (get_own_shapes (self), storage);
}

void
maze_window_start_keeping (MazeWindow *self)
{
  g_autoptr (MazeStorage) game_storage = maze_window_open_storage (self, &maze_game_format);

  self->album_storage = maze_window_open_storage (self, &maze_album_format);
  self->my_mazes = maze_my_mazes_new (self->model, self->album_storage);
  self->autosave = maze_autosave_new (self->model, game_storage);
}

void
maze_window_stop_keeping (MazeWindow *self)
{
  if (self->autosave == NULL)
    return;

  /* So that the options that are kept are those of the maze that is. */
  maze_model_cancel (self->model);

  g_clear_pointer (&self->autosave, maze_autosave_free);
  maze_storage_flush (self->album_storage);
  maze_own_shapes_flush (get_own_shapes (self));
}
