/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/base/stencil.h"
#include "render/theme.h"

/* How far beyond a cell's outline a change to that cell can show, in cells. */
#define MAZE_PAINT_REACH 0.6

/* The same for a change to the line, whose tip may reach beneath a bridge. */
static inline double
maze_get_paint_reach (const Maze *maze)
{
  return MAZE_PAINT_REACH + (maze->underways != NULL);
}

/* What there is to paint of the cells, by the grid and by how near they are. */
typedef enum
{
  MAZE_DETAIL_PICTURE,  /* The grid's own picture stands for the floor and the walls. */
  MAZE_DETAIL_OVERVIEW, /* The walls are too small to show. */
  MAZE_DETAIL_HAIRLINES,
  MAZE_DETAIL_FULL,
} MazeDetail;

/* What each pass is given. */
struct MazePainter
{
  cairo_t *cr;              /* In cells. */
  cairo_matrix_t in_pixels; /* The caller's matrix. */
  double scale;
  MazeTarget target;
  const MazePalette *palette;
  const MazeCast *cast;

  const MazeScene *scene;
  const MazeGrid *grid;
  MazeDetail detail;
  MazeRect area;        /* What can show through the clip. */
  MazeStencil *stencil; /* Only where walls are hairlines, or finer. */

  /* The floor and the walls are painted tile by tile. Except among rooms, a tile is a cell. */
  const MazeGrid *tiles;
  GArray *cells; /* The tiles in the area, if any pass has a use for them. */

  const MazeTheme *theme;
  int wall_pixels; /* How wide an inner wall is, unless the target is a vector. */
};

/* The cell that @tile is part of, or MAZE_NO_CELL. */
static inline MazeCell
maze_painter_get_owner (const MazePainter *self, MazeCell tile)
{
  if (tile != MAZE_NO_CELL && self->tiles != self->grid)
    return self->grid->owners[tile];

  return maze_contains (self->scene->maze, tile) ? tile : MAZE_NO_CELL;
}

/* Appends a path of the tiles' own to that of the context. */
void maze_painter_append (const MazePainter *self, const MazePath *path);

/* Whether a maze has so many cells that it must be painted by quicker, plainer means. */
static inline gboolean
maze_is_vast (const Maze *maze)
{
  return maze->grid->n_cells > 10000 && maze->grid->plan == NULL;
}

/* What the widths of lines go by. A room is wide, and the shape is fine beside it. */
static inline double
maze_get_line_scale (const MazeGrid *grid, double scale)
{
  return grid->tiles != NULL ? scale * 0.7 : scale;
}

/* How wide a wall is, if a cell is @scale pixels wide. */
static inline int
maze_get_wall_pixels (double scale)
{
  return MAX (1, (int) round (scale * 0.11));
}

/* Paints as much of @scene as the clip lets through. The board's top left is at the origin, and a
 * cell is @scale pixels wide; if that is a whole number, straight walls fill whole pixels. */
void maze_paint (cairo_t *cr, const MazeScene *scene, const MazeTheme *theme, double scale);
