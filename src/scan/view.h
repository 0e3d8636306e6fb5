/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "scan/reading.h"
#include "scan/samples.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The picture, with one of its two shades taken for wall. */
typedef struct
{
  MazeBitmap *depths;    /* At the working size. */
  double scale;          /* From the picture's pixels to those. */
  MazeSamples *samples;  /* NULL unless it is a regular grid. */
  gboolean is_too_large; /* It is a grid, but of more cells than a maze may have. */
  MazeSign green, red;
  double rating; /* How much like a maze it is. */
} MazeView;

/* Looks for marks and a grid, and rates the grid if there is one. */
MazeView maze_view_take (const MazeBitmap *greys, const MazeBitmap *hues, gboolean has_light_ink);
void maze_view_clear (MazeView *self);

/* Rates it as a maze that keeps to no grid. */
void maze_view_rate_floor (MazeView *view);

/* Fills in all of @reading but its size. It may be left with neither a maze nor a problem. */
void maze_view_read (const MazeView *view, GdkPixbuf *image, double bias, MazeReading *reading,
                     GCancellable *cancellable);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeView, maze_view_clear)
