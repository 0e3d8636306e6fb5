/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/preload.h"

#include "files/formats/catalogue.h"
#include "render/cartoons/shape-tile.h"

/* GTK reads the icon theme first, in a thread of its own. With two cores, a third busy thread would
 * take the main one's. */
#define ICON_THEME_TIME (15 * G_TIME_SPAN_MILLISECOND)

/* Both are set before the thread starts. Each tile is set once, atomically. */
static cairo_surface_t **tiles;
static int tile_pixels;

/* The shapes are not kept, since their art takes a megabyte. */
static cairo_surface_t *
paint_tile (guint number)
{
  g_autoptr (MazeShape) shape = maze_catalogue_read_shape (number);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, tile_pixels, tile_pixels);
  cairo_t *cr = cairo_create (surface);

  maze_paint_shape_tile (cr, shape->drawing, shape->tint.colour, tile_pixels);
  cairo_destroy (cr);

  return surface;
}

static gpointer
paint_tiles (gpointer data)
{
  g_usleep (ICON_THEME_TIME);

  for (guint shape = MAZE_SHAPE_NONE + 1; shape < maze_catalogue_get_length (); shape++)
    g_atomic_pointer_set (&tiles[shape], paint_tile (shape));

  return NULL;
}

void
maze_preload_tiles (GdkDisplay *display)
{
  /* A window takes this one's scale until it is shown. */
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (gdk_display_get_monitors (display), 0);

  tiles = g_new0 (cairo_surface_t *, maze_catalogue_get_length ());
  tile_pixels =
      MAZE_SHAPE_TILE_SIDE * (monitor != NULL ? gdk_monitor_get_scale_factor (monitor) : 1);

  /* GLib registers all resources at the first look-up, and a second thread would find none yet. */
  g_resources_get_info ("/maze-builder/style.css", 0, NULL, NULL, NULL);
  g_thread_unref (g_thread_new ("tiles", paint_tiles, NULL));
}

static void
load_icons (GTask *task, gpointer icons, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (icons, "open-menu-symbolic"));
}

/* GTK's own first load was a task too, so this one reuses that thread's memory. */
void
maze_preload_icons (GdkDisplay *display)
{
  g_autoptr (GTask) task = g_task_new (gtk_icon_theme_get_for_display (display), NULL, NULL, NULL);

  g_task_run_in_thread (task, load_icons);
}

cairo_surface_t *
maze_get_preloaded_tile (guint shape, int pixels)
{
  return pixels == tile_pixels && tiles != NULL ? g_atomic_pointer_get (&tiles[shape]) : NULL;
}
