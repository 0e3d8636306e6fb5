/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/workarounds/tooltip.h"

void
maze_set_tooltip (GtkWidget *widget, const char *text)
{
  gboolean was_visible = gtk_widget_get_visible (widget);

  gtk_widget_set_visible (widget, gtk_widget_get_mapped (widget));
  gtk_widget_set_tooltip_text (widget, text);
  gtk_widget_set_visible (widget, was_visible);
}
