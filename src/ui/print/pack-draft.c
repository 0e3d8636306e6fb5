/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/print/pack-draft.h"

#include "files/formats/catalogue.h"
#include "print/packs/pack.h"

#include <glib/gi18n.h>

struct _MazePackDraft
{
  GObject parent_instance;

  MazeJob *job;
  MazePackPlan *followed; /* NULL if it is to start again. */
  MazePackPlan *plan;     /* The same, but for a pack that was opened. */
  GPtrArray *pack;        /* The last that there was, or NULL. */
  gboolean is_ready;      /* That pack is the plan's. */
  char *note;
};

/* The input of any job. All that it points to is its own. */
typedef struct
{
  MazePackPlan *plan;
  GPtrArray *pack; /* May be NULL. */
  guint index;
  char *note;

  /* To add: the puzzle, or else the recipe. */
  MazePuzzle *puzzle;
  MazeOwnShape *own_shape;
  MazeRecipe recipe;
} Task;

static guint changed_signal, message_signal;

G_DEFINE_FINAL_TYPE (MazePackDraft, maze_pack_draft, G_TYPE_OBJECT)

static void
task_free (gpointer data)
{
  Task *task = data;

  maze_pack_plan_free (task->plan);
  g_clear_pointer (&task->pack, g_ptr_array_unref);
  g_clear_pointer (&task->puzzle, maze_puzzle_unref);
  g_clear_pointer (&task->own_shape, maze_own_shape_unref);
  g_free (task->note);
  g_free (task);
}

static Task *
task_new (MazePackDraft *self)
{
  Task task = { maze_pack_plan_copy (self->plan),
                self->pack != NULL ? g_ptr_array_ref (self->pack) : NULL, MAZE_NO_INDEX };

  return g_memdup2 (&task, sizeof task);
}

static void
set_pack (MazePackDraft *self, GPtrArray *pack, guint index)
{
  g_ptr_array_ref (pack);
  g_clear_pointer (&self->pack, g_ptr_array_unref);
  self->pack = pack;
  self->is_ready = TRUE;
  g_signal_emit (self, changed_signal, 0, index);
}

static gpointer
grow_in_thread (gpointer input, MazeProgress *progress, GError **error)
{
  Task *task = input;
  g_autoptr (GPtrArray) pack = maze_pack_grow (task->plan, progress, error);

  for (guint i = 0; pack != NULL && task->pack != NULL && i < task->pack->len; i++)
    {
      const MazeExercise *old = task->pack->pdata[i];
      guint index;
      GPtrArray *more = old->is_added ? maze_pack_add (pack, task->plan, old->puzzle,
                                                       old->own_shape, &index, NULL)
                                      : NULL;

      if (more != NULL)
        {
          g_ptr_array_unref (pack);
          pack = more;
        }
    }

  task->note = pack != NULL ? maze_pack_get_warning (task->plan) : NULL;

  return g_steal_pointer (&pack);
}

static void
grown_cb (gpointer owner, gpointer input, gpointer pack, const GError *error)
{
  MazePackDraft *self = owner;

  g_set_str (&self->note, pack != NULL ? ((const Task *) input)->note : error->message);
  if (pack != NULL)
    set_pack (self, pack, MAZE_NO_INDEX);
  else
    g_signal_emit (self, changed_signal, 0, MAZE_NO_INDEX);
}

static gpointer
replace_in_thread (gpointer input, MazeProgress *progress, GError **error)
{
  const Task *task = input;

  return maze_pack_replace (task->pack, task->plan, task->index, error);
}

static gpointer
add_in_thread (gpointer input, MazeProgress *progress, GError **error)
{
  Task *task = input;

  if (task->puzzle == NULL)
    {
      g_autoptr (Maze) maze = maze_catalogue_lay_out (&task->recipe, error);

      if (maze == NULL || !maze_progress_grow (progress, maze, &task->recipe, NULL))
        return NULL;
      task->puzzle = maze_puzzle_new_grown (maze, &task->recipe);
    }

  return maze_pack_add (task->pack, task->plan, task->puzzle, task->own_shape, &task->index, error);
}

static void
edited_cb (gpointer owner, gpointer input, gpointer pack, const GError *error)
{
  if (pack != NULL)
    set_pack (owner, pack, ((const Task *) input)->index);
  else if (error != NULL)
    g_signal_emit (owner, message_signal, 0, error->message);
}

static void
maze_pack_draft_finalize (GObject *object)
{
  MazePackDraft *self = MAZE_PACK_DRAFT (object);

  maze_job_cancel (self->job);
  g_object_unref (self->job);
  g_clear_pointer (&self->followed, maze_pack_plan_free);
  g_clear_pointer (&self->plan, maze_pack_plan_free);
  g_clear_pointer (&self->pack, g_ptr_array_unref);
  g_free (self->note);

  G_OBJECT_CLASS (maze_pack_draft_parent_class)->finalize (object);
}

