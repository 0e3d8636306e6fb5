/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/records.h"

#include "files/json.h"
#include "files/puzzle-json.h"
#include "files/run-json.h"

#include <glib/gi18n.h>

static gboolean
reaches_finish (const MazeRun *run, const Maze *maze)
{
  return run->n_steps > 0 && run->steps[run->n_steps - 1].cell == maze->finish;
}

static gpointer
read_entry (JsonObject *object)
{
  g_autoptr (MazePuzzle) puzzle = maze_puzzle_read (object, NULL);
  g_autoptr (MazeRun) run = puzzle != NULL ? maze_run_read (object, puzzle->maze) : NULL;
  MazeEntry entry = { puzzle, run };

  if (run == NULL || !reaches_finish (run, puzzle->maze)
      || !maze_json_require_uint (object, "plays", G_MAXUINT, &entry.plays, NULL)
      || !maze_json_read_boolean (object, "favourite", &entry.favourite, NULL))
    return NULL;

  return maze_entry_copy (&entry);
}

static void
write_entry (gconstpointer record, JsonObject *object)
{
  const MazeEntry *entry = record;

  maze_puzzle_write (entry->puzzle, object);
  maze_run_write (entry->run, entry->puzzle->maze, object);
  json_object_set_int_member (object, "plays", entry->plays);
  json_object_set_boolean_member (object, "favourite", entry->favourite);
}

static guint
get_entry_version (gconstpointer record)
{
  return maze_puzzle_get_version (((const MazeEntry *) record)->puzzle);
}

const MazeStoreFormat maze_album_format = {
  .name = "my-mazes",
  .title = N_ ("My Mazes"),
  .version = MAZE_LATEST_PUZZLE_VERSION,
  .get_version = get_entry_version,
  .read = read_entry,
  .write = write_entry,
  .free = (GDestroyNotify) maze_entry_free,
};

MazeMoment *
maze_moment_new (MazePuzzle *puzzle)
{
  MazeMoment *self = g_new0 (MazeMoment, 1);

  self->puzzle = maze_puzzle_ref (puzzle);

  return self;
}

void
maze_moment_free (MazeMoment *self)
{
  maze_puzzle_unref (self->puzzle);
  g_clear_pointer (&self->line, maze_run_unref);
  g_free (self);
}

static const struct
{
  const char *key;
  glong offset;
} flags[] = {
  { "undone", G_STRUCT_OFFSET (MazeMoment, undone) },
  { "editing", G_STRUCT_OFFSET (MazeMoment, editing) },
  { "edited", G_STRUCT_OFFSET (MazeMoment, edited) },
  { "began-blank", G_STRUCT_OFFSET (MazeMoment, began_blank) },
};

static gpointer
read_moment (JsonObject *object)
{
  g_autoptr (MazePuzzle) puzzle = maze_puzzle_read (object, NULL);
  g_autoptr (MazeMoment) moment = puzzle != NULL ? maze_moment_new (puzzle) : NULL;

  if (moment == NULL)
    return NULL;

  for (guint i = 0; i < G_N_ELEMENTS (flags); i++)
    if (!maze_json_read_boolean (object, flags[i].key, G_STRUCT_MEMBER_P (moment, flags[i].offset),
                                 NULL))
      return NULL;

  if (json_object_has_member (object, "sides"))
    {
      moment->line = maze_run_read (object, puzzle->maze);
      if (moment->line == NULL || reaches_finish (moment->line, puzzle->maze))
        return NULL;
    }

  return g_steal_pointer (&moment);
}

static void
write_moment (gconstpointer record, JsonObject *object)
{
  const MazeMoment *moment = record;

  maze_puzzle_write (moment->puzzle, object);
  if (moment->line != NULL)
    maze_run_write (moment->line, moment->puzzle->maze, object);

  for (guint i = 0; i < G_N_ELEMENTS (flags); i++)
    if (G_STRUCT_MEMBER (gboolean, moment, flags[i].offset))
      json_object_set_boolean_member (object, flags[i].key, TRUE);
}

static guint
get_moment_version (gconstpointer record)
{
  return maze_puzzle_get_version (((const MazeMoment *) record)->puzzle);
}

const MazeStoreFormat maze_game_format = {
  .name = "saved-game",
  /* Translators: it is used in messages such as “Can’t save your game”. */
  .title = N_ ("your game"),
  .version = MAZE_LATEST_PUZZLE_VERSION,
  .get_version = get_moment_version,
  .read = read_moment,
  .write = write_moment,
  .free = (GDestroyNotify) maze_moment_free,
};
