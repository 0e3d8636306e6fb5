/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pixels.h"
#include "scan/colours.h"
#include "scan/ends.h"

/* Looks in @area for the one spot of @hue, and rubs it out of @depths so that it is no wall. If
 * there are several alike, none of them is a mark. @corridor is the width of one, in pixels. */
MazeSign maze_take_mark (MazeBitmap *depths, const MazeBitmap *hues, MazeHue hue, MazeBox area,
                         double corridor);
