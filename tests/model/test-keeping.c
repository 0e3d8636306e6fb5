/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/records.h"
#include "model/autosave.h"
#include "model/my-mazes.h"
#include "support.h"

#include <glib/gstdio.h>

#define SECOND G_TIME_SPAN_SECOND

/* All that the window has, without the window. */
typedef struct
{
  MazeModel *model;
  MazeMyMazes *my_mazes;
  MazeAutosave *autosave;
  MazeStorage *album_storage; /* Borrowed. */
  GString *complaints;
  guint n_displaced;
} Fixture;

static char *
get_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
displaced_cb (Fixture *self)
{
  self->n_displaced++;
}

static void
start (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) folder = g_file_new_for_path (g_get_user_data_dir ());
  g_autoptr (MazeStorage) albums = maze_storage_new (&maze_album_format, folder);
  g_autoptr (MazeStorage) games = maze_storage_new (&maze_game_format, folder);
  g_autoptr (MazeOptions) options = maze_options_new ();

  self->complaints = g_string_new (NULL);
  g_signal_connect_swapped (albums, "complained", G_CALLBACK (g_string_append), self->complaints);

  self->album_storage = albums;
  self->model = maze_model_new (options);
  self->my_mazes = maze_my_mazes_new (self->model, albums);
  self->autosave = maze_autosave_new (self->model, games);
  maze_model_set_animated (self->model, FALSE);
  g_signal_connect_swapped (self->my_mazes, "displaced", G_CALLBACK (displaced_cb), self);
}

static void
stop (Fixture *self, gconstpointer data)
{
  maze_autosave_free (self->autosave);
  g_assert_finalize_object (self->my_mazes);
  g_assert_finalize_object (self->model);
  g_string_free (self->complaints, TRUE);
}

static void
restart (Fixture *self)
{
  stop (self, NULL);
  start (self, NULL);
}

static void
open_seed (Fixture *self, guint32 seed)
{
  MazeRecipe recipe = test_recipe (11, (MazeDials) { 2, 0, 0 }, seed);

  g_assert_true (maze_model_open (self->model, &recipe, NULL));
}

static void
finish (Fixture *self, guint n_slips)
{
  test_walk (maze_model_get_attempt (self->model), G_MAXUINT, n_slips, SECOND);
}

static gboolean
is_favourite (Fixture *self, guint32 seed)
{
  g_autoptr (MazePuzzle) puzzle = test_puzzle (11, seed);

  return maze_my_mazes_is_favourite (self->my_mazes, puzzle->maze);
}

static guint
count_listed (Fixture *self, MazeList list)
{
  g_autoptr (GPtrArray) entries = maze_my_mazes_list (self->my_mazes, list);

  return entries->len;
}

static void
test_every_algorithm_is_kept (Fixture *self, gconstpointer data)
{
  for (guint algorithm = 0; algorithm < MAZE_N_ALGORITHMS; algorithm++)
    {
      MazeRecipe recipe = test_recipe (11, (MazeDials) { 2, 1, 2 }, 1);
      g_autoptr (MazePuzzle) played = NULL;
      g_autoptr (GPtrArray) entries = NULL;
      const MazePuzzle *kept = NULL;

      recipe.algorithm = algorithm;
      g_assert_true (maze_model_open (self->model, &recipe, NULL));
      played = maze_puzzle_ref (maze_model_get_puzzle (self->model));
      finish (self, 0);

      restart (self);
      while (count_listed (self, MAZE_LIST_BEST) <= algorithm)
        g_main_context_iteration (NULL, TRUE);

      entries = maze_my_mazes_list (self->my_mazes, MAZE_LIST_BEST);
      for (guint i = 0; i < entries->len; i++)
        if (maze_equal (((const MazeEntry *) entries->pdata[i])->puzzle->maze, played->maze))
          kept = ((const MazeEntry *) entries->pdata[i])->puzzle;

      g_assert_nonnull (kept);
      g_assert_cmpstr (kept->code, ==, played->code);
      g_assert_cmpuint (kept->recipe.algorithm, ==, algorithm);
    }
}

