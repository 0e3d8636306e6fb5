/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/store.h"

/* Reads and writes one store in a thread, one job at a time.
 *
 * Signals:
 *   loaded (GPtrArray *records)       Comes once, even if there were none.
 *   complained (const char *message)  Not repeated while every write fails in the same way. */
#define MAZE_TYPE_STORAGE (maze_storage_get_type ())
G_DECLARE_FINAL_TYPE (MazeStorage, maze_storage, MAZE, STORAGE, GObject)

/* It starts to read at once. */
MazeStorage *maze_storage_new (const MazeStoreFormat *format, GFile *folder);

/* Takes @records, which must not change afterwards. Of several that are waiting, only the last is
 * written. */
void maze_storage_save (MazeStorage *self, GPtrArray *records);

/* Each blocks until its work is done, and emits the signals that are due. A flush tries a failed
 * write once more. */
void maze_storage_wait_for_load (MazeStorage *self);
void maze_storage_flush (MazeStorage *self);

/* Whether the file is so large that reading it takes a noticeable time. */
gboolean maze_storage_is_large (MazeStorage *self);

/* Whether the file must be left as it is, so that saves go nowhere. */
gboolean maze_storage_is_locked (MazeStorage *self);
