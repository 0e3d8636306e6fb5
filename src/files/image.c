/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/image.h"

#include "core/error.h"
#include "files/image-format.h"
#include "files/io.h"

#include <glib/gi18n.h>
#include <math.h>

/* Enough for the licence that may stand before an SVG's first element. */
#define HEAD_LENGTH 65536

/* How much is decoded between two looks at the cancellable. */
#define CHUNK 65536

#define SVG_SIZE 2048.0

/* clang-tidy is given the sanitizer's flags, but may be installed without its headers. */
#if defined(__SANITIZE_ADDRESS__) || g_macro__has_feature(address_sanitizer)
#if __has_include(<sanitizer/lsan_interface.h>)
#include <sanitizer/lsan_interface.h>

/* conda-forge's gdk-pixbuf leaks one path as its class is set up. The stack that is recorded ends
 * in GLib, so no suppression could name it without hiding our own leaks too. */
__attribute__ ((constructor)) static void
excuse_pixbuf_leak (void)
{
  __lsan_disable ();
  g_type_class_get (GDK_TYPE_PIXBUF);
  __lsan_enable ();
}
#endif
#endif

gboolean
maze_image_sniff (GBytes *head)
{
  MazeImageFacts facts;

  return maze_image_inspect (head, &facts);
}

const char *maze_image_mime_types[] = { "image/png", "image/bmp",     "image/jpeg",
                                        "image/gif", "image/svg+xml", NULL };

/* -1 unless it is an ordinary file. */
static goffset
query_size (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, cancellable, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return -1;

  return (goffset) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);
}

gboolean
maze_file_is_image (GFile *file)
{
  g_autoptr (GFileInputStream) stream =
      query_size (file, NULL) >= 0 ? g_file_read (file, NULL, NULL) : NULL;
  g_autofree char *data = g_malloc (HEAD_LENGTH);
  g_autoptr (GBytes) head = NULL;
  gsize length = 0;

  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), data, HEAD_LENGTH, &length, NULL, NULL);
  head = g_bytes_new_static (data, length);

  return maze_image_sniff (head);
}

static gboolean
check_length (goffset length, GError **error)
{
  return length <= MAZE_MAX_IMAGE_BYTES
         || maze_fail (error, MAZE_ERROR_INVALID, _ ("it is larger than %u MB"),
                       MAZE_MAX_IMAGE_BYTES / 1000000);
}

static gboolean
check_contents (GBytes *bytes, MazeImageFacts *facts, GError **error)
{
  if (g_bytes_get_size (bytes) == 0)
    return maze_fail (error, MAZE_ERROR_INVALID, _ ("it is empty"));

  if (!maze_image_inspect (bytes, facts))
    return maze_fail (error, MAZE_ERROR_INVALID,
                      _ ("it isn’t a PNG, JPEG, GIF, BMP or SVG picture"));

  if ((double) facts->width * facts->height > MAZE_MAX_IMAGE_MEGAPIXELS * 1e6)
    return maze_fail (error, MAZE_ERROR_INVALID,
                      _ ("it is %u × %u pixels, which is more than %u megapixels"), facts->width,
                      facts->height, MAZE_MAX_IMAGE_MEGAPIXELS);

  return facts->is_whole
         || maze_fail (error, MAZE_ERROR_INVALID, _ ("the end of the picture is missing"));
}

/* A small drawing grows by a whole number, which keeps the edges of its blocks sharp. */
static void
svg_size_prepared_cb (GdkPixbufLoader *loader, int width, int height, const MazeImageFacts *facts)
{
  double longest = MAX (1, MAX (width, height));
  double scale =
      longest <= SVG_SIZE ? floor (SVG_SIZE / longest) : fmin (1, 2 * SVG_SIZE / longest);

  if (!facts->can_grow)
    scale = fmin (scale, 1);

  gdk_pixbuf_loader_set_size (loader, (int) fmax (1, round (width * scale)),
                              (int) fmax (1, round (height * scale)));
}

static gboolean
feed (GdkPixbufLoader *loader, GBytes *bytes, GCancellable *cancellable)
{
  gsize length;
  const guint8 *data = g_bytes_get_data (bytes, &length);
  gboolean is_sound = TRUE;

  for (gsize at = 0; at < length && is_sound; at += CHUNK)
    is_sound = !g_cancellable_is_cancelled (cancellable)
               && gdk_pixbuf_loader_write (loader, data + at, MIN (CHUNK, length - at), NULL);

  return gdk_pixbuf_loader_close (loader, NULL) && is_sound;
}

GdkPixbuf *
maze_image_decode (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = NULL;
  MazeImageFacts facts = { 0 };
  GdkPixbuf *image;

  if (!check_length ((goffset) g_bytes_get_size (bytes), error)
      || !check_contents (bytes, &facts, error))
    return NULL;

  loader = gdk_pixbuf_loader_new_with_type (facts.format, NULL);
  if (loader == NULL)
    {
      g_autofree char *name = g_ascii_strup (facts.format, -1);

      /* Translators: %s is a format, such as “SVG”. */
      maze_fail (error, MAZE_ERROR_INVALID, _ ("this computer has no loader for %s pictures"),
                 name);
      return NULL;
    }

  if (g_strcmp0 (facts.format, "svg") == 0)
    g_signal_connect (loader, "size-prepared", G_CALLBACK (svg_size_prepared_cb), &facts);

  image = feed (loader, bytes, cancellable) ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  image = image != NULL ? gdk_pixbuf_apply_embedded_orientation (image) : NULL;
  if (image == NULL)
    maze_fail (error, MAZE_ERROR_INVALID, _ ("the picture is damaged or incomplete"));

  return image;
}

GdkPixbuf *
maze_image_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!check_length (query_size (file, cancellable), error))
    return NULL;

  bytes = maze_read_file (file, MAZE_MAX_IMAGE_BYTES, error);

  return bytes != NULL ? maze_image_decode (bytes, cancellable, error) : NULL;
}

GdkPixbuf *
maze_image_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = maze_read_stream (stream, MAZE_MAX_IMAGE_BYTES, error);

  return bytes != NULL ? maze_image_decode (bytes, cancellable, error) : NULL;
}

gboolean
maze_name_suggests_image (const char *name)
{
  return g_regex_match_simple ("\\.(avif|bmp|gif|heic|jpe?g|pdf|png|svg|tiff?|webp)$", name,
                               G_REGEX_CASELESS | G_REGEX_RAW, G_REGEX_MATCH_DEFAULT);
}
