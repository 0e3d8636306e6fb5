/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "audit.h"

static void
add_widgets (GPtrArray *widgets, GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  g_ptr_array_add (widgets, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_widgets (widgets, child);
}

GPtrArray *
audit_list_widgets (GtkWidget *top)
{
  GPtrArray *widgets = g_ptr_array_new_with_free_func (g_object_unref);

  add_widgets (widgets, top);

  return widgets;
}

GtkWidget *
audit_get_front (GtkWindow *window)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window));
  GtkWidget *front = dialog != NULL ? GTK_WIDGET (dialog) : GTK_WIDGET (window);
  g_autoptr (GPtrArray) widgets = audit_list_widgets (front);

  for (guint i = 0; i < widgets->len; i++)
    {
      gpointer widget = widgets->pdata[i];

      if (GTK_IS_POPOVER (widget))
        return widget;

      if (dialog == NULL && ADW_IS_BOTTOM_SHEET (widget) && adw_bottom_sheet_get_open (widget)
          && adw_bottom_sheet_get_modal (widget))
        front = adw_bottom_sheet_get_sheet (widget);
    }

  return front;
}

GtkWidget *
audit_get_owner (GtkWidget *widget)
{
  while (!g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Maze"))
    widget = gtk_widget_get_parent (widget);

  return widget;
}

static gboolean
takes_input (GtkWidget *widget)
{
  if (GTK_IS_LIST_BOX_ROW (widget))
    return gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget))
           && gtk_widget_get_focusable (widget) && !ADW_IS_EXPANDER_ROW (widget);

  if (audit_get_owner (widget) == widget && gtk_widget_get_focusable (widget))
    return TRUE;

  return GTK_IS_BUTTON (widget) || GTK_IS_SWITCH (widget) || GTK_IS_SCALE (widget)
         || GTK_IS_EDITABLE (widget) || GTK_IS_CHECK_BUTTON (widget) || ADW_IS_TOGGLE_GROUP (widget)
         || g_str_equal (gtk_widget_get_css_name (widget), "modelbutton");
}

gboolean
audit_is_control (GtkWidget *widget)
{
  GtkWidget *outer = widget;

  if (!takes_input (widget))
    return FALSE;

  while (!GTK_IS_NATIVE (outer))
    {
      outer = gtk_widget_get_parent (outer);
      if (takes_input (outer))
        return FALSE;
    }

  return TRUE;
}

static void
draw_frame (GtkWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
  while (gdk_frame_clock_get_frame_counter (clock) == frame)
    g_main_context_iteration (NULL, TRUE);

  gdk_display_sync (gdk_display_get_default ());
  while (gdk_frame_clock_get_frame_counter (clock) < frame + 5
         && g_main_context_iteration (NULL, FALSE))
    ;
}

static GBytes *
get_layout (GtkWindow *window)
{
  g_autoptr (GPtrArray) widgets = audit_list_widgets (GTK_WIDGET (window));
  graphene_rect_t *boxes = g_new0 (graphene_rect_t, widgets->len);

  for (guint i = 0; i < widgets->len; i++)
    if (!gtk_widget_compute_bounds (widgets->pdata[i], GTK_WIDGET (window), &boxes[i]))
      boxes[i] = *graphene_rect_zero ();

  return g_bytes_new_take (boxes, widgets->len * sizeof *boxes);
}

void
audit_settle (GtkWindow *window)
{
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  do
    {
      g_clear_pointer (&before, g_bytes_unref);
      before = g_steal_pointer (&after);
      draw_frame (window);
      after = get_layout (window);
    }
  while (before == NULL || !g_bytes_equal (before, after));
}

void
audit_stop_painting (GtkWindow *window)
{
  g_signal_handlers_block_matched (gtk_native_get_surface (GTK_NATIVE (window)), G_SIGNAL_MATCH_ID,
                                   g_signal_lookup ("render", GDK_TYPE_SURFACE), 0, NULL, NULL,
                                   NULL);
}

static const char *
find_words (GtkWidget *widget)
{
  g_autoptr (GPtrArray) widgets = audit_list_widgets (widget);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]))
      return gtk_label_get_text (widgets->pdata[i]);
    else if (GTK_IS_INSCRIPTION (widgets->pdata[i]))
      return gtk_inscription_get_text (widgets->pdata[i]);
    else if (GTK_IS_BUTTON (widgets->pdata[i]) && gtk_button_get_icon_name (widgets->pdata[i]))
      return gtk_button_get_icon_name (widgets->pdata[i]);

  return "";
}

void
audit_report (GtkWidget *widget, const char *format, ...)
{
  g_autofree char *words = g_strdup (find_words (widget));
  g_autofree char *fault = NULL;
  va_list arguments;

  va_start (arguments, format);
  fault = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  printf ("%s “%s” in %s %s\n", G_OBJECT_TYPE_NAME (widget), g_strdelimit (words, "\n", ' '),
          G_OBJECT_TYPE_NAME (audit_get_owner (widget)), fault);
}
