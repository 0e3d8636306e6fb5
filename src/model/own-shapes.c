/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/own-shapes.h"

/* Recognising a maze means laying out every shape at its size. */
#define MAX_RECOGNISED_CELLS 60000

struct _MazeOwnShapes
{
  GObject parent_instance;

  GPtrArray *outlines;
  MazeStorage *storage; /* May be NULL. */

  MazeOutline *removed;
  guint removed_position;
};

G_DEFINE_FINAL_TYPE (MazeOwnShapes, maze_own_shapes, G_TYPE_OBJECT)

static guint changed_signal;

static void
save (MazeOwnShapes *self)
{
  if (self->storage != NULL)
    {
      GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_outline_unref);

      for (guint i = 0; i < self->outlines->len; i++)
        g_ptr_array_add (records, maze_outline_ref (self->outlines->pdata[i]));
      maze_storage_save (self->storage, records);
    }

  g_signal_emit (self, changed_signal, 0);
}

static void
storage_loaded_cb (MazeOwnShapes *self, GPtrArray *records)
{
  for (guint i = 0; i < records->len; i++)
    {
      MazeOutline *outline = records->pdata[i];

      if (maze_own_shapes_find (self, outline->id) == NULL)
        g_ptr_array_add (self->outlines, maze_outline_ref (outline));
    }

  g_signal_emit (self, changed_signal, 0);
}

void
maze_own_shapes_keep_in (MazeOwnShapes *self, MazeStorage *storage)
{
  g_return_if_fail (self->storage == NULL);

  self->storage = g_object_ref (storage);
  g_signal_connect_object (storage, "loaded", G_CALLBACK (storage_loaded_cb), self,
                           G_CONNECT_SWAPPED);
  maze_storage_wait_for_load (storage);
}

void
maze_own_shapes_flush (MazeOwnShapes *self)
{
  if (self->storage != NULL)
    maze_storage_flush (self->storage);
}

guint
maze_own_shapes_get_length (MazeOwnShapes *self)
{
  return self->outlines->len;
}

MazeOutline *
maze_own_shapes_get (MazeOwnShapes *self, guint position)
{
  g_return_val_if_fail (position < self->outlines->len, NULL);

  return self->outlines->pdata[position];
}

MazeOutline *
maze_own_shapes_find (MazeOwnShapes *self, const char *id)
{
  for (guint i = 0; i < self->outlines->len; i++)
    if (g_str_equal (maze_own_shapes_get (self, i)->id, id))
      return self->outlines->pdata[i];

  return NULL;
}

MazeOutline *
maze_own_shapes_recognise (MazeOwnShapes *self, const MazePuzzle *puzzle)
{
  const MazeGrid *grid = puzzle->maze->grid;

  if (puzzle->recipe.shape != MAZE_SHAPE_CUSTOM || maze_is_pictured (puzzle->maze)
      || grid->n_cells > MAX_RECOGNISED_CELLS)
    return NULL;

  for (guint i = 0; i < self->outlines->len; i++)
    {
      MazeRecipe recipe = { .columns = grid->columns,
                            .rows = grid->rows,
                            .grid = puzzle->recipe.grid,
                            .start = MAZE_NO_CELL,
                            .finish = MAZE_NO_CELL };
      g_autoptr (Maze) board = maze_outline_lay_out (self->outlines->pdata[i], &recipe, NULL);

      if (board != NULL && maze_has_same_cells (board, puzzle->maze))
        return self->outlines->pdata[i];
    }

  return NULL;
}

static MazeOutline *
insert (MazeOwnShapes *self, MazeOutline *outline, guint position)
{
  MazeOutline *twin = maze_own_shapes_find (self, outline->id);

  if (twin != NULL)
    return twin;

  g_ptr_array_insert (self->outlines, (int) MIN (position, self->outlines->len),
                      maze_outline_ref (outline));
  save (self);

  return outline;
}

MazeOutline *
maze_own_shapes_add (MazeOwnShapes *self, MazeOutline *outline)
{
  return insert (self, outline, self->outlines->len);
}

void
maze_own_shapes_remove (MazeOwnShapes *self, MazeOutline *outline)
{
  guint position;

  if (!g_ptr_array_find (self->outlines, outline, &position))
    return;

  g_clear_pointer (&self->removed, maze_outline_unref);
  self->removed = g_ptr_array_steal_index (self->outlines, position);
  self->removed_position = position;
  save (self);
}

MazeOutline *
maze_own_shapes_undo_removal (MazeOwnShapes *self)
{
  g_autoptr (MazeOutline) removed = g_steal_pointer (&self->removed);

  return removed != NULL ? insert (self, removed, self->removed_position) : NULL;
}

static void
maze_own_shapes_finalize (GObject *object)
{
  MazeOwnShapes *self = MAZE_OWN_SHAPES (object);

  g_clear_object (&self->storage);
  g_clear_pointer (&self->removed, maze_outline_unref);
  g_ptr_array_unref (self->outlines);

  G_OBJECT_CLASS (maze_own_shapes_parent_class)->finalize (object);
}

static void
maze_own_shapes_class_init (MazeOwnShapesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_own_shapes_finalize;

  changed_signal = g_signal_new ("changed", MAZE_TYPE_OWN_SHAPES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
maze_own_shapes_init (MazeOwnShapes *self)
{
  self->outlines = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_outline_unref);
}

MazeOwnShapes *
maze_own_shapes_new (void)
{
  return g_object_new (MAZE_TYPE_OWN_SHAPES, NULL);
}
