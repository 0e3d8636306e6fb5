/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/window-private.h"

#include "ui/dialog-guard.h"
#include "ui/focus-keeper.h"
#include "ui/menu-names.h"
#include "ui/palm-guard.h"
#include "ui/pen-scroll.h"
#include "ui/shortcuts.h"
#include "ui/theme.h"
#include "ui/words.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (MazeWindow, maze_window, ADW_TYPE_APPLICATION_WINDOW)

void
maze_window_show_board (MazeWindow *self)
{
  maze_window_close_hop (self);
  adw_bottom_sheet_set_open (self->controls_sheet, FALSE);

  if (self->kid_view != NULL)
    maze_kid_view_show_board (self->kid_view);
  else
    gtk_widget_grab_focus (GTK_WIDGET (maze_stage_get_board (self->stage)));
}

void
maze_window_close_dialogs (MazeWindow *self)
{
  AdwDialog *dialog;

  g_cancellable_cancel (self->file_choice);
  while ((dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self))))
    adw_dialog_force_close (dialog);
}

void
maze_window_open (MazeWindow *self, const MazeRecipe *recipe)
{
  g_autoptr (GError) error = NULL;

  if (maze_model_open (self->model, recipe, &error))
    maze_window_show_board (self);
  else
    maze_window_tell (self, error->message);
}

void
maze_window_present (MazeWindow *self)
{
  maze_model_ensure_maze (self->model);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    maze_window_show_board (self);

  gtk_window_present (GTK_WINDOW (self));
}

static void
update_title (MazeWindow *self)
{
  const MazePuzzle *puzzle = maze_model_get_puzzle (self->model);
  g_autofree char *title = NULL;

  if (puzzle == NULL)
    return;

  title = maze_format_model_title (
      self->model, maze_today_matches (self->today, puzzle) ? _ ("Today’s Maze") : NULL);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, maze_describe_code (self->model));
}

static void
model_overwritten_cb (MazeWindow *self)
{
  maze_window_offer (self, _ ("Your own maze was replaced"), _ ("_Undo"), "win.undo");
}

static void
model_phase_cb (MazeWindow *self)
{
  if (maze_model_get_phase (self->model) == MAZE_PHASE_FINISHED)
    maze_today_note_finish (self->today, maze_model_get_puzzle (self->model));

  /* After an edit or an undo, the offer's button would undo something else. */
  if (maze_model_get_phase (self->model) == MAZE_PHASE_EDITING)
    maze_window_withdraw_offer (self, "win.undo");
}

static void
job_cancelled_cb (MazeWindow *self)
{
  maze_model_cancel (self->model);
  maze_window_show_board (self);
}

/* At launch, the window waits for a file to open, but not for long. */
static void
job_slow_cb (MazeWindow *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->job_bar))
      && !gtk_widget_get_visible (GTK_WIDGET (self)))
    maze_window_present (self);
}

/* Nobody should lose a race while they read the help. */
static void
visible_dialog_cb (MazeWindow *self)
{
  if (adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self)) != NULL
      && maze_model_get_phase (self->model) == MAZE_PHASE_SOLVING
      && maze_attempt_get_limit (maze_model_get_attempt (self->model)) > 0)
    maze_model_set_paused (self->model, TRUE);
}

/* A dialog that is still open may keep the window from being disposed of before the app exits. */
static void
maze_window_unrealize (GtkWidget *widget)
{
  maze_window_stop_keeping (MAZE_WINDOW (widget));

  GTK_WIDGET_CLASS (maze_window_parent_class)->unrealize (widget);
}

static void
maze_window_dispose (GObject *object)
{
  MazeWindow *self = MAZE_WINDOW (object);

  maze_window_stop_keeping (self);
  g_clear_object (&self->copying);
  g_clear_weak_pointer (&self->passing_toast);
  g_clear_pointer (&self->warnings, g_list_free);
  g_clear_list (&self->waiting_toasts, g_object_unref);

  /* The widgets go first, since they may still ask things of the models as they do. */
  G_OBJECT_CLASS (maze_window_parent_class)->dispose (object);

  g_clear_object (&self->file_choice);
  g_clear_object (&self->hop_scores);
  g_clear_object (&self->my_mazes);
  g_clear_object (&self->album_storage);
  g_clear_object (&self->today);
  g_clear_object (&self->model);
  g_clear_object (&self->settings);
}

