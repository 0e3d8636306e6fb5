/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/overview.h"

#include "render/painter.h"

/* How much a cell in a corridor is darkened. One with more walls is darker and one with fewer is
 * paler, which keeps some of the maze's grain. */
#define CORRIDOR_SHADE 0.22

/* A whole export at once would double the memory that it takes. */
#define BAND_HEIGHT 256

typedef struct
{
  const MazeScene *scene;
  double pixel_size;                                /* In cells. */
  guint32 pixels[MAZE_N_MARKS][MAZE_MAX_SIDES + 1]; /* By mark, and by number of open sides. */
  guint32 outline;                                  /* 0 for none. */
} Floor;

static guint32
to_pixel (MazeColour colour)
{
  return 0xFF000000U | maze_colour_to_rgb (colour);
}

static guint
count_sides (const Maze *maze)
{
  MazeCell neighbours[MAZE_MAX_SIDES];
  guint n_sides = maze_grid_get_neighbours (maze->grid, maze->start, neighbours);

  return CLAMP (n_sides, 3, 6);
}

gboolean
maze_needs_overview (const Maze *maze, double scale)
{
  return scale < MAX (count_sides (maze) / 2, 2);
}

static void
mix_pixels (Floor *self, const MazePalette *palette, double shade)
{
  double n_sides = count_sides (self->scene->maze);

  for (MazeMark mark = 0; mark < MAZE_N_MARKS; mark++)
    {
      MazeColour colour = maze_palette_get_mark (palette, mark);

      for (guint n_open = 0; n_open <= MAZE_MAX_SIDES; n_open++)
        self->pixels[mark][n_open] = to_pixel (maze_colour_mix (
            colour, palette->wall, shade * CLAMP ((n_sides - n_open) / (n_sides - 2), 0, 2)));
    }
}

static guint
count_bits (guint8 byte)
{
  static const guint8 counts[16] = { 0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4 };

  return counts[byte & 15] + counts[byte >> 4];
}

static inline guint32
get_pixel (const Floor *self, double x, double y)
{
  const Maze *maze = self->scene->maze;
  const guint8 *marks = self->scene->marks;
  MazeCell cell = maze_grid_get_cell_at (
      maze->grid, (MazePoint) { x * self->pixel_size, y * self->pixel_size });

  if (!maze_contains (maze, cell))
    return 0;

  return self->pixels[marks != NULL ? marks[cell] : MAZE_MARK_NONE][count_bits (maze->open[cell])];
}

/* Between two pixels of one colour that are under a cell apart, there is at most the tip of a
 * corner, which is too small to miss. So what lies between isn't looked up. */
static void
fill_row (const Floor *self, guint32 *row, int width, MazePoint first)
{
  int stride = MAX ((int) (0.6 / self->pixel_size + 0.5), 1);

  if (stride == 1)
    {
      for (int x = 0; x < width; x++)
        row[x] = get_pixel (self, first.x + x, first.y);
      return;
    }

  row[0] = get_pixel (self, first.x, first.y);

  for (int from = 0; from + 1 < width; from += stride)
    {
      int to = MIN (from + stride, width - 1);

      row[to] = get_pixel (self, first.x + to, first.y);
      for (int x = from + 1; x < to; x++)
        row[x] = row[from] == row[to] ? row[to] : get_pixel (self, first.x + x, first.y);
    }
}

/* Gives this colour to each pixel of the maze that is beside one that isn't. */
static void
outline_row (guint32 *row, int width, gssize step, guint32 pixel)
{
  for (int x = 0; x < width; x++)
    if (row[x] != 0
        && (row[x - 1] == 0 || row[x + 1] == 0 || row[x - step] == 0 || row[x + step] == 0))
      row[x] = pixel;
}

/* The image has one more pixel on every side, which shows where the outline goes. */
static void
paint_band (const Floor *self, cairo_t *cr, MazePoint corner, int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width + 2, height + 2);
  guint32 *data = (guint32 *) cairo_image_surface_get_data (image);
  gssize step = cairo_image_surface_get_stride (image) / (gssize) sizeof *data;

  for (int y = 0; y < height + 2; y++)
    fill_row (self, data + y * step, width + 2, (MazePoint) { corner.x - 0.5, corner.y + y - 0.5 });

  for (int y = 1; y <= height && self->outline != 0; y++)
    outline_row (data + y * step + 1, width, step, self->outline);

  cairo_surface_mark_dirty (image);
  cairo_set_source_surface (cr, image, corner.x - 1, corner.y - 1);
  cairo_rectangle (cr, corner.x, corner.y, width, height);
  cairo_fill (cr);
  cairo_surface_destroy (image);
}

/* The part of the clip that may have cells in it. It stays on the clip's own pixels. */
static MazeRect
find_area (cairo_t *cr, const MazeGrid *grid, double scale)
{
  MazeRect board =
      grid->unbent != NULL ? grid->bounds : (MazeRect) { 0, 0, grid->width, grid->height };
  MazeRect area;

  board = maze_rect_grow (board, MAZE_PAINT_REACH);
  cairo_clip_extents (cr, &area.left, &area.top, &area.right, &area.bottom);

  return (MazeRect) { area.left + fmax (floor (board.left * scale - area.left), 0),
                      area.top + fmax (floor (board.top * scale - area.top), 0),
                      fmin (area.right, board.right * scale),
                      fmin (area.bottom, board.bottom * scale) };
}

static void
paint (cairo_t *cr, const MazeScene *scene, const MazePalette *palette, double scale, double shade,
       guint32 outline)
{
  Floor self = { scene, 1 / scale, .outline = outline };
  MazeRect area = find_area (cr, scene->maze->grid, scale);
  int width = (int) ceil (area.right - area.left), height = (int) ceil (area.bottom - area.top);

  mix_pixels (&self, palette, shade);

  for (int y = 0; y < height && width > 0; y += BAND_HEIGHT)
    paint_band (&self, cr, (MazePoint) { area.left, area.top + y }, width,
                MIN (BAND_HEIGHT, height - y));
}

void
maze_paint_overview (cairo_t *cr, const MazeScene *scene, const MazePalette *palette, double scale)
{
  paint (cr, scene, palette, scale, CORRIDOR_SHADE, 0);
}

void
maze_paint_outlined_overview (cairo_t *cr, const MazeScene *scene, const MazePalette *palette,
                              double scale)
{
  paint (cr, scene, palette, scale, CORRIDOR_SHADE, to_pixel (palette->outline));
}

void
maze_paint_bare_floor (cairo_t *cr, const MazeScene *scene, const MazePalette *palette,
                       double scale)
{
  paint (cr, scene, palette, scale, 0, 0);
}
