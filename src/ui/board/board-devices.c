/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns GDK's events into contacts and movements of the view.
 *
 * Pens come through GtkGestureStylus. Mice and fingers are read raw, since GtkGestureDrag follows
 * only whichever came first, which may be a palm, and GtkGestureZoom takes a pen and a palm for two
 * fingers. An event's device is the logical pointer, so only its tool tells a pen from a mouse. */

#include "ui/board/board-private.h"

#define ZOOM_PER_WHEEL_STEP 1.25
#define PIXELS_PER_WHEEL_STEP 60.0

static MazeContact
make_contact (MazeTool tool, gconstpointer finger, MazePoint point, double pressure)
{
  return (MazeContact) { tool, finger, { point, pressure, g_get_monotonic_time () } };
}

static void
set_hovers (MazeBoard *self, gboolean hovers)
{
  gboolean pen_hovers = hovers && self->pointer_tool != MAZE_TOOL_MOUSE;

  if (pen_hovers || self->pen_hovers || maze_model_get_phase (self->model) == MAZE_PHASE_EDITING)
    gtk_widget_queue_draw (GTK_WIDGET (self));

  /* The board draws the pen's pointer itself. */
  if (pen_hovers != self->pen_hovers)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), pen_hovers ? "none" : NULL);

  self->hovers = hovers;
  self->pen_hovers = pen_hovers;
}

/* What a pen and a mouse have in common. */
static void
handle_pointer (MazeBoard *self, GdkEvent *event, const MazeContact *contact)
{
  GdkEventType type = gdk_event_get_event_type (event);
  guint button = type == GDK_MOTION_NOTIFY ? 0 : gdk_button_event_get_button (event);
  gboolean is_pen = contact->tool != MAZE_TOOL_MOUSE;
  gboolean pans = button == GDK_BUTTON_MIDDLE || (is_pen && button > GDK_BUTTON_PRIMARY);

  if (self->pan_button != 0 && contact->tool == self->pointer_tool)
    maze_board_move_view (self, self->pointer, contact->sample.point, 1);

  /* A mouse that twitches in mid-stroke doesn't take the pen's pointer away. */
  if (is_pen || (self->stroke == NULL && !self->is_editing) || !self->pen_hovers)
    {
      self->pointer = contact->sample.point;
      self->pointer_tool = contact->tool;
      set_hovers (self, TRUE);
    }

  if (pans)
    self->pan_button = type == GDK_BUTTON_PRESS ? button : 0;
  else if (type == GDK_MOTION_NOTIFY)
    maze_pointers_move (self->pointers, contact);
  else if (button == GDK_BUTTON_PRIMARY && type == GDK_BUTTON_RELEASE)
    maze_pointers_release (self->pointers, contact);
  else if (button == GDK_BUTTON_PRIMARY && self->pan_button == 0)
    maze_pointers_press (self->pointers, contact);
}

/* On X11 a pen and a mouse share a pointer, so a history may mix their samples. Only the pressure
 * tells them apart. */
static MazeTool
guess_tool (MazeBoard *self, GdkEvent *event, MazeTool tool, const GdkTimeCoord *sample)
{
  gboolean is_pen = (sample->flags & GDK_AXIS_FLAG_PRESSURE) || sample->axes[GDK_AXIS_PRESSURE] > 0;
  double pressure = 0;

  if (tool == MAZE_TOOL_MOUSE)
    return is_pen ? self->pointer_tool : tool;

  gdk_event_get_axis (event, GDK_AXIS_PRESSURE, &pressure);

  return is_pen || pressure == 0 ? tool : MAZE_TOOL_MOUSE;
}

/* GTK merges the motion events of one frame, and keeps the earlier ones as history. */
static void
replay_history (MazeBoard *self, GdkEvent *event, const MazeContact *latest)
{
  g_autofree GdkTimeCoord *history = NULL;
  guint length = 0;
  double x, y;

  if (gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY || self->pan_button != 0
      || !gdk_event_get_position (event, &x, &y))
    return;

  history = gdk_event_get_history (event, &length);
  for (guint i = 0; i < length; i++)
    {
      const double *axes = history[i].axes;
      double pressure = axes[GDK_AXIS_PRESSURE];
      MazePoint point = { latest->sample.point.x + axes[GDK_AXIS_X] - x,
                          latest->sample.point.y + axes[GDK_AXIS_Y] - y };
      MazeContact contact = make_contact (guess_tool (self, event, latest->tool, &history[i]), NULL,
                                          point, pressure > 0 ? pressure : MAZE_PLAIN_PRESSURE);

      maze_pointers_move (self->pointers, &contact);
    }
}

static void
stylus_cb (GtkGestureStylus *stylus, double x, double y, MazeBoard *self)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (stylus));
  GdkDeviceTool *tool = gtk_gesture_stylus_get_device_tool (stylus);
  gboolean erases = gdk_device_tool_get_tool_type (tool) == GDK_DEVICE_TOOL_TYPE_ERASER;
  MazeContact contact = make_contact (erases ? MAZE_TOOL_ERASER : MAZE_TOOL_PEN, NULL,
                                      (MazePoint) { x, y }, MAZE_PLAIN_PRESSURE);

  gtk_gesture_stylus_get_axis (stylus, GDK_AXIS_PRESSURE, &contact.sample.pressure);
  replay_history (self, event, &contact);
  handle_pointer (self, event, &contact);
}