static void
maze_pack_draft_class_init (MazePackDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_pack_draft_finalize;

  changed_signal = g_signal_new ("changed", MAZE_TYPE_PACK_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  message_signal = g_signal_new ("message", MAZE_TYPE_PACK_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
maze_pack_draft_init (MazePackDraft *self)
{
  self->job = maze_job_new ();
}

MazePackDraft *
maze_pack_draft_new (void)
{
  return g_object_new (MAZE_TYPE_PACK_DRAFT, NULL);
}

MazeJob *
maze_pack_draft_get_job (MazePackDraft *self)
{
  return self->job;
}

static void
set_plans (MazePackDraft *self, const MazePackPlan *followed, const MazePackPlan *plan)
{
  g_clear_pointer (&self->followed, maze_pack_plan_free);
  g_clear_pointer (&self->plan, maze_pack_plan_free);
  g_clear_pointer (&self->note, g_free);
  self->followed = maze_pack_plan_copy (followed);
  self->plan = maze_pack_plan_copy (plan);
  self->is_ready = FALSE;
}

void
maze_pack_draft_follow (MazePackDraft *self, const MazePackPlan *plan)
{
  static const MazeJobKind kind = { grow_in_thread, grown_cb, task_free,
                                    (GDestroyNotify) g_ptr_array_unref };

  if (self->followed != NULL && maze_pack_plan_equal (plan, self->followed))
    return;

  set_plans (self, plan, plan);
  maze_job_start (self->job, &kind, task_new (self), self);
}

void
maze_pack_draft_adopt (MazePackDraft *self, const MazeSavedPack *saved, const MazePackPlan *plan)
{
  maze_job_cancel (self->job);
  set_plans (self, plan, saved->plan);
  set_pack (self, (GPtrArray *) maze_document_get_exercises (saved->document), MAZE_NO_INDEX);
}

void
maze_pack_draft_stop (MazePackDraft *self)
{
  maze_job_cancel (self->job);
  if (!self->is_ready)
    g_clear_pointer (&self->followed, maze_pack_plan_free);
}

GPtrArray *
maze_pack_draft_get_pack (MazePackDraft *self)
{
  return self->is_ready ? self->pack : NULL;
}

const MazePackPlan *
maze_pack_draft_get_plan (MazePackDraft *self)
{
  return self->is_ready ? self->plan : NULL;
}

const char *
maze_pack_draft_get_note (MazePackDraft *self)
{
  return self->note;
}

/* NULL unless there is a pack to change, and no other change is under way. */
static Task *
begin_edit (MazePackDraft *self)
{
  if (self->is_ready && !maze_job_is_running (self->job))
    return task_new (self);

  g_signal_emit (self, message_signal, 0, _ ("The pack isn’t ready yet."));

  return NULL;
}

void
maze_pack_draft_replace (MazePackDraft *self, guint index)
{
  static const MazeJobKind kind = { replace_in_thread, edited_cb, task_free,
                                    (GDestroyNotify) g_ptr_array_unref };
  Task *task = self->is_ready && index < self->pack->len ? begin_edit (self) : NULL;
  g_autoptr (GPtrArray) fewer = NULL;

  if (task == NULL)
    return;

  task->index = index;
  if (!((const MazeExercise *) self->pack->pdata[index])->is_added || self->pack->len == 1)
    {
      maze_job_start (self->job, &kind, task, self);
      return;
    }

  task_free (task);
  fewer = maze_pack_remove (self->pack, index);
  set_pack (self, fewer, MAZE_NO_INDEX);
}

static const MazeJobKind addition = { add_in_thread, edited_cb, task_free,
                                      (GDestroyNotify) g_ptr_array_unref };

void
maze_pack_draft_add (MazePackDraft *self, MazePuzzle *puzzle, MazeOwnShape *own_shape)
{
  Task *task = begin_edit (self);

  if (task == NULL)
    return;

  task->puzzle = maze_puzzle_ref (puzzle);
  task->own_shape = own_shape != NULL ? maze_own_shape_ref (own_shape) : NULL;
  maze_job_start (self->job, &addition, task, self);
}

gboolean
maze_pack_draft_add_recipe (MazePackDraft *self, const MazeRecipe *recipe)
{
  Task *task = begin_edit (self);

  if (task == NULL)
    return FALSE;

  task->recipe = *recipe;
  maze_job_start (self->job, &addition, task, self);

  return TRUE;
}
