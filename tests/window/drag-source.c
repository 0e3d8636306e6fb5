/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A small window out of which the file in its argument can be dragged. Given a MIME type too, it
 * acts as a browser does, and offers the contents beside a web address. It prints a line
 * when another window agrees to take the drop. */

#include <gtk/gtk.h>

static GdkContentProvider *
offer_as_a_browser (GFile *file, const char *mime_type)
{
  g_autoptr (GBytes) contents = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GFile) address = g_file_new_for_uri ("https://example.org/maze");
  GdkContentProvider *providers[] = {
    gdk_content_provider_new_typed (G_TYPE_FILE, address),
    gdk_content_provider_new_for_bytes (mime_type, contents),
  };

  return gdk_content_provider_new_union (providers, G_N_ELEMENTS (providers));
}

static void
action_selected_cb (GdkDrag *drag)
{
  if (gdk_drag_get_selected_action (drag) != 0)
    g_print ("Accepted\n");
}

static void
drag_begin_cb (GtkDragSource *source, GdkDrag *drag)
{
  g_signal_connect (drag, "notify::selected-action", G_CALLBACK (action_selected_cb), NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[1]);
  g_autoptr (GdkContentProvider) content = NULL;
  GtkDragSource *source;
  GtkWidget *window;

  gtk_init ();

  content = argc > 2 ? offer_as_a_browser (file, argv[2])
                     : gdk_content_provider_new_typed (G_TYPE_FILE, file);
  source = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
  window = g_object_new (GTK_TYPE_WINDOW, "title", "Drag Source", "decorated", FALSE,
                         "default-width", 60, "default-height", 60, NULL);
  g_signal_connect (source, "drag-begin", G_CALLBACK (drag_begin_cb), NULL);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (GTK_WINDOW (window));

  while (TRUE)
    g_main_context_iteration (NULL, TRUE);
}
