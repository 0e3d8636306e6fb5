/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bitmap.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* A pixel's hue is one of these. It has MAZE_HUE_FAINT too if it is only tinged. */
typedef enum
{
  MAZE_HUE_NONE = 0,
  MAZE_HUE_GREEN = 1,
  MAZE_HUE_RED = 2,
  MAZE_HUE_FAINT = 4,
} MazeHue;

/* Gives each pixel a MazeHue, and a grey that keeps the picture's main colours apart even if they
 * are equally bright. What is transparent takes a colour that stands out from the rest. */
void maze_split_colours (GdkPixbuf *image, MazeBitmap **greys, MazeBitmap **hues);
