/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "print/export.h"

#include "core/error.h"
#include "files/io.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

gboolean
maze_format_find (const char *name, MazeFormat *format)
{
  static const char *const suffixes[MAZE_N_FORMATS] = { ".pdf", ".svg", ".png" };
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (MazeFormat each = 0; each < MAZE_N_FORMATS; each++)
    if (g_str_has_suffix (lower, suffixes[each]))
      {
        *format = each;
        return TRUE;
      }

  return FALSE;
}

static cairo_status_t
append_cb (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);

  return CAIRO_STATUS_SUCCESS;
}

typedef struct
{
  GByteArray *bytes;
  GCancellable *cancellable; /* May be NULL. */
} Output;

/* One page of a huge maze takes many seconds, and cairo leaves off only if a write fails. */
static cairo_status_t
append_unless_cancelled_cb (void *closure, const unsigned char *data, unsigned int length)
{
  const Output *output = closure;

  return g_cancellable_is_cancelled (output->cancellable) ? CAIRO_STATUS_WRITE_ERROR
                                                          : append_cb (output->bytes, data, length);
}

static gboolean
check_status (cairo_status_t status, GError **error)
{
  return status == CAIRO_STATUS_SUCCESS
         || maze_fail (error, MAZE_ERROR_INVALID, "%s", cairo_status_to_string (status));
}

static GBytes *
make_pdf (const MazeDocument *document, MazeProgress *progress, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  MazePaper paper = maze_document_get_paper (document);
  const char *title = maze_document_get_title (document);
  guint n_pages = maze_document_get_n_pages (document);
  Output output = { bytes, progress != NULL ? progress->cancellable : NULL };
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      append_unless_cancelled_cb, &output, paper.width, paper.height);
  cairo_t *cr = cairo_create (surface);
  gboolean is_sound = TRUE;

  /* With no date in it, the same pack is the same file. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Maze Builder");
  if (title != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);

  for (guint page = 0; page < n_pages && is_sound; page++)
    {
      maze_document_paint_page (document, cr, page);
      cairo_show_page (cr);
      is_sound = maze_progress_report (progress, (page + 1.0) / n_pages, error)
                 && check_status (cairo_status (cr), error);
    }

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  is_sound = is_sound && check_status (cairo_surface_status (surface), error);
  cairo_surface_destroy (surface);

  return is_sound ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

static GBytes *
make_png (const MazeCard *card, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface = maze_card_render (card);
  cairo_status_t status = cairo_surface_write_to_png_stream (surface, append_cb, bytes);

  cairo_surface_destroy (surface);

  return check_status (status, error) ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes))
                                      : NULL;
}

/* @contents is NULL if making them failed. */
static gboolean
save (GBytes *contents, GFile *file, MazeProgress *progress, GError **error)
{
  g_autofree char *name = maze_file_get_display_name (file);

  if (contents != NULL && maze_progress_report (progress, 1, error)
      && maze_write_file (file, contents, error))
    return TRUE;

  g_prefix_error (error, _ ("Can’t save “%s”: "), name);

  return FALSE;
}

gboolean
maze_export_pdf (const MazeDocument *document, GFile *file, MazeProgress *progress, GError **error)
{
  g_autoptr (GBytes) contents = make_pdf (document, progress, error);

  return save (contents, file, progress, error);
}

gboolean
maze_export_card (const MazeCard *card, MazeFormat format, GFile *file, MazeProgress *progress,
                  GError **error)
{
  g_autoptr (GBytes) contents =
      format == MAZE_FORMAT_SVG ? maze_card_to_svg (card) : make_png (card, error);

  return save (contents, file, progress, error);
}
