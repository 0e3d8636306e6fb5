/* SPDX-License-Identifier: GPL-3.0-or-later */

/* copy-store NAME FROM TO: reads a store from one folder and writes it to another, in the user's
 * locale, as the app does. */

#include "core/i18n.h"
#include "files/hop-score.h"
#include "files/outline-record.h"
#include "files/records.h"

#include <stdlib.h>

static void
copy (const MazeStoreFormat *format, const char *from_path, const char *to_path)
{
  g_autoptr (GFile) from = g_file_new_for_path (from_path);
  g_autoptr (GFile) to = g_file_new_for_path (to_path);
  g_auto (MazeStoreContents) contents = maze_store_read (format, from);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (contents.complaint, ==, NULL);
  g_assert_cmpuint (contents.records->len, >, 0);

  maze_store_write (format, to, contents.records, &error);
  g_assert_no_error (error);
}

int
main (int argc, char **argv)
{
  const MazeStoreFormat *formats[] = { &maze_album_format, &maze_game_format, &maze_outline_format,
                                       &maze_hop_score_format };

  maze_i18n_init ();

  for (guint i = 0; i < G_N_ELEMENTS (formats) && argc == 4; i++)
    if (g_str_equal (formats[i]->name, argv[1]))
      {
        copy (formats[i], argv[2], argv[3]);
        return EXIT_SUCCESS;
      }

  return EXIT_FAILURE;
}
