/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/controls/shape-picker.h"

#include "files/formats/catalogue.h"
#include "model/signals.h"
#include "ui/base/face.h"
#include "ui/base/picture.h"
#include "ui/base/preload.h"
#include "ui/base/words.h"
#include "ui/own-shapes/tile.h"
#include "ui/workarounds/tooltip.h"

#define TILES_PER_ROW 6

struct _MazeShapePicker
{
  GtkGrid parent_instance;

  MazeSession *session;
  int n_built_in_rows;
};

G_DEFINE_FINAL_TYPE (MazeShapePicker, maze_shape_picker, GTK_TYPE_GRID)

static void
dress_tile (GtkWidget *tile, GtkWidget *picture, const char *title)
{
  gtk_button_set_child (GTK_BUTTON (tile), picture);
  maze_set_tooltip (tile, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static GtkWidget *
make_tile (GtkWidget *picture, const char *title, const char *name)
{
  GtkWidget *tile =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "halign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "win.shape");
  dress_tile (tile, picture, title);

  return tile;
}

static MazeOptions *
get_options (MazeShapePicker *self)
{
  return maze_model_get_options (maze_session_get_full_model (self->session));
}

static void
grid_changed_cb (MazeShapePicker *self)
{
  guint grid = maze_options_get_recipe (get_options (self))->grid;

  dress_tile (gtk_grid_get_child_at (GTK_GRID (self), 0, 0),
              maze_shape_picture_new (MAZE_SHAPE_TILE_SIDE, MAZE_SHAPE_NONE, grid),
              maze_describe_shape (MAZE_SHAPE_NONE, grid));
}

static void
own_shapes_changed_cb (MazeShapePicker *self)
{
  MazeOwnShapes *own_shapes = maze_options_get_own_shapes (get_options (self));
  GtkGrid *grid = GTK_GRID (self);
  int row = self->n_built_in_rows, column = 0;

  while (gtk_grid_get_child_at (grid, 0, row) != NULL)
    gtk_grid_remove_row (grid, row);

  for (guint i = 0; i < maze_own_shapes_get_length (own_shapes); i++)
    {
      MazeOwnShape *own_shape = maze_own_shapes_get (own_shapes, i);
      int span = (int) maze_own_shape_get_span (own_shape);
      const MazePlayer *maker = maze_session_find_maker (self->session, own_shape);
      g_autofree char *credit = maker != NULL ? maze_format_maker (maker) : NULL,
                      *title = g_strjoin (", ", own_shape->title, credit, NULL);
      GtkWidget *tile =
          make_tile (maze_sign_picture (maze_own_shape_picture_new (own_shape, MAZE_SHAPE_TILE_SIDE,
                                                                    MAZE_SHAPE_TILE_SIDE),
                                        maker, MAZE_SHAPE_TILE_SIDE / 2),
                     title, own_shape->id);

      if (column + span > TILES_PER_ROW)
        {
          row++;
          column = 0;
        }

      gtk_widget_set_halign (tile, span > 1 ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
      gtk_grid_attach (grid, tile, column, row, span, 1);
      column += span;
    }
}

void
maze_shape_picker_set_session (MazeShapePicker *self, MazeSession *session)
{
  g_set_object (&self->session, session);

  maze_retarget (self, get_options (self));
  maze_retarget (self, maze_options_get_own_shapes (get_options (self)));
  maze_retarget (self, maze_session_get_family (session));
}

static void
maze_shape_picker_dispose (GObject *object)
{
  g_clear_object (&MAZE_SHAPE_PICKER (object)->session);

  G_OBJECT_CLASS (maze_shape_picker_parent_class)->dispose (object);
}

static void
maze_shape_picker_class_init (MazeShapePickerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_shape_picker_dispose;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "shapepicker");
}

static void
maze_shape_picker_init (MazeShapePicker *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);

  for (guint i = 0; i < maze_catalogue_get_length (); i++)
    {
      GtkWidget *tile = make_tile (maze_shape_picture_new (MAZE_SHAPE_TILE_SIDE, i, 0),
                                   maze_catalogue_get_title (i), maze_catalogue_get_name (i));
      int row = (int) i / TILES_PER_ROW;

      gtk_grid_attach (GTK_GRID (self), tile, (int) i % TILES_PER_ROW, row, 1, 1);
      self->n_built_in_rows = row + 1;
    }

  maze_follow (self, MAZE_TYPE_FAMILY, "changed", G_CALLBACK (own_shapes_changed_cb));
  maze_follow (self, MAZE_TYPE_OPTIONS, "notify::grid", G_CALLBACK (grid_changed_cb));
  maze_watch (self, MAZE_TYPE_OWN_SHAPES, "changed", G_CALLBACK (own_shapes_changed_cb));
}
