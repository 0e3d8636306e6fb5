/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/arguments.h"

#include "cli/names.h"
#include "core/error.h"
#include "files/catalogue.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *description;
  const char *value;
} options[MAZE_N_OPTIONS] = {
  /* Translators: commands, options and their values are typed in English. */
  [MAZE_OPTION_LEVEL] = { "level", N_ ("tiny, easy, medium (the default) or hard"), N_ ("LEVEL") },
  [MAZE_OPTION_SIZE] = { "size", N_ ("Cells on a side, or columns by rows"), N_ ("N|WxH") },
  [MAZE_OPTION_TWISTY] = { "twisty", N_ ("How often corridors turn"), "0-4" },
  [MAZE_OPTION_SHORTCUTS] = { "shortcuts", N_ ("How many loops there are"), "0-4" },
  [MAZE_OPTION_BRANCHES] = { "branches", N_ ("How often corridors fork"), "0-4" },
  [MAZE_OPTION_SHAPE] = { "shape", N_ ("A name from “list shapes”, a picture or a shape file"),
                          N_ ("SHAPE") },
  [MAZE_OPTION_TEXT] = { "text", N_ ("Letters to grow the maze in"), N_ ("TEXT") },
  [MAZE_OPTION_GRID] = { "grid", N_ ("A name from “list grids”"), N_ ("GRID") },
  [MAZE_OPTION_ALGORITHM] = { "algorithm", N_ ("A name from “list algorithms”"), N_ ("ALGORITHM") },
  [MAZE_OPTION_SEED] = { "seed", N_ ("Grow exactly this seed"), "0-33554431" },
  [MAZE_OPTION_START] = { "start", N_ ("The column and row of S from 0, or its pixel in a picture"),
                          "X,Y" },
  [MAZE_OPTION_FINISH] = { "finish", N_ ("The same for F"), "X,Y" },
  [MAZE_OPTION_DATE] = { "date", N_ ("That day’s maze"), N_ ("YYYY-MM-DD") },
};

MazeArguments *
maze_arguments_new (GOptionContext *context)
{
  MazeArguments *self = g_new0 (MazeArguments, 1);
  GOptionEntry entries[MAZE_N_OPTIONS + 3] = {
    [MAZE_N_OPTIONS] = { "today", 0, 0, G_OPTION_ARG_NONE, &self->today, N_ ("Today’s Maze"),
                         NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->words, NULL, N_ ("[MAZE]") },
  };

  /* As file names, they are taken byte for byte whatever the locale. */
  for (guint i = 0; i < MAZE_N_OPTIONS; i++)
    entries[i] = (GOptionEntry) {
      .long_name = options[i].name,
      .arg = G_OPTION_ARG_FILENAME,
      .arg_data = &self->values[i],
      .description = options[i].description,
      .arg_description = options[i].value,
    };
  g_option_context_add_main_entries (context, entries, textdomain (NULL));

  return self;
}

void
maze_arguments_free (MazeArguments *self)
{
  for (guint i = 0; i < MAZE_N_OPTIONS; i++)
    g_free (self->values[i]);
  g_strfreev (self->words);
  g_clear_pointer (&self->outline, maze_outline_unref);
  g_free (self);
}

const char *
maze_option_get_name (MazeOption option)
{
  return options[option].name;
}

gboolean
maze_refuse_option (const char *name, const char *expected, const char *value, GError **error)
{
  /* Translators: an option's name, what it takes, and what it was given. */
  return maze_fail (error, MAZE_ERROR_INVALID, _ ("--%s takes %s, not “%s”."), name, expected,
                    value);
}

gboolean
maze_arguments_refuse (const MazeArguments *self, MazeOption option, const char *expected,
                       GError **error)
{
  return maze_refuse_option (options[option].name, expected, self->values[option], error);
}

static gboolean
parse_number (const char *text, guint most, guint *number)
{
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, 0, most, &value, NULL))
    return FALSE;

  *number = (guint) value;

  return TRUE;
}

static gboolean
parse_pair (const char *text, const char *separators, guint *first, guint *second)
{
  g_auto (GStrv) parts = g_strsplit_set (text, separators, -1);

  return g_strv_length (parts) == 2 && parse_number (g_strstrip (parts[0]), G_MAXINT, first)
         && parse_number (g_strstrip (parts[1]), G_MAXINT, second);
}

