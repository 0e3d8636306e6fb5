/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/edit.h"
#include "core/growth-replay.h"
#include "core/puzzle.h"
#include "core/run.h"
#include "core/search-replay.h"
#include "model/options.h"

typedef enum
{
  MAZE_PHASE_EMPTY, /* Only until the first maze. */
  MAZE_PHASE_GROWING,
  MAZE_PHASE_SOLVING,   /* Ready to be drawn on, or being drawn on. */
  MAZE_PHASE_SEARCHING, /* The search is running, or its result is on show. */
  MAZE_PHASE_FINISHED,
  MAZE_PHASE_EDITING,
} MazePhase;

#define MAZE_TYPE_PHASE (maze_phase_get_type ())
GType maze_phase_get_type (void);

#define MAZE_TYPE_EDIT_TOOL (maze_edit_tool_get_type ())
GType maze_edit_tool_get_type (void);

/* One maze and what is happening to it. It has no clock and needs no display.
 *
 * Properties: “phase”; “code”; “playing”, while a growth or search has more to show; “paused”;
 * “animated”, without which both end as soon as they begin; the editor's “tool”; and “has-ghost”.
 *
 * Signals:
 *   replaced ()                   There is another maze, and not just an edit of this one.
 *   overwritten ()                The maze that it replaced had no code. Undo brings that back.
 *   renewed (gboolean is_play)    There is another attempt. It is a play if the user opened the
 *                                 maze or is trying it again, and not if it was edited or restored.
 *   changed (GArray *cells)       These cells look different; if NULL, any may.
 *   moved (const MazeMove *move)  The player did something. Follows “changed”.
 *   refused (MazeRefusal why)     A stroke in the editor wasn't allowed. */
#define MAZE_TYPE_MODEL (maze_model_get_type ())
G_DECLARE_FINAL_TYPE (MazeModel, maze_model, MAZE, MODEL, GObject)

MazeModel *maze_model_new (MazeOptions *options);

/* Grows a new maze from the options. Ends that were placed in the editor stay there, until the size
 * or shape changes or another maze is opened. */
void maze_model_grow (MazeModel *self);

/* The same, but the editor stays open, and gets a blank grid if that is what it began with. */
void maze_model_follow_options (MazeModel *self);

/* Grows exactly @recipe, and sets the options to match. On failure nothing changes. */
gboolean maze_model_open (MazeModel *self, const MazeRecipe *recipe, GError **error);

/* Shows @puzzle at once, and sets the options to match. */
void maze_model_open_puzzle (MazeModel *self, MazePuzzle *puzzle);

/* As records of maze_game_format. A restored line's clock waits for the next step. */
GPtrArray *maze_model_save_game (MazeModel *self, gint64 now);
void maze_model_restore_game (MazeModel *self, const GPtrArray *moments);

/* A half-drawn line waits, hidden, while the search shows. */
void maze_model_search (MazeModel *self);
void maze_model_search_instantly (MazeModel *self);

/* Goes to the player's turn: back to the half-drawn line, or to a fresh one after a finish. */
void maze_model_solve (MazeModel *self);

/* Wipes the search if that shows, and otherwise the line. */
void maze_model_clear (MazeModel *self);

/* Opens the editor. A half-drawn line waits, unless the maze is changed. */
void maze_model_edit (MazeModel *self);

/* Opens the editor with every inner wall taken down. */
void maze_model_blank (MazeModel *self);

/* One stroke with the present tool, or with the eraser. See core/edit.h. The stroke is dropped if
 * the model leaves the editor, and the rest of these calls then do nothing. */
void maze_model_begin_edit (MazeModel *self, gboolean erases, MazePoint press, double scale);
void maze_model_move_edit (MazeModel *self, MazePoint point);
void maze_model_shift_edit (MazeModel *self, MazePoint point);
void maze_model_end_edit (MazeModel *self, gboolean accidental);

/* Both open the editor. Neither is offered while a line is being drawn, which it would wipe. */
gboolean maze_model_can_undo (MazeModel *self);
gboolean maze_model_can_redo (MazeModel *self);
void maze_model_undo (MazeModel *self);
void maze_model_redo (MazeModel *self);

MazeEditTool maze_model_get_tool (MazeModel *self);

/* The run that the present attempt races, or NULL. Each new attempt begins with none. */
const MazeRun *maze_model_get_ghost (MazeModel *self);
void maze_model_set_ghost (MazeModel *self, MazeRun *ghost);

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
MazePuzzle *maze_model_get_puzzle (MazeModel *self);
const char *maze_model_get_code (MazeModel *self); /* NULL if it has none. */
gboolean maze_model_has_route (MazeModel *self);
MazeScene maze_model_get_scene (MazeModel *self);
MazeAttempt *maze_model_get_attempt (MazeModel *self);

/* NULL outside their own phase. */
const MazeGrowthReplay *maze_model_get_growth (MazeModel *self);
const MazeSearchReplay *maze_model_get_search (MazeModel *self);
