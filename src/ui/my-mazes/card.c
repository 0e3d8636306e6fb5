/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/my-mazes/card.h"

#include "ui/my-mazes/thumbnail.h"
#include "ui/picture.h"
#include "ui/words.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIDE 144
#define STAR_HEIGHT 17

struct _MazeCard
{
  AdwBin parent_instance;

  GtkWidget *button;
  AdwBin *thumbnail_bin, *stars_bin;
  GtkLabel *title, *score, *time, *backtracks, *plays;
  GtkToggleButton *heart;

  MazePuzzle *puzzle;
  MazeMyMazes *my_mazes;
  MazeModel *model;
};

G_DEFINE_FINAL_TYPE (MazeCard, maze_card, ADW_TYPE_BIN)

static void
clicked_cb (MazeCard *self)
{
  g_autoptr (MazeModel) model = g_object_ref (self->model);
  g_autoptr (MazePuzzle) puzzle = maze_puzzle_ref (self->puzzle);

  /* The dialog goes first, or it would take any toast with it. The card may go too. */
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_DIALOG)));
  maze_model_open_puzzle (model, puzzle);
}

static void
heart_toggled_cb (MazeCard *self)
{
  maze_my_mazes_set_favourite (self->my_mazes, self->puzzle->maze,
                               gtk_toggle_button_get_active (self->heart));
}

static void
update_heart (MazeCard *self)
{
  gtk_toggle_button_set_active (self->heart,
                                maze_my_mazes_is_favourite (self->my_mazes, self->puzzle->maze));
}

static void
describe (MazeCard *self, const MazeEntry *entry)
{
  const MazeRun *run = entry->run;
  g_autofree char *title = maze_format_title (entry->puzzle, NULL);
  g_autofree char *score = maze_format_percentage (run->figures.efficiency);
  g_autofree char *time = maze_format_time (run->time);
  g_autofree char *backtracks = maze_format_backtracks (run->figures.backtracks);
  g_autofree char *plays =
      /* Translators: how often a maze has been played. */
      g_strdup_printf (ngettext ("%'u play", "%'u plays", entry->plays), entry->plays);
  g_autofree char *name = maze_format_entry (entry);

  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->score, score);
  gtk_label_set_label (self->time, time);
  gtk_label_set_label (self->backtracks, backtracks);
  gtk_label_set_label (self->plays, plays);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

static void
maze_card_finalize (GObject *object)
{
  MazeCard *self = MAZE_CARD (object);

  maze_puzzle_unref (self->puzzle);
  g_object_unref (self->my_mazes);
  g_object_unref (self->model);

  G_OBJECT_CLASS (maze_card_parent_class)->finalize (object);
}

static void
maze_card_class_init (MazeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = maze_card_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/maze-builder/my-mazes/card.ui");
  gtk_widget_class_bind_template_child (widget_class, MazeCard, button);
  gtk_widget_class_bind_template_child (widget_class, MazeCard, thumbnail_bin);
  gtk_widget_class_bind_template_child (widget_class, MazeCard, stars_bin);
  gtk_widget_class_bind_template_child (widget_class, MazeCard, title);
  gtk_widget_class_bind_template_child (widget_class, MazeCard, score);
  gtk_widget_class_bind_template_child (widget_class, MazeCard, time);
  gtk_widget_class_bind_template_child (widget_class, MazeCard, backtracks);
  gtk_widget_class_bind_template_child (widget_class, MazeCard, plays);
  gtk_widget_class_bind_template_child (widget_class, MazeCard, heart);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, heart_toggled_cb);
}

static void
maze_card_init (MazeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
maze_card_new (const MazeEntry *entry, MazeList list, MazeMyMazes *my_mazes, MazeModel *model)
{
  MazeCard *self = g_object_new (MAZE_TYPE_CARD, NULL);

  self->puzzle = maze_puzzle_ref (entry->puzzle);
  self->my_mazes = g_object_ref (my_mazes);
  self->model = g_object_ref (model);

  adw_bin_set_child (self->thumbnail_bin, maze_thumbnail_new (entry, THUMBNAIL_SIDE, FALSE));
  adw_bin_set_child (self->stars_bin,
                     maze_star_row_new (maze_run_get_stars (entry->run), STAR_HEIGHT));
  gtk_widget_set_visible (GTK_WIDGET (self->plays), list == MAZE_LIST_FAVOURITES);
  describe (self, entry);

  g_signal_connect_object (my_mazes, "changed", G_CALLBACK (update_heart), self, G_CONNECT_SWAPPED);
  update_heart (self);

  return GTK_WIDGET (self);
}
