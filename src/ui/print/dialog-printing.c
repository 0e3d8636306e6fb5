/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The print dialog's way out to the printer.
 *
 * GtkPrintOperation writes each page on the main thread, which takes seconds for a huge maze. Such
 * a document is made into a PDF in a thread, and GtkPrintDialog prints that. */

#include "ui/print/dialog-private.h"

#include "print/export.h"
#include "ui/print/printer.h"

#include <glib/gi18n.h>

/* A page of this many takes about a fifth of a second. */
#define MAX_CELLS_ON_THE_MAIN_THREAD 50000

typedef struct
{
  MazePrintDialog *dialog; /* Held until the printer is chosen, and then by its saving. */
  MazeDocument *document;
  gboolean is_sideways;
  GtkPrintDialog *printer;
  GtkPrintSetup *setup;
  GFile *file; /* Temporary. */
} Spool;

static void
spool_clear (gpointer data)
{
  Spool *spool = data;

  if (spool->file != NULL)
    g_file_delete (spool->file, NULL, NULL);

  g_clear_object (&spool->file);
  g_clear_pointer (&spool->setup, gtk_print_setup_unref);
  g_object_unref (spool->printer);
  maze_document_unref (spool->document);
}

static void
spool_unref (gpointer spool)
{
  g_atomic_rc_box_release_full (spool, spool_clear);
}

static void
conclude (MazePrintDialog *self, const GError *error)
{
  g_autofree char *message = NULL;

  if (error == NULL && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    adw_dialog_close (ADW_DIALOG (self));
  if (error == NULL || g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED)
      || g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    return;

  /* Translators: %s is the print system’s reason. */
  message = g_strdup_printf (_ ("Can’t print: %s"), error->message);
  maze_print_dialog_tell (self, message);
}

static void
sent_cb (GObject *printer, GAsyncResult *result, gpointer user_data)
{
  Spool *spool = user_data;
  g_autoptr (GError) error = NULL;

  gtk_print_dialog_print_file_finish (GTK_PRINT_DIALOG (printer), result, &error);
  conclude (spool->dialog, error);
  maze_print_dialog_end_saving (spool->dialog);
  spool_unref (spool);
}

static gpointer
write_in_thread (gpointer input, MazeProgress *progress, GError **error)
{
  Spool *spool = input;
  g_autoptr (GFileIOStream) stream = NULL;

  spool->file = g_file_new_tmp ("maze-builder-XXXXXX.pdf", &stream, error);
  if (spool->file != NULL)
    maze_export_pdf (spool->document, spool->file, progress, error);

  return NULL;
}

static void
written_cb (gpointer dialog, gpointer input, gpointer output, const GError *error)
{
  Spool *spool = input;

  if (error == NULL)
    {
      gtk_print_dialog_print_file (spool->printer, NULL, spool->setup, spool->file, NULL, sent_cb,
                                   g_atomic_rc_box_acquire (spool));
      return;
    }

  conclude (dialog, error);
  maze_print_dialog_end_saving (dialog);
}

static void
set_up_cb (GObject *printer, GAsyncResult *result, gpointer user_data)
{
  static const MazeJobKind kind = { write_in_thread, written_cb, spool_unref };
  Spool *spool = user_data;
  g_autoptr (MazePrintDialog) self = spool->dialog;
  g_autoptr (MazeDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  spool->setup = gtk_print_dialog_setup_finish (GTK_PRINT_DIALOG (printer), result, &error);
  if (spool->setup == NULL || self->puzzle == NULL || self->is_saving)
    {
      if (error != NULL)
        conclude (self, error);
      spool_unref (spool);
      return;
    }

  document = spool->document;
  spool->document =
      maze_document_new_on_paper (document, maze_printer_accept (spool->setup, spool->is_sideways));
  maze_print_dialog_begin_saving (self);
  maze_job_bar_start (self->save_bar, _ ("Getting ready to print…"), &kind, spool, self);
}

static void
operation_done_cb (MazePrintDialog *self, GtkPrintOperationResult result,
                   GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY || error != NULL)
    conclude (self, error);
}

void
maze_print_dialog_print (MazePrintDialog *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  const char *paper_name = maze_print_choices_get_paper_name (self->choices);
  gboolean is_sideways = maze_print_choices_is_sideways (self->choices);
  g_autofree char *name = maze_print_dialog_make_name (self);

  if (maze_document_count_most_cells (self->document) <= MAX_CELLS_ON_THE_MAIN_THREAD)
    {
      g_autoptr (GtkPrintOperation) operation =
          maze_print_operation_new (self->document, name, paper_name, is_sideways);

      g_signal_connect_object (operation, "done", G_CALLBACK (operation_done_cb), self,
                               G_CONNECT_SWAPPED);
      gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
    }
  else if (!self->is_saving)
    {
      Spool *spool = g_atomic_rc_box_new (Spool);

      *spool = (Spool) { g_object_ref (self), maze_document_ref (self->document), is_sideways,
                         maze_printer_new (name, paper_name, is_sideways) };
      gtk_print_dialog_setup (spool->printer, window, NULL, set_up_cb, spool);
    }
}
