/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/puzzle.h"

/* The part of a command line that says which maze is meant. */
typedef struct MazeRequest MazeRequest;

/* Adds its options, and MAZE, to @context. */
MazeRequest *maze_request_new (GOptionContext *context);
void maze_request_free (MazeRequest *self);

/* The maze that MAZE names or, without one, that the options describe. */
MazePuzzle *maze_request_get_puzzle (MazeRequest *self, GError **error);

/* The shape's name, or the file that it came from. */
char *maze_request_describe_shape (const MazeRequest *self, const MazeRecipe *recipe);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeRequest, maze_request_free)
