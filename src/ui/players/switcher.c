/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/players/switcher.h"

#include "model/signals.h"
#include "ui/base/dialog.h"
#include "ui/base/face.h"
#include "ui/players/picker.h"
#include "ui/workarounds/tooltip.h"

#include <glib/gi18n.h>

#define FACE_SIDE 32

struct _MazePlayerSwitcher
{
  AdwBin parent_instance;

  MazeFamily *family;
};

G_DEFINE_FINAL_TYPE (MazePlayerSwitcher, maze_player_switcher, ADW_TYPE_BIN)

static void
clicked_cb (MazePlayerSwitcher *self)
{
  GtkWidget *faces = maze_player_picker_new (self->family, MAZE_MODE_FULL);

  g_object_set (faces, "margin-start", 12, "margin-end", 12, "margin-bottom", 18, NULL);
  adw_dialog_present (maze_scrolling_dialog_new (_ ("Who Is Playing?"), faces, 460),
                      GTK_WIDGET (self));
}

static void
family_changed_cb (MazePlayerSwitcher *self)
{
  const MazePlayer *player = maze_family_get_present (self->family);
  GtkWidget *button = adw_bin_get_child (ADW_BIN (self));
  gboolean has_others = maze_family_get_size (self->family) > 1;

  gtk_widget_set_visible (GTK_WIDGET (self), has_others);
  gtk_button_set_child (GTK_BUTTON (button), has_others ? maze_face_new (player, FACE_SIDE) : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  maze_player_get_title (player), -1);
}

void
maze_player_switcher_set_family (MazePlayerSwitcher *self, MazeFamily *family)
{
  g_set_object (&self->family, family);
  maze_retarget (self, family);
}

static void
maze_player_switcher_dispose (GObject *object)
{
  g_clear_object (&MAZE_PLAYER_SWITCHER (object)->family);

  G_OBJECT_CLASS (maze_player_switcher_parent_class)->dispose (object);
}

static void
maze_player_switcher_class_init (MazePlayerSwitcherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_player_switcher_dispose;
}

static void
maze_player_switcher_init (MazePlayerSwitcher *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);

  maze_set_tooltip (button, _ ("Who Is Playing?"));
  gtk_widget_add_css_class (button, "face");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Who Is Playing?"), -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked_cb), self);
  adw_bin_set_child (ADW_BIN (self), button);

  maze_follow (self, MAZE_TYPE_FAMILY, "changed", G_CALLBACK (family_changed_cb));
}
