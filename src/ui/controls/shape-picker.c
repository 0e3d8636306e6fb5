/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/controls/shape-picker.h"

#include "files/catalogue.h"
#include "ui/picture.h"

#define TILES_PER_ROW 6
#define TILE_SIDE 42

struct _MazeShapePicker
{
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (MazeShapePicker, maze_shape_picker, GTK_TYPE_GRID)

static GtkWidget *
make_tile (guint number)
{
  const char *title = maze_catalogue_get_title (number);
  GtkWidget *picture = maze_shape_picture_new (TILE_SIDE, number);
  GtkWidget *tile = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", picture, "tooltip-text", title,
                                  "halign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "s", maze_catalogue_get_name (number));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "win.shape");
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);

  return tile;
}

static void
maze_shape_picker_class_init (MazeShapePickerClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "shapepicker");
}

static void
maze_shape_picker_init (MazeShapePicker *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);

  for (int i = 0; i < (int) maze_catalogue_get_length (); i++)
    gtk_grid_attach (GTK_GRID (self), make_tile ((guint) i), i % TILES_PER_ROW, i / TILES_PER_ROW,
                     1, 1);
}
