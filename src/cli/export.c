/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands.h"

#include "cli/request.h"
#include "core/error.h"
#include "core/search.h"
#include "files/maze-file.h"

#include <glib/gi18n.h>

static gboolean
check_output (const char *path, GError **error)
{
  if (path == NULL)
    return maze_fail (error, MAZE_ERROR_INVALID, _ ("export needs a file to write: add -o FILE."));
  if (!maze_file_has_suffix (path))
    return maze_fail (error, MAZE_ERROR_INVALID, _ ("-o takes a name that ends in %s, not “%s”."),
                      MAZE_FILE_SUFFIX, path);

  return TRUE;
}

MazeExit
maze_command_export (int argc, char **argv, GString *output, GError **error)
{
  g_autofree char *path = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path, N_ ("The file to write"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (MazeRequest) request = maze_request_new (context);
  g_autoptr (MazePuzzle) puzzle = NULL;
  g_autoptr (GFile) file = NULL;

  g_option_context_set_summary (context, _ ("Writes a maze to a .maze file."));
  g_option_context_add_main_entries (context, entries, textdomain (NULL));
  if (!g_option_context_parse (context, &argc, &argv, error) || !check_output (path, error))
    return MAZE_EXIT_FAILED;

  puzzle = maze_request_get_puzzle (request, error);
  file = g_file_new_for_path (path);
  if (puzzle == NULL || !maze_file_save (file, puzzle, error))
    return MAZE_EXIT_FAILED;

  return maze_count_route_steps (puzzle->maze) != MAZE_UNREACHED ? MAZE_EXIT_DONE
                                                                 : MAZE_EXIT_NO_ROUTE;
}
