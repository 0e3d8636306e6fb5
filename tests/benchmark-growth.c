/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows that no dial makes a large maze much slower to grow. docs/codes.md has the figures. */

#include "support.h"

#define SIZE 1001
#define N_RUNS 7

static double
time_growth (MazeDials dials)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  double least = G_MAXDOUBLE;

  for (guint seed = 0; seed < N_RUNS; seed++)
    {
      g_timer_start (timer);
      maze_unref (test_grown_maze (&maze_square_grid, SIZE, dials, seed));
      least = fmin (least, g_timer_elapsed (timer, NULL));
    }

  return least * 1000;
}

int
main (void)
{
  static const MazeDials settings[] = { { 4, 0, 0 }, { 0, 4, 0 }, { 0, 0, 4 }, { 4, 4, 4 } };
  double baseline = time_growth ((MazeDials) { 0, 0, 0 });

  g_print ("%d x %d, best of %d\ndials 0 0 0: %4.0f ms\n", SIZE, SIZE, N_RUNS, baseline);

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      double time = time_growth (settings[i]);

      g_print ("dials %u %u %u: %4.0f ms, %.1f times\n", settings[i].twisty, settings[i].shortcuts,
               settings[i].branches, time, time / baseline);
    }

  return 0;
}
