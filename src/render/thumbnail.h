/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/album.h"
#include "render/palette.h"

#include <cairo.h>

/* The whole of @scene, as large as fits. */
void maze_paint_to_fit (cairo_t *cr, const MazeScene *scene, const MazePalette *palette, int width,
                        int height);

/* Paints a kept maze with the route of its best run, in a square of @side pixels at the origin. */
void maze_paint_thumbnail (cairo_t *cr, const MazeEntry *entry, const MazePalette *palette,
                           int side);