static void
test_ghost_by_any_way_in (Fixture *self, gconstpointer data)
{
  g_autoptr (MazePuzzle) grown = test_puzzle (11, 1);
  g_autoptr (MazePuzzle) from_file = maze_puzzle_new_drawn (grown->maze, &grown->recipe);

  open_seed (self, 1);
  finish (self, 2);
  g_assert_null (maze_model_get_ghost (self->model));

  maze_model_clear (self->model);
  finish (self, 1);
  g_assert_cmpuint (maze_model_get_ghost (self->model)->figures.backtracks, ==, 2);

  maze_model_solve (self->model);
  finish (self, 3);
  open_seed (self, 2);
  g_assert_null (maze_model_get_ghost (self->model));

  maze_model_open_puzzle (self->model, from_file);
  g_assert_cmpuint (maze_model_get_ghost (self->model)->figures.backtracks, ==, 1);

  /* The maze is opened before My Mazes has been read. */
  restart (self);
  open_seed (self, 1);
  while (maze_model_get_ghost (self->model) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (maze_model_get_ghost (self->model)->figures.backtracks, ==, 1);
}

static void
test_plays_are_counted (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) favourites = NULL;

  open_seed (self, 1);
  finish (self, 0);
  g_object_set (self->my_mazes, "favourite", TRUE, NULL);
  maze_model_clear (self->model);
  open_seed (self, 1);

  /* Coming back to it isn't a play, but opening it at start-up is. */
  restart (self);
  restart (self);
  open_seed (self, 1);

  favourites = maze_my_mazes_list (self->my_mazes, MAZE_LIST_FAVOURITES);
  g_assert_cmpuint (((MazeEntry *) favourites->pdata[0])->plays, ==, 4);
}

static void
test_displacement_is_undone (Fixture *self, gconstpointer data)
{
  for (guint32 seed = 0; seed <= MAZE_LIST_LENGTH; seed++)
    {
      open_seed (self, seed);
      finish (self, 0);
      g_object_set (self->my_mazes, "favourite", TRUE, NULL);
      if (seed != 6)
        maze_model_clear (self->model);
    }

  g_assert_cmpuint (self->n_displaced, ==, 1);
  g_assert_true (is_favourite (self, 10) && !is_favourite (self, 6));

  maze_my_mazes_undo_displacement (self->my_mazes);
  restart (self);
  g_assert_true (is_favourite (self, 6) && !is_favourite (self, 10));
  g_assert_cmpuint (count_listed (self, MAZE_LIST_FAVOURITES), ==, MAZE_LIST_LENGTH);
}

static void
test_forget (Fixture *self, gconstpointer data)
{
  open_seed (self, 1);
  finish (self, 0);
  maze_model_clear (self->model);

  g_assert_true (maze_my_mazes_forget (self->my_mazes, NULL));
  g_assert_null (maze_model_get_ghost (self->model));
  restart (self);
  g_assert_cmpuint (count_listed (self, MAZE_LIST_BEST), ==, 0);
}

static void
test_game_comes_back (Fixture *self, gconstpointer data)
{
  g_autoptr (MazePuzzle) drawn = NULL;
  MazeAttempt *attempt;

  g_assert_cmpint (maze_model_get_phase (self->model), ==, MAZE_PHASE_EMPTY);
  open_seed (self, 1);
  maze_model_blank (self->model);
  maze_model_begin_edit (self->model, FALSE, (MazePoint) { 3, 2.5 }, 40);
  maze_model_end_edit (self->model, FALSE);
  drawn = maze_puzzle_ref (maze_model_get_puzzle (self->model));

  restart (self);
  g_assert_cmpint (maze_model_get_phase (self->model), ==, MAZE_PHASE_EDITING);
  g_assert_true (maze_equal (maze_model_get_puzzle (self->model)->maze, drawn->maze));

  open_seed (self, 2);
  test_walk (maze_model_get_attempt (self->model), 5, 1, SECOND);
  maze_attempt_stop_clock (maze_model_get_attempt (self->model), G_TIME_SPAN_DAY + 20 * SECOND);

  restart (self);
  attempt = maze_model_get_attempt (self->model);
  g_assert_cmpuint (maze_attempt_get_figures (attempt).cells, ==, 8);
  g_assert_cmpint (maze_attempt_get_elapsed (attempt, G_MAXINT64), ==, 19 * SECOND);

  maze_model_clear (self->model);
  maze_model_undo (self->model);
  g_assert_true (maze_equal (maze_model_get_puzzle (self->model)->maze, drawn->maze));
}

