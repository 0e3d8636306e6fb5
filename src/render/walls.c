/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/walls.h"

#include "render/base/paths.h"
#include "render/doorways.h"
#include "render/wall-lines.h"

/* One path for a huge maze would take cairo, or a printer, gigabytes. A tile has fewer cells. */
#define CELLS_TO_A_STROKE 20000

#define GRID_STRENGTH 0.16

/* In points. Any thicker wastes ink, and any thinner is lost in a photocopy. */
#define MAX_VECTOR_WALL 3.0
#define MIN_VECTOR_WALL 0.5

/* In cells. However small the maze, its corridors stay open. */
#define THICKEST_WALL 0.25

typedef enum
{
  NONE,
  PASSAGE,
  WALL,
  OUTLINE,
} Edge;

static void
append_wall (const MazePainter *self, const MazePath *wall, double pixels)
{
  if (self->stencil == NULL)
    maze_painter_append (self, wall);
  else
    for (guint i = 1; i < wall->n_points; i++)
      maze_stencil_cut (self->stencil, wall->points[i - 1], wall->points[i], (int) pixels);
}

static gboolean
is_doorway (const MazePainter *self, MazeCell tile, guint side)
{
  MazePath wall;

  if (self->theme->doorways == NULL)
    return FALSE;

  maze_get_tile_wall (self->scene->maze, tile, side, &wall);

  return maze_doorways_hold (self->theme->doorways, maze_painter_get_owner (self, tile), &wall);
}

static Edge
find_edge (const MazePainter *self, MazeCell tile, guint side, MazeCell behind)
{
  const Maze *maze = self->scene->maze;
  MazeCell cell = maze_painter_get_owner (self, tile),
           other = maze_painter_get_owner (self, behind);

  if (other == MAZE_NO_CELL)
    return is_doorway (self, tile, side) ? NONE : OUTLINE;

  /* An inner wall belongs to the lower-numbered of its two cells. */
  if (other <= cell)
    return NONE;

  return (self->tiles == self->grid ? maze_side_is_open (maze, cell, side)
                                    : maze_is_open (maze, cell, other))
             ? PASSAGE
             : WALL;
}

static void
append_edges (const MazePainter *self, Edge wanted, double pixels, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    {
      MazeCell tile = g_array_index (self->cells, MazeCell, i);
      MazeCell behind[MAZE_MAX_SIDES];
      guint n_sides = maze_painter_get_owner (self, tile) != MAZE_NO_CELL
                          ? maze_grid_get_neighbours (self->tiles, tile, behind)
                          : 0;

      for (guint side = 0; side < n_sides; side++)
        if (find_edge (self, tile, side, behind[side]) == wanted)
          {
            MazePath wall;

            self->tiles->kind->get_wall (self->tiles, tile, side, &wall);
            append_wall (self, &wall, pixels);
          }
    }
}

static void
stroke_edges (const MazePainter *self, Edge edge, MazeColour colour, double pixels)
{
  maze_set_source (self->cr, colour, 1);
  cairo_set_line_width (self->cr, pixels / self->scale);

  for (guint first = 0; first < self->cells->len; first += CELLS_TO_A_STROKE)
    {
      append_edges (self, edge, pixels, first, MIN (first + CELLS_TO_A_STROKE, self->cells->len));
      cairo_stroke (self->cr);
    }

  if (self->stencil != NULL)
    maze_stencil_paint (self->stencil, self->cr);
}

double
maze_get_vector_wall_width (double scale)
{
  return MIN (CLAMP (scale * 0.1, MIN_VECTOR_WALL, MAX_VECTOR_WALL), scale * THICKEST_WALL);
}

static void
paint_vector_walls (const MazePainter *self)
{
  double width = MIN (maze_get_vector_wall_width (self->scale) * (1 + self->theme->wall_gain),
                      self->scale * THICKEST_WALL);

  stroke_edges (self, WALL, self->palette->wall, width);
  stroke_edges (self, OUTLINE, self->palette->outline, width * 1.6);
}

/* Widths differ from the wall's by as much on each side, which keeps them on whole pixels too. */
static void
paint_pixel_walls (const MazePainter *self)
{
  const MazePalette *palette = self->palette;
  int pixels = self->wall_pixels,
      rim = MAX (1, (int) round (maze_get_line_scale (self->grid, self->scale) * 0.04));

  if (self->scene->shows_grid)
    stroke_edges (self, PASSAGE, maze_colour_mix (palette->floor, palette->wall, GRID_STRENGTH),
                  2 - pixels % 2);

  stroke_edges (self, WALL, palette->wall, pixels);
  stroke_edges (self, OUTLINE, palette->outline, pixels + 2 * rim);
}

void
maze_paint_walls (const MazePainter *self)
{
  if (self->detail >= MAZE_DETAIL_HAIRLINES)
    (self->target == MAZE_TARGET_VECTOR ? paint_vector_walls : paint_pixel_walls) (self);
}
