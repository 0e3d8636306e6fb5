/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Codes get printed, so what they grow can never change. A failure here is a fault in the program,
 * never in the fixtures: add rows to them, but don't edit one. */

#include "core/code.h"
#include "core/daily.h"
#include "files/catalogue.h"
#include "support.h"

/* Twelve digits of the SHA-1 of a 1 or 0 for each wall to the right of a cell, and then for each
 * wall below one. */
static char *
take_fingerprint (const Maze *maze)
{
  const MazeGrid *grid = maze->grid;
  g_autoptr (GString) walls = g_string_new (NULL);
  g_autofree char *digest = NULL;

  for (MazeCell cell = 0; cell < grid->n_cells; cell++)
    if ((cell + 1) % grid->columns != 0)
      g_string_append_c (walls, maze_is_open (maze, cell, cell + 1) ? '0' : '1');

  for (MazeCell cell = 0; cell + grid->columns < grid->n_cells; cell++)
    g_string_append_c (walls, maze_is_open (maze, cell, cell + grid->columns) ? '0' : '1');

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, walls->str, -1);

  return g_strndup (digest, 12);
}

static char *
describe (MazeRecipe *recipe)
{
  g_autoptr (Maze) maze = maze_catalogue_lay_out (recipe, NULL);
  g_autofree char *code = maze_code_write (recipe);
  g_autofree char *fingerprint = NULL;
  guint columns = recipe->columns;

  maze_grow (maze, recipe, NULL);
  fingerprint = take_fingerprint (maze);

  return g_strdup_printf (
      "%s %s %u %ux%u %u%u%u %u,%u %u,%u %u %u %s", code, maze_catalogue_get_name (recipe->shape),
      recipe->seed, columns, recipe->rows, recipe->dials.twisty, recipe->dials.shortcuts,
      recipe->dials.branches, maze->start / columns, maze->start % columns, maze->finish / columns,
      maze->finish % columns, test_count_passages (maze), test_assert_sound (maze), fingerprint);
}

/* A row starts with a code, or with a date and then its code. */
static void
check_row (const char *row)
{
  g_auto (GStrv) fields = g_strsplit (row, " ", 2);
  g_autofree char *actual = NULL;
  MazeRecipe recipe;
  GDate date;

  if (maze_date_parse (fields[0], &date))
    {
      recipe = maze_recipe_for_date (&date);
      row = fields[1];
    }
  else
    {
      g_assert_true (maze_catalogue_find_code (fields[0], &recipe, NULL));
    }

  actual = describe (&recipe);
  g_assert_cmpstr (actual, ==, row);
}

static GStrv
read_rows (const char *name)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL),
                                      &contents, NULL, NULL));

  return g_strsplit (g_strstrip (contents), "\n", -1);
}

static void
test_fixture (gconstpointer name)
{
  g_auto (GStrv) rows = read_rows (name);

  g_assert_cmpuint (g_strv_length (rows), >, 5);
  for (guint i = 0; rows[i] != NULL; i++)
    if (rows[i][0] != '#')
      check_row (rows[i]);
}

/* If this fails for a new shape, it prints the row to add. */
static void
test_every_shape_is_pinned (void)
{
  g_auto (GStrv) rows = read_rows ("codes-v3.txt");

  for (guint shape = 1; shape < maze_catalogue_get_length (); shape++)
    for (guint i = 1; i < MAZE_N_STANDARD_SIZES; i++)
      {
        guint number = shape * MAZE_N_STANDARD_SIZES + i;
        MazeRecipe recipe =
            test_recipe (maze_standard_sizes[i], test_dials (number * 37 % N_DIAL_SETTINGS),
                         number * 100003 & MAZE_MAX_SEED);
        g_autofree char *row = NULL;

        recipe.shape = shape;
        row = describe (&recipe);
        if (!g_strv_contains ((const char *const *) rows, row))
          {
            g_test_message ("Not in codes-v3.txt: %s", row);
            g_test_fail ();
          }
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/fingerprints/version-0", "codes-v0.txt", test_fixture);
  g_test_add_data_func ("/fingerprints/version-3", "codes-v3.txt", test_fixture);
  g_test_add_data_func ("/fingerprints/days", "days.txt", test_fixture);
  g_test_add_func ("/fingerprints/every-shape-is-pinned", test_every_shape_is_pinned);

  return g_test_run ();
}
