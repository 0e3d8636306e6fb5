/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/search-replay.h"
#include "support.h"

static void
assert_wave_is_closed (const MazeSearchReplay *replay)
{
  const Maze *maze = replay->maze;
  guint counts[MAZE_N_MARKS] = { 0 };

  for (MazeCell cell = 0; cell < maze->grid->n_cells; cell++)
    {
      MazeCell exits[MAZE_MAX_SIDES];
      MazeMark mark = replay->marks[cell];

      counts[mark]++;
      if (mark == MAZE_MARK_NONE || mark == MAZE_MARK_FRONTIER || replay->marks[maze->finish])
        continue;

      /* Until F is found, only the frontier borders on what is unseen. */
      for (guint i = maze_get_exits (maze, cell, exits); i-- > 0;)
        g_assert_cmpint (replay->marks[exits[i]], !=, MAZE_MARK_NONE);
    }

  g_assert_cmpuint (counts[MAZE_MARK_EXPLORED] + counts[MAZE_MARK_WAKE], ==, replay->n_explored);
  g_assert_cmpuint (counts[MAZE_MARK_FRONTIER], ==, replay->n_seen - replay->n_explored);
}

static void
test_replay (gconstpointer kind)
{
  g_autoptr (Maze) maze = test_grown_maze (kind, 12, (MazeDials) { 2, 3, 3 }, 4);
  g_autoptr (MazeSearchReplay) replay = maze_search_replay_new (maze);
  g_autoptr (GArray) changed = maze_cell_array_new ();
  guint best = test_assert_sound (maze);
  guint distance = 1;

  for (guint i = 0; i <= 200; i++)
    {
      maze_search_replay_advance (replay, i / 200.0, changed);
      assert_wave_is_closed (replay);

      g_assert_cmpuint (maze_search_replay_get_distance (replay), >=, distance);
      distance = maze_search_replay_get_distance (replay);
      g_assert_cmpuint (maze_search_replay_get_shortest (replay), ==,
                        replay->marks[maze->finish] ? best : 0);
      g_assert_true (replay->n_traced == 0 || replay->n_explored == replay->n_seen);
    }

  g_assert_cmpuint (distance, ==, best);
  g_assert_cmpuint (replay->n_traced, ==, best);
}

static void
test_no_route (void)
{
  g_autoptr (Maze) maze = test_open_maze (&maze_square_grid, 3, 3);
  g_autoptr (MazeSearchReplay) replay = NULL;
  g_autoptr (GArray) changed = maze_cell_array_new ();

  maze_set_open (maze, 8, 7, FALSE);
  maze_set_open (maze, 8, 5, FALSE);
  replay = maze_search_replay_new (maze);
  maze_search_replay_advance (replay, 1, changed);

  g_assert_cmpuint (maze_count_route_steps (maze), ==, MAZE_UNREACHED);
  g_assert_cmpuint (replay->n_explored, ==, 8);
  g_assert_cmpuint (maze_search_replay_get_shortest (replay), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/search/replay/squares", &maze_square_grid, test_replay);
  g_test_add_data_func ("/search/replay/hexagons", &maze_hex_grid, test_replay);
  g_test_add_func ("/search/no-route", test_no_route);

  return g_test_run ();
}
