/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/recipe.h"

typedef enum
{
  MAZE_GROWTH_CARVE,    /* A wall falls, and the tip moves into a fresh cell. */
  MAZE_GROWTH_RETREAT,  /* The tip backs out of a cell that has nowhere left to go. */
  MAZE_GROWTH_SHORTCUT, /* A wall falls between two cells that were joined already. */
} MazeGrowthKind;

/* Afterwards the tip is at @to. */
typedef struct
{
  guint kind : 2;
  guint from : 30;
  MazeCell to;
} MazeGrowthEvent;

GArray *maze_growth_record_new (void);

/* Grows the recipe's own seed in @maze, which has every wall up. What happened is appended to
 * @record, unless that is NULL. */
void maze_grow (Maze *maze, const MazeRecipe *recipe, GArray *record);

/* Like maze_grow(), but tries seeds from @seeds until the maze isn't too easy, and leaves the one
 * that it kept in @recipe. */
void maze_grow_new (Maze *maze, MazeRecipe *recipe, GRand *seeds, GArray *record);

/* Is told now and then what share of a long growth is done. It returns FALSE to stop it. */
typedef struct
{
  gboolean (*carries_on) (double share, gpointer data);
  gpointer data;
} MazeGrowthWatcher;

/* maze_grow() if @seeds is NULL, and otherwise maze_grow_new(). Returns FALSE, with @maze half
 * grown, if @watcher stopped it. */
gboolean maze_grow_watched (Maze *maze, MazeRecipe *recipe, GRand *seeds, GArray *record,
                            const MazeGrowthWatcher *watcher);

/* The fewest steps from S to F that shortcuts may leave, and that a new maze aims for. */
guint maze_get_floor (const MazeRecipe *recipe);
