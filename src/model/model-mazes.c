/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the model's mazes come from: growth, codes, files and the saved game. */

#include "model/model-private.h"

#include "files/catalogue.h"
#include "files/records.h"

/* The saved game is written often, so it holds only this much of what can be undone. */
#define MAX_SAVED_PAST 50
#define MAX_SAVED_PAST_CELLS 5000000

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

/* A maze with a code can be grown again, so only one without is kept for Undo. That way it is
 * still one Undo away after any number of growths. */
static void
replace (MazeModel *self, MazePuzzle *puzzle, MazeArrival arrival)
{
  MazePuzzle *old = self->puzzle;
  gboolean overwrites = old != NULL && old->code == NULL && !is_blank (old->maze)
                        && !maze_equal (old->maze, puzzle->maze);

  maze_history_drop_future (&self->history);
  if (overwrites)
    maze_history_push (&self->history, old);

  maze_model_set_puzzle (self, puzzle, arrival);
  maze_model_match_options (self);

  if (overwrites)
    g_signal_emit_by_name (self, "overwritten");
}

/* Grows @maze, which is laid out for @recipe, and then goes on to @phase. */
static void
grow (MazeModel *self, Maze *maze, MazeRecipe *recipe, gboolean needs_seed, MazePhase phase)
{
  gboolean shows_growth = phase == MAZE_PHASE_SOLVING && self->animated;
  g_autoptr (GArray) record = shows_growth ? maze_growth_record_new () : NULL;
  g_autoptr (MazePuzzle) puzzle = NULL;

  if (needs_seed)
    maze_grow_new (maze, recipe, self->seeds, record);
  else
    maze_grow (maze, recipe, record);

  puzzle = maze_puzzle_new_grown (maze, recipe);
  self->began_blank = FALSE;
  replace (self, puzzle,
           (MazeArrival) { shows_growth ? MAZE_PHASE_GROWING : phase, record, .is_play = TRUE });
}

/* The options hold only what can be laid out. */
static Maze *
lay_out_options (MazeModel *self, MazeRecipe *recipe)
{
  g_autoptr (Maze) maze = NULL;

  *recipe = *maze_options_get_recipe (self->options);
  maze = maze_catalogue_lay_out (recipe, NULL);

  self->keeps_ends = self->keeps_ends && maze_has_same_cells (maze, self->puzzle->maze);
  if (!self->keeps_ends)
    return g_steal_pointer (&maze);

  recipe->start = self->puzzle->maze->start;
  recipe->finish = self->puzzle->maze->finish;

  return maze_catalogue_lay_out (recipe, NULL);
}

void
maze_model_grow (MazeModel *self)
{
  MazeRecipe recipe;
  g_autoptr (Maze) maze = lay_out_options (self, &recipe);

  grow (self, maze, &recipe, TRUE, MAZE_PHASE_SOLVING);
}

void
maze_model_grow_like (MazeModel *self, const MazeRecipe *recipe)
{
  MazeRecipe seeded = *recipe;
  g_autoptr (Maze) maze = maze_catalogue_lay_out (&seeded, NULL);

  g_return_if_fail (maze != NULL);

  self->keeps_ends = FALSE;
  grow (self, maze, &seeded, TRUE, MAZE_PHASE_SOLVING);
}

void
maze_model_follow_options (MazeModel *self)
{
  gboolean editing = self->phase == MAZE_PHASE_EDITING;
  MazeRecipe recipe;
  g_autoptr (Maze) maze = lay_out_options (self, &recipe);
  g_autoptr (MazePuzzle) blank = NULL;

  if (!editing || !self->began_blank)
    {
      grow (self, maze, &recipe, TRUE, editing ? MAZE_PHASE_EDITING : MAZE_PHASE_SOLVING);
      return;
    }

  /* The dials mean nothing to a blank grid, so they are no reason to wipe it. */
  if (maze_has_same_cells (maze, self->puzzle->maze))
    return;

  maze_open_all (maze);
  blank = maze_puzzle_new_drawn (maze, &recipe);
  replace (self, blank, (MazeArrival) { MAZE_PHASE_EDITING });
}

gboolean
maze_model_open (MazeModel *self, const MazeRecipe *recipe, GError **error)
{
  MazeRecipe exact = *recipe;
  g_autoptr (Maze) maze = maze_catalogue_lay_out (&exact, error);

  if (maze == NULL)
    return FALSE;

  self->keeps_ends = FALSE;
  grow (self, maze, &exact, FALSE, MAZE_PHASE_SOLVING);

  return TRUE;
}

void
maze_model_open_puzzle (MazeModel *self, MazePuzzle *puzzle)
{
  self->keeps_ends = self->began_blank = FALSE;
  replace (self, puzzle, (MazeArrival) { MAZE_PHASE_SOLVING, .is_play = TRUE });
}

GPtrArray *
maze_model_save_game (MazeModel *self)
{
  GPtrArray *moments = g_ptr_array_new_with_free_func (maze_game_format.free);
  MazeMoment *present = maze_moment_new (self->puzzle);
  gsize n_cells = 0;

  for (GList *link = self->history.past.tail; link != NULL; link = link->prev)
    {
      n_cells += ((MazePuzzle *) link->data)->maze->grid->n_cells;
      if (moments->len < MAX_SAVED_PAST && n_cells <= MAX_SAVED_PAST_CELLS)
        g_ptr_array_insert (moments, 0, maze_moment_new (link->data));
    }

  present->editing = self->phase == MAZE_PHASE_EDITING;
  if (maze_attempt_is_under_way (self->attempt)
      || (!maze_attempt_is_over (self->attempt)
          && maze_attempt_get_help (self->attempt) != MAZE_HELP_NONE))
    present->line = maze_run_new (self->attempt, self->now ());
  g_ptr_array_add (moments, present);

  return moments;
}

void
maze_model_restore_game (MazeModel *self, const GPtrArray *moments)
{
  const MazeMoment *present;

  if (moments->len == 0)
    return;

  for (guint i = 0; i + 1 < moments->len; i++)
    maze_history_push (&self->history, ((MazeMoment *) moments->pdata[i])->puzzle);

  present = moments->pdata[moments->len - 1];
  self->keeps_ends = present->puzzle->code == NULL;
  maze_model_set_puzzle (self, present->puzzle,
                         (MazeArrival) { present->editing ? MAZE_PHASE_EDITING : MAZE_PHASE_SOLVING,
                                         .line = present->line });
}
