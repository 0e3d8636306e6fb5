/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bitmap.h"

/* 1 for ink. A higher @bias, from −1 to 1, finds more. */
MazeBitmap *maze_find_ink (const MazeBitmap *depths, double bias);

/* What @bias multiplies a threshold by. */
double maze_bias_get_factor (double bias);
