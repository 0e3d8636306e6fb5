/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "hop/course.h"

/* Speeds are in units of the field a step. */
#define MAZE_HOP_GRAVITY 0.3
#define MAZE_HOP_BOUNCE_SPEED (-8.0)
#define MAZE_HOP_CARROT_SPEED (-14.0)
#define MAZE_HOP_KEY_SPEED 5.0

#define MAZE_HOP_HEIGHT_PER_POINT 10
#define MAZE_HOP_CARROT_POINTS 20

/* Either keys or a pointer. All zeros is neither. */
typedef struct
{
  int direction; /* -1 for left, and 1 for right. */
  gboolean aims;
  double x; /* Where it aims. */
} MazeHopSteering;

typedef enum
{
  MAZE_HOP_BOUNCED = 1 << 0,
  MAZE_HOP_ATE = 1 << 1,
  MAZE_HOP_REACHED_LEVEL = 1 << 2,
  MAZE_HOP_LOST = 1 << 3,
} MazeHopNews;

/* What moves with the bunny. */
typedef struct
{
  MazePoint feet;
  MazePoint speed;
  double view_top;
} MazeHopPose;

/* When and where something last happened. */
typedef struct
{
  guint step; /* 0 if it hasn't. */
  guint thing;
  MazePoint point;
} MazeHopMark;

/* One game of Hop. Only the seed and the steering at each step decide how it goes. */
typedef struct
{
  MazeHopCourse course;
  MazeHopSteering steering;
  MazeHopPose pose, last_pose;
  guint n_steps;

  double height; /* The most so far. */
  guint n_carrots;
  MazeHopMark bounce, meal, promotion, loss;
  MazeHopNews news; /* It gathers until the caller clears it. */
} MazeHopGame;

MazeHopGame *maze_hop_game_new (guint32 seed);
void maze_hop_game_free (MazeHopGame *self);

void maze_hop_game_step (MazeHopGame *self);

guint maze_hop_game_get_score (const MazeHopGame *self);
guint maze_hop_game_get_level (const MazeHopGame *self);

/* A game that is lost is over once the bunny has tumbled well out of sight. */
gboolean maze_hop_game_is_over (const MazeHopGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeHopGame, maze_hop_game_free)
