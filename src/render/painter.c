/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/painter.h"

#include "core/shape/grid-rooms.h"
#include "render/overview.h"

static MazeDetail
choose_detail (const Maze *maze, MazeTarget target, double scale)
{
  if (maze->grid->plan != NULL)
    return MAZE_DETAIL_PICTURE;
  if (target == MAZE_TARGET_VECTOR || maze->grid->tiles != NULL)
    return MAZE_DETAIL_FULL;
  if (maze_needs_overview (maze, scale))
    return MAZE_DETAIL_OVERVIEW;

  return maze_is_vast (maze) && maze_get_wall_pixels (scale) == 1 ? MAZE_DETAIL_HAIRLINES
                                                                  : MAZE_DETAIL_FULL;
}

void
maze_painter_append (const MazePainter *self, const MazePath *path)
{
  double size = maze_grid_get_tile_size (self->grid);

  cairo_new_sub_path (self->cr);
  for (guint i = 0; i < path->n_points; i++)
    cairo_line_to (self->cr, path->points[i].x * size, path->points[i].y * size);
}

static void
list_tiles (const MazePainter *self)
{
  double size = maze_grid_get_tile_size (self->grid);
  MazeRect area = self->area;

  self->tiles->kind->list_cells (
      self->tiles,
      (MazeRect) { area.left / size, area.top / size, area.right / size, area.bottom / size },
      self->cells);
}

void
maze_paint (cairo_t *cr, const MazeScene *scene, const MazeTheme *theme, double scale)
{
  MazeDetail detail = choose_detail (scene->maze, theme->target, scale);
  gboolean fits_pixels = theme->target == MAZE_TARGET_PIXELS && detail != MAZE_DETAIL_PICTURE;
  gboolean is_fine = fits_pixels && maze_is_vast (scene->maze) && maze_get_wall_pixels (scale) == 1;
  int wall_pixels = maze_get_wall_pixels (maze_get_line_scale (scene->maze->grid, scale)
                                          * (1 + theme->wall_gain));
  double nudge = fits_pixels && wall_pixels % 2 == 1 ? 0.5 : 0;
  g_autoptr (MazeStencil) stencil = is_fine ? maze_stencil_new (cr, scale) : NULL;
  g_autoptr (GArray) cells = maze_cell_array_new ();
  MazePainter self = {
    cr,    .scale = scale,    theme->target, &theme->palette,    &theme->cast,
    scene, scene->maze->grid, detail,        .stencil = stencil, .cells = cells
  };

  self.theme = theme;
  self.wall_pixels = wall_pixels;
  self.tiles = self.grid->tiles != NULL ? self.grid->tiles : self.grid;

  cairo_save (cr);
  cairo_get_matrix (cr, &self.in_pixels);
  cairo_translate (cr, nudge, nudge);
  cairo_scale (cr, scale, scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_clip_extents (cr, &self.area.left, &self.area.top, &self.area.right, &self.area.bottom);
  self.area = maze_rect_grow (self.area, MAZE_PAINT_REACH + 1 / scale);

  if (detail >= MAZE_DETAIL_HAIRLINES || scene->light != NULL
      || (detail == MAZE_DETAIL_PICTURE && scene->marks != NULL))
    list_tiles (&self);

  for (MazePass pass = 0;
       pass < MAZE_N_PASSES
       && maze_watcher_carries_on (theme->watcher, (double) pass / MAZE_N_PASSES);
       pass++)
    if (theme->passes[pass] != NULL)
      theme->passes[pass](&self);

  cairo_restore (cr);
}
