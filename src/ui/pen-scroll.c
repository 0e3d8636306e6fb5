/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pen-scroll.h"

#include <math.h>

/* In pixels: more than a tap slips, and just less than it takes to swipe a sheet away. */
#define THRESHOLD 15

typedef struct
{
  GtkAdjustment *adjustment; /* Owned. NULL unless the drag may scroll. */
  double first_value;
  gboolean scrolls;
} Drag;

static void
drag_free (gpointer data)
{
  g_clear_object (&((Drag *) data)->adjustment);
  g_free (data);
}

static GtkAdjustment *
find_adjustment (GtkWidget *widget)
{
  /* Sliders and text have their own use for a drag. */
  for (; widget != NULL && !GTK_IS_RANGE (widget) && !GTK_IS_EDITABLE (widget);
       widget = gtk_widget_get_parent (widget))
    if (GTK_IS_SCROLLED_WINDOW (widget))
      return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (widget));

  return NULL;
}

static void
begin_cb (GtkEventController *gesture, double x, double y, Drag *self)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);
  GtkWidget *window = gtk_event_controller_get_widget (gesture);
  gboolean is_pen =
      gdk_event_get_device_tool (event) != NULL
      && gdk_event_get_surface (event) == gtk_native_get_surface (GTK_NATIVE (window));
  GtkWidget *pressed = is_pen ? gtk_widget_pick (window, x, y, GTK_PICK_DEFAULT) : NULL;

  self->scrolls = FALSE;
  g_set_object (&self->adjustment, find_adjustment (pressed));

  if (self->adjustment != NULL)
    self->first_value = gtk_adjustment_get_value (self->adjustment);
}

static void
update_cb (GtkGesture *gesture, double x, double y, Drag *self)
{
  if (self->adjustment == NULL || (!self->scrolls && fabs (y) < THRESHOLD))
    return;

  gtk_adjustment_set_value (self->adjustment, self->first_value - y);

  /* Where there is nowhere to scroll to, it stays a tap or a swipe. */
  self->scrolls |= fabs (gtk_adjustment_get_value (self->adjustment) - self->first_value) >= 1;
  if (self->scrolls)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

void
maze_let_pens_scroll (GtkWindow *window)
{
  GtkEventController *gesture = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  Drag *self = g_new0 (Drag, 1);

  g_object_set_data_full (G_OBJECT (gesture), "drag", self, drag_free);
  g_signal_connect (gesture, "drag-begin", G_CALLBACK (begin_cb), self);
  g_signal_connect (gesture, "drag-update", G_CALLBACK (update_cb), self);

  /* It works in dialogs too. */
  gtk_event_controller_set_propagation_limit (gesture, GTK_LIMIT_NONE);
  gtk_event_controller_set_propagation_phase (gesture, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), gesture);
}
