/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Tells whether a pen is near, in which case a touch is most likely the hand that holds it. */
typedef struct
{
  gint64 near_until;
} MazePenWatch;

/* A pen that leaves is still near for a moment, since the palm lifts last. */
#define MAZE_PEN_LINGER (500 * G_TIME_SPAN_MILLISECOND)

/* Some drivers never say that the pen left. A pen in a hand is never this quiet. */
#define MAZE_PEN_SILENCE (2 * G_TIME_SPAN_SECOND)

static inline void
maze_pen_watch_see (MazePenWatch *self, gint64 time)
{
  self->near_until = time + MAZE_PEN_SILENCE;
}

static inline void
maze_pen_watch_leave (MazePenWatch *self, gint64 time)
{
  self->near_until = MIN (self->near_until, time + MAZE_PEN_LINGER);
}

static inline gboolean
maze_pen_watch_is_near (const MazePenWatch *self, gint64 time)
{
  return time < self->near_until;
}
