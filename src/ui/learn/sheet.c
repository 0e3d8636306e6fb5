/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/sheet.h"

#include "ui/learn/demo.h"

#include <glib/gi18n.h>

struct _MazeLearnSheet
{
  AdwDialog parent_instance;

  MazeDemo *demo;
  GtkBox *text;
};

G_DEFINE_FINAL_TYPE (MazeLearnSheet, maze_learn_sheet, ADW_TYPE_DIALOG)

static void
maze_learn_sheet_class_init (MazeLearnSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MAZE_TYPE_DEMO);

  gtk_widget_class_set_template_from_resource (widget_class, "/maze-builder/learn/sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, MazeLearnSheet, demo);
  gtk_widget_class_bind_template_child (widget_class, MazeLearnSheet, text);
}

static void
maze_learn_sheet_init (MazeLearnSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
make_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0F,
                                   "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, style);

  return label;
}

static void
try_cb (MazeLearnSheet *self, GObject *button)
{
  maze_demo_show_way (self->demo, GPOINTER_TO_UINT (g_object_get_data (button, "way")));
}

static GtkWidget *
make_way_heading (MazeLearnSheet *self, guint way, const char *title)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (_ ("Try It")), NULL);

  /* Translators: the name of a way to grow or to search. */
  g_autofree char *name = g_strdup_printf (_ ("Try It: %s"), title);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_object_set_data (G_OBJECT (button), "way", GUINT_TO_POINTER (way));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (try_cb), self);

  gtk_box_append (GTK_BOX (heading), make_label (title, "title-4"));
  gtk_box_append (GTK_BOX (heading), button);

  return heading;
}

AdwDialog *
maze_learn_sheet_new (MazeTopic topic)
{
  MazeLearnSheet *self =
      g_object_new (MAZE_TYPE_LEARN_SHEET, "title", maze_lesson_get_title (topic), NULL);
  g_auto (GStrv) text = maze_lesson_get_text (topic);
  g_auto (GStrv) ways = maze_lesson_get_ways (topic);

  for (guint i = 0; text[i] != NULL; i++)
    gtk_box_append (self->text, make_label (text[i], i % 2 == 0 ? "title-4" : "paragraph"));

  maze_demo_start (self->demo, topic);
  if (topic == MAZE_TOPIC_GROWING)
    gtk_box_append (self->text, maze_demo_make_dials (self->demo));

  for (guint i = 0; ways[i] != NULL; i++)
    gtk_box_append (self->text, i % 2 == 0 ? make_way_heading (self, i / 2, ways[i])
                                           : make_label (ways[i], "paragraph"));

  return ADW_DIALOG (self);
}
