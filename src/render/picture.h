/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/palette.h"

#include <cairo.h>

/* Paints the floor and ink of a maze whose grid has a picture. Coordinates are those of
 * maze_paint(). */
void maze_paint_picture (cairo_t *cr, const MazeScene *scene, const MazePalette *palette,
                         double scale);
