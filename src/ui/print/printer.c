/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/print/printer.h"

/* The printer and its options, from one job to the next. */
static GtkPrintSettings *last_settings;

static MazePaper
get_paper (GtkPrintContext *context)
{
  double top = 0, bottom = 0, left = 0, right = 0;

  gtk_print_context_get_hard_margins (context, &top, &bottom, &left, &right);

  return maze_paper_make (gtk_print_context_get_width (context),
                          gtk_print_context_get_height (context),
                          MAX (MAX (top, bottom), MAX (left, right)));
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, gpointer document)
{
  g_autoptr (MazeDocument) fitted = maze_document_new_on_paper (document, get_paper (context));

  maze_document_paint_page (fitted, gtk_print_context_get_cairo_context (context), (guint) page);
}

static void
turn_sideways_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page,
                  GtkPageSetup *setup)
{
  if (gtk_page_setup_get_orientation (setup) == GTK_PAGE_ORIENTATION_PORTRAIT)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
}

static void
done_cb (GtkPrintOperation *operation, GtkPrintOperationResult result)
{
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&last_settings, gtk_print_operation_get_print_settings (operation));
}

static GtkPrintSettings *
make_settings (const char *name)
{
  /* Thirty copies of one worksheet mustn't become thirty of the next pack. */
  static const char *const keys_of_one_job[] = {
    GTK_PRINT_SETTINGS_N_COPIES,    GTK_PRINT_SETTINGS_ORIENTATION, GTK_PRINT_SETTINGS_OUTPUT_URI,
    GTK_PRINT_SETTINGS_PAGE_RANGES, GTK_PRINT_SETTINGS_PAGE_SET,    GTK_PRINT_SETTINGS_PRINT_PAGES,
  };
  GtkPrintSettings *settings =
      last_settings != NULL ? gtk_print_settings_copy (last_settings) : gtk_print_settings_new ();

  for (guint i = 0; i < G_N_ELEMENTS (keys_of_one_job); i++)
    gtk_print_settings_unset (settings, keys_of_one_job[i]);
  gtk_print_settings_set_paper_size (settings, NULL);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);

  return settings;
}

static GtkPageSetup *
make_page_setup (const char *paper_name, gboolean sideways)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  GtkPaperSize *size = gtk_paper_size_new (g_str_equal (paper_name, "a4") ? GTK_PAPER_NAME_A4
                                                                          : GTK_PAPER_NAME_LETTER);

  gtk_page_setup_set_paper_size (setup, size);
  gtk_paper_size_free (size);
  if (sideways)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);

  return setup;
}

GtkPrintOperation *
maze_print_operation_new (MazeDocument *document, const char *name, const char *paper_name,
                          gboolean sideways)
{
  g_autoptr (GtkPrintSettings) settings = make_settings (name);
  g_autoptr (GtkPageSetup) setup =
      paper_name != NULL ? make_page_setup (paper_name, sideways) : NULL;
  GtkPrintOperation *operation = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "job-name", name, "print-settings", settings, "n-pages",
      (int) maze_document_get_n_pages (document), "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
      "embed-page-setup", TRUE, "allow-async", TRUE, "show-progress", TRUE, NULL);

  /* A page setup of our own would override the printer's paper, so without one each page is turned
   * as it comes. */
  if (setup != NULL)
    gtk_print_operation_set_default_page_setup (operation, setup);
  else if (sideways)
    g_signal_connect (operation, "request-page-setup", G_CALLBACK (turn_sideways_cb), NULL);

  g_object_set_data_full (G_OBJECT (operation), "document", maze_document_ref (document),
                          (GDestroyNotify) maze_document_unref);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), document);
  g_signal_connect (operation, "done", G_CALLBACK (done_cb), NULL);

  return operation;
}

GtkPrintDialog *
maze_printer_new (const char *name, const char *paper_name, gboolean sideways)
{
  g_autoptr (GtkPrintSettings) settings = make_settings (name);
  g_autoptr (GtkPageSetup) setup =
      paper_name != NULL ? make_page_setup (paper_name, sideways) : NULL;
  GtkPrintDialog *printer = gtk_print_dialog_new ();

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_FILE_FORMAT, "pdf");
  gtk_print_dialog_set_print_settings (printer, settings);
  if (setup != NULL)
    gtk_print_dialog_set_page_setup (printer, setup);

  return printer;
}

MazePaper
maze_printer_accept (GtkPrintSetup *setup, gboolean sideways)
{
  GtkPageSetup *page = gtk_print_setup_get_page_setup (setup);
  double width = gtk_page_setup_get_paper_width (page, GTK_UNIT_POINTS);
  double height = gtk_page_setup_get_paper_height (page, GTK_UNIT_POINTS);

  g_set_object (&last_settings, gtk_print_setup_get_print_settings (setup));

  return sideways && width < height ? maze_paper_make (height, width, 0)
                                    : maze_paper_make (width, height, 0);
}
