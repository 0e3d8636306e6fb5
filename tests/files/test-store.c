/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/records.h"
#include "support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define N_ENTRIES 12
#define N_KILLS 200

typedef struct
{
  GFile *folder;
  char *path;
  MazeAlbum *album;
  char *text;
} Fixture;

static char *
read_text (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  return text;
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->folder = g_file_new_build_filename (g_get_user_data_dir (), "new", "folder", NULL);
  self->path = g_build_filename (g_file_peek_path (self->folder), "my-mazes.jsonl", NULL);
  self->album = maze_album_new ();

  for (guint i = 0; i < N_ENTRIES; i++)
    {
      g_autoptr (MazePuzzle) puzzle = test_puzzle (7, i);
      g_autoptr (MazeRun) run = test_run (puzzle->maze, i, 123456 * (gint64) i);

      maze_album_add_run (self->album, puzzle, run);
    }

  g_assert_true (maze_store_write (&maze_album_format, self->folder, self->album, NULL));
  self->text = read_text (self->path);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_object_unref (self->folder);
  g_ptr_array_unref (self->album);
  g_free (self->path);
  g_free (self->text);
}

static guint
count_files (Fixture *self)
{
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (self->folder), 0, NULL);
  guint count = 0;

  while (g_dir_read_name (dir) != NULL)
    count++;

  return count;
}

static MazeAlbum *
read_sound (GFile *folder, const MazeStoreFormat *format, guint n_records)
{
  g_auto (MazeStoreContents) contents = maze_store_read (format, folder);

  g_assert_cmpstr (contents.complaint, ==, NULL);
  g_assert_cmpuint (contents.records->len, ==, n_records);

  return g_ptr_array_ref (contents.records);
}

static void
test_round_trip (Fixture *self, gconstpointer data)
{
  g_autoptr (MazeAlbum) album = read_sound (self->folder, &maze_album_format, N_ENTRIES);

  for (guint i = 0; i < N_ENTRIES; i++)
    {
      const MazeEntry *saved = self->album->pdata[i], *read = album->pdata[i];

      g_assert_true (maze_equal (read->puzzle->maze, saved->puzzle->maze));
      g_assert_cmpstr (read->puzzle->code, ==, saved->puzzle->code);
      g_assert_cmpint (read->run->time, ==, saved->run->time);
      g_assert_cmpmem (read->run->steps, read->run->n_steps * sizeof (MazeStep), saved->run->steps,
                       saved->run->n_steps * sizeof (MazeStep));
    }
}

/* Returns how many records survived. */
static guint
assert_set_aside (Fixture *self, const char *damaged, gsize length)
{
  g_autofree char *name = g_strdup_printf ("my-mazes-damaged-%u.jsonl", count_files (self));
  g_autofree char *aside = g_build_filename (g_file_peek_path (self->folder), name, NULL);
  g_auto (MazeStoreContents) contents = { 0 };
  g_autofree char *copy = NULL;
  gsize copy_length;

  g_assert_true (g_file_set_contents (self->path, damaged, (gssize) length, NULL));
  contents = maze_store_read (&maze_album_format, self->folder);
  g_assert_false (contents.locked);
  g_assert_nonnull (strstr (contents.complaint, name));

  g_assert_true (g_file_get_contents (aside, &copy, &copy_length, NULL));
  g_assert_cmpmem (copy, copy_length, damaged, length);
  g_ptr_array_unref (read_sound (self->folder, &maze_album_format, contents.records->len));

  return contents.records->len;
}

static void
test_damage (Fixture *self, gconstpointer data)
{
  gsize length = strlen (self->text);
  const char *last_line = g_strrstr (self->text, "\n{") + 1;
  g_autofree char *text = g_strdup (self->text);

  g_assert_cmpuint (assert_set_aside (self, text, 0), ==, 0);
  g_assert_cmpuint (assert_set_aside (self, text, length - 9), ==, N_ENTRIES - 1);
  g_assert_cmpuint (assert_set_aside (self, text, (gsize) (last_line - self->text)), ==,
                    N_ENTRIES - 1);

  /* The header, with its line break. */
  memset (text, 0, (gsize) (strchr (text, '\n') - text) + 1);
  g_assert_cmpuint (assert_set_aside (self, text, length), ==, N_ENTRIES);

  /* A step through the outline. */
  memcpy (text, self->text, length);
  strstr (text, "\"sides\":\"")[9] = '1';
  g_assert_cmpuint (assert_set_aside (self, text, length), ==, N_ENTRIES - 1);
}

