/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/today.h"
#include "ui/controls/controls.h"
#include "ui/finish/celebration.h"
#include "ui/stage/stage.h"
#include "ui/window.h"

struct _MazeWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  MazeCelebration *celebration;
  AdwBottomSheet *controls_sheet;
  AdwWindowTitle *title;
  MazeControls *controls;
  MazeStage *stage;

  GSettings *settings;
  MazeModel *model;
  MazeToday *today;
};

/* Puts the controls away, if they cover the board, and gives it the keys. */
void maze_window_show_board (MazeWindow *self);

/* Grows @recipe, or says why it can't. */
void maze_window_open (MazeWindow *self, const MazeRecipe *recipe);

void maze_window_add_play_actions (MazeWindow *self);
void maze_window_add_code_actions (MazeWindow *self);
