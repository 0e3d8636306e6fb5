/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/hop-score.h"

#include "files/json.h"

#include <glib/gi18n.h>

/* So that one name is one player, however it was typed or pasted. */
static char *
tidy (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *composed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFC);
  GString *tidied = g_string_new (NULL);
  guint length = 0;

  for (const char *at = composed; *at != '\0' && length < MAZE_MAX_PLAYER_LENGTH;
       at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);
      gboolean is_gap = g_unichar_isspace (letter) || g_unichar_iscntrl (letter);

      if (is_gap && (length == 0 || g_str_has_suffix (tidied->str, " ")))
        continue;

      g_string_append_unichar (tidied, is_gap ? ' ' : letter);
      length++;
    }

  return g_strchomp (g_string_free (tidied, FALSE));
}

MazeHopScore *
maze_hop_score_new (const char *player, guint points, guint level)
{
  MazeHopScore score = { player != NULL ? tidy (player) : NULL, points, level };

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
