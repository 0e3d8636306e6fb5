/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/controls/style-row.h"

#include "ui/controls/dial.h"

#include <glib/gi18n.h>

struct _MazeStyleRow
{
  AdwExpanderRow parent_instance;

  AdwComboRow *size_row;
  GtkStringList *sizes; /* The offered sizes, and then the last other one that a code brought. */
  GtkScale *twisty, *shortcuts, *branches;

  MazeModel *model;
  guint other_columns, other_rows;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (MazeStyleRow, maze_style_row, ADW_TYPE_EXPANDER_ROW)

static char *
format_size (guint columns, guint rows)
{
  /* Translators: a maze's columns and rows. */
  return g_strdup_printf (_ ("%u × %u"), columns, rows);
}

static void
update_from_options (MazeStyleRow *self)
{
  const MazeRecipe *recipe = maze_options_get_recipe (maze_model_get_options (self->model));
  g_autofree char *size = format_size (recipe->columns, recipe->rows);
  guint n_listed = g_list_model_get_n_items (G_LIST_MODEL (self->sizes));

  self->updating = TRUE;

  if (gtk_string_list_find (self->sizes, size) == G_MAXUINT)
    {
      self->other_columns = recipe->columns;
      self->other_rows = recipe->rows;
      gtk_string_list_splice (self->sizes, MAZE_N_OFFERED_SIZES, n_listed - MAZE_N_OFFERED_SIZES,
                              (const char *[]) { size, NULL });
    }

  adw_combo_row_set_selected (self->size_row, gtk_string_list_find (self->sizes, size));
  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), size);
  gtk_range_set_value (GTK_RANGE (self->twisty), recipe->dials.twisty);
  gtk_range_set_value (GTK_RANGE (self->shortcuts), recipe->dials.shortcuts);
  gtk_range_set_value (GTK_RANGE (self->branches), recipe->dials.branches);

  self->updating = FALSE;
}

static guint
get_dial (GtkScale *scale)
{
  return (guint) round (gtk_range_get_value (GTK_RANGE (scale)));
}

static void
control_changed_cb (MazeStyleRow *self)
{
  MazeOptions *options;
  MazeRecipe recipe;
  guint selected;

  if (self->updating || self->model == NULL)
    return;

  options = maze_model_get_options (self->model);
  recipe = *maze_options_get_recipe (options);
  recipe.dials = (MazeDials) { get_dial (self->twisty), get_dial (self->shortcuts),
                               get_dial (self->branches) };

  selected = adw_combo_row_get_selected (self->size_row);
  if (selected < MAZE_N_OFFERED_SIZES)
    {
      recipe.columns = recipe.rows = maze_offered_sizes[selected];
    }
  else
    {
      recipe.columns = self->other_columns;
      recipe.rows = self->other_rows;
    }

  if (maze_recipe_equal (&recipe, maze_options_get_recipe (options)))
    return;

  maze_options_set_recipe (options, &recipe);
  maze_model_follow_options (self->model);
}

void
maze_style_row_set_model (MazeStyleRow *self, MazeModel *model)
{
  g_return_if_fail (self->model == NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (maze_model_get_options (model), "notify",
                           G_CALLBACK (update_from_options), self, G_CONNECT_SWAPPED);
  update_from_options (self);
}

static void
maze_style_row_dispose (GObject *object)
{
  g_clear_object (&MAZE_STYLE_ROW (object)->model);

  G_OBJECT_CLASS (maze_style_row_parent_class)->dispose (object);
}

static void
maze_style_row_class_init (MazeStyleRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = maze_style_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/maze-builder/controls/style-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MazeStyleRow, size_row);
  gtk_widget_class_bind_template_child (widget_class, MazeStyleRow, sizes);
  gtk_widget_class_bind_template_child (widget_class, MazeStyleRow, twisty);
  gtk_widget_class_bind_template_child (widget_class, MazeStyleRow, shortcuts);
  gtk_widget_class_bind_template_child (widget_class, MazeStyleRow, branches);
  gtk_widget_class_bind_template_callback (widget_class, control_changed_cb);
}

static void
maze_style_row_init (MazeStyleRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  maze_set_up_dial (self->twisty);
  maze_set_up_dial (self->shortcuts);
  maze_set_up_dial (self->branches);

  for (guint i = 0; i < MAZE_N_OFFERED_SIZES; i++)
    gtk_string_list_take (self->sizes, format_size (maze_offered_sizes[i], maze_offered_sizes[i]));
}
