/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/palm-guard.h"

#include "core/pen-watch.h"

static gboolean
event_cb (GtkEventControllerLegacy *controller, GdkEvent *event, MazePenWatch *pen)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gint64 now = g_get_monotonic_time ();

  if (type == GDK_PROXIMITY_OUT)
    maze_pen_watch_leave (pen, now);
  else if (gdk_event_get_device_tool (event) != NULL)
    maze_pen_watch_see (pen, now);

  return type == GDK_TOUCH_BEGIN && maze_pen_watch_is_near (pen, now);
}

void
maze_guard_against_palms (GtkWidget *widget)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  MazePenWatch *pen = g_new0 (MazePenWatch, 1);

  g_object_set_data_full (G_OBJECT (controller), "pen-watch", pen, g_free);
  g_signal_connect (controller, "event", G_CALLBACK (event_cb), pen);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, controller);
}
