/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/picture.h"

#include "core/error.h"
#include "scan/file.h"

#include <glib/gi18n.h>

static gboolean
read_pixel (const MazeArguments *arguments, MazeOption option, const MazeReading *reading,
            MazeCell *cell, GError **error)
{
  g_autofree char *expected =
      g_strdup_printf (_ ("a pixel from 0,0 to %u,%u"), reading->width - 1, reading->height - 1);
  guint x, y;

  if (arguments->values[option] == NULL)
    return TRUE;

  *cell = maze_parse_position (arguments->values[option], &x, &y)
              ? maze_reading_get_cell_at (reading, (int) x, (int) y)
              : MAZE_NO_CELL;

  return *cell != MAZE_NO_CELL || maze_arguments_refuse (arguments, option, expected, error);
}

/* A grid has corners to fall back on. Anywhere else, a guess would be no answer at all. */
static gboolean
check_ends (const MazeArguments *arguments, const MazeReading *reading, GError **error)
{
  gboolean has_start = reading->has_start || arguments->values[MAZE_OPTION_START] != NULL;
  gboolean has_finish = reading->has_finish || arguments->values[MAZE_OPTION_FINISH] != NULL;

  if (!maze_is_pictured (reading->maze) || (has_start && has_finish))
    return TRUE;

  return maze_fail (error, MAZE_ERROR_INVALID, "%s",
                    has_start ? _ ("The picture shows no finish: give its pixel with --finish X,Y.")
                    : has_finish
                        ? _ ("The picture shows no start: give its pixel with --start X,Y.")
                        : _ ("The picture shows no start or finish: give their pixels with --start "
                             "X,Y and --finish X,Y."));
}

MazePuzzle *
maze_request_picture (const MazeArguments *arguments, GFile *file, GError **error)
{
  g_autoptr (MazeReading) reading = maze_scan_file (file, error);
  MazeCell start, finish;

  if (reading == NULL || !check_ends (arguments, reading, error))
    return NULL;

  start = reading->maze->start;
  finish = reading->maze->finish;
  if (!read_pixel (arguments, MAZE_OPTION_START, reading, &start, error)
      || !read_pixel (arguments, MAZE_OPTION_FINISH, reading, &finish, error))
    return NULL;

  if (start == finish)
    {
      maze_fail (error, MAZE_ERROR_INVALID, _ ("The start and the finish can’t share a cell."));
      return NULL;
    }

  return maze_reading_make_puzzle (reading, start, finish);
}
