/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's ways of opening and saving .maze files. The work is done in a thread. */

#include "ui/window-private.h"

#include "files/io.h"
#include "files/maze-file.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *file;
  MazePuzzle *puzzle;
} Saving;

static void
load_in_thread (GTask *task, gpointer window, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  MazePuzzle *puzzle = maze_file_load (file, &error);

  if (puzzle != NULL)
    g_task_return_pointer (task, puzzle, (GDestroyNotify) maze_puzzle_unref);
  else
    g_task_return_error (task, error);
}

static gboolean
is_closed (MazeWindow *self)
{
  return gtk_window_get_application (GTK_WINDOW (self)) == NULL;
}

static void
loaded_cb (GObject *window, GAsyncResult *result, gpointer user_data)
{
  MazeWindow *self = MAZE_WINDOW (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (MazePuzzle) puzzle = g_task_propagate_pointer (G_TASK (result), &error);

  if (is_closed (self))
    return;

  if (puzzle != NULL)
    maze_model_open_puzzle (self->model, puzzle);
  else
    maze_window_tell (self, error->message);

  maze_window_present (self);
  maze_window_show_board (self);
}

void
maze_window_open_file (MazeWindow *self, GFile *file)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, loaded_cb, NULL);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, load_in_thread);
}

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  g_object_unref (saving->file);
  maze_puzzle_unref (saving->puzzle);
  g_free (saving);
}

static void
save_in_thread (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;
  GError *error = NULL;

  if (maze_file_save (saving->file, saving->puzzle, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
saved_cb (GObject *window, GAsyncResult *result, gpointer user_data)
{
  const Saving *saving = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = maze_file_get_display_name (saving->file);
  g_autofree char *message = g_strdup_printf (_ ("Saved as “%s”"), name);
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    maze_window_tell (MAZE_WINDOW (window), message);
  else
    maze_window_warn (MAZE_WINDOW (window), error->message);

  g_application_release (g_application_get_default ());
}

/* Says why there is no file, unless the user simply chose none. */
static gboolean
check_choice (MazeWindow *self, const GError *error)
{
  if (g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_FAILED))
    maze_window_tell (self, error->message);

  return error == NULL;
}

static void
save_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MazeWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  Saving saving = { gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error) };
  g_autoptr (GTask) task = NULL;

  if (!check_choice (self, error))
    return;

  /* Closing the window mustn't cut the write short. */
  g_application_hold (g_application_get_default ());

  saving.puzzle = maze_puzzle_ref (maze_model_get_puzzle (self->model));
  task = g_task_new (self, NULL, saved_cb, NULL);
  g_task_set_task_data (task, g_memdup2 (&saving, sizeof saving), saving_free);
  g_task_run_in_thread (task, save_in_thread);
}

static void
open_chosen_cb (GObject *dialog, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MazeWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (check_choice (self, error))
    maze_window_open_file (self, file);
}

static GtkFileDialog *
make_dialog (const char *title)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) mazes = g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("Mazes"), NULL);
  g_autoptr (GtkFileFilter) all =
      g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("All Files"), NULL);

  gtk_file_filter_add_suffix (mazes, &MAZE_FILE_SUFFIX[1]);
  gtk_file_filter_add_mime_type (mazes, MAZE_FILE_MIME_TYPE);
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, mazes);
  g_list_store_append (filters, all);

  return g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "filters", filters, NULL);
}

static GCancellable *
begin_choice (MazeWindow *self)
{
  g_clear_object (&self->file_choice);
  self->file_choice = g_cancellable_new ();

  return self->file_choice;
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GtkFileDialog) dialog = make_dialog (_ ("Open a Maze"));

  gtk_file_dialog_open (dialog, user_data, begin_choice (user_data), open_chosen_cb,
                        g_object_ref (user_data));
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const char *code = maze_model_get_code (MAZE_WINDOW (user_data)->model);
  g_autoptr (GtkFileDialog) dialog = make_dialog (_ ("Save This Maze"));

  /* Translators: the name of a new file. */
  g_autofree char *name = g_strconcat (code != NULL ? code : _ ("My Maze"), MAZE_FILE_SUFFIX, NULL);

  gtk_file_dialog_set_initial_name (dialog, name);
  gtk_file_dialog_save (dialog, user_data, begin_choice (user_data), save_chosen_cb,
                        g_object_ref (user_data));
}

static gboolean
is_link (const char *address)
{
  return g_str_has_prefix (address, "http") || g_str_has_prefix (address, "maze-builder:");
}

/* A link that is dragged from a browser arrives as a file too. */
static gboolean
drop_cb (MazeWindow *self, const GValue *value)
{
  GFile *file = g_value_get_object (value);
  g_autofree char *address = file != NULL ? g_file_get_uri (file) : NULL;

  if (file == NULL)
    return FALSE;

  if (is_link (address))
    g_action_group_activate_action (G_ACTION_GROUP (self), "open-code",
                                    g_variant_new_string (address));
  else
    maze_window_open_file (self, file);

  return TRUE;
}

void
maze_window_add_file_actions (MazeWindow *self)
{
  static const GActionEntry entries[] = { { "open", open_cb }, { "save", save_cb } };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self->toasts), GTK_EVENT_CONTROLLER (target));
}
