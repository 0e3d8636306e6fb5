/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hop/pace.h"

/* After a longer stall the game carries on from here, rather than playing on unseen. */
#define MAX_STEPS_AT_ONCE 12

static double
get_steps_due (const MazeHopPace *self, gint64 now)
{
  return (double) ((now - self->origin) * MAZE_HOP_STEPS_PER_SECOND) / G_TIME_SPAN_SECOND
         - self->game->n_steps;
}

static gint64
to_time (double steps)
{
  return (gint64) (steps * G_TIME_SPAN_SECOND / MAZE_HOP_STEPS_PER_SECOND);
}

static void
catch_up (MazeHopPace *self, gint64 now)
{
  self->origin += to_time (fmax (get_steps_due (self, now) - MAX_STEPS_AT_ONCE, 0));

  while (get_steps_due (self, now) >= 1 && !maze_hop_game_is_over (self->game))
    maze_hop_game_step (self->game);
}

void
maze_hop_pace_resume (MazeHopPace *self, gint64 now)
{
  self->origin = now - to_time (self->game->n_steps + self->share);
}

void
maze_hop_pace_run (MazeHopPace *self, gint64 now)
{
  catch_up (self, now);

  /* It is below 0 if a frame's time is a little before that of the last steering. */
  self->share = CLAMP (get_steps_due (self, now), -1, 1);
}

void
maze_hop_pace_steer (MazeHopPace *self, MazeHopSteering steering, gint64 now)
{
  catch_up (self, now);
  self->game->steering = steering;
}

MazeHopPose
maze_hop_pace_get_pose (const MazeHopPace *self)
{
  const MazeHopPose *from = &self->game->last_pose, *to = &self->game->pose;

  return (MazeHopPose) { maze_point_between (from->feet, to->feet, self->share),
                         maze_point_between (from->speed, to->speed, self->share),
                         from->view_top + (to->view_top - from->view_top) * self->share };
}

double
maze_hop_pace_get_time (const MazeHopPace *self)
{
  return self->game->n_steps + self->share - 1;
}
