/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scan/pixels.h"

/* Whether @floor is long, narrow corridors that wind about inside an outline. @corridor is their
 * usual width, and @gap_length how many of the floor's pixels touch @outside. */
gboolean maze_floor_is_like_maze (const MazeBitmap *floor, const MazeBitmap *outside,
                                  double corridor, double gap_length);
