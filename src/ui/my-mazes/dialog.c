/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/my-mazes/dialog.h"

#include "ui/my-mazes/card.h"

#include <glib/gi18n.h>

struct _MazeMyMazesDialog
{
  AdwDialog parent_instance;

  AdwToggleGroup *lists; /* In the order of MazeList. */
  GtkStack *pages;
  GtkScrolledWindow *scroller;
  GtkFlowBox *cards;
  AdwStatusPage *empty_page;

  MazeMyMazes *my_mazes;
  MazeModel *model;
};

G_DEFINE_FINAL_TYPE (MazeMyMazesDialog, maze_my_mazes_dialog, ADW_TYPE_DIALOG)

static void
explain_empty_list (MazeMyMazesDialog *self, MazeList list)
{
  static const struct
  {
    const char *icon, *title, *description;
  } texts[MAZE_N_LISTS] = {
    { "maze-trophy-symbolic", N_ ("No Mazes Yet"),
      N_ ("Finish a maze and it is kept here, with a ghost to race.") },
    { "maze-clear-symbolic", N_ ("Nothing to Try Again"),
      N_ ("Mazes that have a shorter way than yours wait here.") },
    { "maze-heart-symbolic", N_ ("No Favourites Yet"),
      N_ ("Tap the heart when you finish a maze that you love.") },
  };

  adw_status_page_set_icon_name (self->empty_page, texts[list].icon);
  adw_status_page_set_title (self->empty_page, _ (texts[list].title));
  adw_status_page_set_description (self->empty_page, _ (texts[list].description));
}

/* Not called when a heart changes, so that a favourite that was dropped by mistake stays in reach.
 */
static void
show_list (MazeMyMazesDialog *self)
{
  MazeList list = adw_toggle_group_get_active (self->lists);
  g_autoptr (GPtrArray) entries = maze_my_mazes_list (self->my_mazes, list);

  gtk_flow_box_remove_all (self->cards);
  for (guint i = 0; i < entries->len; i++)
    gtk_flow_box_append (
        self->cards,
        g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                      maze_card_new (entries->pdata[i], list, self->my_mazes, self->model), NULL));

  explain_empty_list (self, list);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_stack_set_visible_child (self->pages, entries->len > 0 ? GTK_WIDGET (self->scroller)
                                                             : GTK_WIDGET (self->empty_page));
}

static void
maze_my_mazes_dialog_finalize (GObject *object)
{
  MazeMyMazesDialog *self = MAZE_MY_MAZES_DIALOG (object);

  g_object_unref (self->my_mazes);
  g_object_unref (self->model);

  G_OBJECT_CLASS (maze_my_mazes_dialog_parent_class)->finalize (object);
}

static void
maze_my_mazes_dialog_class_init (MazeMyMazesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = maze_my_mazes_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/maze-builder/my-mazes/dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MazeMyMazesDialog, lists);
  gtk_widget_class_bind_template_child (widget_class, MazeMyMazesDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, MazeMyMazesDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, MazeMyMazesDialog, cards);
  gtk_widget_class_bind_template_child (widget_class, MazeMyMazesDialog, empty_page);
}

static void
maze_my_mazes_dialog_init (MazeMyMazesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwDialog *
maze_my_mazes_dialog_new (MazeMyMazes *my_mazes, MazeModel *model)
{
  MazeMyMazesDialog *self = g_object_new (MAZE_TYPE_MY_MAZES_DIALOG, NULL);

  self->my_mazes = g_object_ref (my_mazes);
  self->model = g_object_ref (model);

  g_signal_connect_object (self->lists, "notify::active", G_CALLBACK (show_list), self,
                           G_CONNECT_SWAPPED);
  show_list (self);

  return ADW_DIALOG (self);
}
