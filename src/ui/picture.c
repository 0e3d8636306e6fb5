/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/picture.h"

GtkWidget *
maze_picture_new (int side, GtkDrawingAreaDrawFunc draw, gconstpointer data)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height",
                                  side, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, (gpointer) data, NULL);

  return area;
}
