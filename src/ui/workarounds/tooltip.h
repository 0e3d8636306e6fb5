/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* As gtk_widget_set_tooltip_text(), for what is built at launch.
 *
 * GTK 4.22 asks the X server where the pointer is at each new tooltip, and waits for the answer,
 * even for a widget that is in no window yet. It doesn't ask for a hidden one. */
void maze_set_tooltip (GtkWidget *widget, const char *text);
