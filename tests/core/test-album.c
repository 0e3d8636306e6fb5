/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/album.h"
#include "core/ghost.h"
#include "support.h"

#define MS G_TIME_SPAN_MILLISECOND
#define SECOND G_TIME_SPAN_SECOND

/* Every one has a best route of 21 cells, and is told apart by its walls. */
static MazePuzzle *
make_puzzle (guint number)
{
  g_autoptr (Maze) maze = test_open_maze (&maze_square_grid, 11, 11);
  MazeRecipe recipe = test_recipe (11, (MazeDials) { 0 }, 0);

  for (guint bit = 0; bit < 12; bit++)
    if ((number >> bit) & 1)
      maze_set_open (maze, 13 + bit % 6 + bit / 6 * 11, 14 + bit % 6 + bit / 6 * 11, FALSE);

  return maze_puzzle_new_drawn (maze, &recipe);
}

static MazeEntry *
find (const MazeAlbum *album, guint number)
{
  g_autoptr (MazePuzzle) puzzle = make_puzzle (number);

  return maze_album_find (album, puzzle->maze);
}

static MazeEntry *
finish (MazeAlbum *album, guint number, guint n_slips, gint64 pace)
{
  g_autoptr (MazePuzzle) puzzle = make_puzzle (number);
  g_autoptr (MazeRun) run = test_run (puzzle->maze, n_slips, pace);

  maze_album_add_run (album, puzzle, run);

  return find (album, number);
}

static void
assert_list (const MazeAlbum *album, MazeList list, const char *numbers)
{
  g_autoptr (GPtrArray) entries = maze_album_list (album, list);
  g_auto (GStrv) expected = g_strsplit (numbers, " ", -1);

  g_assert_cmpuint (entries->len, ==, g_strv_length (expected));
  for (guint i = 0; i < entries->len; i++)
    g_assert_true (entries->pdata[i]
                   == find (album, (guint) g_ascii_strtoull (expected[i], NULL, 10)));
}

static void
test_better_run_is_kept (void)
{
  g_autoptr (MazeAlbum) album = maze_album_new ();

  g_assert_cmpuint (finish (album, 1, 2, SECOND)->run->figures.efficiency, ==, 84);
  g_assert_cmpuint (finish (album, 1, 3, MS)->run->figures.efficiency, ==, 84);
  g_assert_cmpint (finish (album, 1, 0, 2 * SECOND)->run->time, ==, 38 * SECOND);
  g_assert_cmpint (finish (album, 1, 0, 3 * SECOND)->run->time, ==, 38 * SECOND);
  g_assert_cmpint (finish (album, 1, 0, SECOND)->run->time, ==, 19 * SECOND);
  g_assert_cmpuint (album->len, ==, 1);
}

static void
test_lists (void)
{
  g_autoptr (MazeAlbum) album = maze_album_new ();

  finish (album, 1, 9, MS);
  finish (album, 2, 1, 9 * MS);
  finish (album, 3, 3, 2 * MS);
  finish (album, 4, 0, SECOND);
  finish (album, 5, 0, 50 * MS);
  assert_list (album, MAZE_LIST_BEST, "5 4 3 2 1");
  assert_list (album, MAZE_LIST_TRY_AGAIN, "1 3 2");
  assert_list (album, MAZE_LIST_FAVOURITES, "");

  for (guint number = 10; number < 20; number++)
    finish (album, number, number, MS);
  assert_list (album, MAZE_LIST_BEST, "5 4 3 2 1 10 11 12 13 14");
  assert_list (album, MAZE_LIST_TRY_AGAIN, "19 18 17 16 15 14 13 12 11 10");
}

static void
test_eleventh_favourite (void)
{
  g_autoptr (MazeAlbum) album = maze_album_new ();
  MazeEntry *displaced;

  for (guint number = 0; number < 10; number++)
    {
      MazeEntry *entry = finish (album, number, 0, MS);

      entry->plays = number == 4 || number == 6 ? 2 : 20 - number;
      g_assert_null (maze_album_add_favourite (album, entry));
    }

  g_assert_null (maze_album_add_favourite (album, find (album, 3)));
  displaced = maze_album_add_favourite (album, finish (album, 10, 0, MS));
  g_assert_true (displaced == find (album, 4));
  assert_list (album, MAZE_LIST_FAVOURITES, "0 1 2 3 5 7 8 9 6 10");
}

