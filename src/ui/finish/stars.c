/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/finish/stars.h"

#include "core/score.h"
#include "render/paths.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define POP_MILLISECONDS 330
#define SPACING 78
#define HEIGHT 86

struct _MazeStars
{
  GtkDrawingArea parent_instance;

  guint n_stars;
  AdwAnimation *popping; /* Its value counts the stars that have popped. */
};

G_DEFINE_FINAL_TYPE (MazeStars, maze_stars, GTK_TYPE_DRAWING_AREA)

static void
append_star (cairo_t *cr, double radius)
{
  for (int i = 0; i < 10; i++)
    {
      double reach = i % 2 == 0 ? radius : radius * 0.5;

      cairo_line_to (cr, sin (i * G_PI / 5) * reach, -cos (i * G_PI / 5) * reach);
    }
  cairo_close_path (cr);
}

static void
draw_gold_star (cairo_t *cr, double radius)
{
  cairo_pattern_t *gold = cairo_pattern_create_linear (0, -radius, 0, radius);

  append_star (cr, radius);
  maze_set_source (cr, (MazeColour) MAZE_RGB (0xE08E00), 1);
  cairo_set_line_width (cr, radius * 0.34);
  cairo_stroke_preserve (cr);

  cairo_pattern_add_color_stop_rgb (gold, 0, 1, 0.91, 0.42);
  cairo_pattern_add_color_stop_rgb (gold, 1, 1, 0.72, 0.1);
  cairo_set_source (cr, gold);
  cairo_pattern_destroy (gold);
  cairo_set_line_width (cr, radius * 0.18);
  cairo_stroke_preserve (cr);
  cairo_fill (cr);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MazeStars *self = MAZE_STARS (area);
  GdkRGBA ink;

  gtk_widget_get_color (GTK_WIDGET (area), &ink);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  for (guint i = 0; i < MAZE_MAX_STARS; i++)
    {
      double from_middle = i - (MAZE_MAX_STARS - 1) / 2.0;
      double radius = 33 - 6 * fabs (from_middle);
      double popped = CLAMP (adw_animation_get_value (self->popping) - i, 0, 1);

      cairo_save (cr);
      cairo_translate (cr, width / 2.0 + from_middle * SPACING,
                       height / 2.0 + 3 + 7 * fabs (from_middle));
      cairo_rotate (cr, from_middle * 0.22);

      append_star (cr, radius);
      cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.25);
      cairo_set_line_width (cr, 3);
      cairo_stroke (cr);

      if (i < self->n_stars && popped > 0)
        draw_gold_star (cr, radius * adw_easing_ease (ADW_EASE_OUT_BACK, popped));
      cairo_restore (cr);
    }
}

static void
popping_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

void
maze_stars_award (MazeStars *self, guint n_stars, gboolean animated)
{
  g_autofree char *label = g_strdup_printf (ngettext ("%u star", "%u stars", n_stars), n_stars);

  self->n_stars = n_stars;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);

  adw_animation_play (self->popping);
  if (!animated)
    adw_animation_skip (self->popping);
}

static void
maze_stars_dispose (GObject *object)
{
  g_clear_object (&MAZE_STARS (object)->popping);

  G_OBJECT_CLASS (maze_stars_parent_class)->dispose (object);
}

static void
maze_stars_class_init (MazeStarsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = maze_stars_dispose;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
maze_stars_init (MazeStars *self)
{
  /* It starts below zero, to let the sheet rise first. */
  self->popping = adw_timed_animation_new (
      GTK_WIDGET (self), -1, MAZE_MAX_STARS, (MAZE_MAX_STARS + 1) * POP_MILLISECONDS,
      adw_callback_animation_target_new (popping_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->popping), ADW_LINEAR);

  gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (self), MAZE_MAX_STARS * SPACING);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
}
