/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/hop-scores.h"

struct _MazeHopScores
{
  GObject parent_instance;

  GPtrArray *games; /* From the oldest. */
  MazeStorage *storage;
};

G_DEFINE_FINAL_TYPE (MazeHopScores, maze_hop_scores, G_TYPE_OBJECT)

static guint changed_signal;

static gpointer
ref_cb (gconstpointer score, gpointer user_data)
{
  return maze_hop_score_ref ((MazeHopScore *) score);
}

static void
save (MazeHopScores *self)
{
  maze_storage_save (self->storage, g_ptr_array_copy (self->games, ref_cb, NULL));
  g_signal_emit (self, changed_signal, 0);
}

static int
compare_points (gconstpointer a, gconstpointer b)
{
  const MazeHopScore *first = a, *second = b;

  return (first->points < second->points) - (first->points > second->points);
}

GPtrArray *
maze_hop_scores_list_top_ten (MazeHopScores *self)
{
  GPtrArray *ranked = g_ptr_array_copy (self->games, ref_cb, NULL);

  g_ptr_array_sort_values (ranked, compare_points);
  g_ptr_array_set_size (ranked, (int) MIN (ranked->len, MAZE_TOP_TEN));

  return ranked;
}

static const MazeHopScore *
find_best (MazeHopScores *self, const char *player)
{
  const MazeHopScore *best = NULL;

  for (guint i = 0; i < self->games->len; i++)
    {
      const MazeHopScore *game = self->games->pdata[i];

      if (g_strcmp0 (game->player, player) == 0 && (best == NULL || game->points > best->points))
        best = game;
    }

  return best;
}

guint
maze_hop_scores_get_best (MazeHopScores *self, const char *player)
{
  const MazeHopScore *best = find_best (self, player);

  return best != NULL ? best->points : 0;
}

static const MazeHopScore *
find_latest_named (MazeHopScores *self)
{
  for (guint i = self->games->len; i-- > 0;)
    if (((const MazeHopScore *) self->games->pdata[i])->player != NULL)
      return self->games->pdata[i];

  return NULL;
}

const char *
maze_hop_scores_get_player (MazeHopScores *self)
{
  const MazeHopScore *game = find_latest_named (self);

  return game != NULL ? game->player : "";
}

static void
drop_needless (MazeHopScores *self)
{
  g_autoptr (GPtrArray) top_ten = maze_hop_scores_list_top_ten (self);
  const MazeHopScore *latest_named = find_latest_named (self);

  for (guint i = self->games->len; i-- > 0;)
    {
      const MazeHopScore *game = self->games->pdata[i];

      if (game != latest_named && !g_ptr_array_find (top_ten, game, NULL)
          && game != find_best (self, game->player))
        g_ptr_array_remove_index (self->games, i);
    }
}

void
maze_hop_scores_add (MazeHopScores *self, const char *player, guint points, guint level)
{
  /* Before, since the new game may yet turn out to be someone else's. */
  drop_needless (self);
  g_ptr_array_add (self->games, maze_hop_score_new (player, points, level));
  save (self);
}

const MazeHopScore *
maze_hop_scores_get_latest (MazeHopScores *self)
{
  return self->games->len > 0 ? self->games->pdata[self->games->len - 1] : NULL;
}

gboolean
maze_hop_scores_has_new_best (MazeHopScores *self)
{
  const MazeHopScore *game = maze_hop_scores_get_latest (self);

  return game != NULL && game == find_best (self, game->player);
}

void
maze_hop_scores_rename_latest (MazeHopScores *self, const char *player)
{
  const MazeHopScore *game = maze_hop_scores_get_latest (self);

  g_return_if_fail (game != NULL);

  g_ptr_array_add (self->games, maze_hop_score_new (player, game->points, game->level));
  g_ptr_array_remove_index (self->games, self->games->len - 2);
  save (self);
}

void
maze_hop_scores_flush (MazeHopScores *self)
{
  maze_storage_flush (self->storage);
}

static void
maze_hop_scores_finalize (GObject *object)
{
  MazeHopScores *self = MAZE_HOP_SCORES (object);

  g_object_unref (self->storage);
  g_ptr_array_unref (self->games);

  G_OBJECT_CLASS (maze_hop_scores_parent_class)->finalize (object);
}

static void
maze_hop_scores_class_init (MazeHopScoresClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_hop_scores_finalize;

  changed_signal = g_signal_new ("changed", MAZE_TYPE_HOP_SCORES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
maze_hop_scores_init (MazeHopScores *self)
{
  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_hop_score_unref);
}

static void
storage_loaded_cb (MazeHopScores *self, GPtrArray *records)
{
  g_ptr_array_extend (self->games, records, ref_cb, NULL);
}

MazeHopScores *
maze_hop_scores_new (MazeStorage *storage)
{
  MazeHopScores *self = g_object_new (MAZE_TYPE_HOP_SCORES, NULL);

  self->storage = g_object_ref (storage);
  g_signal_connect_object (storage, "loaded", G_CALLBACK (storage_loaded_cb), self,
                           G_CONNECT_SWAPPED);
  maze_storage_wait_for_load (storage);

  return self;
}
