/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/palette.h"

#include <cairo.h>

/* How far beyond a cell's outline a change to that cell can show, in cells. */
#define MAZE_PAINT_REACH 0.6

/* Whether a maze has so many cells that it must be painted by quicker, plainer means. */
static inline gboolean
maze_is_vast (const Maze *maze)
{
  return maze->grid->n_cells > 10000 && !maze_is_pictured (maze);
}

/* Paints as much of @scene as the clip lets through. The board's top left is at the origin, and a
 * cell is @scale pixels wide; if that is a whole number, straight walls fill whole pixels. */
void maze_paint (cairo_t *cr, const MazeScene *scene, const MazePalette *palette, double scale);

/* With a vector palette, in points. The outline is a little over half as wide again. */
double maze_get_vector_wall_width (double scale);
