/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/job.h"
#include "print/packs/pack-file.h"

/* The pack that is being put together. Its mazes are grown, replaced and added in a thread.
 *
 * Signals:
 *   changed (guint index)       The maze at @index is new, unless that is MAZE_NO_INDEX.
 *   message (const char *text)  Something to tell the user. */
#define MAZE_TYPE_PACK_DRAFT (maze_pack_draft_get_type ())
G_DECLARE_FINAL_TYPE (MazePackDraft, maze_pack_draft, MAZE, PACK_DRAFT, GObject)

#define MAZE_NO_INDEX G_MAXUINT

MazePackDraft *maze_pack_draft_new (void);

MazeJob *maze_pack_draft_get_job (MazePackDraft *self);

/* Grows the pack afresh, unless it follows @plan already. Mazes that were added stay in it. */
void maze_pack_draft_follow (MazePackDraft *self, const MazePackPlan *plan);

/* Takes the mazes of @saved, which stay until it is asked to follow another plan than @plan. */
void maze_pack_draft_adopt (MazePackDraft *self, const MazeSavedPack *saved,
                            const MazePackPlan *plan);

/* Leaves off, so that a pack that hasn't grown yet starts again the next time. */
void maze_pack_draft_stop (MazePackDraft *self);

/* Both are NULL until it has grown. */
GPtrArray *maze_pack_draft_get_pack (MazePackDraft *self);
const MazePackPlan *maze_pack_draft_get_plan (MazePackDraft *self);

/* Why it couldn't be grown, or a warning about its names; or NULL. */
const char *maze_pack_draft_get_note (MazePackDraft *self);

/* Grows another in place of a maze, or takes out one that was added. */
void maze_pack_draft_replace (MazePackDraft *self, guint index);

/* @own_shape may be NULL. */
void maze_pack_draft_add (MazePackDraft *self, MazePuzzle *puzzle, MazeOwnShape *own_shape);

/* FALSE if the pack isn't ready for it. */
gboolean maze_pack_draft_add_recipe (MazePackDraft *self, const MazeRecipe *recipe);
