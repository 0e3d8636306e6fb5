/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the model's mazes come from: growth, codes and files. */

#include "model/model-private.h"

#include "files/catalogue.h"

void
maze_model_match_options (MazeModel *self)
{
  MazeRecipe recipe = self->puzzle->recipe;

  if (self->options_are_locked || recipe.shape == MAZE_SHAPE_CUSTOM)
    return;

  if (self->puzzle->code == NULL)
    recipe.dials = maze_options_get_recipe (self->options)->dials;

  maze_options_set_recipe (self->options, &recipe);
}

void
maze_model_update_outline (MazeModel *self, const MazePuzzle *old, MazeOutline *known)
{
  g_autoptr (MazeOutline) last = g_steal_pointer (&self->outline);

  if (known == NULL && last != NULL && self->puzzle->recipe.shape == MAZE_SHAPE_CUSTOM
      && maze_has_same_cells (old->maze, self->puzzle->maze))
    known = last;
  if (known == NULL)
    known = maze_own_shapes_recognise (maze_options_get_own_shapes (self->options), self->puzzle);

  self->outline = known != NULL ? maze_outline_ref (known) : NULL;
}

MazeOutline *
maze_model_get_outline (MazeModel *self)
{
  return self->outline;
}

void
maze_model_lock_options (MazeModel *self, gboolean locked)
{
  self->options_are_locked = locked;
}

static gboolean
is_blank (const Maze *maze)
{
  g_autoptr (Maze) blank = maze_copy (maze);

  maze_open_all (blank);

  return maze_equal (blank, maze);
}

/* Any other maze can be grown or opened again, so only a drawing is kept for Undo. That way it is
 * still one Undo away after any number of growths. */
static void
replace (MazeModel *self, MazePuzzle *puzzle, MazeArrival arrival)
{
  MazePuzzle *old = self->puzzle;
  gboolean overwrites =
      self->is_edited && old->code == NULL && !maze_equal (old->maze, puzzle->maze);
  gboolean is_a_loss = overwrites && !is_blank (old->maze);

  maze_history_drop_future (&self->history);
  if (overwrites)
    maze_history_push (&self->history, old);

  maze_model_set_puzzle (self, puzzle, arrival);
  maze_model_match_options (self);

  if (is_a_loss)
    g_signal_emit_by_name (self, "overwritten");
}

/* Grows @maze, which is laid out for @recipe, on the way to the phase of @arrival. */
static void
grow (MazeModel *self, Maze *maze, MazeRecipe *recipe, gboolean needs_seed, MazeArrival arrival)
{
  gboolean shows_growth = arrival.phase == MAZE_PHASE_SOLVING && self->animated;
  g_autoptr (GArray) record = shows_growth ? maze_growth_record_new () : NULL;
  g_autoptr (MazePuzzle) puzzle = NULL;

  if (needs_seed)
    maze_grow_new (maze, recipe, self->seeds, record);
  else
    maze_grow (maze, recipe, record);

  puzzle = maze_puzzle_new_grown (maze, recipe);
  arrival.phase = shows_growth ? MAZE_PHASE_GROWING : arrival.phase;
  arrival.growth = record;
  arrival.is_play = TRUE;
  replace (self, puzzle, arrival);
}

/* A shape file may draw nothing at some sizes. Then the board is plain, and @outline is cleared. */
static Maze *
lay_out (MazeRecipe *recipe, MazeOutline **outline)
{
  Maze *maze = *outline != NULL ? maze_outline_lay_out (*outline, recipe, NULL) : NULL;

  if (maze != NULL)
    return maze;

  *outline = NULL;
  if (recipe->shape == MAZE_SHAPE_CUSTOM)
    recipe->shape = MAZE_SHAPE_NONE;

  return maze_catalogue_lay_out (recipe, NULL);
}

/* The options hold only what can be laid out. */
static Maze *
lay_out_options (MazeModel *self, MazeRecipe *recipe, MazeOutline **outline)
{
  g_autoptr (Maze) maze = NULL;

  *recipe = *maze_options_get_recipe (self->options);
  *outline = maze_options_get_outline (self->options);
  maze = lay_out (recipe, outline);

  if (!self->is_edited || !maze_has_same_cells (maze, self->puzzle->maze))
    return g_steal_pointer (&maze);

  recipe->start = self->puzzle->maze->start;
  recipe->finish = self->puzzle->maze->finish;

  return lay_out (recipe, outline);
}

static void
grow_options (MazeModel *self, MazePhase phase)
{
  MazeRecipe recipe;
  MazeOutline *outline;
  g_autoptr (Maze) maze = lay_out_options (self, &recipe, &outline);

  grow (self, maze, &recipe, TRUE,
        (MazeArrival) { phase, .outline = outline, .is_edited = recipe.start != MAZE_NO_CELL });
}

void
maze_model_grow (MazeModel *self)
{
  grow_options (self, MAZE_PHASE_SOLVING);
}

void
maze_model_grow_in (MazeModel *self, const MazeRecipe *recipe, MazeOutline *outline)
{
  MazeRecipe seeded = *recipe;
  g_autoptr (Maze) maze = NULL;

  if (outline != NULL)
    maze_recipe_set_shape (&seeded, MAZE_SHAPE_CUSTOM);

  maze = lay_out (&seeded, &outline);
  g_return_if_fail (maze != NULL);

  grow (self, maze, &seeded, TRUE, (MazeArrival) { MAZE_PHASE_SOLVING, .outline = outline });
}

static void
lay_out_blank (MazeModel *self)
{
  MazeRecipe recipe;
  MazeOutline *outline;
  g_autoptr (Maze) maze = lay_out_options (self, &recipe, &outline);
  g_autoptr (MazePuzzle) blank = NULL;

  /* The dials mean nothing to a blank grid, so they are no reason to wipe it. */
  if (maze_has_same_cells (maze, self->puzzle->maze))
    return;

  maze_open_all (maze);
  blank = maze_puzzle_new_drawn (maze, &recipe);
  replace (self, blank,
           (MazeArrival) { MAZE_PHASE_EDITING, .outline = outline, .began_blank = TRUE });
}

void
maze_model_follow_options (MazeModel *self)
{
  if (self->phase != MAZE_PHASE_EDITING)
    maze_model_grow (self);
  else if (self->began_blank)
    lay_out_blank (self);
  else
    grow_options (self, MAZE_PHASE_EDITING);
}

gboolean
maze_model_open (MazeModel *self, const MazeRecipe *recipe, GError **error)
{
  MazeRecipe exact = *recipe;
  g_autoptr (Maze) maze = maze_catalogue_lay_out (&exact, error);

  if (maze == NULL)
    return FALSE;

  grow (self, maze, &exact, FALSE, (MazeArrival) { MAZE_PHASE_SOLVING });

  return TRUE;
}

void
maze_model_open_puzzle (MazeModel *self, MazePuzzle *puzzle)
{
  replace (self, puzzle, (MazeArrival) { MAZE_PHASE_SOLVING, .is_play = TRUE });
}
