/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/hop-score.h"

#include "files/json.h"
#include "files/name.h"

#include <glib/gi18n.h>

MazeHopScore *
maze_hop_score_new (const char *player, guint points, guint level)
{
  char *name = player != NULL ? maze_tidy_name (player, MAZE_MAX_PLAYER_LENGTH) : NULL;
  MazeHopScore score = { name, points, level };

  return g_atomic_rc_box_dup (sizeof score, &score);
}

MazeHopScore *
maze_hop_score_ref (MazeHopScore *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  g_free (((MazeHopScore *) data)->player);
}

void
maze_hop_score_unref (MazeHopScore *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static gpointer
read_score (JsonObject *object)
{
  const char *player = maze_json_get_text (object, "player");
  guint points, level;

  if ((player == NULL && json_object_has_member (object, "player"))
      || !maze_json_require_uint (object, "points", G_MAXINT, &points, NULL)
      || !maze_json_require_uint (object, "level", G_MAXINT, &level, NULL))
    return NULL;

  return maze_hop_score_new (player, points, level);
}

static void
write_score (gconstpointer record, JsonObject *object)
{
  const MazeHopScore *score = record;

  if (score->player != NULL)
    json_object_set_string_member (object, "player", score->player);
  json_object_set_int_member (object, "points", score->points);
  json_object_set_int_member (object, "level", score->level);
}

static guint
get_version (gconstpointer record)
{
  return 1;
}

const MazeStoreFormat maze_hop_score_format = {
  .name = "hop-scores",
  /* Translators: it is used in messages such as “Can’t save Hop’s scores”. */
  .title = N_ ("Hop’s scores"),
  .version = 1,
  .get_version = get_version,
  .read = read_score,
  .write = write_score,
  .free = (GDestroyNotify) maze_hop_score_unref,
};
