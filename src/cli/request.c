/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/request.h"

#include "cli/names.h"
#include "core/code.h"
#include "core/daily.h"
#include "core/error.h"
#include "core/growth.h"
#include "files/catalogue.h"
#include "files/maze-file.h"

#include <glib/gi18n.h>

/* Every option is taken as text, so that a bad value gets our own message. */
enum
{
  LEVEL,
  SIZE,
  TWISTY,
  SHORTCUTS,
  BRANCHES,
  SHAPE,
  GRID,
  ALGORITHM,
  SEED,
  START,
  FINISH,
  DATE,
  N_OPTIONS
};

static const struct
{
  const char *name;
  const char *description;
  const char *value;
} options[N_OPTIONS] = {
  [LEVEL] = { "level", N_ ("tiny, easy, medium (the default) or hard"), N_ ("LEVEL") },
  [SIZE] = { "size", N_ ("Cells on a side, or columns by rows"), N_ ("N|WxH") },
  [TWISTY] = { "twisty", N_ ("How often corridors turn"), "0-4" },
  [SHORTCUTS] = { "shortcuts", N_ ("How many loops there are"), "0-4" },
  [BRANCHES] = { "branches", N_ ("How often corridors fork"), "0-4" },
  [SHAPE] = { "shape", N_ ("A name from “list shapes”, or a shape file"), N_ ("SHAPE") },
  [GRID] = { "grid", N_ ("A name from “list grids”"), N_ ("GRID") },
  [ALGORITHM] = { "algorithm", N_ ("A name from “list algorithms”"), N_ ("ALGORITHM") },
  [SEED] = { "seed", N_ ("Grow exactly this seed"), "0-33554431" },
  [START] = { "start", N_ ("The column and row of S, from 0"), "X,Y" },
  [FINISH] = { "finish", N_ ("The column and row of F, from 0"), "X,Y" },
  [DATE] = { "date", N_ ("That day’s maze"), N_ ("YYYY-MM-DD") },
};

struct MazeRequest
{
  char *values[N_OPTIONS];
  gboolean today;
  GStrv words;
  MazeShape *shape_from_file;
};

