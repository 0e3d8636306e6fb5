/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/attempt.h"

/* The best way from the end of a line to F, which may lead back along the line. There must be a
 * route, and @from_finish is a search of the whole maze from F. */

/* Its cells, of which the first is the end of the line. */
GArray *maze_find_way_on (const MazeAttempt *attempt, const MazeSearch *from_finish);

guint maze_count_steps_left (const MazeAttempt *attempt, const MazeSearch *from_finish);
