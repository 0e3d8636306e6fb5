/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/model.h"

#include "core/code.h"
#include "files/catalogue.h"

G_DEFINE_ENUM_TYPE (MazePhase, maze_phase, G_DEFINE_ENUM_VALUE (MAZE_PHASE_EMPTY, "empty"),
                    G_DEFINE_ENUM_VALUE (MAZE_PHASE_GROWING, "growing"),
                    G_DEFINE_ENUM_VALUE (MAZE_PHASE_SOLVING, "solving"),
                    G_DEFINE_ENUM_VALUE (MAZE_PHASE_SEARCHING, "searching"),
                    G_DEFINE_ENUM_VALUE (MAZE_PHASE_FINISHED, "finished"))

struct _MazeModel
{
  GObject parent_instance;

  MazeOptions *options;
  GRand *seeds;

  MazeRecipe recipe;
  char *code;
  Maze *maze;
  MazeAttempt *attempt;

  MazePhase phase;
  MazeGrowthReplay *growth;
  MazeSearchReplay *search;
  double progress;
  gboolean paused;
  gboolean animated;
};

G_DEFINE_FINAL_TYPE (MazeModel, maze_model, G_TYPE_OBJECT)

enum
{
  PROP_PHASE = 1,
  PROP_CODE,
  PROP_PLAYING,
  PROP_PAUSED,
  PROP_ANIMATED,
  N_PROPS
};

enum
{
  SIGNAL_REPLACED,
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

/* The caller sets up the new phase's replay, if it has one, and then calls announce_phase(). */
static void
enter_phase (MazeModel *self, MazePhase phase)
{
  g_clear_pointer (&self->growth, maze_growth_replay_free);
  g_clear_pointer (&self->search, maze_search_replay_free);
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
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0, NULL);
}

static void
switch_phase (MazeModel *self, MazePhase phase)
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

  if (move->kind == MAZE_MOVE_FINISH)
    switch_phase (self, MAZE_PHASE_FINISHED);
  else
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0, move->kind == MAZE_MOVE_UNDO ? NULL : cells);

  g_signal_emit (self, signals[SIGNAL_MOVED], 0, move);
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
renew_attempt (MazeModel *self)
{
  drop_attempt (self);
  self->attempt = maze_attempt_new (self->maze);
  maze_attempt_watch (self->attempt, attempt_moved_cb, self);
}

static void
play_to (MazeModel *self, double progress)
{
  g_autoptr (GArray) cells = maze_cell_array_new ();

  if (self->growth != NULL && progress >= 1)
    {
      switch_phase (self, MAZE_PHASE_SOLVING);
      return;
    }

  self->progress = MIN (progress, 1);
  if (self->growth != NULL)
    maze_growth_replay_advance (self->growth, self->progress, cells);
  else
    maze_search_replay_advance (self->search, self->progress, cells);

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0, cells);

  if (!maze_model_is_playing (self))
    {
      maze_model_set_paused (self, FALSE);
      notify (self, PROP_PLAYING);
    }
}

static gboolean
replace_maze (MazeModel *self, MazeRecipe recipe, gboolean needs_seed, GError **error)
{
  g_autoptr (GArray) record = self->animated ? maze_growth_record_new () : NULL;
  Maze *maze = maze_catalogue_lay_out (&recipe, error);

  if (maze == NULL)
    return FALSE;

  if (needs_seed)
    maze_grow_new (maze, &recipe, self->seeds, record);
  else
    maze_grow (maze, &recipe, record);

  g_clear_pointer (&self->maze, maze_unref);
  g_free (self->code);
  self->maze = maze;
  self->recipe = recipe;
  self->code = maze_code_write (&recipe);
  renew_attempt (self);

  enter_phase (self, record != NULL ? MAZE_PHASE_GROWING : MAZE_PHASE_SOLVING);
  if (record != NULL)
    self->growth = maze_growth_replay_new (maze, record);

  maze_options_set_recipe (self->options, &recipe);
  g_signal_emit (self, signals[SIGNAL_REPLACED], 0);
  notify (self, PROP_CODE);
  announce_phase (self);

  return TRUE;
}

void
maze_model_grow (MazeModel *self)
{
  g_autoptr (GError) error = NULL;

  /* The options hold only what can be grown. */
  if (!replace_maze (self, *maze_options_get_recipe (self->options), TRUE, &error))
    g_critical ("%s", error->message);
}

gboolean
maze_model_open (MazeModel *self, const MazeRecipe *recipe, GError **error)
{
  return replace_maze (self, *recipe, FALSE, error);
}

void
maze_model_search (MazeModel *self)
{
  g_return_if_fail (self->maze != NULL);

  enter_phase (self, MAZE_PHASE_SEARCHING);
  self->search = maze_search_replay_new (self->maze);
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
  g_return_if_fail (self->maze != NULL);

  if (maze_attempt_is_finished (self->attempt))
    renew_attempt (self);

  switch_phase (self, MAZE_PHASE_SOLVING);
}

void
maze_model_clear (MazeModel *self)
{
  g_return_if_fail (self->maze != NULL);

  if (self->phase != MAZE_PHASE_SEARCHING)
    renew_attempt (self);

  maze_model_solve (self);
}

void
maze_model_advance (MazeModel *self, double seconds)
{
  MazeSpeed speed = maze_options_get_speed (self->options);

  if (maze_model_is_playing (self) && !self->paused)
    play_to (self, self->progress + seconds / maze_speed_get_seconds (speed, self->maze->n_inside));
}

void
maze_model_set_paused (MazeModel *self, gboolean paused)
{
  paused = paused && maze_model_is_playing (self);
  if (self->paused == paused)
    return;

  self->paused = paused;
  notify (self, PROP_PAUSED);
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

const MazeRecipe *
maze_model_get_recipe (MazeModel *self)
{
  return &self->recipe;
}

const char *
maze_model_get_code (MazeModel *self)
{
  return self->code;
}

MazeScene
maze_model_get_scene (MazeModel *self)
{
  if (self->growth != NULL)
    return (MazeScene) { .maze = self->growth->maze, .marks = self->growth->marks };

  if (self->search != NULL)
    return (MazeScene) {
      .maze = self->maze,
      .marks = self->search->marks,
      .route = { .cells = (const MazeCell *) self->search->route->data,
                 .length = self->search->n_traced },
    };

  return (MazeScene) {
    .maze = self->maze,
    .line = maze_attempt_get_line (self->attempt),
    .solved = self->phase == MAZE_PHASE_FINISHED,
  };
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
      g_value_set_string (value, self->code);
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
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
maze_model_finalize (GObject *object)
{
  MazeModel *self = MAZE_MODEL (object);

  enter_phase (self, MAZE_PHASE_EMPTY);
  drop_attempt (self);
  g_clear_pointer (&self->maze, maze_unref);
  g_free (self->code);
  g_rand_free (self->seeds);
  g_object_unref (self->options);

  G_OBJECT_CLASS (maze_model_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_pointers)
{
  return g_signal_new (name, MAZE_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_pointers, G_TYPE_POINTER);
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
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_REPLACED] = add_signal ("replaced", 0);
  signals[SIGNAL_CHANGED] = add_signal ("changed", 1);
  signals[SIGNAL_MOVED] = add_signal ("moved", 1);
}

static void
maze_model_init (MazeModel *self)
{
  self->seeds = g_rand_new ();
  self->animated = TRUE;
}

MazeModel *
maze_model_new (MazeOptions *options)
{
  MazeModel *self = g_object_new (MAZE_TYPE_MODEL, NULL);

  self->options = g_object_ref (options);

  return self;
}
