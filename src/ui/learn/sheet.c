/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/sheet.h"

#include "ui/learn/demo.h"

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

AdwDialog *
maze_learn_sheet_new (MazeTopic topic)
{
  MazeLearnSheet *self =
      g_object_new (MAZE_TYPE_LEARN_SHEET, "title", maze_lesson_get_title (topic), NULL);
  g_auto (GStrv) text = maze_lesson_get_text (topic);

  for (guint i = 0; text[i] != NULL; i++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", text[i], "wrap", TRUE, "xalign", 0.0F, NULL);

      gtk_widget_add_css_class (label, i % 2 == 0 ? "title-4" : "paragraph");
      gtk_box_append (self->text, label);
    }

  maze_demo_start (self->demo, topic);
  if (topic == MAZE_TOPIC_GROWING)
    gtk_box_append (self->text, maze_demo_make_dials (self->demo));

  return ADW_DIALOG (self);
}
