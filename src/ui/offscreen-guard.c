/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/offscreen-guard.h"

#include <gtk/gtk.h>

/* A list that the wheel has pushed past its end springs back on a timer, which needs a screen. */
static void
hold_spring (GtkWidget *scroller, gboolean hold)
{
  GSource *timer = g_main_context_find_source_by_user_data (NULL, scroller);

  if (timer != NULL)
    g_source_set_ready_time (timer, hold ? -1 : 0);
}

static gboolean
realize_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_SCROLLED_WINDOW (widget))
    hold_spring (widget, FALSE);

  return TRUE;
}

static gboolean
unrealize_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_SCROLLED_WINDOW (widget))
    hold_spring (widget, TRUE);

  /* Left open, it would be placed again without a surface. */
  if (GTK_IS_POPOVER (widget))
    gtk_widget_set_visible (widget, FALSE);

  return TRUE;
}

void
maze_guard_offscreen_widgets (void)
{
  g_type_class_get (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, realize_hook, NULL,
                              NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET), 0, unrealize_hook,
                              NULL, NULL);
}
