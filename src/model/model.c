/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/model-private.h"

G_DEFINE_ENUM_TYPE (MazePhase, maze_phase, G_DEFINE_ENUM_VALUE (MAZE_PHASE_EMPTY, "empty"),
                    G_DEFINE_ENUM_VALUE (MAZE_PHASE_GROWING, "growing"),
                    G_DEFINE_ENUM_VALUE (MAZE_PHASE_SOLVING, "solving"),
                    G_DEFINE_ENUM_VALUE (MAZE_PHASE_SEARCHING, "searching"),
                    G_DEFINE_ENUM_VALUE (MAZE_PHASE_FINISHED, "finished"),
                    G_DEFINE_ENUM_VALUE (MAZE_PHASE_EDITING, "editing"),
                    G_DEFINE_ENUM_VALUE (MAZE_PHASE_TIMED_OUT, "timed-out"))

G_DEFINE_FINAL_TYPE (MazeModel, maze_model, G_TYPE_OBJECT)

enum
{
  PROP_PHASE = 1,
  PROP_CODE,
  PROP_PLAYING,
  PROP_PAUSED,
  PROP_ANIMATED,
  PROP_TOOL,
  PROP_HAS_GHOST,
  N_PROPS
};

enum
{
  SIGNAL_REPLACED,
  SIGNAL_RENEWED,
  SIGNAL_CHANGED,
  SIGNAL_MOVED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
notify (MazeModel *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

void
maze_model_emit_changed (MazeModel *self, GArray *cells)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0, cells);
}

/* The caller sets up the new phase's replay, if it has one, and then calls announce_phase(). */
static void
enter_phase (MazeModel *self, MazePhase phase)
{
  if (maze_model_is_hidden (self))
    maze_attempt_start_clock (self->attempt, self->now ());

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_pointer (&self->growth, maze_growth_replay_free);
  g_clear_pointer (&self->search, maze_search_replay_free);
  g_clear_pointer (&self->edit, maze_edit_free);
  self->phase = phase;
  self->progress = 0;
  self->paused = FALSE;
}

static void
announce_phase (MazeModel *self)
{
  notify (self, PROP_PHASE);
  notify (self, PROP_PLAYING);
  notify (self, PROP_PAUSED);
  maze_model_emit_changed (self, NULL);
}

void
maze_model_switch_phase (MazeModel *self, MazePhase phase)
{
  enter_phase (self, phase);
  announce_phase (self);
}

static void
attempt_moved_cb (const MazeMove *move, gpointer user_data)
{
  MazeModel *self = user_data;
  g_autoptr (GArray) cells = maze_cell_array_new ();

  g_array_append_val (cells, move->from);
  g_array_append_val (cells, move->to);

  self->answer_is_fresh &= move->kind != MAZE_MOVE_FINISH;

  if (move->kind == MAZE_MOVE_FINISH)
    maze_model_switch_phase (self, MAZE_PHASE_FINISHED);
  else
    maze_model_emit_changed (self, move->kind == MAZE_MOVE_UNDO ? NULL : cells);

  g_signal_emit (self, signals[SIGNAL_MOVED], 0, move);
  maze_model_check_clock (self);
}

/* A stroke may keep the attempt alive, but it must no longer speak to us. */
static void
drop_attempt (MazeModel *self)
{
  if (self->attempt != NULL)
    maze_attempt_watch (self->attempt, NULL, NULL);
  g_clear_pointer (&self->attempt, maze_attempt_unref);
}

static void
renew_attempt (MazeModel *self, const MazeRun *line, gboolean is_play)
{
  Maze *maze = self->puzzle->maze;

  drop_attempt (self);
  self->attempt = line != NULL ? maze_run_replay (line, maze) : maze_attempt_new (maze);
  maze_attempt_watch (self->attempt, attempt_moved_cb, self);
  maze_model_apply_time_limit (self);

  if (self->answer_is_fresh)
    maze_attempt_note_help (self->attempt, MAZE_HELP_SEARCH);
  self->answer_is_fresh = maze_attempt_get_help (self->attempt) == MAZE_HELP_SEARCH;

  g_clear_pointer (&self->ghost, maze_run_unref);
  g_signal_emit (self, signals[SIGNAL_RENEWED], 0, is_play);
  notify (self, PROP_HAS_GHOST);
}

