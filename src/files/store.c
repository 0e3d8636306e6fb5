/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/store.h"

#include "core/error.h"
#include "files/io.h"
#include "files/json.h"

#include <glib/gi18n.h>

#define MAX_FILE_SIZE ((gsize) 1024 * 1024 * 1024)

/* From best to worst. */
typedef enum
{
  SOUND,
  DAMAGED,
  TOO_NEW,
} Health;

static GFile *
get_file (const MazeStoreFormat *format, GFile *folder)
{
  g_autofree char *name = g_strconcat (format->name, ".jsonl", NULL);

  return g_file_get_child (folder, name);
}

goffset
maze_store_get_size (const MazeStoreFormat *format, GFile *folder)
{
  g_autoptr (GFile) file = get_file (format, folder);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_file_info_get_size (info) : 0;
}

/* Moves @offset past the next line that isn't blank. @object is NULL if that line is damaged. */
static gboolean
read_line (GBytes *bytes, gsize *offset, JsonObject **object)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GBytes) line = NULL;
  gsize start;

  /* A crash can leave a block of zeros that runs straight into a good line. */
  while (*offset < size && (g_ascii_isspace (data[*offset]) || data[*offset] == '\0'))
    (*offset)++;
  for (start = *offset; *offset < size && data[*offset] != '\n' && data[*offset] != '\0';)
    (*offset)++;

  if (start == size)
    return FALSE;

  line = g_bytes_new_from_bytes (bytes, start, *offset - start);
  *object = maze_json_parse (line, NULL);

  return TRUE;
}

static Health
read_header (const MazeStoreFormat *format, JsonObject *header, guint *n_records)
{
  g_autoptr (GError) error = NULL;

  if (!maze_json_check_version (header, format->version, &error))
    return error->code == MAZE_ERROR_TOO_NEW ? TOO_NEW : DAMAGED;

  return maze_json_require_uint (header, "records", G_MAXINT, n_records, NULL) ? SOUND : DAMAGED;
}

static Health
read_object (const MazeStoreFormat *format, JsonObject *object, GPtrArray *records,
             guint *n_promised)
{
  gpointer record;

  if (g_strcmp0 (maze_json_get_text (object, "format"), format->name) == 0)
    return read_header (format, object, n_promised);

  record = format->read (object);
  if (record == NULL)
    return DAMAGED;

  g_ptr_array_add (records, record);

  return SOUND;
}

static Health
read_records (const MazeStoreFormat *format, GBytes *bytes, GPtrArray *records)
{
  guint n_promised = G_MAXUINT;
  Health health = SOUND;
  JsonObject *object;

  for (gsize offset = 0; health != TOO_NEW && read_line (bytes, &offset, &object);)
    {
      Health of_line =
          object != NULL ? read_object (format, object, records, &n_promised) : DAMAGED;

      health = MAX (health, of_line);
      g_clear_pointer (&object, json_object_unref);
    }

  return health == SOUND && records->len != n_promised ? DAMAGED : health;
}

/* Returns the copy's name. It never takes the place of an earlier copy. */
static char *
copy_aside (const MazeStoreFormat *format, GFile *folder, GBytes *bytes, GError **error)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s-damaged-%u.jsonl", format->name, number);
      g_autoptr (GFile) file = g_file_get_child (folder, name);

      if (!g_file_query_exists (file, NULL))
        return maze_write_file (file, bytes, error) ? g_steal_pointer (&name) : NULL;
    }
}

static void
lock (MazeStoreContents *self, const MazeStoreFormat *format, const char *fault)
{
  self->locked = TRUE;

  /* Translators: the first %s is like “My Mazes”, and the second like “the disk is full”. */
  self->complaint = g_strdup_printf (
      _ ("Can’t read %s: %s. Its file is left as it is, and nothing new will be added to it."),
      _ (format->title), fault);
}

static void
repair (MazeStoreContents *self, const MazeStoreFormat *format, GFile *folder, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = copy_aside (format, folder, bytes, &error);
  g_autofree char *fault = NULL;

  if (name == NULL)
    {
      fault =
          /* Translators: %s is a clause like “the disk is read-only”. */
          g_strdup_printf (_ ("it is damaged, and can’t be set aside (%s)"), error->message);
      lock (self, format, fault);
      return;
    }

  /* If this fails, so will the next save, which says why. */
  maze_store_write (format, folder, self->records, NULL);

  /* Translators: the first %s is like “My Mazes”, and the second is a file's name. */
  self->complaint = g_strdup_printf (
      _ ("The file for %s was damaged. All that could be read was kept, and the file was set aside "
         "as “%s”."),
      _ (format->title), name);
}

MazeStoreContents
maze_store_read (const MazeStoreFormat *format, GFile *folder)
{
  MazeStoreContents self = { g_ptr_array_new_with_free_func (format->free) };
  g_autoptr (GFile) file = get_file (format, folder);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = maze_read_file (file, MAX_FILE_SIZE, &error);
  Health health = bytes != NULL ? read_records (format, bytes, self.records) : SOUND;

  if (health == TOO_NEW)
    lock (&self, format, _ ("it needs a newer Maze Builder"));
  else if (health == DAMAGED)
    repair (&self, format, folder, bytes);
  else if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
           && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
    lock (&self, format, error->message);

  if (!self.locked)
    maze_sweep_beside_file (file);

  return self;
}

void
maze_store_contents_clear (MazeStoreContents *self)
{
  g_clear_pointer (&self->records, g_ptr_array_unref);
  g_clear_pointer (&self->complaint, g_free);
}

static GBytes *
write_records (const MazeStoreFormat *format, const GPtrArray *records)
{
  g_autoptr (JsonObject) header = json_object_new ();
  GString *text = g_string_new (NULL);
  guint version = 1;

  for (guint i = 0; i < records->len; i++)
    version = MAX (version, format->get_version (records->pdata[i]));

  json_object_set_string_member (header, "format", format->name);
  json_object_set_int_member (header, "version", version);
  json_object_set_int_member (header, "records", records->len);
  maze_json_append (text, header, FALSE);

  for (guint i = 0; i < records->len; i++)
    {
      g_autoptr (JsonObject) object = json_object_new ();

      format->write (records->pdata[i], object);
      maze_json_append (text, object, FALSE);
    }

  return g_string_free_to_bytes (text);
}

gboolean
maze_store_write (const MazeStoreFormat *format, GFile *folder, const GPtrArray *records,
                  GError **error)
{
  g_autoptr (GFile) file = get_file (format, folder);
  g_autoptr (GBytes) bytes = write_records (format, records);

  if (maze_make_folder (folder, error) && maze_write_file (file, bytes, error))
    return TRUE;

  /* Translators: the %s is like “My Mazes”, and a clause like “the disk is full” follows. */
  g_prefix_error (error, _ ("Can’t save %s: "), _ (format->title));

  return FALSE;
}
