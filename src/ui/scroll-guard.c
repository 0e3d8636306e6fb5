/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/scroll-guard.h"

#include <gtk/gtk.h>

static gboolean
realize_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer is_back)
{
  gpointer widget = g_value_get_object (values);
  GSource *timer = GTK_IS_SCROLLED_WINDOW (widget)
                       ? g_main_context_find_source_by_user_data (NULL, widget)
                       : NULL;

  if (timer != NULL)
    g_source_set_ready_time (timer, is_back ? 0 : -1);

  return TRUE;
}

void
maze_guard_scrolling (void)
{
  g_type_class_get (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET), 0, realize_hook,
                              GINT_TO_POINTER (FALSE), NULL);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, realize_hook,
                              GINT_TO_POINTER (TRUE), NULL);
}
