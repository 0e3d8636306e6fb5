/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/outline.h"

#include <adwaita.h>

/* Makes an outline from a name, a picture or a drawing, and emits “made (MazeOutline *outline)”. */
#define MAZE_TYPE_OUTLINE_DIALOG (maze_outline_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeOutlineDialog, maze_outline_dialog, MAZE, OUTLINE_DIALOG, AdwDialog)

/* Its previews are like @recipe. */
AdwDialog *maze_outline_dialog_new (const MazeRecipe *recipe);
