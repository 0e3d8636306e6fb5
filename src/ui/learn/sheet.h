/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/learn/lessons.h"

#include <adwaita.h>

/* One lesson, beside a maze to try it on. */
#define MAZE_TYPE_LEARN_SHEET (maze_learn_sheet_get_type ())
G_DECLARE_FINAL_TYPE (MazeLearnSheet, maze_learn_sheet, MAZE, LEARN_SHEET, AdwDialog)

AdwDialog *maze_learn_sheet_new (MazeTopic topic);