MazeRequest *
maze_request_new (GOptionContext *context)
{
  MazeRequest *self = g_new0 (MazeRequest, 1);
  GOptionEntry entries[N_OPTIONS + 3] = {
    [N_OPTIONS] = { "today", 0, 0, G_OPTION_ARG_NONE, &self->today, N_ ("Today’s Maze"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->words, NULL, N_ ("[MAZE]") },
  };

  /* As file names, they are taken byte for byte whatever the locale. */
  for (guint i = 0; i < N_OPTIONS; i++)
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
maze_request_free (MazeRequest *self)
{
  for (guint i = 0; i < N_OPTIONS; i++)
    g_free (self->values[i]);
  g_strfreev (self->words);
  g_clear_pointer (&self->shape_from_file, maze_shape_free);
  g_free (self);
}

static gboolean
refuse (const MazeRequest *self, guint option, const char *expected, GError **error)
{
  /* Translators: an option's name, what it takes, and what it was given. */
  return maze_fail (error, MAZE_ERROR_INVALID, _ ("--%s takes %s, not “%s”."), options[option].name,
                    expected, self->values[option]);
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

static gboolean
read_number (const MazeRequest *self, guint option, guint most, guint *number, GError **error)
{
  g_autofree char *expected = g_strdup_printf (_ ("a whole number from 0 to %u"), most);

  return self->values[option] == NULL || parse_number (self->values[option], most, number)
         || refuse (self, option, expected, error);
}

static gboolean
read_name (const MazeRequest *self, guint option, MazeNameFunc get_name, guint *number,
           GError **error)
{
  g_autofree char *names = NULL;

  if (self->values[option] == NULL || maze_names_find (get_name, self->values[option], number))
    return TRUE;

  names = maze_names_join (get_name, ", ");

  return refuse (self, option, names, error);
}

static gboolean
read_level (const MazeRequest *self, MazeRecipe *recipe, GError **error)
{
  const MazeLevel *level =
      maze_level_for_name (self->values[LEVEL] != NULL ? self->values[LEVEL] : "medium");

  if (level == NULL)
    return refuse (self, LEVEL, _ ("tiny, easy, medium or hard"), error);

  *recipe = maze_recipe_for_level (level);

  return TRUE;
}

static gboolean
read_size (const MazeRequest *self, MazeRecipe *recipe, GError **error)
{
  const char *text = self->values[SIZE];

  if (text == NULL || parse_pair (text, "xX", &recipe->columns, &recipe->rows))
    return TRUE;
  if (!parse_number (text, G_MAXINT, &recipe->columns))
    return refuse (self, SIZE, _ ("a size such as 21 or 30x20"), error);

  recipe->rows = recipe->columns;

  return TRUE;
}

static gboolean
read_shape (MazeRequest *self, MazeRecipe *recipe, GError **error)
{
  const char *text = self->values[SHAPE];

  if (text == NULL || maze_catalogue_find (text, &recipe->shape))
    return TRUE;
  if (strpbrk (text, "./") == NULL && !g_file_test (text, G_FILE_TEST_EXISTS))
    return refuse (self, SHAPE, _ ("a name from “list shapes” or a shape file"), error);

  recipe->shape = MAZE_SHAPE_CUSTOM;
  self->shape_from_file = maze_shape_load (text, error);

  return self->shape_from_file != NULL;
}

static gboolean
read_cell (const MazeRequest *self, guint option, const MazeRecipe *recipe, MazeCell *cell,
           GError **error)
{
  g_autofree char *expected = g_strdup_printf (_ ("a column and row from 0,0 to %u,%u"),
                                               recipe->columns - 1, recipe->rows - 1);
  guint column, row;

  if (self->values[option] == NULL)
    return TRUE;
  if (!parse_pair (self->values[option], ",", &column, &row) || column >= recipe->columns
      || row >= recipe->rows)
    return refuse (self, option, expected, error);

  *cell = row * recipe->columns + column;

  return TRUE;
}

static gboolean
read_options (MazeRequest *self, MazeRecipe *recipe, GError **error)
{
  return read_level (self, recipe, error) && read_size (self, recipe, error)
         && read_number (self, TWISTY, MAZE_MAX_DIAL, &recipe->dials.twisty, error)
         && read_number (self, SHORTCUTS, MAZE_MAX_DIAL, &recipe->dials.shortcuts, error)
         && read_number (self, BRANCHES, MAZE_MAX_DIAL, &recipe->dials.branches, error)
         && read_number (self, SEED, MAZE_MAX_SEED, &recipe->seed, error)
         && read_name (self, GRID, maze_names_get_grid, &recipe->grid, error)
         && read_name (self, ALGORITHM, maze_algorithm_name, &recipe->algorithm, error)
         && read_shape (self, recipe, error) && maze_recipe_check_size (recipe, error)
         && read_cell (self, START, recipe, &recipe->start, error)
         && read_cell (self, FINISH, recipe, &recipe->finish, error);
}

static gboolean
read_date (const MazeRequest *self, MazeRecipe *recipe, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  GDate date = maze_date_of (now);

  if (self->values[DATE] != NULL && !maze_date_parse (self->values[DATE], &date))
    return refuse (self, DATE, _ ("a real day, written like 2026-12-25"), error);

  *recipe = maze_recipe_for_date (&date);

  return TRUE;
}

static gboolean
read_code (const char *text, MazeRecipe *recipe, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autofree char *our_code = NULL;

  if (maze_catalogue_find_code (text, recipe, &fault))
    return TRUE;
  if (fault->code != MAZE_ERROR_WEB_SHAPE)
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }

  our_code = maze_code_write (recipe);

  /* Translators: the first %s is like “This is a heart maze from the web edition”. */
  return maze_fail (error, MAZE_ERROR_WEB_SHAPE,
                    _ ("%s, whose drawing differs from ours; for ours, with the same size and "
                       "dials, use %s."),
                    fault->message, our_code);
}

/* A code, a file or a date settles everything, so any other option would be silently ignored. */
static gboolean
check_alone (const MazeRequest *self, gboolean has_file, GError **error)
{
  gboolean has_maze = self->words != NULL;
  const char *other = has_maze && self->today ? "today" : NULL;

  for (guint i = 0; i < N_OPTIONS; i++)
    if (self->values[i] != NULL && (i != DATE || has_maze))
      other = options[i].name;

  if (other == NULL)
    return TRUE;

  return maze_fail (error, MAZE_ERROR_INVALID,
                    has_file   ? _ ("A file settles the whole maze, so it can’t go with --%s.")
                    : has_maze ? _ ("A code settles the whole maze, so it can’t go with --%s.")
                               : _ ("The day settles the whole maze, so it can’t go with --%s."),
                    other);
}

static MazePuzzle *
grow (const MazeRequest *self, MazeRecipe recipe, gboolean has_seed, GError **error)
{
  g_autoptr (Maze) maze = self->shape_from_file != NULL
                              ? maze_recipe_lay_out (&recipe, self->shape_from_file->drawing, error)
                              : maze_catalogue_lay_out (&recipe, error);
  g_autoptr (GRand) seeds = has_seed ? NULL : g_rand_new ();

  if (maze == NULL)
    return NULL;

  if (has_seed)
    maze_grow (maze, &recipe, NULL);
  else
    maze_grow_new (maze, &recipe, seeds, NULL);

  return maze_puzzle_new_grown (maze, &recipe);
}

MazePuzzle *
maze_request_get_puzzle (MazeRequest *self, GError **error)
{
  /* A code typed with spaces arrives as several words. */
  g_autofree char *text = self->words != NULL ? g_strjoinv (" ", self->words) : NULL;
  g_autofree char *folder = g_get_current_dir ();
  g_autoptr (GFile) file = text != NULL ? maze_file_for_argument (text, folder) : NULL;
  MazeRecipe recipe = { 0 };

  if (text == NULL && !self->today && self->values[DATE] == NULL)
    return read_options (self, &recipe, error)
               ? grow (self, recipe, self->values[SEED] != NULL, error)
               : NULL;

  if (!check_alone (self, file != NULL, error))
    return NULL;
  if (file != NULL)
    return maze_file_load (file, error);
  if (text != NULL ? read_code (text, &recipe, error) : read_date (self, &recipe, error))
    return grow (self, recipe, TRUE, error);

  return NULL;
}

char *
maze_request_describe_shape (const MazeRequest *self, const MazeRecipe *recipe)
{
  if (self->shape_from_file != NULL)
    return g_filename_display_basename (self->values[SHAPE]);

  return g_strdup (maze_catalogue_get_name (recipe->shape));
}
