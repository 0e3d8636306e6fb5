/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/camera.h"

#include "model/signals.h"
#include "ui/base/pixels.h"

/* The view keeps the end of the line this share of its shorter side away from its edges. */
#define COMFORTABLE_INSET 0.25

/* Under a pointer it waits until the end is this many cells from an edge, because a board that
 * slides while one draws is hard to draw on. */
#define URGENT_INSET 0.75

/* A narrower corridor is hard to see a line in, in pixels. */
#define LEAST_DRAWABLE_CELL 8

/* The rate at which a glide closes in, per second. */
#define GLIDE_RATE 9.0

/* With less room than this beside or above a sheet, the maze stays under it. In pixels. */
#define LEAST_ROOM 110

#define ZOOM_PER_WHEEL_STEP 1.25
#define PIXELS_PER_WHEEL_STEP 60.0

/* By a key, as a share of the view. */
#define PAN_STEP 0.2

struct _MazeCamera
{
  GObject parent_instance;

  GtkWidget *widget; /* Borrowed. */
  MazeModel *model;  /* Borrowed. */
  MazeViewport viewport;

  GtkWidget *sheet; /* Weak. */
  double sheet_share;

  MazePoint pointer, pen;
  gboolean has_pen;
  double pinch_scale;

  guint glide_id;
  gint64 last_glide;
};

G_DEFINE_FINAL_TYPE (MazeCamera, maze_camera, G_TYPE_OBJECT)

enum
{
  PROP_CAN_ZOOM_IN = 1,
  PROP_CAN_ZOOM_OUT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
show_move (MazeCamera *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_ZOOM_IN]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_ZOOM_OUT]);
  gtk_widget_queue_draw (self->widget);
}

const MazeViewport *
maze_camera_get_viewport (MazeCamera *self)
{
  return &self->viewport;
}

