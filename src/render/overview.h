/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/palette.h"

#include <cairo.h>

/* Paints the floor and walls of a maze that is too far away for its walls to show, at a cost that
 * goes with the pixels and not with the cells. Coordinates are those of maze_paint(). */
void maze_paint_overview (cairo_t *cr, const MazeScene *scene, const MazePalette *palette,
                          double scale);
