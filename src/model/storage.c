/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/storage.h"

/* A maze takes two or three bytes a cell. */
#define LARGE_FILE_SIZE 4000000

struct _MazeStorage
{
  GObject parent_instance;

  const MazeStoreFormat *format;
  GFile *folder;

  /* Not a GTask, which can be waited for only by running the main loop. */
  GThread *worker;
  GSource *done;

  /* The worker's own while there is one. */
  GPtrArray *writing; /* NULL if it reads. Stays after a failure. */
  MazeStoreContents read;
  GError *error;

  GPtrArray *waiting;
  char *last_failure;
  gboolean loaded, locked;
};

G_DEFINE_FINAL_TYPE (MazeStorage, maze_storage, G_TYPE_OBJECT)

static guint loaded_signal, complained_signal;

static gpointer
work (gpointer user_data)
{
  MazeStorage *self = user_data;

  if (self->writing != NULL)
    maze_store_write (self->format, self->folder, self->writing, &self->error);
  else
    self->read = maze_store_read (self->format, self->folder);

  g_source_set_ready_time (self->done, 0);

  return NULL;
}

static void
start_job (MazeStorage *self)
{
  self->worker = g_thread_new (self->format->name, work, self);
}

static void
start_waiting_write (MazeStorage *self)
{
  if (self->worker != NULL || self->waiting == NULL || self->locked)
    return;

  g_clear_pointer (&self->writing, g_ptr_array_unref);
  self->writing = g_steal_pointer (&self->waiting);
  start_job (self);
}

static void
report_read (MazeStorage *self)
{
  g_auto (MazeStoreContents) read = self->read;

  self->loaded = TRUE;
  self->locked = read.locked;
  if (read.complaint != NULL)
    g_signal_emit (self, complained_signal, 0, read.complaint);
  g_signal_emit (self, loaded_signal, 0, read.records);
}

static void
report_write (MazeStorage *self)
{
  g_autoptr (GError) error = g_steal_pointer (&self->error);

  if (error == NULL)
    g_clear_pointer (&self->writing, g_ptr_array_unref);

  if (g_set_str (&self->last_failure, error != NULL ? error->message : NULL) && error != NULL)
    g_signal_emit (self, complained_signal, 0, error->message);
}

static void
finish_job (MazeStorage *self)
{
  g_thread_join (g_steal_pointer (&self->worker));
  g_source_set_ready_time (self->done, -1);

  if (self->loaded)
    report_write (self);
  else
    report_read (self);

  start_waiting_write (self);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  g_autoptr (MazeStorage) self = g_object_ref (user_data);

  /* Something that ran earlier in this turn of the main loop may have waited for the job itself. */
  if (g_source_get_ready_time (source) >= 0)
    finish_job (self);

  return G_SOURCE_CONTINUE;
}

void
maze_storage_save (MazeStorage *self, GPtrArray *records)
{
  g_clear_pointer (&self->waiting, g_ptr_array_unref);
  self->waiting = records;
  start_waiting_write (self);
}

void
maze_storage_wait_for_load (MazeStorage *self)
{
  if (!self->loaded)
    finish_job (self);
}

void
maze_storage_flush (MazeStorage *self)
{
  if (self->worker == NULL && self->writing != NULL)
    start_job (self);

  while (self->worker != NULL)
    finish_job (self);
}

gboolean
maze_storage_is_large (MazeStorage *self)
{
  return maze_store_get_size (self->format, self->folder) > LARGE_FILE_SIZE;
}

gboolean
maze_storage_is_locked (MazeStorage *self)
{
  return self->locked;
}

static void
maze_storage_dispose (GObject *object)
{
  maze_storage_flush (MAZE_STORAGE (object));

  G_OBJECT_CLASS (maze_storage_parent_class)->dispose (object);
}

static void
maze_storage_finalize (GObject *object)
{
  MazeStorage *self = MAZE_STORAGE (object);

  g_source_destroy (self->done);
  g_source_unref (self->done);
  g_clear_pointer (&self->writing, g_ptr_array_unref);
  g_clear_pointer (&self->waiting, g_ptr_array_unref);
  g_free (self->last_failure);
  g_object_unref (self->folder);

  G_OBJECT_CLASS (maze_storage_parent_class)->finalize (object);
}

static void
maze_storage_class_init (MazeStorageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_storage_dispose;
  G_OBJECT_CLASS (klass)->finalize = maze_storage_finalize;

  loaded_signal = g_signal_new ("loaded", MAZE_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
  complained_signal = g_signal_new ("complained", MAZE_TYPE_STORAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
maze_storage_init (MazeStorage *self)
{
  static GSourceFuncs functions = { .dispatch = dispatch };

  self->done = g_source_new (&functions, sizeof (GSource));
  g_source_set_callback (self->done, NULL, self, NULL);
  g_source_attach (self->done, NULL);
}

MazeStorage *
maze_storage_new (const MazeStoreFormat *format, GFile *folder)
{
  MazeStorage *self = g_object_new (MAZE_TYPE_STORAGE, NULL);

  self->format = format;
  self->folder = g_object_ref (folder);
  start_job (self);

  return self;
}