gboolean
maze_parse_position (const char *text, guint *x, guint *y)
{
  return parse_pair (text, ",", x, y);
}

gboolean
maze_read_number_option (const char *name, const char *value, guint least, guint most,
                         guint *number, GError **error)
{
  /* Translators: this and its like follow “--OPTION takes”. */
  g_autofree char *expected = g_strdup_printf (_ ("a whole number from %u to %u"), least, most);

  return value == NULL || (parse_number (value, most, number) && *number >= least)
         || maze_refuse_option (name, expected, value, error);
}

static gboolean
read_number (const MazeArguments *self, MazeOption option, guint most, guint *number,
             GError **error)
{
  return maze_read_number_option (options[option].name, self->values[option], 0, most, number,
                                  error);
}

static gboolean
read_name (const MazeArguments *self, MazeOption option, MazeNameFunc get_name, guint *number,
           GError **error)
{
  g_autofree char *names = NULL;

  if (self->values[option] == NULL || maze_names_find (get_name, self->values[option], number))
    return TRUE;

  names = maze_names_join (get_name, ", ");

  return maze_arguments_refuse (self, option, names, error);
}

static gboolean
read_level (const MazeArguments *self, MazeRecipe *recipe, GError **error)
{
  const MazeLevel *level = maze_level_for_name (
      self->values[MAZE_OPTION_LEVEL] != NULL ? self->values[MAZE_OPTION_LEVEL] : "medium");

  if (level == NULL)
    return maze_arguments_refuse (self, MAZE_OPTION_LEVEL, _ ("tiny, easy, medium or hard"), error);

  *recipe = maze_recipe_for_level (level);

  return TRUE;
}

static gboolean
read_size (const MazeArguments *self, MazeRecipe *recipe, GError **error)
{
  const char *text = self->values[MAZE_OPTION_SIZE];

  if (text == NULL || parse_pair (text, "xX", &recipe->columns, &recipe->rows))
    return TRUE;
  if (!parse_number (text, G_MAXINT, &recipe->columns))
    return maze_arguments_refuse (self, MAZE_OPTION_SIZE, _ ("a size such as 21 or 30x20"), error);

  recipe->rows = recipe->columns;

  return TRUE;
}

static gboolean
check_dials (const MazeArguments *self, const MazeRecipe *recipe, GError **error)
{
  static const MazeOption dials[MAZE_N_DIALS] = { MAZE_OPTION_TWISTY, MAZE_OPTION_SHORTCUTS,
                                                  MAZE_OPTION_BRANCHES };
  const MazeAlgorithm *algorithm = maze_algorithm_for_number (recipe->algorithm);

  for (MazeDial dial = 0; dial < MAZE_N_DIALS; dial++)
    {
      const char *objection = maze_algorithm_get_objection (algorithm, dial);

      /* Translators: a dial's name, an algorithm's, and a sentence that says why. */
      if (objection != NULL && self->values[dials[dial]] != NULL)
        return maze_fail (error, MAZE_ERROR_INVALID, _ ("--%s can’t go with --algorithm %s. %s"),
                          options[dials[dial]].name, algorithm->name, objection);
    }

  return TRUE;
}

static gboolean
read_shape (MazeArguments *self, MazeRecipe *recipe, GError **error)
{
  const char *text = self->values[MAZE_OPTION_SHAPE];
  g_autoptr (GFile) file = NULL;

  if (text == NULL || maze_catalogue_find (text, &recipe->shape))
    return TRUE;
  if (strpbrk (text, "./") == NULL && !g_file_test (text, G_FILE_TEST_EXISTS))
    return maze_arguments_refuse (
        self, MAZE_OPTION_SHAPE, _ ("a name from “list shapes”, a picture or a shape file"), error);

  recipe->shape = MAZE_SHAPE_CUSTOM;
  file = g_file_new_for_path (text);
  self->outline = maze_outline_new_for_file (file, NULL, error);

  return self->outline != NULL;
}

