/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/formats/artwork.h"

#include "files/formats/art-json.h"
#include "shapes/shape-resources.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name, *title;
} faces[MAZE_N_FACES] = {
  { "fox", N_ ("Fox") },           { "panda", N_ ("Panda") },     { "frog", N_ ("Frog") },
  { "owl", N_ ("Owl") },           { "lion", N_ ("Lion") },       { "pig", N_ ("Pig") },
  { "koala", N_ ("Koala") },       { "penguin", N_ ("Penguin") }, { "bear", N_ ("Bear") },
  { "tiger", N_ ("Tiger") },       { "mouse", N_ ("Mouse") },     { "cow", N_ ("Cow") },
  { "monkey", N_ ("Monkey") },     { "chick", N_ ("Chick") },     { "cat", N_ ("Cat") },
  { "dog", N_ ("Dog") },           { "bunny", N_ ("Bunny") },     { "elephant", N_ ("Elephant") },
  { "hedgehog", N_ ("Hedgehog") }, { "whale", N_ ("Whale") },
};

/* All are light, since the faces have dark outlines. */
static const struct
{
  guint32 rgb;
  const char *title;
} colours[MAZE_N_FACE_COLOURS] = {
  { 0x8FD0FF, N_ ("Blue") },      { 0xFFA3C7, N_ ("Pink") },   { 0xFFDF6B, N_ ("Yellow") },
  { 0x9BE38C, N_ ("Green") },     { 0xC9ABFF, N_ ("Purple") }, { 0xFFB877, N_ ("Orange") },
  { 0x7FE3DA, N_ ("Turquoise") }, { 0xFF8C85, N_ ("Red") },    { 0xD9B896, N_ ("Brown") },
  { 0xD5DAE6, N_ ("Grey") },
};

static JsonObject *
read_file (const char *path)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (maze_shapes_get_resource (), path, 0, NULL);

  return maze_json_parse (bytes, NULL);
}

/* The file is part of the program, so a fault in it is fatal. */
static MazeArt *
read_member (JsonObject *object, const char *path, const char *name)
{
  g_autoptr (GError) error = NULL;
  MazeArt *art = NULL;

  if (!maze_art_read (object, name, &art, &error))
    g_error ("%s: %s", path, error->message);

  return art;
}

const MazeArt *
maze_get_face (guint face)
{
  static MazeArt *pictures[MAZE_N_FACES];

  if (g_once_init_enter_pointer (&pictures[face]))
    {
      g_autofree char *path =
          g_strdup_printf ("/maze-builder/shapes/art/faces/%s.json", faces[face].name);
      g_autoptr (JsonObject) object = read_file (path);

      g_once_init_leave_pointer (&pictures[face], read_member (object, path, "face"));
    }

  return pictures[face];
}

/* From each member's name to its art. */
static GHashTable *
read_all (const char *path)
{
  g_autoptr (JsonObject) object = read_file (path);
  g_autoptr (GList) names = json_object_get_members (object);
  GHashTable *pictures = g_hash_table_new (g_str_hash, g_str_equal);

  for (GList *name = names; name != NULL; name = name->next)
    g_hash_table_insert (pictures, g_strdup (name->data), read_member (object, path, name->data));

  return pictures;
}

const MazeArt *
maze_get_scenery (const char *name)
{
  static GHashTable *pictures;

  if (g_once_init_enter_pointer (&pictures))
    g_once_init_leave_pointer (&pictures, read_all ("/maze-builder/shapes/art/worlds.json"));

  return g_hash_table_lookup (pictures, name);
}

MazeColour
maze_get_face_colour (guint colour)
{
  return (MazeColour) MAZE_RGB (colours[colour].rgb);
}

const char *
maze_get_face_title (guint face)
{
  return _ (faces[face].title);
}

const char *
maze_get_face_colour_title (guint colour)
{
  return _ (colours[colour].title);
}
