/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/arguments.h"

/* The maze in a picture, with --start and --finish taken as pixels. */
MazePuzzle *maze_request_picture (const MazeArguments *arguments, GFile *file, GError **error);