static void
test_any_wrong_byte_spares_the_rest (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (7);
  gsize length = strlen (self->text);

  for (int round = 0; round < 150; round++)
    {
      g_autofree char *text = g_strdup (self->text);
      g_auto (MazeStoreContents) contents = { 0 };

      text[g_rand_int_range (chance, 0, (int) length)] = (char) g_rand_int (chance);
      g_assert_true (g_file_set_contents_full (self->path, text, (gssize) length, 0, 0600, NULL));
      contents = maze_store_read (&maze_album_format, self->folder);

      /* A lost line break joins two records. */
      g_assert_cmpuint (contents.records->len, >=, N_ENTRIES - 2);
      g_assert_true (contents.records->len == N_ENTRIES || contents.complaint != NULL);
    }
}

static void
test_newer_is_left_alone (Fixture *self, gconstpointer data)
{
  g_autoptr (GString) newer = g_string_new (self->text);
  g_auto (MazeStoreContents) contents = { 0 };
  g_autofree char *afterwards = NULL;

  g_string_replace (newer, "\"version\":1", "\"version\":4", 1);
  g_string_append (newer, "something new");
  g_assert_true (g_file_set_contents (self->path, newer->str, -1, NULL));

  contents = maze_store_read (&maze_album_format, self->folder);
  afterwards = read_text (self->path);
  g_assert_true (contents.locked);
  g_assert_nonnull (strstr (contents.complaint, "My Mazes: it needs a newer Maze Builder"));
  g_assert_cmpstr (afterwards, ==, newer->str);
  g_assert_cmpuint (count_files (self), ==, 1);
}

static void
test_backups_are_left_alone (Fixture *self, gconstpointer data)
{
  g_autofree char *backup = g_strconcat (self->path, ".BACKUP", NULL);

  g_assert_true (g_file_set_contents (backup, self->text, -1, NULL));
  g_ptr_array_unref (read_sound (self->folder, &maze_album_format, N_ENTRIES));
  g_assert_cmpuint (count_files (self), ==, 2);
}

static void
test_no_room (Fixture *self, gconstpointer data)
{
  g_auto (MazeStoreContents) contents = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *afterwards = NULL;
  struct rlimit usual;

  /* It is damaged too, and there is no room to set it aside. */
  self->text[strlen (self->text) - 9] = '\0';
  g_assert_true (g_file_set_contents (self->path, self->text, -1, NULL));

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit) { 1000, usual.rlim_max });
  maze_store_write (&maze_album_format, self->folder, self->album, &error);
  contents = maze_store_read (&maze_album_format, self->folder);
  setrlimit (RLIMIT_FSIZE, &usual);

  afterwards = read_text (self->path);
  g_assert_true (g_str_has_prefix (error->message, "Can’t save My Mazes: "));
  g_assert_true (contents.locked);
  g_assert_cmpuint (contents.records->len, ==, N_ENTRIES - 1);
  g_assert_cmpstr (afterwards, ==, self->text);
  g_assert_cmpuint (count_files (self), ==, 1);
}

/* Each save gives every entry the next number of plays, and is reported once it has returned. */
static void
write_for_ever (Fixture *self, guint plays, int report)
{
  for (;; plays++)
    {
      for (guint i = 0; i < N_ENTRIES; i++)
        ((MazeEntry *) self->album->pdata[i])->plays = plays;

      if (!maze_store_write (&maze_album_format, self->folder, self->album, NULL)
          || write (report, &plays, sizeof plays) != sizeof plays)
        _exit (1);
    }
}

/* Returns the last save that it reported. It is killed once the next one has begun to write. */
static guint
kill_writer (Fixture *self, guint plays, gulong delay)
{
  int report[2], status;
  pid_t writer;

  g_assert_no_errno (pipe (report));
  writer = fork ();
  if (writer == 0)
    write_for_ever (self, plays, report[1]);

  close (report[1]);
  g_assert_cmpint (read (report[0], &plays, sizeof plays), ==, sizeof plays);
  for (int spins = 0; count_files (self) == 1 && spins < 20000; spins++)
    ;
  g_usleep (delay);
  kill (writer, SIGKILL);
  waitpid (writer, &status, 0);
  g_assert_true (WIFSIGNALED (status));

  while (read (report[0], &plays, sizeof plays) > 0)
    ;
  close (report[0]);

  return plays;
}

