/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/album.h"
#include "model/model.h"
#include "model/storage.h"

/* Keeps each maze that a model finishes, and gives the model its ghosts.
 *
 * Properties: “empty”; and “favourite”, which is whether the model's maze is one. Only a maze that
 * is kept can be made one.
 *
 * Signals:
 *   changed ()    The lists may differ.
 *   displaced ()  A new favourite took another's place. */
#define MAZE_TYPE_MY_MAZES (maze_my_mazes_get_type ())
G_DECLARE_FINAL_TYPE (MazeMyMazes, maze_my_mazes, MAZE, MY_MAZES, GObject)

/* @storage is of maze_album_format, and hasn't yet said what it read. */
MazeMyMazes *maze_my_mazes_new (MazeModel *model, MazeStorage *storage);

/* See maze_album_list(). */
GPtrArray *maze_my_mazes_list (MazeMyMazes *self, MazeList list);

gboolean maze_my_mazes_is_favourite (MazeMyMazes *self, const Maze *maze);
void maze_my_mazes_set_favourite (MazeMyMazes *self, const Maze *maze, gboolean favourite);

/* Puts back the favourite that was last displaced, in place of the one that did it. */
void maze_my_mazes_undo_displacement (MazeMyMazes *self);

/* Fails if the file has to be left as it is. */
gboolean maze_my_mazes_forget (MazeMyMazes *self, GError **error);
