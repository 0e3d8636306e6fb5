/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stands in for libFuzzer, and gives a target each of its seeds as a test. */

#include "fuzz.h"

#include <glob.h>

static void
test_input (gconstpointer path)
{
  g_autofree char *contents = NULL;
  g_autofree guint8 *exact = NULL;
  gsize size = 0;

  /* With no NUL after it, so that a read past its end shows. */
  g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
  exact = g_memdup2 (contents, size);

  LLVMFuzzerTestOneInput (exact, size);
}

static void
add_inputs (const char *pattern)
{
  glob_t found;

  if (glob (pattern, 0, NULL, &found) != 0)
    g_error ("Nothing matches %s", pattern);

  for (gsize i = 0; i < found.gl_pathc; i++)
    {
      g_autofree char *name = g_strconcat ("/", found.gl_pathv[i], NULL);

      g_test_add_data_func_full (name, g_strdup (found.gl_pathv[i]), test_input, g_free);
    }

  globfree (&found);
}

/* Its argument is a file of patterns, one to a line. */
int
main (int argc, char **argv)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) patterns = NULL;

  g_test_init (&argc, &argv, NULL);
  LLVMFuzzerInitialize (&argc, &argv);

  g_assert_cmpint (argc, ==, 2);
  g_assert_true (g_file_get_contents (argv[1], &text, NULL, NULL));
  patterns = g_strsplit (g_strchomp (text), "\n", -1);
  for (guint i = 0; patterns[i] != NULL; i++)
    add_inputs (patterns[i]);

  return g_test_run ();
}
