/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* In logical pixels, in the shape picker. */
#define MAZE_SHAPE_TILE_SIDE 42

/* Threads prepare what the first frame needs, while the toolkit starts and the window is built.
 * Call this one only once. */
void maze_preload_tiles (GdkDisplay *display);

/* Adding a path unloads the icon theme, so this comes after the application's own start-up. */
void maze_preload_icons (GdkDisplay *display);

/* Returns NULL unless the tile is ready, and is @pixels wide on the screen. */
cairo_surface_t *maze_get_preloaded_tile (guint shape, int pixels);