static gboolean
get_position (MazeBoard *self, GdkEvent *event, MazePoint *point)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  graphene_point_t local;
  double x, y, left, top;

  gtk_native_get_surface_transform (native, &left, &top);
  if (!gdk_event_get_position (event, &x, &y)
      || !gtk_widget_compute_point (GTK_WIDGET (native), GTK_WIDGET (self),
                                    &GRAPHENE_POINT_INIT (x - left, y - top), &local))
    return FALSE;

  *point = (MazePoint) { local.x, local.y };

  return TRUE;
}

static void
handle_mouse (MazeBoard *self, GdkEvent *event, MazePoint point)
{
  MazeContact contact = make_contact (MAZE_TOOL_MOUSE, NULL, point, MAZE_PLAIN_PRESSURE);

  replay_history (self, event, &contact);
  handle_pointer (self, event, &contact);
}

static void
handle_touch (MazeBoard *self, GdkEvent *event, MazePoint point)
{
  GdkEventType type = gdk_event_get_event_type (event);
  MazeContact contact = make_contact (MAZE_TOOL_FINGER, gdk_event_get_event_sequence (event), point,
                                      MAZE_PLAIN_PRESSURE);

  if (type == GDK_TOUCH_BEGIN)
    maze_pointers_press (self->pointers, &contact);
  else if (type == GDK_TOUCH_UPDATE)
    maze_pointers_move (self->pointers, &contact);
  else
    maze_pointers_release (self->pointers, &contact);
}

static void
handle_touchpad_pinch (MazeBoard *self, GdkEvent *event, MazePoint point)
{
  double scale = gdk_touchpad_event_get_pinch_scale (event);

  if (gdk_touchpad_event_get_gesture_phase (event) == GDK_TOUCHPAD_GESTURE_PHASE_UPDATE
      && self->pinch_scale > 0)
    maze_board_move_view (self, point, point, scale / self->pinch_scale);

  self->pinch_scale = scale;
}

static gboolean
event_cb (MazeBoard *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  MazePoint point;

  if (type == GDK_PROXIMITY_OUT)
    {
      maze_pointers_lose_pen (self->pointers, g_get_monotonic_time ());
      set_hovers (self, FALSE);
    }

  if (!get_position (self, event, &point))
    return GDK_EVENT_PROPAGATE;

  switch (type)
    {
    case GDK_BUTTON_PRESS:
    case GDK_BUTTON_RELEASE:
    case GDK_MOTION_NOTIFY:
      if (gdk_event_get_device_tool (event) == NULL)
        handle_mouse (self, event, point);
      return GDK_EVENT_PROPAGATE;

    case GDK_TOUCH_BEGIN:
    case GDK_TOUCH_UPDATE:
    case GDK_TOUCH_END:
    case GDK_TOUCH_CANCEL:
      handle_touch (self, event, point);
      return GDK_EVENT_STOP;

    case GDK_TOUCHPAD_PINCH:
      handle_touchpad_pinch (self, event, point);
      return GDK_EVENT_STOP;

    default:
      return GDK_EVENT_PROPAGATE;
    }
}

static gboolean
scroll_cb (GtkEventControllerScroll *scroll, double dx, double dy, MazeBoard *self)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  double pixels = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL
                      ? PIXELS_PER_WHEEL_STEP
                      : 1;
  MazePoint distance = { dx * pixels, dy * pixels };

  if (state & GDK_CONTROL_MASK)
    maze_board_move_view (self, self->pointer, self->pointer,
                          pow (ZOOM_PER_WHEEL_STEP, -distance.y / PIXELS_PER_WHEEL_STEP));
  else if (state & GDK_SHIFT_MASK)
    maze_board_move_view (self, (MazePoint) { distance.y, distance.x }, (MazePoint) { 0, 0 }, 1);
  else
    maze_board_move_view (self, distance, (MazePoint) { 0, 0 }, 1);

  return GDK_EVENT_STOP;
}

static void
leave_cb (MazeBoard *self)
{
  set_hovers (self, FALSE);
}

/* Whatever takes the focus may take the releases too. */
static void
focus_leave_cb (MazeBoard *self)
{
  self->pan_button = 0;
  maze_pointers_reset (self->pointers);
}

static GtkEventController *
add_controller (MazeBoard *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);

  return controller;
}

void
maze_board_init_devices (MazeBoard *self)
{
  static const char *const stylus_signals[] = { "down", "motion", "up", "proximity" };
  GtkEventController *stylus;

  g_signal_connect_swapped (add_controller (self, gtk_event_controller_legacy_new ()), "event",
                            G_CALLBACK (event_cb), self);
  g_signal_connect_swapped (add_controller (self, gtk_event_controller_motion_new ()), "leave",
                            G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (add_controller (self, gtk_event_controller_focus_new ()), "leave",
                            G_CALLBACK (focus_leave_cb), self);
  g_signal_connect (add_controller (self, gtk_event_controller_scroll_new (
                                              GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
                    "scroll", G_CALLBACK (scroll_cb), self);

  stylus = add_controller (self, gtk_gesture_stylus_new ());
  self->stylus = GTK_GESTURE (stylus);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (stylus), 0);
  for (guint i = 0; i < G_N_ELEMENTS (stylus_signals); i++)
    g_signal_connect (stylus, stylus_signals[i], G_CALLBACK (stylus_cb), self);
}

static void
claim_cb (GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

void
maze_board_claim_strokes (MazeBoard *self)
{
  GtkGesture *drag = GTK_GESTURE (add_controller (self, gtk_gesture_drag_new ()));

  /* Outside its group, a claim would take the stroke from the stylus too. */
  gtk_gesture_group (drag, self->stylus);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (claim_cb), NULL);
}
