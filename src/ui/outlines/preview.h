/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/outline.h"

#include <gtk/gtk.h>

/* Shows a maze that was grown in an outline, as large as fits. */
#define MAZE_TYPE_OUTLINE_PREVIEW (maze_outline_preview_get_type ())
G_DECLARE_FINAL_TYPE (MazeOutlinePreview, maze_outline_preview, MAZE, OUTLINE_PREVIEW,
                      GtkDrawingArea)

/* If no maze like @recipe can grow there, nothing changes. */
gboolean maze_outline_preview_show (MazeOutlinePreview *self, const MazeOutline *outline,
                                    const MazeRecipe *recipe, GError **error);