static guint8 *
mark_reach (const Maze *maze)
{
  g_autoptr (MazeSearch) search = maze_search_new (maze, maze->start, maze->finish);
  guint8 *marks;

  if (search->steps[maze->finish] != MAZE_UNREACHED)
    return NULL;

  marks = g_new0 (guint8, maze->grid->n_cells);
  for (guint i = 0; i < search->n_reached; i++)
    marks[search->order[i]] = MAZE_MARK_EXPLORED;

  return marks;
}

void
maze_model_set_puzzle (MazeModel *self, MazePuzzle *puzzle, MazeArrival arrival)
{
  g_autoptr (MazePuzzle) old = self->puzzle;
  gboolean is_edit = arrival.is_edit && maze_has_same_cells (old->maze, puzzle->maze);

  /* Whoever hears of a property then finds the whole model in step. */
  g_object_freeze_notify (G_OBJECT (self));

  self->puzzle = maze_puzzle_ref (puzzle);
  self->answer_is_fresh = self->answer_is_fresh && maze_equal (old->maze, puzzle->maze);
  g_free (self->reach);
  self->reach = puzzle->code == NULL ? mark_reach (puzzle->maze) : NULL;

  enter_phase (self, arrival.phase);
  if (arrival.phase == MAZE_PHASE_GROWING)
    self->growth = maze_growth_replay_new (puzzle->maze, arrival.growth);

  renew_attempt (self, arrival.line, arrival.is_play);
  if (!is_edit)
    g_signal_emit (self, signals[SIGNAL_REPLACED], 0);
  notify (self, PROP_CODE);
  announce_phase (self);

  g_object_thaw_notify (G_OBJECT (self));
}

static void
play_to (MazeModel *self, double progress)
{
  g_autoptr (GArray) cells = maze_cell_array_new ();

  if (self->growth != NULL && progress >= 1)
    {
      maze_model_switch_phase (self, MAZE_PHASE_SOLVING);
      return;
    }

  self->progress = MIN (progress, 1);
  if (self->growth != NULL)
    maze_growth_replay_advance (self->growth, self->progress, cells);
  else
    maze_search_replay_advance (self->search, self->progress, cells);

  if (self->search != NULL && self->search->n_traced > 0)
    {
      self->answer_is_fresh = TRUE;
      maze_attempt_note_help (self->attempt, MAZE_HELP_SEARCH);
    }

  maze_model_emit_changed (self, cells);

  if (!maze_model_is_playing (self))
    {
      maze_model_set_paused (self, FALSE);
      notify (self, PROP_PLAYING);
    }
}

void
maze_model_search (MazeModel *self)
{
  g_return_if_fail (self->puzzle != NULL);

  enter_phase (self, MAZE_PHASE_SEARCHING);
  self->search = maze_search_replay_new (self->puzzle->maze);
  announce_phase (self);

  if (!self->animated)
    play_to (self, 1);
}

void
maze_model_search_instantly (MazeModel *self)
{
  if (self->phase != MAZE_PHASE_SEARCHING)
    maze_model_search (self);

  if (maze_model_is_playing (self))
    play_to (self, 1);
}

void
maze_model_solve (MazeModel *self)
{
  g_return_if_fail (self->puzzle != NULL);

  if (maze_attempt_is_over (self->attempt))
    renew_attempt (self, NULL, TRUE);

  maze_model_switch_phase (self, MAZE_PHASE_SOLVING);
  maze_model_check_clock (self);
}

void
maze_model_clear (MazeModel *self)
{
  g_return_if_fail (self->puzzle != NULL);

  if (self->phase != MAZE_PHASE_SEARCHING)
    renew_attempt (self, NULL, TRUE);

  maze_model_solve (self);
}

void
maze_model_advance (MazeModel *self, double seconds)
{
  MazeSpeed speed = maze_options_get_speed (self->options);

  if (maze_model_is_playing (self) && !self->paused)
    play_to (self, self->progress
                       + seconds / maze_speed_get_seconds (speed, self->puzzle->maze->n_inside));
}

