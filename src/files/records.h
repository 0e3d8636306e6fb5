/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/album.h"
#include "files/store.h"

/* My Mazes. Its records are the entries of a MazeAlbum. */
extern const MazeStoreFormat maze_album_format;

/* The saved game. Its records are moments: those that Undo and Redo lead to, and then the present.
 */
extern const MazeStoreFormat maze_game_format;

typedef struct
{
  MazePuzzle *puzzle;
  MazeRun *line;   /* NULL unless one is half drawn, or has had help. */
  gboolean undone; /* Redo leads to it. */
  gboolean editing;
  gboolean edited; /* In this app: it, or the maze that it was grown from. */
  gboolean began_blank;
} MazeMoment;

MazeMoment *maze_moment_new (MazePuzzle *puzzle);
void maze_moment_free (MazeMoment *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeMoment, maze_moment_free)
