/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/scan/view.h"

/* In logical pixels. */
#define BADGE_RADIUS 12
#define GRAB_RADIUS 18
#define KEY_STEP 6

#define PICTURE_OPACITY 0.4

struct _MazeScanView
{
  GtkWidget parent_instance;

  MazeFindings *findings;
  MazeCell cells[MAZE_N_ENDS];
  MazePoint places[MAZE_N_ENDS]; /* In the picture's pixels. */
  gboolean is_placed[MAZE_N_ENDS];
  MazeEnd chosen, dragged;
};

static guint moved_signal, placed_signal;

G_DEFINE_FINAL_TYPE (MazeScanView, maze_scan_view, GTK_TYPE_WIDGET)

static gboolean
has_maze (MazeScanView *self)
{
  return self->findings != NULL && self->findings->reading->maze != NULL;
}

/* Screen pixels to one of the picture's. A badge on its rim still fits. */
static double
get_scale (MazeScanView *self)
{
  const MazeReading *reading = self->findings->reading;
  double width = MAX (1, gtk_widget_get_width (GTK_WIDGET (self)) - 2 * BADGE_RADIUS);
  double height = MAX (1, gtk_widget_get_height (GTK_WIDGET (self)) - 2 * BADGE_RADIUS);
  double scale = MIN (width / reading->width, height / reading->height);

  /* So that the walls of a tiny picture are all equally thick. */
  return scale >= 3 ? floor (scale) : scale;
}

static MazePoint
to_screen (MazeScanView *self, MazePoint pixel)
{
  const MazeReading *reading = self->findings->reading;
  double scale = get_scale (self);

  return (MazePoint) {
    round ((gtk_widget_get_width (GTK_WIDGET (self)) - reading->width * scale) / 2)
        + pixel.x * scale,
    round ((gtk_widget_get_height (GTK_WIDGET (self)) - reading->height * scale) / 2)
        + pixel.y * scale,
  };
}

static MazePoint
locate_badge (MazeScanView *self, MazeEnd end)
{
  return to_screen (self, maze_reading_get_pixel (self->findings->reading, self->cells[end]));
}

static void
find_cell (MazeScanView *self, MazeEnd end)
{
  const MazeReading *reading = self->findings->reading;

  if (self->is_placed[end])
    {
      self->cells[end] =
          maze_reading_get_cell_at (reading, (int) self->places[end].x, (int) self->places[end].y);
      return;
    }

  self->cells[end] = end == MAZE_END_START ? reading->maze->start : reading->maze->finish;
  self->places[end] = maze_reading_get_pixel (reading, self->cells[end]);
}

static void
move_end (MazeScanView *self, MazeEnd end, MazePoint on_screen)
{
  const MazeReading *reading = self->findings->reading;
  MazePoint origin = to_screen (self, (MazePoint) { 0, 0 });
  MazeCell before = self->is_placed[end] ? self->cells[end] : MAZE_NO_CELL;

  self->places[end].x =
      CLAMP ((on_screen.x - origin.x) / get_scale (self), 0, reading->width - 0.5);
  self->places[end].y =
      CLAMP ((on_screen.y - origin.y) / get_scale (self), 0, reading->height - 0.5);
  self->is_placed[end] = TRUE;
  find_cell (self, end);

  if (self->cells[end] != before)
    {
      gtk_widget_queue_draw (GTK_WIDGET (self));
      g_signal_emit (self, moved_signal, 0);
    }
}

