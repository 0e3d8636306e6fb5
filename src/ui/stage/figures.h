/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/model.h"

#include <gtk/gtk.h>

/* A row of captioned numbers, whose size doesn't depend on what they say. */
#define MAZE_TYPE_FIGURE_STRIP (maze_figure_strip_get_type ())
G_DECLARE_FINAL_TYPE (MazeFigureStrip, maze_figure_strip, MAZE, FIGURE_STRIP, GtkBox)

/* Shows the figures of whichever phase @model is in. */
/* Shows instead how many cells each rival search explores. @search may be NULL. */
void maze_figure_strip_compare (MazeFigureStrip *self, const MazeSearchReplay *search);

void maze_figure_strip_update (MazeFigureStrip *self, MazeModel *model);
