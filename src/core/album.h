/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/puzzle.h"
#include "core/run.h"

#define MAZE_LIST_LENGTH 10

/* How many mazes are kept besides those in a list. */
#define MAZE_MAX_UNLISTED 1000

typedef struct
{
  MazePuzzle *puzzle;
  MazeRun *run; /* The best so far. */
  guint plays;
  gboolean favourite;
} MazeEntry;

typedef enum
{
  MAZE_LIST_BEST,
  MAZE_LIST_TRY_AGAIN,
  MAZE_LIST_FAVOURITES,
  MAZE_N_LISTS
} MazeList;

/* The rules of My Mazes. It is an array that owns a MazeEntry for each maze that is kept, with the
 * one that was finished most recently last. Mazes are told apart by their contents alone. */
typedef GPtrArray MazeAlbum;

MazeEntry *maze_entry_copy (const MazeEntry *self);
void maze_entry_free (MazeEntry *self);

MazeAlbum *maze_album_new (void);
MazeAlbum *maze_album_copy (const MazeAlbum *self);

/* NULL if it isn't kept. */
MazeEntry *maze_album_find (const MazeAlbum *self, const Maze *maze);

/* Keeps @puzzle, with @run unless it has a better one. */
void maze_album_add_run (MazeAlbum *self, MazePuzzle *puzzle, MazeRun *run);

/* If there is no room, the least played favourite stops being one, and is returned. */
MazeEntry *maze_album_add_favourite (MazeAlbum *self, MazeEntry *entry);

/* The entries in order. They are borrowed until the album next changes. */
GPtrArray *maze_album_list (const MazeAlbum *self, MazeList list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeAlbum, g_ptr_array_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeEntry, maze_entry_free)
