/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* A list of records that the app keeps for the user: a header and then a record on each line, so
 * that damage costs only the lines that it touches. Any thread may call these functions. */
typedef struct
{
  const char *name;  /* Of the format, and of the file. */
  const char *title; /* For messages. Untranslated. */
  guint version;     /* The newest. */

  /* A file gets the oldest version that holds its records, so that older releases can read it. */
  guint (*get_version) (gconstpointer record);

  /* Returns NULL if the record is damaged. */
  gpointer (*read) (JsonObject *object);

  void (*write) (gconstpointer record, JsonObject *object);
  GDestroyNotify free;
} MazeStoreFormat;

typedef struct
{
  GPtrArray *records; /* As many as could be read. */
  char *complaint;    /* A message for the user, or NULL. */
  gboolean locked;    /* Writing would destroy what a later run or release could still read. */
} MazeStoreContents;

/* A damaged file is copied aside, and replaced with its good records. */
MazeStoreContents maze_store_read (const MazeStoreFormat *format, GFile *folder);
void maze_store_contents_clear (MazeStoreContents *self);

/* In bytes, or 0 if there is no file. */
goffset maze_store_get_size (const MazeStoreFormat *format, GFile *folder);

/* Makes @folder if need be. */
gboolean maze_store_write (const MazeStoreFormat *format, GFile *folder, const GPtrArray *records,
                           GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeStoreContents, maze_store_contents_clear)
