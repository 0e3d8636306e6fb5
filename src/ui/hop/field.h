/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "hop/game.h"

#include <gtk/gtk.h>

typedef enum
{
  MAZE_HOP_READY,
  MAZE_HOP_PLAYING,
  MAZE_HOP_PAUSED,
  MAZE_HOP_OVER,
} MazeHopPhase;

/* Runs Hop and shows it. It plays only while it has the focus, and asks for frames only while it
 * plays. Activating it pauses the game, or else plays: a new game, if the last is over.
 *
 * Signals:
 *   phase-changed ()
 *   scored ()                    The score is another, and the level may be.
 *   happened (MazeHopNews news) */
#define MAZE_TYPE_HOP_FIELD (maze_hop_field_get_type ())
G_DECLARE_FINAL_TYPE (MazeHopField, maze_hop_field, MAZE, HOP_FIELD, GtkWidget)

MazeHopPhase maze_hop_field_get_phase (MazeHopField *self);
const MazeHopGame *maze_hop_field_get_game (MazeHopField *self);

void maze_hop_field_pause (MazeHopField *self);
void maze_hop_field_steer (MazeHopField *self, MazeHopSteering steering);