static void
maze_window_class_init (MazeWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = maze_window_dispose;
  widget_class->unrealize = maze_window_unrealize;

  g_type_ensure (MAZE_TYPE_CELEBRATION);
  g_type_ensure (MAZE_TYPE_CONTROLS);
  g_type_ensure (MAZE_TYPE_JOB_BAR);
  g_type_ensure (MAZE_TYPE_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class, "/maze-builder/window/window.ui");
  gtk_widget_class_bind_template_child (widget_class, MazeWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MazeWindow, modes);
  gtk_widget_class_bind_template_child (widget_class, MazeWindow, celebration);
  gtk_widget_class_bind_template_child (widget_class, MazeWindow, controls_sheet);
  gtk_widget_class_bind_template_child (widget_class, MazeWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MazeWindow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, MazeWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MazeWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, MazeWindow, controls);
  gtk_widget_class_bind_template_child (widget_class, MazeWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, MazeWindow, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, job_cancelled_cb);
  gtk_widget_class_bind_template_callback (widget_class, maze_window_show_board);
}

static void
build_menu_cb (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, menu);
  maze_name_menu_items (button);
}

static void
maze_window_init (MazeWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu_cb, self->main_menu, NULL);
  maze_shortcuts_install (GTK_WIDGET (self));
  maze_window_stay_legible (self);
  maze_let_pens_scroll (GTK_WINDOW (self));
  maze_guard_against_palms (GTK_WIDGET (self));
  maze_guard_dialogs (ADW_APPLICATION_WINDOW (self));
  maze_keep_focus_across_breakpoints (ADW_APPLICATION_WINDOW (self),
                                      GTK_WIDGET (maze_stage_get_board (self->stage)));
}

MazeWindow *
maze_window_new (GtkApplication *application, GSettings *settings)
{
  MazeWindow *self = g_object_new (MAZE_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (MazeOptions) options = maze_options_new ();

  self->settings = g_object_ref (settings);
  self->today = maze_today_new (settings);
  self->model = maze_model_new (options);

  /* Until it is known whether Kid Mode is on. */
  maze_window_hold_messages (self, TRUE);

  maze_window_keep_own_shapes (self);
  maze_window_follow_settings (self);
  self->sounds = maze_add_sounds (self->model, settings);
  maze_theme_follow_motion (self->model);

  maze_stage_set_model (self->stage, self->model);
  maze_job_bar_follow (self->job_bar, _ ("Working out the maze…"),
                       maze_model_get_job (self->model));
  maze_celebration_set_model (self->celebration, self->model, FALSE);
  maze_controls_set_models (self->controls, self->model, self->today);
  maze_window_add_play_actions (self);
  maze_window_add_shape_actions (self);
  maze_window_add_code_actions (self);
  maze_window_add_share_actions (self);
  maze_window_add_file_actions (self);
  maze_window_add_print_actions (self);
  maze_window_add_help_actions (self);
  maze_window_add_hop_actions (self);
  maze_window_start_receiving (self);

  g_signal_connect_object (self->model, "notify::code", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "overwritten", G_CALLBACK (model_overwritten_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "failed", G_CALLBACK (maze_window_tell), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->job_bar, "notify::visible", G_CALLBACK (job_slow_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->today, "changed", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::phase", G_CALLBACK (model_phase_cb), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect (self, "notify::visible-dialog", G_CALLBACK (visible_dialog_cb), NULL);

  /* No alarm rings when the time zone changes. */
  g_signal_connect_object (self, "notify::is-active", G_CALLBACK (maze_today_refresh), self->today,
                           G_CONNECT_SWAPPED);

  maze_window_start_keeping (self);
  maze_window_add_my_mazes_actions (self);
  maze_window_follow_kid_mode (self);
  maze_window_hold_messages (self, self->kid_view != NULL);

  return self;
}
