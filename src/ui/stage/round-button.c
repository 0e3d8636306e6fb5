/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/stage/round-button.h"

#include "ui/workarounds/tooltip.h"

struct _MazeRoundButton
{
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE (MazeRoundButton, maze_round_button, GTK_TYPE_BUTTON)

enum
{
  PROP_TITLE = 1,
};

static void
maze_round_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TITLE)
    maze_set_tooltip (GTK_WIDGET (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
maze_round_button_class_init (MazeRoundButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = maze_round_button_set_property;

  g_object_class_install_property (
      object_class, PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
maze_round_button_init (MazeRoundButton *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "circular");
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}
