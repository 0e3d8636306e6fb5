/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/history.h"
#include "model/model.h"

struct _MazeModel
{
  GObject parent_instance;

  MazeOptions *options;

  /* model.c: what is happening to the maze. */
  MazePuzzle *puzzle;
  MazeAttempt *attempt;
  MazeRun *ghost;
  guint8 *reach;            /* Marks for the cells that S leads to. NULL if F is among them. */
  gboolean answer_is_fresh; /* The search has shown it, and no run has finished since. */
  MazePhase phase;
  MazeGrowthReplay *growth;
  MazeSearchReplay *search;
  double progress;
  gboolean paused;
  gboolean animated;

  /* model-mazes.c: where mazes come from. */
  GRand *seeds;
  MazeHistory history;
  gboolean keeps_ends;
  gboolean began_blank;
  gboolean options_are_locked;

  /* model-clock.c */
  gint64 (*now) (void);
  gint64 time_limit;
  guint tick_source;

  /* model-editing.c */
  MazeEditTool tool;
  MazeEdit *edit;
};

/* How a maze comes to be the model's. */
typedef struct
{
  MazePhase phase;
  GArray *growth;      /* The record to play, if the phase is growing. */
  const MazeRun *line; /* May be NULL. */
  gboolean is_edit;
  gboolean is_play;
} MazeArrival;

void maze_model_set_puzzle (MazeModel *self, MazePuzzle *puzzle, MazeArrival arrival);
void maze_model_switch_phase (MazeModel *self, MazePhase phase);
void maze_model_emit_changed (MazeModel *self, GArray *cells);

/* Makes the options those that would grow a maze like the present one. */
void maze_model_match_options (MazeModel *self);

void maze_model_apply_time_limit (MazeModel *self);
