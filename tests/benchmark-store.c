/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long a full My Mazes holds up the main thread, and how long its thread works.
 * With a folder for an argument, it leaves the store there. */

#include "files/records.h"
#include "model/my-mazes.h"
#include "render/thumbnail.h"
#include "support.h"

#include <glib/gstdio.h>

#define SIZE 51
#define N_MAZES (MAZE_MAX_UNLISTED + MAZE_N_LISTS * MAZE_LIST_LENGTH)
#define THUMBNAIL_SIDE 144

static void
report (const char *what, GTimer *timer)
{
  g_print ("%-36s %7.1f ms\n", what, g_timer_elapsed (timer, NULL) * 1000);
  g_timer_start (timer);
}

static void
fill_store (GFile *folder)
{
  g_autoptr (MazeAlbum) album = maze_album_new ();

  for (guint seed = 0; seed < N_MAZES; seed++)
    {
      g_autoptr (MazePuzzle) puzzle = test_puzzle (SIZE, seed);
      g_autoptr (MazeRun) run = test_run (puzzle->maze, seed % 50, 300 * G_TIME_SPAN_MILLISECOND);

      g_ptr_array_add (album, maze_entry_copy (&(MazeEntry) { puzzle, run, 1, seed % 103 == 1 }));
    }

  g_assert_true (maze_store_write (&maze_album_format, folder, album, NULL));
}

static void
paint_list (MazeMyMazes *my_mazes)
{
  g_autoptr (GPtrArray) entries = maze_my_mazes_list (my_mazes, MAZE_LIST_BEST);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
  cairo_t *cr = cairo_create (surface);
  MazePalette palette = maze_palette_make (FALSE, NULL);

  for (guint i = 0; i < entries->len; i++)
    maze_paint_thumbnail (cr, entries->pdata[i], &palette, THUMBNAIL_SIDE);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
measure (GFile *folder)
{
  g_autoptr (MazeOptions) options = maze_options_new ();
  g_autoptr (MazeModel) model = maze_model_new (options);
  g_autoptr (MazePuzzle) puzzle = test_puzzle (SIZE, N_MAZES);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (MazeStorage) storage = maze_storage_new (&maze_album_format, folder);
  g_autoptr (MazeMyMazes) my_mazes = maze_my_mazes_new (model, storage);

  report ("Starting up", timer);
  maze_storage_wait_for_load (storage);
  report ("  reading, in its thread", timer);
  maze_model_open_puzzle (model, puzzle);
  test_walk (maze_model_get_attempt (model), G_MAXUINT, 0, 1);
  report ("Opening a maze and finishing it", timer);
  maze_storage_flush (storage);
  report ("  writing, in its thread", timer);
  paint_list (my_mazes);
  report ("Sorting a list and painting it", timer);
}

int
main (int argc, char **argv)
{
  g_autofree char *path = argc > 1 ? g_strdup (argv[1]) : g_dir_make_tmp (NULL, NULL);
  g_autofree char *store = g_build_filename (path, "my-mazes.jsonl", NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  fill_store (folder);
  measure (folder);

  return argc == 1 && (g_remove (store) != 0 || g_rmdir (path) != 0);
}
