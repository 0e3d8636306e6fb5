/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/my-mazes.h"

#include "core/error.h"

#include <glib/gi18n.h>

struct _MazeMyMazes
{
  GObject parent_instance;

  MazeModel *model;
  MazeStorage *storage;
  MazeAlbum *album; /* NULL until it has been read. */
  gboolean owes_play;

  /* Copies, since the album may drop the first once it is no favourite. */
  MazeEntry *displaced, *displacer;
};

G_DEFINE_FINAL_TYPE (MazeMyMazes, maze_my_mazes, G_TYPE_OBJECT)

enum
{
  PROP_EMPTY = 1,
  PROP_FAVOURITE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal, displaced_signal;

/* Start-up doesn't wait for the album, but whatever else needs it does. */
static MazeAlbum *
get_album (MazeMyMazes *self)
{
  maze_storage_wait_for_load (self->storage);

  return self->album;
}

static MazeEntry *
find_present (MazeMyMazes *self)
{
  const MazePuzzle *puzzle = maze_model_get_puzzle (self->model);

  return self->album != NULL && puzzle != NULL ? maze_album_find (self->album, puzzle->maze) : NULL;
}

static void
announce (MazeMyMazes *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EMPTY]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FAVOURITE]);
  g_signal_emit (self, changed_signal, 0);
}

static void
save (MazeMyMazes *self)
{
  maze_storage_save (self->storage, maze_album_copy (self->album));
  announce (self);
}

static void
model_renewed_cb (MazeMyMazes *self, gboolean is_play)
{
  MazeEntry *entry = find_present (self);

  self->owes_play = is_play && self->album == NULL;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FAVOURITE]);
  if (entry == NULL)
    return;

  maze_model_set_ghost (self->model, entry->run);
  if (is_play)
    {
      entry->plays++;
      save (self);
    }
}

static void
storage_loaded_cb (MazeMyMazes *self, GPtrArray *records)
{
  self->album = g_ptr_array_ref (records);
  model_renewed_cb (self, self->owes_play);
  announce (self);
}

static void
model_phase_cb (MazeMyMazes *self)
{
  g_autoptr (MazeRun) run = NULL;

  if (maze_model_get_phase (self->model) != MAZE_PHASE_FINISHED)
    return;

  run = maze_run_new (maze_model_get_attempt (self->model), 0);
  maze_album_add_run (get_album (self), maze_model_get_puzzle (self->model), run);
  save (self);
}

GPtrArray *
maze_my_mazes_list (MazeMyMazes *self, MazeList list)
{
  return maze_album_list (get_album (self), list);
}

gboolean
maze_my_mazes_is_favourite (MazeMyMazes *self, const Maze *maze)
{
  const MazeEntry *entry = maze_album_find (get_album (self), maze);

  return entry != NULL && entry->favourite;
}

static void
drop_displacement (MazeMyMazes *self)
{
  g_clear_pointer (&self->displaced, maze_entry_free);
  g_clear_pointer (&self->displacer, maze_entry_free);
}

void
maze_my_mazes_set_favourite (MazeMyMazes *self, const Maze *maze, gboolean favourite)
{
  MazeEntry *entry = maze_album_find (get_album (self), maze);
  const MazeEntry *displaced = NULL;

  if (entry == NULL || entry->favourite == favourite)
    return;

  if (favourite)
    displaced = maze_album_add_favourite (self->album, entry);
  else
    entry->favourite = FALSE;

  save (self);
  if (displaced == NULL)
    return;

  drop_displacement (self);
  self->displaced = maze_entry_copy (displaced);
  self->displacer = maze_entry_copy (entry);
  g_signal_emit (self, displaced_signal, 0);
}

void
maze_my_mazes_undo_displacement (MazeMyMazes *self)
{
  g_autoptr (MazeEntry) displaced = g_steal_pointer (&self->displaced);
  g_autoptr (MazeEntry) displacer = g_steal_pointer (&self->displacer);

  if (displaced == NULL)
    return;

  if (maze_album_find (self->album, displaced->puzzle->maze) == NULL)
    g_ptr_array_insert (self->album, 0, maze_entry_copy (displaced));

  maze_my_mazes_set_favourite (self, displacer->puzzle->maze, FALSE);
  maze_my_mazes_set_favourite (self, displaced->puzzle->maze, TRUE);
}

gboolean
maze_my_mazes_forget (MazeMyMazes *self, GError **error)
{
  MazeAlbum *album = get_album (self);

  if (maze_storage_is_locked (self->storage))
    return maze_fail (error, MAZE_ERROR_INVALID,
                      _ ("My Mazes couldn’t be read, so its file is left as it is."));

  g_ptr_array_set_size (album, 0);
  drop_displacement (self);
  maze_model_set_ghost (self->model, NULL);
  save (self);

  return TRUE;
}

static gboolean
present_is_favourite (MazeMyMazes *self)
{
  const MazeEntry *entry = find_present (self);

  return entry != NULL && entry->favourite;
}

static void
maze_my_mazes_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MazeMyMazes *self = MAZE_MY_MAZES (object);

  if (id == PROP_EMPTY)
    g_value_set_boolean (value, self->album == NULL || self->album->len == 0);
  else if (id == PROP_FAVOURITE)
    g_value_set_boolean (value, present_is_favourite (self));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
maze_my_mazes_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MazeMyMazes *self = MAZE_MY_MAZES (object);

  if (id == PROP_FAVOURITE)
    maze_my_mazes_set_favourite (self, maze_model_get_puzzle (self->model)->maze,
                                 g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
maze_my_mazes_dispose (GObject *object)
{
  maze_storage_flush (MAZE_MY_MAZES (object)->storage);

  G_OBJECT_CLASS (maze_my_mazes_parent_class)->dispose (object);
}

static void
maze_my_mazes_finalize (GObject *object)
{
  MazeMyMazes *self = MAZE_MY_MAZES (object);

  drop_displacement (self);
  g_clear_pointer (&self->album, g_ptr_array_unref);
  g_object_unref (self->storage);
  g_object_unref (self->model);

  G_OBJECT_CLASS (maze_my_mazes_parent_class)->finalize (object);
}

static void
maze_my_mazes_class_init (MazeMyMazesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = maze_my_mazes_get_property;
  object_class->set_property = maze_my_mazes_set_property;
  object_class->dispose = maze_my_mazes_dispose;
  object_class->finalize = maze_my_mazes_finalize;

  properties[PROP_EMPTY] = g_param_spec_boolean ("empty", NULL, NULL, TRUE, readable);
  properties[PROP_FAVOURITE] =
      g_param_spec_boolean ("favourite", NULL, NULL, FALSE, readable | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MAZE_TYPE_MY_MAZES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  displaced_signal = g_signal_new ("displaced", MAZE_TYPE_MY_MAZES, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
maze_my_mazes_init (MazeMyMazes *self)
{
}

MazeMyMazes *
maze_my_mazes_new (MazeModel *model, MazeStorage *storage)
{
  MazeMyMazes *self = g_object_new (MAZE_TYPE_MY_MAZES, NULL);

  self->model = g_object_ref (model);
  self->storage = g_object_ref (storage);

  g_signal_connect_object (storage, "loaded", G_CALLBACK (storage_loaded_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "renewed", G_CALLBACK (model_renewed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::phase", G_CALLBACK (model_phase_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}