/* The part of the widget that a sheet leaves free, from its top left. */
static MazePoint
measure_room (MazeCamera *self)
{
  GtkWidget *widget = self->widget;
  MazePoint whole = { gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  graphene_rect_t sheet;
  double top, beside, above;

  if (self->sheet == NULL || self->sheet_share == 0
      || !gtk_widget_compute_bounds (self->sheet, widget, &sheet))
    return whole;

  top = sheet.origin.y - (1 - self->sheet_share) * sheet.size.height;
  beside = MIN (sheet.origin.x, whole.y);
  above = MIN (whole.x, top);

  if (MAX (beside, above) < LEAST_ROOM)
    return whole;

  return beside >= above
             ? (MazePoint) { round (whole.x
                                    - self->sheet_share * MAX (0, whole.x - sheet.origin.x)),
                             whole.y }
             : (MazePoint) { whole.x, round (MIN (whole.y, sheet.origin.y)) };
}

void
maze_camera_make_room (MazeCamera *self, GtkWidget *sheet, double share)
{
  g_set_weak_pointer (&self->sheet, sheet);
  self->sheet_share = share;

  /* A sheet can be measured only once it is laid out, so that waits for the next paint. */
  if (share == 0)
    maze_camera_measure (self, TRUE);
  gtk_widget_queue_draw (self->widget);
}

void
maze_camera_measure (MazeCamera *self, gboolean has_moved)
{
  MazePoint room = measure_room (self);

  maze_viewport_resize (&self->viewport, room.x, room.y, maze_get_pixel_density (self->widget));
  self->viewport.misalignment = maze_get_misalignment (self->widget);
  if (has_moved)
    show_move (self);
}

static void
shift (MazeCamera *self, MazePoint from, MazePoint to, double factor)
{
  if (maze_model_get_mode (self->model) == MAZE_MODE_KID)
    return;

  maze_viewport_move (&self->viewport, from, to, factor);
  show_move (self);
}

void
maze_camera_move (MazeCamera *self, MazePoint from, MazePoint to, double factor)
{
  maze_camera_stop (self);
  shift (self, from, to, factor);
}

static gboolean
has_player (MazeCamera *self)
{
  return maze_model_get_phase (self->model) == MAZE_PHASE_SOLVING
         || maze_editor_shows_cursor (maze_model_get_editor (self->model));
}

static MazePoint
locate_player (MazeCamera *self)
{
  return maze_grid_get_centre (maze_model_get_puzzle (self->model)->maze->grid,
                               maze_model_get_place (self->model));
}

void
maze_camera_zoom (MazeCamera *self, double factor)
{
  const MazeViewport *viewport = &self->viewport;
  MazePoint anchor = { viewport->width / 2, viewport->height / 2 };

  if (self->has_pen)
    {
      anchor = self->pen;
    }
  else if (has_player (self))
    {
      MazePoint end = maze_viewport_to_screen (viewport, locate_player (self));

      if (maze_rect_contains ((MazeRect) { 0, 0, viewport->width, viewport->height }, end))
        anchor = end;
    }

  maze_camera_move (self, anchor, anchor, factor);
}

void
maze_camera_zoom_to_fit (MazeCamera *self)
{
  maze_camera_zoom (self, 1 / self->viewport.zoom);
}

gboolean
maze_camera_is_zoomed (MazeCamera *self)
{
  return self->viewport.zoom > 1.001;
}

gboolean
maze_camera_is_too_far (MazeCamera *self)
{
  return self->sheet_share == 0 && maze_viewport_get_scale (&self->viewport) < LEAST_DRAWABLE_CELL;
}

void
maze_camera_set_pointer (MazeCamera *self, MazePoint point)
{
  self->pointer = point;
}

void
maze_camera_set_pen (MazeCamera *self, const MazePoint *point)
{
  self->has_pen = point != NULL;
  if (point != NULL)
    self->pen = *point;
}

static MazePoint
get_reveal (MazeCamera *self, gboolean urgent)
{
  const MazeViewport *viewport = &self->viewport;
  double inset = urgent ? URGENT_INSET * maze_viewport_get_scale (viewport)
                        : COMFORTABLE_INSET * MIN (viewport->width, viewport->height);

  return maze_viewport_get_reveal (viewport, locate_player (self), inset);
}

static gboolean
glide_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MazeCamera *self = user_data;
  gint64 now = g_get_monotonic_time ();
  MazePoint reveal = get_reveal (self, FALSE);
  double share = 1 - exp (-GLIDE_RATE * (double) (now - self->last_glide) / G_TIME_SPAN_SECOND);

  if (hypot (reveal.x, reveal.y) < 2 || !maze_model_is_animated (self->model))
    share = 1;

  self->last_glide = now;
  shift (self, (MazePoint) { 0, 0 }, (MazePoint) { reveal.x * share, reveal.y * share }, 1);
  if (share == 1)
    self->glide_id = 0;

  return share < 1;
}

void
maze_camera_follow (MazeCamera *self)
{
  MazePoint reveal;

  if (self->glide_id != 0 || !has_player (self))
    return;

  reveal = get_reveal (self, self->has_pen);
  if (hypot (reveal.x, reveal.y) >= 1)
    {
      self->last_glide = g_get_monotonic_time ();
      self->glide_id = gtk_widget_add_tick_callback (self->widget, glide_cb, self, NULL);
    }
}

void
maze_camera_stop (MazeCamera *self)
{
  if (self->glide_id != 0)
    gtk_widget_remove_tick_callback (self->widget, self->glide_id);
  self->glide_id = 0;
}

static void
model_replaced_cb (MazeCamera *self)
{
  maze_viewport_fit (&self->viewport, maze_get_bounds (maze_model_get_scene (self->model).maze));
  show_move (self);
}

static void
model_phase_cb (MazeCamera *self)
{
  maze_camera_stop (self);
  if (maze_model_get_phase (self->model) == MAZE_PHASE_SOLVING)
    maze_camera_follow (self);
}

void
maze_camera_set_model (MazeCamera *self, MazeModel *model)
{
  self->model = model;
  maze_model_retarget (model, self);
  if (maze_model_get_phase (model) != MAZE_PHASE_EMPTY)
    model_replaced_cb (self);
  model_phase_cb (self);
}

