/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/model.h"
#include "render/palette.h"

/* The colours for @model's maze: light or dark as the desktop asks, with its shape's floor and the
 * user's choices. */
MazePalette maze_theme_get_palette (MazeModel *model);

/* Keeps @model's “animated” in step with the desktop's wish for less motion. */
void maze_theme_follow_motion (MazeModel *model);
