/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/palette.h"

static double
linearise (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

/* Relative luminance, plus the flare that makes a ratio of two into their contrast. */
static double
get_light (MazeColour colour)
{
  return 0.2126 * linearise (colour.red) + 0.7152 * linearise (colour.green)
         + 0.0722 * linearise (colour.blue) + 0.05;
}

static double
get_contrast (MazeColour a, MazeColour b)
{
  return fmax (get_light (a) / get_light (b), get_light (b) / get_light (a));
}

static void
test_marks (gconstpointer dark)
{
  MazePalette palette = maze_palette_make (GPOINTER_TO_INT (dark), NULL);
  MazeColour nearest = maze_palette_get_mark (&palette, MAZE_MARK_DISTANCE);
  double contrast = 0;

  for (MazeMark mark = MAZE_MARK_ISLAND; mark < MAZE_N_MARKS; mark++)
    g_assert_cmpfloat (get_contrast (maze_palette_get_mark (&palette, mark), palette.wall), >, 2.4);

  /* Distances can be put in order with no sight of colour at all. */
  for (MazeMark mark = MAZE_MARK_DISTANCE; mark < MAZE_N_MARKS; mark++)
    {
      g_assert_cmpfloat (get_contrast (maze_palette_get_mark (&palette, mark), nearest), >,
                         contrast);
      contrast = get_contrast (maze_palette_get_mark (&palette, mark), nearest);
    }
  g_assert_cmpfloat (contrast, >, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/palette/marks/light", GINT_TO_POINTER (FALSE), test_marks);
  g_test_add_data_func ("/palette/marks/dark", GINT_TO_POINTER (TRUE), test_marks);

  return g_test_run ();
}
