/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/application.h"

#include "files/formats/maze-file.h"
#include "model/session/settings.h"
#include "ui/actions/actions.h"
#include "ui/base/preload.h"
#include "ui/help/about.h"
#include "ui/workarounds/unused-theme.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <malloc.h>

/* In milliseconds. By then the window has had its first few frames. */
#define LAUNCH_TIME 250

struct _MazeApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  MazeSession *session; /* NULL until there is a window. */
};

G_DEFINE_FINAL_TYPE (MazeApplication, maze_application, ADW_TYPE_APPLICATION)

static void
close_session (MazeApplication *self)
{
  if (self->session != NULL)
    maze_session_close (self->session);
  g_clear_object (&self->session);
}

static MazeWindow *
get_window (MazeApplication *self)
{
  GtkWindow *present = gtk_application_get_active_window (GTK_APPLICATION (self));
  g_autoptr (GFile) folder = NULL;
  MazeWindow *window;

  if (present != NULL)
    return MAZE_WINDOW (present);

  /* The last window's may still be open, while a file is being saved. */
  close_session (self);

  folder = g_file_new_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, NULL);
  self->session = maze_session_new (self->settings, folder);

  /* No sooner, or the library's thread would queue for a core while this one waits for it. */
  maze_preload_icons (gdk_display_get_default ());
  window = maze_window_new (GTK_APPLICATION (self));
  maze_add_actions (window);
  maze_window_set_session (window, self->session);
  maze_session_restore (self->session);

  return window;
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  adw_dialog_present (maze_about_dialog_new (), GTK_WIDGET (get_window (user_data)));
}

/* By closing the window, so that it saves its size. */
static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GtkWindow *window = gtk_application_get_active_window (user_data);

  if (window == NULL)
    return;

  maze_window_close_dialogs (MAZE_WINDOW (window));
  gtk_window_close (window);
}

static int
maze_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  MazeApplication *self = MAZE_APPLICATION (application);
  g_autoptr (GError) error = NULL;
  const char *name;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("maze-builder %s\n", maze_get_version ());
      return EXIT_SUCCESS;
    }

  if (g_variant_dict_contains (options, "hop")
      && (g_variant_dict_contains (options, "today")
          || g_variant_dict_contains (options, G_OPTION_REMAINING)))
    {
      g_printerr ("%s\n", _ ("--hop can’t be given with a maze or with --today. Choose one."));
      return EXIT_FAILURE;
    }

  if (g_variant_dict_contains (options, "journey")
      && (g_variant_dict_contains (options, "hop") || g_variant_dict_contains (options, "today")
          || g_variant_dict_contains (options, G_OPTION_REMAINING)))
    {
      g_printerr ("%s\n",
                  _ ("--journey can’t be given with a maze, --today or --hop. Choose one."));
      return EXIT_FAILURE;
    }

  if (g_variant_dict_lookup (options, "player", "&s", &name)
      && strspn (name, " \t\n") == strlen (name))
    {
      g_printerr ("%s\n", _ ("--player needs a name."));
      return EXIT_FAILURE;
    }

  if (!gtk_init_check ())
    {
      g_printerr ("%s\n", _ ("Maze Builder needs a display. Start it from a desktop, or set "
                             "WAYLAND_DISPLAY or DISPLAY. maze-builder-cli works without one."));
      return EXIT_FAILURE;
    }

  self->settings = maze_settings_new (&error);
  if (self->settings == NULL)
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  return G_APPLICATION_CLASS (maze_application_parent_class)
      ->handle_local_options (application, options);
}

static void
maze_application_activate (GApplication *application)
{
  maze_window_present (get_window (MAZE_APPLICATION (application)));
}

static void
open_hop (MazeWindow *window, GApplicationCommandLine *command_line)
{
  if (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "hop"))
    g_action_group_activate_action (G_ACTION_GROUP (window), "hop", NULL);
  else
    g_application_command_line_printerr (
        command_line, "%s\n",
        _ ("Hop stays closed in Kid Mode until “Allow Hop in Kid Mode” is on, in Preferences."));
}

/* Whoever types a command is a grown-up, so a player may be added even in Kid Mode. */
static gboolean
choose_player (MazeWindow *window, const char *name, GError **error)
{
  MazeFamily *family = maze_session_get_family (maze_window_get_session (window));
  MazePlayer *player = maze_family_find_name (family, name);

  if (player == NULL && (player = maze_family_add (family, name, error)) == NULL)
    return FALSE;

  maze_window_close_dialogs (window);
  maze_session_set_player (maze_window_get_session (window), player->id);
  if (maze_family_get_present (family)->plays_in_kid_mode)
    maze_session_set_mode (maze_window_get_session (window), MAZE_MODE_KID);

  return TRUE;
}

