/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/model.h"
#include "ui/board/overlay.h"

#define MAZE_HINT_TIME (2500 * G_TIME_SPAN_MILLISECOND)
#define MAZE_HAND_TIME (3000 * G_TIME_SPAN_MILLISECOND)
#define MAZE_HAND_STEPS 3

/* A few cells that are pointed out for a while: the end of the line, and the way on from it. */
typedef struct
{
  MazeCell cells[MAZE_HINT_LENGTH + 1];
  guint length;
  gint64 until;
} MazeGuide;

MazeGuide maze_guide_make (const GArray *way, gint64 until);

/* Gold arrows. */
void maze_snapshot_hint (const MazeOverlay *overlay, const MazeGuide *guide);

/* A hand that presses on the first cell, and draws along the rest. */
void maze_snapshot_hand (const MazeOverlay *overlay, const MazeGuide *guide);
