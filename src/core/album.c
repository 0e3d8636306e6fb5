/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/album.h"

#include "core/score.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

MazeEntry *
maze_entry_copy (const MazeEntry *self)
{
  maze_puzzle_ref (self->puzzle);
  maze_run_ref (self->run);

  return g_memdup2 (self, sizeof *self);
}

void
maze_entry_free (MazeEntry *self)
{
  maze_puzzle_unref (self->puzzle);
  maze_run_unref (self->run);
  g_free (self);
}

MazeAlbum *
maze_album_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) maze_entry_free);
}

MazeAlbum *
maze_album_copy (const MazeAlbum *self)
{
  MazeAlbum *copy = maze_album_new ();

  for (guint i = 0; i < self->len; i++)
    g_ptr_array_add (copy, maze_entry_copy (self->pdata[i]));

  return copy;
}

MazeEntry *
maze_album_find (const MazeAlbum *self, const Maze *maze)
{
  for (guint i = self->len; i-- > 0;)
    if (maze_equal (((MazeEntry *) self->pdata[i])->puzzle->maze, maze))
      return self->pdata[i];

  return NULL;
}

static int
compare_for_list (gconstpointer first, gconstpointer second, gpointer list)
{
  const MazeEntry *a = first, *b = second;
  int by_stars = COMPARE (maze_run_get_stars (b->run), maze_run_get_stars (a->run));

  switch (GPOINTER_TO_UINT (list))
    {
    case MAZE_LIST_BEST:
      return by_stars != 0 ? by_stars : COMPARE (a->run->time, b->run->time);
    case MAZE_LIST_TRY_AGAIN:
      return COMPARE (a->run->figures.efficiency, b->run->figures.efficiency);
    default:
      return COMPARE (b->plays, a->plays);
    }
}

static gboolean
belongs_in (const MazeEntry *entry, MazeList list)
{
  if (list == MAZE_LIST_TRY_AGAIN)
    return maze_run_get_stars (entry->run) < MAZE_MAX_STARS;

  return list == MAZE_LIST_BEST || entry->favourite;
}

GPtrArray *
maze_album_list (const MazeAlbum *self, MazeList list)
{
  GPtrArray *entries = g_ptr_array_new ();

  /* The sort is stable, so of two that tie, the more recent comes first. */
  for (guint i = self->len; i-- > 0;)
    if (belongs_in (self->pdata[i], list))
      g_ptr_array_add (entries, self->pdata[i]);

  g_ptr_array_sort_values_with_data (entries, compare_for_list, GUINT_TO_POINTER (list));
  g_ptr_array_set_size (entries, (int) MIN (entries->len, MAZE_LIST_LENGTH));

  return entries;
}

static void
drop_oldest (MazeAlbum *self)
{
  g_autoptr (GPtrArray) listed = g_ptr_array_new ();
  guint n_unlisted = 0;

  for (MazeList list = 0; list < MAZE_N_LISTS; list++)
    g_ptr_array_extend_and_steal (listed, maze_album_list (self, list));

  for (guint i = self->len; i-- > 0;)
    if (!g_ptr_array_find (listed, self->pdata[i], NULL) && ++n_unlisted > MAZE_MAX_UNLISTED)
      g_ptr_array_remove_index (self, i);
}

void
maze_album_add_run (MazeAlbum *self, MazePuzzle *puzzle, MazeRun *run)
{
  MazeEntry *kept = maze_album_find (self, puzzle->maze);
  MazeEntry entry = kept != NULL ? *kept : (MazeEntry) { puzzle, run, .plays = 1 };

  if (maze_run_is_better (run, entry.run))
    entry.run = run;
  if (puzzle->code != NULL)
    entry.puzzle = puzzle;

  g_ptr_array_add (self, maze_entry_copy (&entry));
  g_ptr_array_remove (self, kept);
  drop_oldest (self);
}

MazeEntry *
maze_album_add_favourite (MazeAlbum *self, MazeEntry *entry)
{
  g_autoptr (GPtrArray) favourites = maze_album_list (self, MAZE_LIST_FAVOURITES);
  MazeEntry *replaced = NULL;

  if (!entry->favourite && favourites->len == MAZE_LIST_LENGTH)
    {
      replaced = favourites->pdata[MAZE_LIST_LENGTH - 1];
      replaced->favourite = FALSE;
    }

  entry->favourite = TRUE;

  return replaced;
}
