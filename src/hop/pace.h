/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "hop/game.h"

#define MAZE_HOP_STEPS_PER_SECOND 60

/* Steps a game by the caller's clock, however often or seldom that is read. Times are in
 * microseconds. */
typedef struct
{
  MazeHopGame *game; /* Borrowed. */
  gint64 origin;     /* When step 0 would have been, had the game never stood still. */
  double share;      /* How far the picture is from the game's last pose to its present one. */
} MazeHopPace;

/* Carries on from where the picture stopped. */
void maze_hop_pace_resume (MazeHopPace *self, gint64 now);

/* Takes the steps that are due, and moves the picture on. */
void maze_hop_pace_run (MazeHopPace *self, gint64 now);

/* It counts from the first step after @now, whenever the next frame comes. */
void maze_hop_pace_steer (MazeHopPace *self, MazeHopSteering steering, gint64 now);

/* What to draw, and its time in steps. */
MazeHopPose maze_hop_pace_get_pose (const MazeHopPace *self);
double maze_hop_pace_get_time (const MazeHopPace *self);
