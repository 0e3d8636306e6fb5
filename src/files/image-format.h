/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What a picture's file tells without being decoded. */
typedef struct
{
  const char *format;    /* gdk-pixbuf's name for it. */
  guint32 width, height; /* 0 for an SVG, or if the file ends before it says. */
  gboolean is_whole;     /* gdk-pixbuf would fill in the rest of a truncated file with grey. */
  gboolean can_grow;     /* An SVG that gives no size is always drawn at a pixel to the unit. */
} MazeImageFacts;

/* FALSE if @bytes are in none of the five formats. */
gboolean maze_image_inspect (GBytes *bytes, MazeImageFacts *facts);
