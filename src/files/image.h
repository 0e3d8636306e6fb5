/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Pictures in PNG, JPEG, GIF, BMP or SVG. Their contents decide which, never their names. Messages
 * are clauses that name the fault, for the caller to put after the file's name. */

#define MAZE_MAX_IMAGE_BYTES 100000000
#define MAZE_MAX_IMAGE_MEGAPIXELS 64

/* The best for reading first, and then NULL. */
extern const char *maze_image_mime_types[];

/* Whether a file that begins with @head is a picture. */
gboolean maze_image_sniff (GBytes *head);

/* Looks only at the first bytes. A pipe is never a picture, since a look would use them up. */
gboolean maze_file_is_image (GFile *file);

/* Whether @name ends as the name of a picture does, even in a format that we can't read. */
gboolean maze_name_suggests_image (const char *name);

/* Turns a photo the right way up, and keeps any transparency. An SVG is drawn at a size that is
 * good for reading. What is too large is refused before any of it is decoded. */
GdkPixbuf *maze_image_decode (GBytes *bytes, GCancellable *cancellable, GError **error);
GdkPixbuf *maze_image_read (GFile *file, GCancellable *cancellable, GError **error);
GdkPixbuf *maze_image_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error);