static void
drag_begin_cb (MazeScanView *self, double x, double y, GtkGesture *gesture)
{
  MazeEnd other = self->chosen == MAZE_END_START ? MAZE_END_FINISH : MAZE_END_START;
  MazePoint point = { x, y };

  /* Or a bottom sheet would take a downward drag for a swipe. */
  gtk_gesture_set_state (gesture,
                         has_maze (self) ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (!has_maze (self))
    return;

  self->dragged = maze_point_distance (point, locate_badge (self, other)) < GRAB_RADIUS
                          && maze_scan_view_is_settled (self, self->chosen)
                      ? other
                      : self->chosen;
  move_end (self, self->dragged, point);
}

static void
drag_update_cb (MazeScanView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  if (has_maze (self) && gtk_gesture_drag_get_start_point (gesture, &x, &y))
    move_end (self, self->dragged, (MazePoint) { x + dx, y + dy });
}

static void
drag_end_cb (MazeScanView *self)
{
  if (has_maze (self))
    g_signal_emit (self, placed_signal, 0);
}

static gboolean
nudge_cb (GtkWidget *widget, GVariant *direction, gpointer user_data)
{
  MazeScanView *self = MAZE_SCAN_VIEW (widget);
  MazePoint point;
  int dx, dy;

  if (!has_maze (self))
    return FALSE;

  g_variant_get (direction, "(ii)", &dx, &dy);
  point = to_screen (self, self->places[self->chosen]);
  move_end (self, self->chosen, (MazePoint) { point.x + dx * KEY_STEP, point.y + dy * KEY_STEP });

  return TRUE;
}

static void
append_layer (GtkSnapshot *snapshot, GdkTexture *texture, const graphene_rect_t *frame)
{
  gboolean has_large_pixels = frame->size.width >= 3 * (float) gdk_texture_get_width (texture);

  gtk_snapshot_append_scaled_texture (
      snapshot, texture,
      has_large_pixels ? GSK_SCALING_FILTER_NEAREST : GSK_SCALING_FILTER_TRILINEAR, frame);
}

static void
append_badge (MazeScanView *self, GtkSnapshot *snapshot, MazeEnd end)
{
  MazePalette palette = maze_palette_make (FALSE, NULL);
  MazePoint centre = locate_badge (self, end);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (centre.x - GRAB_RADIUS, centre.y - GRAB_RADIUS,
                                     2 * GRAB_RADIUS, 2 * GRAB_RADIUS));

  maze_paint_badge (cr, end, centre, BADGE_RADIUS, &palette);
  cairo_destroy (cr);
}

static void
maze_scan_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MazeScanView *self = MAZE_SCAN_VIEW (widget);
  MazePoint origin;
  graphene_rect_t frame;

  if (self->findings == NULL)
    return;

  origin = to_screen (self, (MazePoint) { 0, 0 });
  frame = GRAPHENE_RECT_INIT (origin.x, origin.y, self->findings->reading->width * get_scale (self),
                              self->findings->reading->height * get_scale (self));

  gtk_snapshot_append_color (snapshot, &(GdkRGBA) { 1, 1, 1, 1 }, &frame);
  gtk_snapshot_push_opacity (snapshot, PICTURE_OPACITY);
  append_layer (snapshot, self->findings->picture, &frame);
  gtk_snapshot_pop (snapshot);
  append_layer (snapshot, self->findings->ink, &frame);

  for (MazeEnd end = 0; end < MAZE_N_ENDS && has_maze (self); end++)
    append_badge (self, snapshot, end);
}

static void
maze_scan_view_finalize (GObject *object)
{
  g_clear_pointer (&MAZE_SCAN_VIEW (object)->findings, maze_findings_unref);

  G_OBJECT_CLASS (maze_scan_view_parent_class)->finalize (object);
}

static void
maze_scan_view_class_init (MazeScanViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = maze_scan_view_finalize;
  widget_class->snapshot = maze_scan_view_snapshot;

  moved_signal = g_signal_new ("moved", MAZE_TYPE_SCAN_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  placed_signal = g_signal_new ("placed", MAZE_TYPE_SCAN_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, nudge_cb, "(ii)", -1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, nudge_cb, "(ii)", 1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, nudge_cb, "(ii)", 0, -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, nudge_cb, "(ii)", 0, 1);

  gtk_widget_class_set_css_name (widget_class, "scanview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
maze_scan_view_init (MazeScanView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);

  /* GTK 4.18 may end a drag as late as after our finalize. */
  g_signal_connect_object (drag, "drag-end", G_CALLBACK (drag_end_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
maze_scan_view_set_findings (MazeScanView *self, MazeFindings *findings)
{
  g_clear_pointer (&self->findings, maze_findings_unref);
  self->findings = maze_findings_ref (findings);

  for (MazeEnd end = 0; end < MAZE_N_ENDS && has_maze (self); end++)
    find_cell (self, end);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
maze_scan_view_choose_end (MazeScanView *self, MazeEnd end)
{
  self->chosen = end;
}

MazeCell
maze_scan_view_get_cell (MazeScanView *self, MazeEnd end)
{
  return self->cells[end];
}

gboolean
maze_scan_view_is_settled (MazeScanView *self, MazeEnd end)
{
  const MazeReading *reading = self->findings->reading;

  return self->is_placed[end] || (end == MAZE_END_START ? reading->has_start : reading->has_finish);
}
