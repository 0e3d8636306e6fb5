/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scan/reading.h"
#include "scan/samples.h"

/* Fills in @reading's maze, board and ends from the @walls that were found in @samples. @green and
 * @red are in the picture's pixels. Returns how much like a maze it is, from 1 down; at 0 it is
 * none, and @reading is left alone. */
double maze_read_squares (MazeReading *reading, const MazeSamples *samples, const MazeBitmap *walls,
                          MazeSign green, MazeSign red);
