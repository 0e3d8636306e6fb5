/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/stage/distance-scale.h"

#include "render/base/paths.h"
#include "ui/base/style.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define SHADE_WIDTH 7
#define HEIGHT 20

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer model)
{
  MazePalette palette = maze_style_get_palette (model);
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL;

  for (int shade = 0; shade < MAZE_N_DISTANCE_MARKS; shade++)
    {
      int place = is_rtl ? MAZE_N_DISTANCE_MARKS - 1 - shade : shade;

      cairo_rectangle (cr, place * SHADE_WIDTH, 0, SHADE_WIDTH, height);
      maze_set_source (cr, maze_palette_get_mark (&palette, MAZE_MARK_DISTANCE + shade), 1);
      cairo_fill (cr);
    }

  cairo_rectangle (cr, 0.5, 0.5, width - 1, height - 1);
  maze_set_source (cr, palette.wall, 0.5);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
show_farthest (GtkLabel *label, GParamSpec *pspec, MazeModel *model)
{
  const MazeSearchReplay *search = maze_model_get_search (model);
  /* With S itself, as the figures count. */
  guint cells = search != NULL ? maze_search_replay_get_last_steps (search) + 1 : 0;
  g_autofree char *text = g_strdup_printf (ngettext ("%'u cell", "%'u cells", cells), cells);

  gtk_label_set_label (label, text);
}

GtkWidget *
maze_distance_scale_new (MazeModel *model)
{
  GtkWidget *scale = g_object_new (GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_CENTER, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *bar = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width",
                                 MAZE_N_DISTANCE_MARKS * SHADE_WIDTH, "content-height", HEIGHT,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *farthest = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (bar), draw_cb, g_object_ref (model),
                                  g_object_unref);
  gtk_box_append (GTK_BOX (scale), gtk_label_new ("S"));
  gtk_box_append (GTK_BOX (scale), bar);
  gtk_box_append (GTK_BOX (scale), farthest);

  g_signal_connect_object (model, "notify::phase", G_CALLBACK (show_farthest), farthest,
                           G_CONNECT_SWAPPED);
  show_farthest (GTK_LABEL (farthest), NULL, model);
  maze_style_watch (G_CALLBACK (gtk_widget_queue_draw), bar);

  return scale;
}
