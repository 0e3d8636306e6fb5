/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialog-guard.h"

static gboolean
refocus_cb (gpointer window)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (window);

  if (dialog != NULL && gtk_window_get_focus (window) == NULL)
    gtk_widget_child_focus (GTK_WIDGET (dialog), GTK_DIR_TAB_FORWARD);

  return G_SOURCE_REMOVE;
}

/* With no focus, keys go to the window, so not even Escape reaches the dialog. */
static void
focus_cb (AdwApplicationWindow *window)
{
  if (gtk_window_get_focus (GTK_WINDOW (window)) == NULL
      && adw_application_window_get_visible_dialog (window) != NULL)
    g_idle_add_full (G_PRIORITY_DEFAULT, refocus_cb, g_object_ref (window), g_object_unref);
}

static gboolean
let_go_cb (gpointer dialog)
{
  return G_SOURCE_REMOVE;
}

/* Turning into a bottom sheet, or back, cuts the closing short, and libadwaita then frees the
 * dialog in the middle of laying it out. It is let go before any of its jobs can end. */
static void
parent_cb (GtkWidget *dialog)
{
  if (gtk_widget_get_parent (dialog) == NULL)
    g_idle_add_full (G_PRIORITY_HIGH, let_go_cb, g_object_ref (dialog), g_object_unref);
}

static void
visible_dialog_cb (AdwApplicationWindow *window)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (window);

  if (dialog != NULL
      && g_signal_handler_find (dialog, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, parent_cb, NULL) == 0)
    g_signal_connect (dialog, "notify::parent", G_CALLBACK (parent_cb), NULL);
}

void
maze_guard_dialogs (AdwApplicationWindow *window)
{
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (focus_cb), NULL);
  g_signal_connect (window, "notify::visible-dialog", G_CALLBACK (visible_dialog_cb), NULL);
}
