/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/palette.h"

#include <cairo.h>

/* Paints S and F. @cr is in board units, of @scale pixels each. */
void maze_paint_badges (cairo_t *cr, const Maze *maze, const MazePalette *palette, double scale);
