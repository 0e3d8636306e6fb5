/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recipe.h"

/* The part of a command line that says which maze is meant. */
typedef struct MazeRequest MazeRequest;

/* Adds its options to @context. */
MazeRequest *maze_request_new (GOptionContext *context);
void maze_request_free (MazeRequest *self);

/* Grows the maze that @text holds the code of or, if that is NULL, the one the options describe. */
Maze *maze_request_grow (MazeRequest *self, const char *text, MazeRecipe *recipe, GError **error);

/* The shape's name, or the file that it came from. */
char *maze_request_describe_shape (const MazeRequest *self, const MazeRecipe *recipe);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeRequest, maze_request_free)