static gboolean
read_text (MazeArguments *self, MazeRecipe *recipe, GError **error)
{
  if (self->values[MAZE_OPTION_TEXT] == NULL)
    return TRUE;
  if (self->values[MAZE_OPTION_SHAPE] != NULL)
    return maze_fail (error, MAZE_ERROR_INVALID, _ ("--%s can’t go with --%s."), "text", "shape");

  recipe->shape = MAZE_SHAPE_CUSTOM;
  self->outline = maze_outline_new_for_text (self->values[MAZE_OPTION_TEXT], error);

  return self->outline != NULL;
}

static gboolean
read_cell (const MazeArguments *self, MazeOption option, const MazeRecipe *recipe, MazeCell *cell,
           GError **error)
{
  g_autoptr (MazeGrid) grid = NULL;
  g_autofree char *expected = NULL;
  guint column = 0, row = 0, last_row = 0;
  gboolean is_pair;

  if (self->values[option] == NULL)
    return TRUE;

  grid = maze_grid_new (maze_recipe_get_grid_kind (recipe), recipe->columns, recipe->rows);
  is_pair = maze_parse_position (self->values[option], &column, &row);
  if (is_pair && column < maze_grid_get_row_length (grid, row))
    {
      *cell = maze_grid_get_row_start (grid, row) + column;
      return TRUE;
    }

  while (maze_grid_get_row_length (grid, last_row + 1) > 0)
    last_row++;

  if (maze_grid_get_row_length (grid, 0) == maze_grid_get_row_length (grid, last_row))
    expected = g_strdup_printf (_ ("a column and row from 0,0 to %u,%u"),
                                maze_grid_get_row_length (grid, 0) - 1, last_row);
  else
    /* Translators: the last ring, the ring that was asked for, and its last cell. */
    expected = g_strdup_printf (_ ("a row from 0 to %u, and in row %u a column from 0 to %u"),
                                last_row, MIN (row, last_row),
                                maze_grid_get_row_length (grid, MIN (row, last_row)) - 1);

  return maze_arguments_refuse (self, option, expected, error);
}

static gboolean
fit_size (const MazeArguments *self, MazeRecipe *recipe, gboolean enlarges, GError **error)
{
  if (recipe->shape != MAZE_SHAPE_NONE && !maze_recipe_check_for_shapes (recipe, error))
    return FALSE;

  if (enlarges && MIN (recipe->columns, recipe->rows) >= MAZE_MIN_SIZE)
    maze_recipe_set_shape (recipe, recipe->shape);

  if (self->outline != NULL)
    return maze_outline_fit (self->outline, recipe, error);
  if (!maze_recipe_check_size (recipe, error))
    return FALSE;

  maze_recipe_even_out (recipe);

  return TRUE;
}

gboolean
maze_arguments_read_recipe (MazeArguments *self, gboolean enlarges, MazeRecipe *recipe,
                            GError **error)
{
  return read_level (self, recipe, error) && read_size (self, recipe, error)
         && read_number (self, MAZE_OPTION_TWISTY, MAZE_MAX_DIAL, &recipe->dials.twisty, error)
         && read_number (self, MAZE_OPTION_SHORTCUTS, MAZE_MAX_DIAL, &recipe->dials.shortcuts,
                         error)
         && read_number (self, MAZE_OPTION_BRANCHES, MAZE_MAX_DIAL, &recipe->dials.branches, error)
         && read_number (self, MAZE_OPTION_SEED, MAZE_MAX_SEED, &recipe->seed, error)
         && read_name (self, MAZE_OPTION_GRID, maze_names_get_grid, &recipe->grid, error)
         && read_name (self, MAZE_OPTION_ALGORITHM, maze_names_get_algorithm, &recipe->algorithm,
                       error)
         && check_dials (self, recipe, error) && read_text (self, recipe, error)
         && read_shape (self, recipe, error) && fit_size (self, recipe, enlarges, error)
         && read_cell (self, MAZE_OPTION_START, recipe, &recipe->start, error)
         && read_cell (self, MAZE_OPTION_FINISH, recipe, &recipe->finish, error);
}

char *
maze_arguments_describe_shape (const MazeArguments *self, const MazeRecipe *recipe)
{
  if (self->values[MAZE_OPTION_TEXT] != NULL)
    return g_strdup (self->outline->title);
  if (self->outline != NULL)
    return g_filename_display_basename (self->values[MAZE_OPTION_SHAPE]);

  return g_strdup (maze_catalogue_get_name (recipe->shape));
}
