/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Leaves out parts of painting that are the platform's alone, for the tests that ask. */

#include "spy.h"

#include <dlfcn.h>

/* In answers. */
#define SPELL 25
#define SPELLS_FOR_EACH_PAINTED 8

/* Pango finds this before cairo's own. cairo keeps each glyph for each size and fraction of a pixel
 * at which it was painted, and until that cache is full it would hide a leak. */
void
cairo_show_glyphs (cairo_t *cr, const cairo_glyph_t *glyphs, int n_glyphs)
{
  __typeof__ (cairo_show_glyphs) *real = dlsym (RTLD_NEXT, "cairo_show_glyphs");

  if (g_getenv ("MAZE_SPY_NO_GLYPHS") == NULL)
    real (cr, glyphs, n_glyphs);
}

static void
set_painting (GtkWidget *window, gboolean paints)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  (paints ? g_signal_handlers_unblock_matched : g_signal_handlers_block_matched) (
      surface, G_SIGNAL_MATCH_ID, g_signal_lookup ("render", GDK_TYPE_SURFACE), 0, NULL, NULL,
      NULL);
  gdk_surface_queue_render (surface);
}

/* Most of a frame's time goes on turning GTK's render nodes into pixels. When that is left out,
 * every widget still makes its nodes, so all of the app's own painting is done. */
void
spy_finish_frame (GtkWidget *window)
{
  static gboolean paints = TRUE;
  static guint n_answers;
  gboolean will_paint = ++n_answers / SPELL % SPELLS_FOR_EACH_PAINTED == 0;

  if (!paints)
    {
      g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();

      for (GtkWidget *child = gtk_widget_get_first_child (window); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        gtk_widget_snapshot_child (window, child, snapshot);
    }

  if (will_paint != paints && g_getenv ("MAZE_SPY_HURRIES") != NULL)
    {
      paints = will_paint;
      set_painting (window, paints);
    }
}
