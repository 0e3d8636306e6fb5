/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An input is the saved game or Hop's scores if it has that name in it, or else My Mazes. */

#include "fuzz.h"

#include "core/ghost.h"
#include "files/hop-score.h"
#include "files/records.h"
#include "render/thumbnail.h"

#define THUMBNAIL_SIDE 48

static void
paint_thumbnail (const MazeEntry *entry)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
  cairo_t *cr = cairo_create (surface);
  MazePalette palette = maze_palette_make (TRUE, NULL);

  maze_paint_thumbnail (cr, entry, &palette, THUMBNAIL_SIDE);

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
try_my_mazes (GBytes *contents)
{
  g_autoptr (MazeAlbum) album = fuzz_read_store (&maze_album_format, contents);
  g_autoptr (MazeEntry) last = NULL;

  for (MazeList list = 0; list < MAZE_N_LISTS; list++)
    {
      g_autoptr (GPtrArray) entries = maze_album_list (album, list);

      g_assert_cmpuint (entries->len, <=, MAZE_LIST_LENGTH);
    }

  for (guint i = 0; i < album->len; i++)
    {
      const MazeEntry *entry = album->pdata[i];
      g_autoptr (MazeAttempt) replay = maze_run_replay (entry->run, entry->puzzle->maze);
      MazeGhost ghost = maze_ghost_locate (entry->run, entry->puzzle->maze, entry->run->time / 2);

      g_assert_true (maze_attempt_is_finished (replay));
      g_assert_true (isfinite (ghost.point.x) && isfinite (ghost.point.y));
      g_assert_cmpuint (entry->run->figures.efficiency, <=, 100);
      paint_thumbnail (entry);
    }

  if (album->len == 0)
    return;

  last = maze_entry_copy (album->pdata[album->len - 1]);
  fuzz_play_puzzle (last->puzzle);
  maze_album_add_run (album, last->puzzle, last->run);
  maze_album_add_favourite (album, maze_album_find (album, last->puzzle->maze));
}

static void
try_saved_game (GBytes *contents)
{
  g_autoptr (GPtrArray) moments = fuzz_read_store (&maze_game_format, contents);
  g_autoptr (MazeModel) model = fuzz_model_new ();

  if (moments->len == 0)
    return;

  maze_model_restore_game (model, moments);
  g_ptr_array_unref (maze_model_save_game (model));
  fuzz_play (model);

  while (maze_model_can_undo (model))
    maze_model_undo (model);
  while (maze_model_can_redo (model))
    maze_model_redo (model);
}

static void
try_hop_scores (GBytes *contents)
{
  g_autoptr (GPtrArray) scores = fuzz_read_store (&maze_hop_score_format, contents);

  for (guint i = 0; i < scores->len; i++)
    {
      const char *player = ((const MazeHopScore *) scores->pdata[i])->player;

      g_assert_true (player == NULL || g_utf8_validate (player, -1, NULL));
      g_assert_true (player == NULL || g_utf8_strlen (player, -1) <= MAZE_MAX_PLAYER_LENGTH);
    }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) contents = fuzz_deflate_bitmaps (data, size);

  if (fuzz_names_format (contents, &maze_game_format))
    try_saved_game (contents);
  else if (fuzz_names_format (contents, &maze_hop_score_format))
    try_hop_scores (contents);
  else
    try_my_mazes (contents);

  return 0;
}
