/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bitmap.h"

/* A pixel's depth runs from 0 for the paper around it to 255 for the picture's usual ink. */

/* Whether the picture looks like thin light lines on a dark ground. */
gboolean maze_guess_light_ink (const MazeBitmap *greys);

/* Evens out the lighting. A blank picture has no depth anywhere. */
MazeBitmap *maze_measure_depths (const MazeBitmap *greys, gboolean has_light_ink);

/* Shrinks @depths to at most @limit pixels a side, in a way that keeps hairlines. */
MazeBitmap *maze_shrink_depths (const MazeBitmap *depths, guint limit);