static void
test_oldest_unlisted_go (void)
{
  g_autoptr (MazeAlbum) album = maze_album_new ();

  for (guint number = 0; number < 10; number++)
    {
      finish (album, number, 0, MS);
      finish (album, 10 + number, 9, MS);
      maze_album_add_favourite (album, finish (album, 20 + number, 1, MS));
    }

  for (guint number = 30; number < 1030; number++)
    finish (album, number, 1, MS);
  g_assert_cmpuint (album->len, ==, 1030);

  /* Finishing one again makes it recent. */
  finish (album, 30, 2, MS);
  finish (album, 1030, 1, MS);
  g_assert_cmpuint (album->len, ==, 1030);
  g_assert_null (find (album, 31));
  for (guint number = 0; number <= 30; number++)
    g_assert_nonnull (find (album, number));
}

static void
test_clock_stops_and_goes_on (void)
{
  g_autoptr (Maze) maze = test_open_maze (&maze_square_grid, 3, 3);
  g_autoptr (MazeAttempt) attempt = maze_attempt_new (maze);
  g_autoptr (MazeAttempt) restored = NULL;
  g_autoptr (MazeRun) run = NULL;

  maze_attempt_step (attempt, 1, 100 * SECOND);
  maze_attempt_step (attempt, 2, 101 * SECOND);
  run = maze_run_new (attempt, 105 * SECOND);

  restored = maze_run_replay (run, maze);
  g_assert_cmpuint (maze_attempt_get_end (restored), ==, 2);
  g_assert_cmpint (maze_attempt_get_elapsed (restored, 999 * SECOND), ==, 5 * SECOND);

  maze_attempt_step (restored, 5, 7 * SECOND);
  maze_attempt_step (restored, 8, 9 * SECOND);
  g_assert_cmpint (maze_attempt_get_elapsed (restored, 999 * SECOND), ==, 7 * SECOND);
}

static void
test_ghost_keeps_its_pace_and_its_mistakes (void)
{
  g_autoptr (Maze) maze = test_open_maze (&maze_square_grid, 11, 11);
  g_autoptr (MazeRun) run = test_run (maze, 1, SECOND);
  MazePoint start = maze_grid_get_centre (maze->grid, maze->start);
  MazeGhost ghost = maze_ghost_locate (run, maze, 0);

  g_assert_cmpfloat (maze_point_distance (ghost.point, start), ==, 0);
  g_assert_cmpfloat (maze_point_distance (maze_ghost_locate (run, maze, 90 * MS).point, start), ==,
                     0.5);
  g_assert_cmpfloat (maze_point_distance (maze_ghost_locate (run, maze, 900 * MS).point, start), ==,
                     1);

  ghost = maze_ghost_locate (run, maze, 1900 * MS);
  g_assert_cmpfloat (maze_point_distance (ghost.point, start), ==, 0);
  g_assert_cmpuint (ghost.n_dots, ==, 1);
  g_assert_cmpfloat (maze_point_distance (ghost.dots[0].point, start), ==, 1);
  g_assert_false (maze_ghost_is_at_rest (run, run->time));

  ghost = maze_ghost_locate (run, maze, run->time + 2 * SECOND);
  g_assert_cmpuint (maze_grid_get_cell_at (maze->grid, ghost.point), ==, maze->finish);
  g_assert_cmpuint (ghost.n_dots, ==, 0);
  g_assert_true (maze_ghost_is_at_rest (run, run->time + 2 * SECOND));
}

static void
test_races_are_judged_in_tenths (void)
{
  g_assert_cmpuint (maze_run_get_tenths (&(MazeRun) { .time = 12250 * MS }), ==, 123);
  g_assert_cmpuint (maze_run_get_tenths (&(MazeRun) { .time = 12349 * MS }), ==, 123);
  g_assert_cmpuint (maze_run_get_tenths (&(MazeRun) { .time = 12350 * MS }), ==, 124);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/album/better-run-is-kept", test_better_run_is_kept);
  g_test_add_func ("/album/lists", test_lists);
  g_test_add_func ("/album/eleventh-favourite", test_eleventh_favourite);
  g_test_add_func ("/album/oldest-unlisted-go", test_oldest_unlisted_go);
  g_test_add_func ("/run/clock-stops-and-goes-on", test_clock_stops_and_goes_on);
  g_test_add_func ("/run/ghost", test_ghost_keeps_its_pace_and_its_mistakes);
  g_test_add_func ("/run/races-are-judged-in-tenths", test_races_are_judged_in_tenths);

  return g_test_run ();
}
