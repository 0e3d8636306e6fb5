/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts Kid Mode in place of the rest of the window. */

#include "ui/window/window-private.h"

#include "ui/controls/level-picker.h"
#include "ui/dialog-guard.h"
#include "ui/kid/leave-button.h"

#define KEY "kid-mode"
#define EXPLAINED_KEY "kid-mode-explained"

static void set_kid_mode (MazeWindow *self, gboolean on, gboolean grows);

static void
left_cb (MazeWindow *self)
{
  set_kid_mode (self, FALSE, FALSE);
}

static void
enter (MazeWindow *self)
{
  maze_window_close_dialogs (self);

  self->kid_view = maze_kid_view_new (self->model, self->my_mazes, self->today);
  g_signal_connect_swapped (self->kid_view, "left", G_CALLBACK (left_cb), self);
  gtk_stack_add_child (self->modes, GTK_WIDGET (self->kid_view));
  gtk_stack_set_visible_child (self->modes, GTK_WIDGET (self->kid_view));

  self->went_fullscreen = g_settings_get_boolean (self->settings, "kid-mode-fullscreen")
                          && !gtk_window_is_fullscreen (GTK_WINDOW (self));
  if (self->went_fullscreen)
    gtk_window_fullscreen (GTK_WINDOW (self));
}

static void
leave (MazeWindow *self)
{
  gtk_stack_remove (self->modes, GTK_WIDGET (g_steal_pointer (&self->kid_view)));
  gtk_stack_set_visible_child (self->modes, GTK_WIDGET (self->toasts));

  if (self->went_fullscreen)
    gtk_window_unfullscreen (GTK_WINDOW (self));
}

/* The setting follows the window and not the other way round, so that Kid Mode can be left even if
 * settings can't be written. */
static void
set_kid_mode (MazeWindow *self, gboolean on, gboolean grows)
{
  if (on == (self->kid_view != NULL))
    return;

  maze_window_close_hop (self);
  (on ? enter : leave) (self);
  maze_window_update_hop_action (self);
  maze_window_hold_messages (self, on);
  maze_window_update_time_limit (self);
  maze_model_lock_options (self->model, on);
  maze_window_show_board (self);

  if (on && grows)
    maze_kid_view_grow (self->kid_view);

  g_settings_set_boolean (self->settings, KEY, on);
}

static void
setting_changed_cb (MazeWindow *self)
{
  set_kid_mode (self, g_settings_get_boolean (self->settings, KEY), TRUE);
}

static void
note_read_cb (MazeWindow *self)
{
  g_settings_set_boolean (self->settings, EXPLAINED_KEY, TRUE);
  maze_window_start_kid_mode (self);
}

static void
practised_cb (GtkWidget *praise)
{
  gtk_widget_set_visible (praise, TRUE);
}

static void
show_note (MazeWindow *self)
{
  g_autoptr (GtkBuilder) builder = NULL;
  GObject *note;

  g_type_ensure (MAZE_TYPE_LEAVE_BUTTON);
  builder = gtk_builder_new_from_resource ("/maze-builder/kid/note.ui");
  note = gtk_builder_get_object (builder, "dialog");

  maze_level_picker_set_options (
      MAZE_LEVEL_PICKER (gtk_builder_get_object (builder, "level_picker")),
      maze_model_get_options (self->model));
  g_signal_connect_object (gtk_builder_get_object (builder, "padlock"), "held",
                           G_CALLBACK (practised_cb), gtk_builder_get_object (builder, "praise"),
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (note, "response::start", G_CALLBACK (note_read_cb), self);
  maze_present_alert (ADW_ALERT_DIALOG (note), GTK_WIDGET (self));
}

static void
kid_mode_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MazeWindow *self = user_data;

  if (g_settings_get_boolean (self->settings, EXPLAINED_KEY))
    maze_window_start_kid_mode (self);
  else
    show_note (self);
}

void
maze_window_start_kid_mode (MazeWindow *self)
{
  set_kid_mode (self, TRUE, TRUE);
}

void
maze_window_follow_kid_mode (MazeWindow *self)
{
  /* A child who was half way through a maze when the app closed carries on with it. */
  gboolean is_half_way = maze_model_get_phase (self->model) == MAZE_PHASE_SOLVING
                         && maze_attempt_is_under_way (maze_model_get_attempt (self->model));

  g_action_map_add_action_entries (G_ACTION_MAP (self), &(GActionEntry) { "kid-mode", kid_mode_cb },
                                   1, self);
  g_signal_connect_object (self->settings, "changed::" KEY, G_CALLBACK (setting_changed_cb), self,
                           G_CONNECT_SWAPPED);
  set_kid_mode (self, g_settings_get_boolean (self->settings, KEY), !is_half_way);
}