static void
test_editor_comes_back (Fixture *self, gconstpointer data)
{
  g_autoptr (MazePuzzle) other = test_puzzle (7, 1);
  g_autoptr (MazePuzzle) from_file = maze_puzzle_new_drawn (other->maze, &other->recipe);

  maze_model_grow (self->model);
  maze_model_blank (self->model);
  g_object_set (self->model, "tool", MAZE_EDIT_TOOL_START, NULL);
  maze_model_begin_edit (self->model, FALSE, (MazePoint) { 3.5, 0.5 }, 40);
  maze_model_end_edit (self->model, FALSE);
  maze_model_undo (self->model);

  restart (self);
  maze_model_redo (self->model);
  maze_model_follow_options (self->model);
  g_assert_null (maze_model_get_code (self->model));
  maze_model_grow (self->model);

  restart (self);
  maze_model_grow (self->model);
  g_assert_cmpuint (maze_model_get_puzzle (self->model)->maze->start, ==, 3);

  /* A maze that was only opened doesn't stand between Undo and the drawing. */
  maze_model_open_puzzle (self->model, from_file);
  maze_model_grow (self->model);
  maze_model_undo (self->model);
  g_assert_cmpuint (maze_model_get_puzzle (self->model)->maze->start, ==, 3);
}

static void
test_failed_write_is_told_once_and_retried (Fixture *self, gconstpointer data)
{
  g_autofree char *obstacle = get_path ("my-mazes.jsonl");

  maze_storage_wait_for_load (self->album_storage);
  g_assert_no_errno (g_mkdir_with_parents (obstacle, 0700));

  for (guint32 seed = 0; seed < 3; seed++)
    {
      open_seed (self, seed);
      finish (self, 0);
      maze_storage_flush (self->album_storage);
    }
  g_assert_cmpstr (self->complaints->str, ==, "Can’t save My Mazes: it is a folder");

  g_assert_no_errno (g_rmdir (obstacle));
  restart (self);
  g_assert_cmpuint (count_listed (self, MAZE_LIST_BEST), ==, 3);
}

static void
test_newer_store_is_never_written (Fixture *self, gconstpointer data)
{
  const char *newer = "{\"format\": \"my-mazes\", \"version\": 999}";
  g_autofree char *path = get_path ("my-mazes.jsonl");
  g_autofree char *afterwards = NULL;

  stop (self, NULL);
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (g_file_set_contents (path, newer, -1, NULL));
  start (self, NULL);

  open_seed (self, 1);
  finish (self, 0);
  maze_model_clear (self->model);
  g_assert_nonnull (maze_model_get_ghost (self->model));
  g_assert_nonnull (strstr (self->complaints->str, "newer"));
  g_assert_false (maze_my_mazes_forget (self->my_mazes, NULL));

  restart (self);
  g_assert_true (g_file_get_contents (path, &afterwards, NULL, NULL));
  g_assert_cmpstr (afterwards, ==, newer);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, start, test, stop);
}

static void
wait_for_job (Fixture *self)
{
  while (maze_job_is_running (maze_model_get_job (self->model)))
    g_main_context_iteration (NULL, TRUE);
}

static guint
get_columns (Fixture *self)
{
  return maze_model_get_puzzle (self->model)->recipe.columns;
}

static void
test_huge_game_comes_late (Fixture *self, gconstpointer data)
{
  MazeRecipe recipe = test_recipe (1501, (MazeDials) { 0 }, 1);

  maze_model_open (self->model, &recipe, NULL);
  wait_for_job (self);
  maze_model_blank (self->model);

  /* Quitting before it has come leaves it as it is. */
  for (int i = 0; i < 2; i++)
    {
      restart (self);
      maze_model_ensure_maze (self->model);
      g_assert_cmpuint (get_columns (self), <, 1501);
    }

  wait_for_job (self);
  g_assert_cmpuint (get_columns (self), ==, 1501);
  g_assert_cmpint (maze_model_get_phase (self->model), ==, MAZE_PHASE_EDITING);

  /* A maze that is asked for meanwhile stays, and the drawing is one Undo away. */
  restart (self);
  open_seed (self, 1);
  while (!maze_model_can_undo (self->model))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (get_columns (self), ==, 11);
  maze_model_undo (self->model);
  g_assert_cmpuint (get_columns (self), ==, 1501);
  g_assert_null (maze_model_get_code (self->model));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  add ("/keeping/every-algorithm", test_every_algorithm_is_kept);
  add ("/keeping/ghost-by-any-way-in", test_ghost_by_any_way_in);
  add ("/keeping/plays-are-counted", test_plays_are_counted);
  add ("/keeping/displacement-is-undone", test_displacement_is_undone);
  add ("/keeping/forget", test_forget);
  add ("/keeping/game-comes-back", test_game_comes_back);
  add ("/keeping/huge-game-comes-late", test_huge_game_comes_late);
  add ("/keeping/editor-comes-back", test_editor_comes_back);
  add ("/keeping/failed-write", test_failed_write_is_told_once_and_retried);
  add ("/keeping/newer-store-is-never-written", test_newer_store_is_never_written);

  return g_test_run ();
}
