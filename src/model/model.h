/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/attempt.h"
#include "core/growth-replay.h"
#include "core/search-replay.h"
#include "model/options.h"

typedef enum
{
  MAZE_PHASE_EMPTY, /* Only until the first maze. */
  MAZE_PHASE_GROWING,
  MAZE_PHASE_SOLVING,   /* Ready to be drawn on, or being drawn on. */
  MAZE_PHASE_SEARCHING, /* The search is running, or its result is on show. */
  MAZE_PHASE_FINISHED,
} MazePhase;

#define MAZE_TYPE_PHASE (maze_phase_get_type ())
GType maze_phase_get_type (void);

/* One maze and what is happening to it. It has no clock and needs no display.
 *
 * Properties: “phase”; “code”; “playing”, while a growth or search has more to show; “paused”; and
 * “animated”, without which both end as soon as they begin.
 *
 * Signals:
 *   replaced ()                   There is another maze.
 *   changed (GArray *cells)       These cells look different; if NULL, any may.
 *   moved (const MazeMove *move)  The player did something. Follows “changed”. */
#define MAZE_TYPE_MODEL (maze_model_get_type ())
G_DECLARE_FINAL_TYPE (MazeModel, maze_model, MAZE, MODEL, GObject)

MazeModel *maze_model_new (MazeOptions *options);

/* Grows a new maze from the options. */
void maze_model_grow (MazeModel *self);

/* Grows exactly @recipe, and sets the options to match. On failure nothing changes. */
gboolean maze_model_open (MazeModel *self, const MazeRecipe *recipe, GError **error);

/* A half-drawn line waits, hidden, while the search shows. */
void maze_model_search (MazeModel *self);
void maze_model_search_instantly (MazeModel *self);

/* Goes to the player's turn: back to the half-drawn line, or to a fresh one after a finish. */
void maze_model_solve (MazeModel *self);

/* Wipes the search if that shows, and otherwise the line. */
void maze_model_clear (MazeModel *self);

/* Moves a growth or search on by @seconds of watching. */
void maze_model_advance (MazeModel *self, double seconds);

void maze_model_set_paused (MazeModel *self, gboolean paused);
void maze_model_set_animated (MazeModel *self, gboolean animated);

MazeOptions *maze_model_get_options (MazeModel *self);
MazePhase maze_model_get_phase (MazeModel *self);
gboolean maze_model_is_playing (MazeModel *self);
gboolean maze_model_is_paused (MazeModel *self);
gboolean maze_model_is_animated (MazeModel *self);

/* Of the growth or search, from 0 to 1. */
double maze_model_get_progress (MazeModel *self);

/* These need a maze. */
const MazeRecipe *maze_model_get_recipe (MazeModel *self);
const char *maze_model_get_code (MazeModel *self);
MazeScene maze_model_get_scene (MazeModel *self);
MazeAttempt *maze_model_get_attempt (MazeModel *self);

/* NULL outside their own phase. */
const MazeGrowthReplay *maze_model_get_growth (MazeModel *self);
const MazeSearchReplay *maze_model_get_search (MazeModel *self);
