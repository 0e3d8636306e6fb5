/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/outline.h"

#include <gtk/gtk.h>

/* How many square tiles' width suits it. A name takes up to three. */
guint maze_outline_get_span (const MazeOutline *outline);

/* Only its shape, as large as fits in this size, in the current source. */
void maze_paint_outline (cairo_t *cr, const MazeOutline *outline, double width, double height);

/* Its tile, which screen readers skip. It fills whatever width it is given. */
GtkWidget *maze_outline_picture_new (MazeOutline *outline, int width, int height);
