/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/outlines/pad.h"

#include "core/geometry.h"
#include "files/outline-strokes.h"
#include "render/paths.h"
#include "render/shape-tile.h"
#include "ui/heading-keys.h"

#include <glib/gi18n.h>

/* As shares of the pad's side. Lines keep clear of its edge, which would cut them off. */
#define INK_WIDTH 0.014
#define MARGIN 0.03
#define KEY_STEP 0.05
#define CURSOR_RADIUS 0.025

#define FILL_STRENGTH 0.3

struct _MazePad
{
  GtkDrawingArea parent_instance;

  GPtrArray *strokes;
  GArray *stroke;     /* The one that is being drawn, or NULL. It is also the last of those. */
  MazeBitmap *filled; /* May be NULL. */

  MazePoint cursor;
  gboolean shows_cursor;
  gboolean keys_are_drawing; /* Whether the last stroke ends at the cursor, and may go on. */
};

G_DEFINE_FINAL_TYPE (MazePad, maze_pad, GTK_TYPE_DRAWING_AREA)

static guint changed_signal;

static void
finish_change (MazePad *self)
{
  self->stroke = NULL;
  self->keys_are_drawing = FALSE;
  g_clear_pointer (&self->filled, maze_bitmap_free);
  self->filled = maze_silhouette_from_strokes (self->strokes);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}

const GPtrArray *
maze_pad_get_strokes (MazePad *self)
{
  return self->strokes;
}

gboolean
maze_pad_shows_cursor (MazePad *self)
{
  return self->shows_cursor;
}

const char *
maze_pad_describe_keys (void)
{
  return _ ("The arrow keys move the pen, and with Shift they draw.");
}

void
maze_pad_undo (MazePad *self)
{
  g_ptr_array_set_size (self->strokes, MAX ((int) self->strokes->len - 1, 0));
  finish_change (self);
}

void
maze_pad_clear (MazePad *self)
{
  g_ptr_array_set_size (self->strokes, 0);
  finish_change (self);
}

static MazePoint
keep_on_pad (double x, double y)
{
  return (MazePoint) { CLAMP (x, MARGIN, 1 - MARGIN), CLAMP (y, MARGIN, 1 - MARGIN) };
}

static GArray *
add_stroke (MazePad *self)
{
  GArray *stroke = g_array_new (FALSE, FALSE, sizeof (MazePoint));

  g_ptr_array_add (self->strokes, stroke);

  return stroke;
}

static void
add_point (MazePad *self, double x, double y)
{
  double side = gtk_widget_get_width (GTK_WIDGET (self));
  MazePoint point = keep_on_pad (x / side, y / side);

  g_array_append_val (self->stroke, point);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drag_update_cb (MazePad *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  g_autofree GdkTimeCoord *history = NULL;
  guint length = 0;
  double x, y, event_x, event_y;

  if (self->stroke == NULL || !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;

  x += offset_x;
  y += offset_y;

  /* GTK merges the motion events of one frame, and keeps the earlier ones as history. */
  if (event != NULL && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
      && gdk_event_get_position (event, &event_x, &event_y))
    history = gdk_event_get_history (event, &length);
  for (guint i = 0; history != NULL && i < length; i++)
    add_point (self, x + history[i].axes[GDK_AXIS_X] - event_x,
               y + history[i].axes[GDK_AXIS_Y] - event_y);

  add_point (self, x, y);
}

static void
drag_begin_cb (MazePad *self, double x, double y, GtkGestureDrag *gesture)
{
  /* Or a stroke downwards would swipe a narrow window's sheet away. */
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);

  self->shows_cursor = FALSE;
  self->stroke = add_stroke (self);
  add_point (self, x, y);
}

static gboolean
key_pressed_cb (MazePad *self, guint keyval, guint keycode, GdkModifierType state)
{
  MazeHeading heading = maze_heading_for_key (keyval, keycode);
  gboolean draws = (state & GDK_SHIFT_MASK) != 0;
  MazePoint from = self->cursor, direction;

  if (heading == MAZE_NO_HEADING || (state & MAZE_SHORTCUT_MODIFIERS) || self->stroke != NULL)
    return GDK_EVENT_PROPAGATE;

  /* A slant goes a whole step each way, so that a line can come back to where it began. */
  direction = maze_heading_get_direction (heading);
  self->cursor = keep_on_pad (from.x + round (direction.x) * KEY_STEP,
                              from.y + round (direction.y) * KEY_STEP);

  if (draws)
    {
      if (!self->keys_are_drawing)
        g_array_append_val (add_stroke (self), from);
      g_array_append_val (self->strokes->pdata[self->strokes->len - 1], self->cursor);
      finish_change (self);
    }

  self->keys_are_drawing = draws;
  self->shows_cursor = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  return GDK_EVENT_STOP;
}

/* To someone with a pen, the keys' cursor would look like a blot. */
static void
focus_cb (MazePad *self)
{
  if (gtk_widget_has_visible_focus (GTK_WIDGET (self)))
    self->shows_cursor = TRUE;
  else if (!gtk_widget_has_focus (GTK_WIDGET (self)))
    self->shows_cursor = FALSE;

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MazePad *self = MAZE_PAD (area);
  GdkRGBA ink;

  gtk_widget_get_color (GTK_WIDGET (self), &ink);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, FILL_STRENGTH);
  if (self->filled != NULL)
    maze_paint_silhouette (cr, self->filled, width, width);

  cairo_scale (cr, width, width);
  for (guint i = 0; i < self->strokes->len; i++)
    {
      const GArray *stroke = self->strokes->pdata[i];
      const MazePoint *points = (const MazePoint *) stroke->data;

      /* The first point comes twice, so that a tap leaves a dot. */
      cairo_move_to (cr, points[0].x, points[0].y);
      for (guint j = 0; j < stroke->len; j++)
        cairo_line_to (cr, points[j].x, points[j].y);
    }

  if (self->shows_cursor)
    maze_append_circle (cr, self->cursor, CURSOR_RADIUS);

  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, INK_WIDTH);
  cairo_stroke (cr);
}

static void
maze_pad_finalize (GObject *object)
{
  MazePad *self = MAZE_PAD (object);

  g_clear_pointer (&self->filled, maze_bitmap_free);
  g_ptr_array_unref (self->strokes);

  G_OBJECT_CLASS (maze_pad_parent_class)->finalize (object);
}

static void
maze_pad_class_init (MazePadClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = maze_pad_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pad");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);

  changed_signal = g_signal_new ("changed", MAZE_TYPE_PAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
maze_pad_init (MazePad *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->cursor = (MazePoint) { 0.25, 0.25 };
  self->strokes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "crosshair");

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  maze_pad_describe_keys (), -1);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (focus_cb), NULL);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);

  /* GTK 4.18 may end a drag as late as after our finalize. */
  g_signal_connect_object (drag, "drag-end", G_CALLBACK (finish_change), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