void
maze_model_step (MazeModel *self)
{
  const MazeGrowthReplay *growth = self->growth;

  if (!maze_model_is_playing (self))
    return;

  /* A growth stops just short of the event after next, by when its tip has arrived. */
  maze_model_set_paused (self, TRUE);
  play_to (self, growth != NULL ? (growth->position + 1.99) / growth->record->len
                                : maze_search_replay_get_next_stop (self->search));
}

gboolean
maze_model_can_pause (MazeModel *self)
{
  return maze_model_is_playing (self)
         || (self->phase == MAZE_PHASE_SOLVING && maze_attempt_is_under_way (self->attempt));
}

gboolean
maze_model_is_hidden (MazeModel *self)
{
  return self->phase == MAZE_PHASE_SOLVING && self->paused;
}

void
maze_model_set_paused (MazeModel *self, gboolean paused)
{
  /* A pause that comes too late mustn't hide that the time is up. */
  if (self->phase == MAZE_PHASE_SOLVING)
    maze_model_check_clock (self);

  paused = paused && maze_model_can_pause (self);
  if (self->paused == paused)
    return;

  self->paused = paused;
  if (self->phase == MAZE_PHASE_SOLVING)
    {
      g_clear_handle_id (&self->tick_source, g_source_remove);
      (paused ? maze_attempt_stop_clock : maze_attempt_start_clock) (self->attempt, self->now ());
      maze_model_check_clock (self);
    }

  notify (self, PROP_PAUSED);
}

gboolean
maze_model_can_hint (MazeModel *self)
{
  return self->phase == MAZE_PHASE_SOLVING && !self->paused && maze_model_has_route (self);
}

void
maze_model_hint (MazeModel *self)
{
  g_autoptr (GArray) way = NULL;

  if (!maze_model_can_hint (self))
    return;

  way = maze_attempt_find_way_on (self->attempt, MAZE_HINT_LENGTH);
  maze_attempt_note_help (self->attempt, MAZE_HELP_HINT);
  g_signal_emit_by_name (self, "hinted", way);
}

void
maze_model_set_animated (MazeModel *self, gboolean animated)
{
  if (self->animated == !!animated)
    return;

  self->animated = !!animated;
  notify (self, PROP_ANIMATED);

  if (!animated && maze_model_is_playing (self))
    play_to (self, 1);
}

MazeOptions *
maze_model_get_options (MazeModel *self)
{
  return self->options;
}

MazePhase
maze_model_get_phase (MazeModel *self)
{
  return self->phase;
}

gboolean
maze_model_is_playing (MazeModel *self)
{
  return (self->growth != NULL || self->search != NULL) && self->progress < 1;
}

gboolean
maze_model_is_paused (MazeModel *self)
{
  return self->paused;
}

gboolean
maze_model_is_animated (MazeModel *self)
{
  return self->animated;
}

double
maze_model_get_progress (MazeModel *self)
{
  return self->progress;
}

MazePuzzle *
maze_model_get_puzzle (MazeModel *self)
{
  return self->puzzle;
}

const char *
maze_model_get_code (MazeModel *self)
{
  return self->puzzle != NULL ? self->puzzle->code : NULL;
}

gboolean
maze_model_has_route (MazeModel *self)
{
  return self->reach == NULL;
}

MazeScene
maze_model_get_scene (MazeModel *self)
{
  MazeScene scene = { .maze = self->puzzle->maze, .marks = self->reach };

  switch (self->phase)
    {
    case MAZE_PHASE_GROWING:
      return (MazeScene) { .maze = self->growth->maze, .marks = self->growth->marks };

    case MAZE_PHASE_SEARCHING:
      scene.marks = self->search->marks;
      scene.route.cells = (const MazeCell *) self->search->route->data;
      scene.route.length = self->search->n_traced;
      return scene;

    case MAZE_PHASE_EDITING:
      scene.maze = self->edit != NULL ? maze_edit_get_maze (self->edit) : scene.maze;
      scene.shows_grid = TRUE;
      return scene;

    default:
      scene.line = maze_attempt_get_line (self->attempt);
      scene.solved = self->phase == MAZE_PHASE_FINISHED;
      return scene;
    }
}

const MazeRun *
maze_model_get_ghost (MazeModel *self)
{
  return self->ghost;
}

