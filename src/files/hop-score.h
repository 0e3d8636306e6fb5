/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/store.h"

/* In characters. */
#define MAZE_MAX_PLAYER_LENGTH 24

/* How one game of Hop ended. It never changes, so threads may share it. */
typedef struct
{
  char *player; /* Empty if no name was given, and NULL in Kid Mode, where none is asked for. */
  guint points;
  guint level;
} MazeHopScore;

/* @player is put on one line, trimmed, and cut to length. */
MazeHopScore *maze_hop_score_new (const char *player, guint points, guint level);
MazeHopScore *maze_hop_score_ref (MazeHopScore *self);
void maze_hop_score_unref (MazeHopScore *self);

extern const MazeStoreFormat maze_hop_score_format;