/* Not a GtkGestureZoom, which would take a pen and a palm for two fingers. */
static gboolean
pinch_cb (MazeCamera *self, GdkEvent *event)
{
  double scale;

  if (gdk_event_get_event_type (event) != GDK_TOUCHPAD_PINCH)
    return GDK_EVENT_PROPAGATE;

  scale = gdk_touchpad_event_get_pinch_scale (event);
  if (gdk_touchpad_event_get_gesture_phase (event) == GDK_TOUCHPAD_GESTURE_PHASE_UPDATE
      && self->pinch_scale > 0)
    maze_camera_move (self, self->pointer, self->pointer, scale / self->pinch_scale);
  self->pinch_scale = scale;

  return GDK_EVENT_STOP;
}

static gboolean
scroll_cb (GtkEventControllerScroll *scroll, double dx, double dy, MazeCamera *self)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  double pixels = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL
                      ? PIXELS_PER_WHEEL_STEP
                      : 1;
  MazePoint distance = { dx * pixels, dy * pixels };

  if (state & GDK_CONTROL_MASK)
    maze_camera_move (self, self->pointer, self->pointer,
                      pow (ZOOM_PER_WHEEL_STEP, -distance.y / PIXELS_PER_WHEEL_STEP));
  else if (state & GDK_SHIFT_MASK)
    maze_camera_move (self, (MazePoint) { distance.y, distance.x }, (MazePoint) { 0, 0 }, 1);
  else
    maze_camera_move (self, distance, (MazePoint) { 0, 0 }, 1);

  return GDK_EVENT_STOP;
}

static gboolean
key_pressed_cb (MazeCamera *self, guint keyval, guint keycode, GdkModifierType state)
{
  MazePoint way = { (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                    (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up) };

  if ((state & gtk_accelerator_get_default_mod_mask ()) != GDK_CONTROL_MASK
      || (way.x == 0 && way.y == 0))
    return GDK_EVENT_PROPAGATE;

  way.x *= self->viewport.width * PAN_STEP;
  way.y *= self->viewport.height * PAN_STEP;
  maze_camera_move (self, way, (MazePoint) { 0, 0 }, 1);

  return GDK_EVENT_STOP;
}

static void
maze_camera_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MazeCamera *self = MAZE_CAMERA (object);

  g_value_set_boolean (value, id == PROP_CAN_ZOOM_IN ? maze_viewport_can_zoom_in (&self->viewport)
                                                     : maze_camera_is_zoomed (self));
}

static void
maze_camera_finalize (GObject *object)
{
  g_clear_weak_pointer (&MAZE_CAMERA (object)->sheet);

  G_OBJECT_CLASS (maze_camera_parent_class)->finalize (object);
}

static void
maze_camera_class_init (MazeCameraClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = maze_camera_get_property;
  object_class->finalize = maze_camera_finalize;

  properties[PROP_CAN_ZOOM_IN] = g_param_spec_boolean ("can-zoom-in", NULL, NULL, TRUE, flags);
  properties[PROP_CAN_ZOOM_OUT] = g_param_spec_boolean ("can-zoom-out", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
maze_camera_init (MazeCamera *self)
{
  self->viewport = (MazeViewport) { .board = { 0, 0, 1, 1 }, .device_scale = 1, .zoom = 1 };

  maze_watch (self, MAZE_TYPE_MODEL, "replaced", G_CALLBACK (model_replaced_cb));
  maze_watch (self, MAZE_TYPE_MODEL, "notify::phase", G_CALLBACK (model_phase_cb));
  maze_watch (self, MAZE_TYPE_GAME, "moved", G_CALLBACK (maze_camera_follow));
  maze_watch (self, MAZE_TYPE_GAME, "hinted", G_CALLBACK (maze_camera_follow));
}

MazeCamera *
maze_camera_new (GtkWidget *widget)
{
  MazeCamera *self = g_object_new (MAZE_TYPE_CAMERA, NULL);
  GtkEventController *pinch = gtk_event_controller_legacy_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  self->widget = widget;
  g_signal_connect_swapped (pinch, "event", G_CALLBACK (pinch_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  gtk_widget_add_controller (widget, pinch);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, scroll);

  return self;
}