static int
maze_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  MazeWindow *window = get_window (MAZE_APPLICATION (application));
  g_autofree char **words = NULL;
  g_autoptr (GError) error = NULL;
  const char *name;

  if (g_variant_dict_lookup (options, "player", "&s", &name)
      && !choose_player (window, name, &error))
    {
      g_application_command_line_printerr (command_line, "%s\n", error->message);
      if (!gtk_widget_get_visible (GTK_WIDGET (window)))
        gtk_window_destroy (GTK_WINDOW (window));
      return EXIT_FAILURE;
    }

  if (g_variant_dict_contains (options, "kid-mode"))
    maze_session_set_mode (MAZE_APPLICATION (application)->session, MAZE_MODE_KID);

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &words))
    {
      /* A code typed with spaces arrives as several words. */
      g_autofree char *text = g_strjoinv (" ", words);
      const char *folder = g_application_command_line_get_cwd (command_line);
      g_autoptr (GFile) file = maze_file_for_argument (text, folder != NULL ? folder : "/");

      if (file != NULL)
        {
          maze_open_file (window, file);
          return EXIT_SUCCESS;
        }

      maze_open_text (window, text);
    }
  else if (g_variant_dict_contains (options, "today"))
    {
      g_action_group_activate_action (G_ACTION_GROUP (window), "today", NULL);
    }

  maze_window_present (window);
  if (g_variant_dict_contains (options, "hop"))
    open_hop (window, command_line);
  if (g_variant_dict_contains (options, "journey"))
    maze_window_show_journey (window);

  return EXIT_SUCCESS;
}

/* Logging out ends the app this way. */
static gboolean
terminated_cb (gpointer user_data)
{
  quit_cb (NULL, NULL, user_data);

  return G_SOURCE_REMOVE;
}

/* Parsing and the first frames free megabytes that glibc would go on holding. */
static void
launched_cb (gpointer user_data)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

static void
maze_application_startup (GApplication *application)
{
  maze_skip_unused_theme ();
  maze_preload_tiles (gdk_display_get_default ());

  /* With these two done first, the main thread neither loads the icon theme nor waits for it. */
  adw_init ();
  gtk_window_set_default_icon_name (APP_ID);

  G_APPLICATION_CLASS (maze_application_parent_class)->startup (application);

  g_timeout_add_once (LAUNCH_TIME, launched_cb, NULL);
  g_unix_signal_add (SIGTERM, terminated_cb, application);
}

static void
maze_application_shutdown (GApplication *application)
{
  close_session (MAZE_APPLICATION (application));

  G_APPLICATION_CLASS (maze_application_parent_class)->shutdown (application);
}

static void
maze_application_finalize (GObject *object)
{
  g_clear_object (&MAZE_APPLICATION (object)->settings);

  G_OBJECT_CLASS (maze_application_parent_class)->finalize (object);
}

static void
maze_application_class_init (MazeApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = maze_application_finalize;

  application_class->handle_local_options = maze_application_handle_local_options;
  application_class->startup = maze_application_startup;
  application_class->shutdown = maze_application_shutdown;
  application_class->activate = maze_application_activate;
  application_class->command_line = maze_application_command_line;
}

static void
maze_application_init (MazeApplication *self)
{
  static const GActionEntry actions[] = { { "about", about_cb }, { "quit", quit_cb } };
  static const GOptionEntry options[] = {
    { "today", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open Today’s Maze"), NULL },
    { "kid-mode", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Switch on Kid Mode; hold Escape to leave it"),
      NULL },
    { "hop", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open Hop, the jumping game"), NULL },
    { "journey", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Open the player’s journey"), NULL },
    { "player", 0, 0, G_OPTION_ARG_STRING, NULL,
      N_ ("Play as this player, who is added if they are new"), N_ ("NAME") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[MAZE]") },
    G_OPTION_ENTRY_NULL,
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_summary (
      G_APPLICATION (self),
      _ ("MAZE is a .maze file, a picture, a code, or a link or message that holds one."));
}

MazeApplication *
maze_application_new (void)
{
  MazeApplication *self = g_object_new (MAZE_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                                        G_APPLICATION_HANDLES_COMMAND_LINE, NULL);

  g_application_set_resource_base_path (G_APPLICATION (self), "/maze-builder");

  return self;
}
