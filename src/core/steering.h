/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/attempt.h"

/* Takes the open passage nearest to @direction, or bumps if none leads that way. Where there are up
 * to four passages, each has an arrow key of its own. With @run, it goes on to the next fork or
 * dead end. */
void maze_steer (MazeAttempt *attempt, MazePoint direction, gboolean run, gint64 time);

void maze_steer_back (MazeAttempt *attempt, gint64 time);