static void
test_killed_writer (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (200);
  guint n_mid_write = 0, plays = 0;

  /* A kill that left no temporary file fell between two writes, and isn't counted. */
  for (guint round = 0; n_mid_write < N_KILLS; round++)
    {
      guint reported = kill_writer (self, plays + 1, (gulong) g_rand_int_range (chance, 0, 3) * 40);
      g_autoptr (MazeAlbum) album = NULL;

      g_assert_cmpuint (round, <, 100UL * N_KILLS);
      n_mid_write += count_files (self) > 1;
      album = read_sound (self->folder, &maze_album_format, N_ENTRIES);
      g_assert_cmpuint (count_files (self), ==, 1);

      plays = ((MazeEntry *) album->pdata[0])->plays;
      g_assert_true (plays == reported || plays == reported + 1);
      for (guint i = 0; i < N_ENTRIES; i++)
        g_assert_cmpuint (((MazeEntry *) album->pdata[i])->plays, ==, plays);
    }
}

/* From a copy, since reading may repair. */
static GPtrArray *
read_fixture (Fixture *self, const MazeStoreFormat *format, guint version, guint n_records)
{
  g_autofree char *name = g_strdup_printf ("%s-v%u.jsonl", format->name, version);
  g_autofree char *text = read_text (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL));
  g_autofree char *path =
      g_strdup_printf ("%s/%s.jsonl", g_file_peek_path (self->folder), format->name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  return read_sound (self->folder, format, n_records);
}

static void
test_fixtures (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) entries = read_fixture (self, &maze_album_format, 1, 2);
  g_autoptr (GPtrArray) moments = read_fixture (self, &maze_game_format, 1, 2);
  const MazeEntry *grown = entries->pdata[0], *drawn = entries->pdata[1];
  const MazeMoment *past = moments->pdata[0], *present = moments->pdata[1];

  g_assert_cmpstr (grown->puzzle->code, ==, "6HB7H-0AG08");
  g_assert_cmpuint (grown->run->figures.efficiency, ==, 100);
  g_assert_cmpint (grown->run->time, ==, 5750 * G_TIME_SPAN_MILLISECOND);
  g_assert_false (grown->favourite);

  g_assert_null (drawn->puzzle->code);
  g_assert_cmpuint (drawn->run->figures.backtracks, ==, 1);
  g_assert_cmpint (drawn->run->steps[2].time, ==, 1300 * G_TIME_SPAN_MILLISECOND);
  g_assert_cmpfloat (drawn->run->steps[2].pressure, ==, 0.75);
  g_assert_cmpint (drawn->run->help, ==, MAZE_HELP_HINT);
  g_assert_cmpuint (drawn->plays, ==, 7);
  g_assert_true (drawn->favourite);

  g_assert_true (maze_equal (past->puzzle->maze, drawn->puzzle->maze));
  g_assert_true (past->undone && past->editing && past->edited && past->began_blank);
  g_assert_true (maze_equal (present->puzzle->maze, grown->puzzle->maze));
  g_assert_cmpuint (present->line->n_steps, ==, 4);
  g_assert_cmpint (present->line->time, ==, 65 * G_TIME_SPAN_SECOND);
}

static void
test_fixtures_on_other_grids (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) entries = read_fixture (self, &maze_album_format, 3, 2);
  g_autoptr (GPtrArray) moments = read_fixture (self, &maze_game_format, 3, 1);
  const MazeEntry *hexagons = entries->pdata[0], *round = entries->pdata[1];
  const MazeMoment *present = moments->pdata[0];
  g_autofree char *text = NULL;

  g_assert_cmpstr (hexagons->puzzle->code, ==, "R0001-00M0A-S00G0-00001");
  g_assert_cmpuint (hexagons->run->figures.cells, ==, test_assert_sound (hexagons->puzzle->maze));
  g_assert_true (round->puzzle->maze->grid->kind == &maze_circle_grid);
  g_assert_cmpuint (round->run->figures.cells, ==, 5);
  g_assert_true (maze_equal (present->puzzle->maze, round->puzzle->maze));
  g_assert_cmpuint (present->line->n_steps, ==, 2);

  g_assert_true (maze_store_write (&maze_album_format, self->folder, entries, NULL));
  text = read_text (self->path);
  g_assert_nonnull (strstr (text, "\"version\":3"));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  add ("/store/round-trip", test_round_trip);
  add ("/store/damage", test_damage);
  add ("/store/any-wrong-byte-spares-the-rest", test_any_wrong_byte_spares_the_rest);
  add ("/store/newer-is-left-alone", test_newer_is_left_alone);
  add ("/store/backups-are-left-alone", test_backups_are_left_alone);
  add ("/store/no-room", test_no_room);
  add ("/store/killed-writer", test_killed_writer);
  add ("/store/fixtures", test_fixtures);
  add ("/store/fixtures-on-other-grids", test_fixtures_on_other_grids);

  return g_test_run ();
}
