/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/print/additions-row.h"

#include "files/formats/catalogue.h"
#include "ui/base/words.h"
#include "ui/my-mazes/thumbnail.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIDE 72
#define PAGE_LENGTH 12

struct _MazeAdditionsRow
{
  AdwExpanderRow parent_instance;

  GtkEditable *code;
  AdwComboRow *lists;
  AdwWrapBox *mazes;
  GtkWidget *empty, *more;

  MazeMyMazes *my_mazes; /* Borrowed. */
  MazePackDraft *draft;  /* Borrowed. */
  guint n_shown;
};

static G_DEFINE_QUARK (offered_puzzle, offered_puzzle)

static guint message_signal;

G_DEFINE_FINAL_TYPE (MazeAdditionsRow, maze_additions_row, ADW_TYPE_EXPANDER_ROW)

static void
add_code_cb (MazeAdditionsRow *self)
{
  g_autoptr (GError) error = NULL;
  MazeRecipe recipe = { 0 };

  if (!maze_catalogue_find_code (gtk_editable_get_text (self->code), &recipe, &error))
    g_signal_emit (self, message_signal, 0, error->message);
  else if (maze_pack_draft_add_recipe (self->draft, &recipe))
    gtk_editable_set_text (self->code, "");
}

static void
add_entry_cb (MazeAdditionsRow *self, GObject *button)
{
  MazePuzzle *puzzle = g_object_get_qdata (button, offered_puzzle_quark ());
  MazeOptions *options = maze_my_mazes_get_options (self->my_mazes);

  maze_pack_draft_add (self->draft, puzzle,
                       maze_own_shapes_recognise (maze_options_get_own_shapes (options), puzzle));
}

static GtkWidget *
make_button (MazeAdditionsRow *self, const MazeEntry *entry)
{
  g_autofree char *title = maze_format_entry_title (entry);
  /* Translators: %s is a maze’s name, or like “Medium · Cat”. */
  g_autofree char *label = g_strdup_printf (_ ("Add %s"), title);
  GtkWidget *picture = maze_thumbnail_new (
      entry, MAZE_LIST_MADE_HERE, maze_my_mazes_get_options (self->my_mazes), THUMBNAIL_SIDE);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", picture, "tooltip-text", label,
                                    "has-frame", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  g_object_set_qdata_full (G_OBJECT (button), offered_puzzle_quark (),
                           maze_puzzle_ref (entry->puzzle), (GDestroyNotify) maze_puzzle_unref);
  g_signal_connect_object (button, "clicked", G_CALLBACK (add_entry_cb), self, G_CONNECT_SWAPPED);

  return button;
}

static void
listed_cb (gpointer owner, gpointer output)
{
  MazeAdditionsRow *self = owner;
  const MazeListing *listing = output;
  GtkWidget *child;

  if (gtk_widget_get_root (owner) == NULL
      || listing->list != adw_combo_row_get_selected (self->lists)
      || (listing->offset != 0 && listing->offset != self->n_shown))
    return;

  while (listing->offset == 0
         && (child = gtk_widget_get_first_child (GTK_WIDGET (self->mazes))) != NULL)
    adw_wrap_box_remove (self->mazes, child);
  for (guint i = 0; i < listing->entries->len; i++)
    adw_wrap_box_append (self->mazes, make_button (self, listing->entries->pdata[i]));

  self->n_shown = listing->offset + listing->entries->len;
  gtk_widget_set_visible (self->empty, self->n_shown == 0);
  gtk_widget_set_visible (self->more, listing->has_more);
}

static void
ask (MazeAdditionsRow *self, guint offset)
{
  if (self->my_mazes != NULL && adw_expander_row_get_expanded (ADW_EXPANDER_ROW (self)))
    maze_my_mazes_list (self->my_mazes, adw_combo_row_get_selected (self->lists), offset,
                        PAGE_LENGTH, listed_cb, self);
}

static void
list_changed_cb (MazeAdditionsRow *self)
{
  ask (self, 0);
}

static void
more_cb (MazeAdditionsRow *self)
{
  ask (self, self->n_shown);
}

static void
maze_additions_row_class_init (MazeAdditionsRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  message_signal = g_signal_new ("message", MAZE_TYPE_ADDITIONS_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/maze-builder/print/additions-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MazeAdditionsRow, code);
  gtk_widget_class_bind_template_child (widget_class, MazeAdditionsRow, lists);
  gtk_widget_class_bind_template_child (widget_class, MazeAdditionsRow, mazes);
  gtk_widget_class_bind_template_child (widget_class, MazeAdditionsRow, empty);
  gtk_widget_class_bind_template_child (widget_class, MazeAdditionsRow, more);
  gtk_widget_class_bind_template_callback (widget_class, add_code_cb);
  gtk_widget_class_bind_template_callback (widget_class, list_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, more_cb);
}

static void
maze_additions_row_init (MazeAdditionsRow *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (MazeList list = 0; list < MAZE_N_LISTS; list++)
    gtk_string_list_append (titles, maze_describe_list (list));
  adw_combo_row_set_model (self->lists, G_LIST_MODEL (titles));
}

void
maze_additions_row_bind (MazeAdditionsRow *self, MazeMyMazes *my_mazes, MazePackDraft *draft)
{
  self->my_mazes = my_mazes;
  self->draft = draft;
}
