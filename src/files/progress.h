/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* What long work shares with the thread that waits for it. */
typedef struct
{
  GCancellable *cancellable;
  int permille; /* Atomic. */
} MazeProgress;

/* Notes that @share of the work is done, and fails if it was cancelled. @self may be NULL. */
static inline gboolean
maze_progress_report (MazeProgress *self, double share, GError **error)
{
  if (self == NULL)
    return TRUE;

  g_atomic_int_set (&self->permille, (int) (share * 1000));

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}
