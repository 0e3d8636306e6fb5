/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/image-format.h"

#include <stdlib.h>

#define JPEG_END 0xD9
#define GIF_EXTENSION 0x21
#define GIF_FRAME 0x2C
#define BMP_OLD_HEADER 12

typedef struct
{
  const guint8 *data;
  gsize length;
} Contents;

/* 0 beyond the end, so that a truncated file needs no checks of its own. */
static guint32
get_byte (Contents file, gsize at)
{
  return at < file.length ? file.data[at] : 0;
}

static guint32
get_big_endian (Contents file, gsize at, guint n_bytes)
{
  guint32 value = 0;

  for (guint i = 0; i < n_bytes; i++)
    value = value << 8 | get_byte (file, at + i);

  return value;
}

static guint32
get_little_endian (Contents file, gsize at, guint n_bytes)
{
  return GUINT32_SWAP_LE_BE (get_big_endian (file, at, n_bytes)) >> (32 - 8 * n_bytes);
}

static gboolean
has_text (Contents file, gsize at, const char *text)
{
  return at + strlen (text) <= file.length && memcmp (file.data + at, text, strlen (text)) == 0;
}

static void
note_size (MazeImageFacts *facts, guint32 width, guint32 height)
{
  facts->width = MAX (facts->width, width);
  facts->height = MAX (facts->height, height);
}

static gboolean
inspect_png (Contents file, MazeImageFacts *facts)
{
  if (!has_text (file, 0, "\x89PNG"))
    return FALSE;

  for (guint64 at = 8; at + 12 <= file.length; at += 12 + (guint64) get_big_endian (file, at, 4))
    {
      if (has_text (file, at + 4, "IHDR"))
        note_size (facts, get_big_endian (file, at + 8, 4), get_big_endian (file, at + 12, 4));
      facts->is_whole |= has_text (file, at + 4, "IEND");
    }

  return TRUE;
}

/* Segments are skipped whole, since one may hold a thumbnail with markers of its own. */
static gboolean
inspect_jpeg (Contents file, MazeImageFacts *facts)
{
  if (!has_text (file, 0, "\xFF\xD8\xFF"))
    return FALSE;

  for (gsize at = 2; at < file.length && !facts->is_whole; at++)
    {
      guint marker = file.data[at] == 0xFF ? get_byte (file, at + 1) : 0;
      gboolean has_length = marker >= 0xC0 && marker < 0xFF && (marker < 0xD0 || marker > JPEG_END);

      if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC)
        note_size (facts, get_big_endian (file, at + 7, 2), get_big_endian (file, at + 5, 2));
      if (has_length)
        at += 1 + get_big_endian (file, at + 2, 2);
      facts->is_whole = marker == JPEG_END;
    }

  return TRUE;
}

static gsize
get_gif_palette_length (guint flags)
{
  return flags & 0x80 ? (gsize) 6 << (flags & 7) : 0;
}

static gsize
skip_gif_blocks (Contents file, gsize at)
{
  while (get_byte (file, at) != 0)
    at += 1 + get_byte (file, at);

  return at + 1;
}

/* Only the first frame is read, so only that must be there. */
static gboolean
inspect_gif (Contents file, MazeImageFacts *facts)
{
  gsize at = 13 + get_gif_palette_length (get_byte (file, 10));

  if (!has_text (file, 0, "GIF87a") && !has_text (file, 0, "GIF89a"))
    return FALSE;

  note_size (facts, get_little_endian (file, 6, 2), get_little_endian (file, 8, 2));
  while (get_byte (file, at) == GIF_EXTENSION)
    at = skip_gif_blocks (file, at + 2);

  if (get_byte (file, at) == GIF_FRAME)
    {
      note_size (facts, get_little_endian (file, at + 5, 2), get_little_endian (file, at + 7, 2));
      at += 11 + get_gif_palette_length (get_byte (file, at + 9));
      facts->is_whole = skip_gif_blocks (file, at) <= file.length;
    }

  return TRUE;
}

static gboolean
inspect_bmp (Contents file, MazeImageFacts *facts)
{
  guint32 header = get_little_endian (file, 14, 4);
  gboolean is_old = header == BMP_OLD_HEADER;
  guint32 compression = is_old ? 0 : get_little_endian (file, 30, 4);
  guint64 depth = get_little_endian (file, is_old ? 24 : 28, 2);
  double n_bytes;

  /* Two letters alone might begin any text. */
  if (!has_text (file, 0, "BM") || header < BMP_OLD_HEADER || header > 124)
    return FALSE;

  /* A negative height means that the top row comes first. */
  if (is_old)
    note_size (facts, get_little_endian (file, 18, 2), get_little_endian (file, 20, 2));
  else
    note_size (facts, get_little_endian (file, 18, 4),
               (guint32) llabs ((gint32) get_little_endian (file, 22, 4)));

  if (compression == 1 || compression == 2)
    n_bytes = get_little_endian (file, 34, 4);
  else
    n_bytes = (double) ((facts->width * depth + 31) >> 5) * 4 * facts->height;
  facts->is_whole = get_little_endian (file, 10, 4) + n_bytes <= (double) file.length;

  return TRUE;
}

static gsize
find_text (Contents file, gsize at, const char *text)
{
  while (at < file.length && !has_text (file, at, text))
    at++;

  return at;
}

static gboolean
gives_size (Contents tag)
{
  return find_text (tag, 0, "viewBox") < tag.length
         || (find_text (tag, 0, "height") < tag.length && find_text (tag, 0, "%") == tag.length);
}

/* The first element must be the drawing. Its loader notices truncation by itself. */
static gboolean
inspect_svg (Contents file, MazeImageFacts *facts)
{
  gsize at = has_text (file, 0, "\xEF\xBB\xBF") ? 3 : 0;

  while (g_ascii_isspace (get_byte (file, at)))
    at++;

  while (has_text (file, at, "<?") || has_text (file, at, "<!"))
    at = find_text (file, has_text (file, at, "<!--") ? find_text (file, at, "-->") : at + 1, "<");

  if (!has_text (file, at, "<svg"))
    return FALSE;

  facts->is_whole = TRUE;
  facts->can_grow = gives_size ((Contents) { file.data + at, find_text (file, at, ">") - at });

  return TRUE;
}

gboolean
maze_image_inspect (GBytes *bytes, MazeImageFacts *facts)
{
  static const struct
  {
    const char *name;
    gboolean (*inspect) (Contents file, MazeImageFacts *facts);
  } formats[] = {
    { "png", inspect_png }, { "jpeg", inspect_jpeg }, { "gif", inspect_gif },
    { "bmp", inspect_bmp }, { "svg", inspect_svg },
  };
  Contents file = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      *facts = (MazeImageFacts) { .format = formats[i].name };
      if (formats[i].inspect (file, facts))
        return TRUE;
    }

  return FALSE;
}
