/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/kid/sheets.h"

#include "files/catalogue.h"
#include "render/shape-tile.h"
#include "ui/my-mazes/thumbnail.h"
#include "ui/outlines/tile.h"
#include "ui/picture.h"
#include "ui/words.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define TILE_SIDE 96
#define TILE_GAP 12 /* With the buttons' padding. */
#define THUMBNAIL_SIDE 90
#define STAR_HEIGHT 22

static GtkWidget *
make_button (GtkWidget *picture, const char *name, const char *style)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", picture, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (button, style);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  return button;
}

static AdwWrapBox *
make_wrap_box (float align)
{
  return g_object_new (ADW_TYPE_WRAP_BOX, "child-spacing", 6, "line-spacing", 6, "align", align,
                       "hexpand", TRUE, NULL);
}

static void
draw_calendar_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer today)
{
  maze_paint_calendar_tile (cr, maze_catalogue_get_drawing (maze_today_get_recipe (today).shape),
                            maze_today_is_solved (today), TILE_SIDE);
}

static GtkWidget *
make_own_tile (MazeOutline *outline)
{
  int width = (int) maze_outline_get_span (outline) * (TILE_SIDE + TILE_GAP) - TILE_GAP;
  GtkWidget *tile =
      make_button (maze_outline_picture_new (outline, width, TILE_SIDE), outline->title, "tile");

  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "s", outline->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "kid.own-shape");

  return tile;
}

GtkWidget *
maze_kid_shapes_new (MazeToday *today, MazeOptions *options)
{
  MazeOwnShapes *own_shapes = maze_options_get_own_shapes (options);
  guint grid = maze_options_get_recipe (options)->grid;
  AdwWrapBox *tiles = make_wrap_box (0.5F);
  GtkWidget *calendar = maze_picture_new (TILE_SIDE, draw_calendar_cb, today);
  GtkWidget *tile = make_button (
      calendar, maze_today_is_solved (today) ? _ ("Today’s Maze, solved") : _ ("Today’s Maze"),
      "tile");

  g_signal_connect_object (today, "changed", G_CALLBACK (gtk_widget_queue_draw), calendar,
                           G_CONNECT_SWAPPED);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "win.today");
  adw_wrap_box_append (tiles, tile);

  for (guint i = 0; i < maze_own_shapes_get_length (own_shapes); i++)
    adw_wrap_box_append (tiles, make_own_tile (maze_own_shapes_get (own_shapes, i)));

  for (guint shape = 0; shape < maze_catalogue_get_length (); shape++)
    {
      tile = make_button (maze_shape_picture_new (TILE_SIDE, shape, grid),
                          maze_describe_shape (shape, grid), "tile");
      gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", shape);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "kid.shape");
      adw_wrap_box_append (tiles, tile);
    }

  return GTK_WIDGET (tiles);
}

static void
entry_clicked_cb (GObject *button, MazeModel *model)
{
  maze_model_open_puzzle (model, g_object_get_data (button, "puzzle"));
}

static GtkWidget *
make_entry (const MazeEntry *entry, MazeModel *model)
{
  GtkWidget *picture = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *name = maze_format_entry (entry);
  GtkWidget *button = make_button (picture, name, "entry");

  gtk_box_append (GTK_BOX (picture), maze_thumbnail_new (entry, THUMBNAIL_SIDE, TRUE));
  gtk_box_append (GTK_BOX (picture),
                  maze_star_row_new (maze_run_get_stars (entry->run), STAR_HEIGHT));
  gtk_widget_add_css_class (button, "card");

  g_object_set_data_full (G_OBJECT (button), "puzzle", maze_puzzle_ref (entry->puzzle),
                          (GDestroyNotify) maze_puzzle_unref);
  g_signal_connect_object (button, "clicked", G_CALLBACK (entry_clicked_cb), model,
                           G_CONNECT_DEFAULT);

  return button;
}

static GtkWidget *
make_row (MazeMyMazes *my_mazes, MazeList list, MazeModel *model)
{
  static const struct
  {
    const char *icon, *name, *style;
  } marks[MAZE_N_LISTS] = {
    { "maze-trophy-symbolic", NC_ ("list", "Best 10"), "trophy" },
    { "maze-clear-symbolic", NC_ ("list", "Try Again"), "again" },
    { "maze-heart-symbolic", NC_ ("list", "Favourites"), "heart" },
  };
  g_autoptr (GPtrArray) entries = maze_my_mazes_list (my_mazes, list);
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  AdwWrapBox *pictures = make_wrap_box (0);

  gtk_widget_set_css_classes (row, (const char *[]) { "shelf", marks[list].style, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  g_dpgettext2 (NULL, "list", marks[list].name), -1);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_IMAGE, "icon-name", marks[list].icon,
                                               "valign", GTK_ALIGN_START, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (pictures));

  for (guint i = 0; i < entries->len; i++)
    adw_wrap_box_append (pictures, make_entry (entries->pdata[i], model));

  return row;
}

GtkWidget *
maze_kid_trophies_new (MazeMyMazes *my_mazes, MazeModel *model)
{
  GtkWidget *rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);

  for (MazeList list = 0; list < MAZE_N_LISTS; list++)
    gtk_box_append (GTK_BOX (rows), make_row (my_mazes, list, model));

  return rows;
}
