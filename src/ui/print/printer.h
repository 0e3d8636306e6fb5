/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "print/document.h"

#include <gtk/gtk.h>

/* Ready to be run. The pages are laid out again on whatever paper the printer turns out to have.
 * @paper_name is “a4”, “letter”, or NULL to leave the choice to the printer and the locale. */
GtkPrintOperation *maze_print_operation_new (MazeDocument *document, const char *name,
                                             const char *paper_name, gboolean sideways);

/* The same choices, for printing a PDF that is ready made. */
GtkPrintDialog *maze_printer_new (const char *name, const char *paper_name, gboolean sideways);

/* Keeps @setup's choices for the next job, and returns the paper that it asks for. */
MazePaper maze_printer_accept (GtkPrintSetup *setup, gboolean sideways);
