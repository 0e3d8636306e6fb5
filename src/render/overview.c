/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/overview.h"

/* How much each closed side darkens a cell, which keeps some of the maze's grain. */
#define SHADE_PER_WALL 0.13

static guint32
get_pixel (const MazeScene *scene, const MazePalette *palette, const MazeColour *floors,
           MazePoint point)
{
  const Maze *maze = scene->maze;
  MazeCell cell = maze_grid_get_cell_at (maze->grid, point);
  MazeCell neighbours[MAZE_MAX_SIDES];
  MazeColour colour;
  guint n_walls;

  if (!maze_contains (maze, cell))
    return 0;

  n_walls = maze_grid_get_neighbours (maze->grid, cell, neighbours)
            - (guint) __builtin_popcount (maze->open[cell]);
  colour = maze_colour_mix (floors[scene->marks != NULL ? scene->marks[cell] : MAZE_MARK_NONE],
                            palette->wall, MIN (n_walls * SHADE_PER_WALL, 1));

  return 0xFF000000U | (guint32) (colour.red * 255) << 16 | (guint32) (colour.green * 255) << 8
         | (guint32) (colour.blue * 255);
}

void
maze_paint_overview (cairo_t *cr, const MazeScene *scene, const MazePalette *palette, double scale)
{
  MazeColour floors[MAZE_N_MARKS];
  cairo_surface_t *image;
  MazeRect clip;
  int width, height;

  for (MazeMark mark = 0; mark < MAZE_N_MARKS; mark++)
    floors[mark] = maze_palette_get_mark (palette, mark);

  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  width = (int) ceil (clip.right - clip.left);
  height = (int) ceil (clip.bottom - clip.top);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  for (int y = 0; y < height; y++)
    {
      guint32 *row = (guint32 *) (cairo_image_surface_get_data (image)
                                  + (gssize) y * cairo_image_surface_get_stride (image));

      for (int x = 0; x < width; x++)
        row[x] =
            get_pixel (scene, palette, floors,
                       (MazePoint) { (clip.left + x + 0.5) / scale, (clip.top + y + 0.5) / scale });
    }

  cairo_surface_mark_dirty (image);
  cairo_set_source_surface (cr, image, clip.left, clip.top);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}