void
maze_model_set_ghost (MazeModel *self, MazeRun *ghost)
{
  g_autoptr (MazeRun) old = self->ghost;

  self->ghost = ghost != NULL ? maze_run_ref (ghost) : NULL;
  if (ghost != old)
    notify (self, PROP_HAS_GHOST);
}

MazeAttempt *
maze_model_get_attempt (MazeModel *self)
{
  return self->attempt;
}

const MazeGrowthReplay *
maze_model_get_growth (MazeModel *self)
{
  return self->growth;
}

const MazeSearchReplay *
maze_model_get_search (MazeModel *self)
{
  return self->search;
}

static void
maze_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MazeModel *self = MAZE_MODEL (object);

  switch (id)
    {
    case PROP_PHASE:
      g_value_set_enum (value, (int) self->phase);
      break;
    case PROP_CODE:
      g_value_set_string (value, maze_model_get_code (self));
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, maze_model_is_playing (self));
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, self->paused);
      break;
    case PROP_ANIMATED:
      g_value_set_boolean (value, self->animated);
      break;
    case PROP_TOOL:
      g_value_set_enum (value, (int) self->tool);
      break;
    case PROP_HAS_GHOST:
      g_value_set_boolean (value, self->ghost != NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
maze_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MazeModel *self = MAZE_MODEL (object);

  if (id == PROP_PAUSED)
    maze_model_set_paused (self, g_value_get_boolean (value));
  else if (id == PROP_ANIMATED)
    maze_model_set_animated (self, g_value_get_boolean (value));
  else if (id == PROP_TOOL)
    self->tool = (MazeEditTool) g_value_get_enum (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
maze_model_finalize (GObject *object)
{
  MazeModel *self = MAZE_MODEL (object);

  enter_phase (self, MAZE_PHASE_EMPTY);
  drop_attempt (self);
  g_clear_pointer (&self->puzzle, maze_puzzle_unref);
  g_clear_pointer (&self->ghost, maze_run_unref);
  g_free (self->reach);
  maze_history_clear (&self->history);
  g_rand_free (self->seeds);
  g_object_unref (self->options);

  G_OBJECT_CLASS (maze_model_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType argument)
{
  return g_signal_new (name, MAZE_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       argument != G_TYPE_NONE, argument);
}

static void
maze_model_class_init (MazeModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = maze_model_get_property;
  object_class->set_property = maze_model_set_property;
  object_class->finalize = maze_model_finalize;

  properties[PROP_PHASE] =
      g_param_spec_enum ("phase", NULL, NULL, MAZE_TYPE_PHASE, MAZE_PHASE_EMPTY, readable);
  properties[PROP_CODE] = g_param_spec_string ("code", NULL, NULL, NULL, readable);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, readable);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, writable);
  properties[PROP_ANIMATED] = g_param_spec_boolean ("animated", NULL, NULL, TRUE, writable);
  properties[PROP_TOOL] = g_param_spec_enum ("tool", NULL, NULL, MAZE_TYPE_EDIT_TOOL,
                                             MAZE_EDIT_TOOL_WALLS, readable | G_PARAM_WRITABLE);
  properties[PROP_HAS_GHOST] = g_param_spec_boolean ("has-ghost", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_REPLACED] = add_signal ("replaced", G_TYPE_NONE);
  signals[SIGNAL_RENEWED] = add_signal ("renewed", G_TYPE_BOOLEAN);
  signals[SIGNAL_CHANGED] = add_signal ("changed", G_TYPE_POINTER);
  signals[SIGNAL_MOVED] = add_signal ("moved", G_TYPE_POINTER);
  add_signal ("overwritten", G_TYPE_NONE);
  add_signal ("ticked", G_TYPE_NONE);
  add_signal ("hinted", G_TYPE_POINTER);
  add_signal ("refused", G_TYPE_UINT);
}

static void
maze_model_init (MazeModel *self)
{
  self->seeds = g_rand_new ();
  self->now = g_get_monotonic_time;
  self->animated = TRUE;
}

MazeModel *
maze_model_new (MazeOptions *options)
{
  MazeModel *self = g_object_new (MAZE_TYPE_MODEL, NULL);

  self->options = g_object_ref (options);

  return self;
}
