/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/model.h"

#include <adwaita.h>

/* What the finish sheet says: stars, praise, figures, and where to go next. */
#define MAZE_TYPE_FINISH_SHEET (maze_finish_sheet_get_type ())
G_DECLARE_FINAL_TYPE (MazeFinishSheet, maze_finish_sheet, MAZE, FINISH_SHEET, AdwBin)

/* Call once the sheet is on screen, so that the stars can pop. */
void maze_finish_sheet_show_result (MazeFinishSheet *self, MazeModel *model);
