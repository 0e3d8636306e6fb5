/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/model.h"
#include "model/storage.h"

/* Gives a model the game that was saved last, and from then on saves it soon after each change. */
typedef struct MazeAutosave MazeAutosave;

/* @storage is of maze_game_format, and hasn't yet said what it read. This waits for that, unless
 * the file is large: then the model's job runs meanwhile, and nothing is saved. If that job is
 * cancelled or gives way to another, only what Undo can bring back is restored. */
MazeAutosave *maze_autosave_new (MazeModel *model, MazeStorage *storage);

/* Saves once more, and waits until that is on disk. */
void maze_autosave_free (MazeAutosave *self);
