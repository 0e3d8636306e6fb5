/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/album.h"

#include <gtk/gtk.h>

/* A square picture of a kept maze, with the route of its best run. */
#define MAZE_TYPE_THUMBNAIL (maze_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (MazeThumbnail, maze_thumbnail, MAZE, THUMBNAIL, GtkWidget)

GtkWidget *maze_thumbnail_new (const MazeEntry *entry, int side, gboolean wordless);
