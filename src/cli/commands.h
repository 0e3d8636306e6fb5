/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef enum
{
  MAZE_EXIT_DONE,
  MAZE_EXIT_NO_ROUTE,
  MAZE_EXIT_FAILED,
} MazeExit;

/* Each takes the arguments from its own name on, appends what it prints to @output, and sets
 * @error if it returns MAZE_EXIT_FAILED. */
MazeExit maze_command_solve (int argc, char **argv, GString *output, GError **error);
MazeExit maze_command_export (int argc, char **argv, GString *output, GError **error);
MazeExit maze_command_pack (int argc, char **argv, GString *output, GError **error);
MazeExit maze_command_list (int argc, char **argv, GString *output, GError **error);
