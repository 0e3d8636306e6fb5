/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* widgets.c */

/* @top and all that is on show inside it, with parents before their children. */
GPtrArray *audit_list_widgets (GtkWidget *top);

/* What the user can get at: a popover, a dialog, a modal sheet, or else the window. */
GtkWidget *audit_get_front (GtkWindow *window);

/* Whether @widget is something to press, slide or type in, and not just a part of one. */
gboolean audit_is_control (GtkWidget *widget);

/* The nearest widget of the app's own that is, or holds, @widget. */
GtkWidget *audit_get_owner (GtkWidget *widget);

/* Returns once all input has been handled, and a frame has been drawn in which nothing moved. */
void audit_settle (GtkWindow *window);

/* Layout is all that the checks need, and painting takes most of a frame’s time. */
void audit_stop_painting (GtkWindow *window);

/* Prints a line that says which widget it is, and what is wrong. */
void audit_report (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* clipping.c */

void audit_check_clipping (GtkWindow *window);

/* focus.c */

/* Begins to note where the focus goes, and returns a number of Tabs that should take it round. */
guint audit_follow_focus (GtkWindow *window);

/* Reports the controls that it has missed since then, and those on which it can't be seen. */
void audit_check_focus (GtkWindow *window);
