/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/controls/unfolding.h"

/* A row has unfolded once its height has stayed the same for this many frames. */
#define N_STILL_FRAMES 4

typedef struct
{
  float height;
  guint n_still_frames;
} Progress;

static gboolean
tick_cb (GtkWidget *row, GdkFrameClock *clock, gpointer user_data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  Progress *progress = user_data;
  graphene_rect_t bounds;
  double top;

  if (!gtk_widget_compute_bounds (row, viewport, &bounds))
    return G_SOURCE_REMOVE;

  top = gtk_adjustment_get_value (scroll) + bounds.origin.y;
  gtk_adjustment_clamp_page (scroll, top, top + bounds.size.height);

  progress->n_still_frames =
      bounds.size.height == progress->height ? progress->n_still_frames + 1 : 0;
  progress->height = bounds.size.height;

  return progress->n_still_frames < N_STILL_FRAMES;
}

static void
expanded_cb (AdwExpanderRow *row)
{
  if (adw_expander_row_get_expanded (row))
    gtk_widget_add_tick_callback (GTK_WIDGET (row), tick_cb, g_new0 (Progress, 1), g_free);
}

void
maze_follow_unfolding (AdwExpanderRow *row)
{
  g_signal_connect (row, "notify::expanded", G_CALLBACK (expanded_cb), NULL);
}
