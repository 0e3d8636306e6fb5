/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/tiles.h"

#include "render/painter.h"
#include "ui/picture.h"

/* In device pixels. */
#define TILE_SIDE 256

/* The first tile starts this far before the board's origin, to leave room for the outline. It is
 * more than the outline can be wide at the greatest zoom. */
#define OVERHANG 128

/* Room for a badge or a line that is kept visible by being drawn wider than its cell. */
#define SPILL 8

typedef struct
{
  int column, row;
  cairo_surface_t *surface;
  GdkTexture *texture;
  GdkRectangle stale; /* In the tile's own pixels. */
  gboolean in_view;
} Tile;

struct MazeTiles
{
  GHashTable *tiles; /* A set of Tile. */
  double pixels_per_cell;
};

static guint
tile_hash (gconstpointer data)
{
  const Tile *tile = data;

  return (guint) tile->row * 65599U + (guint) tile->column;
}

static gboolean
tile_equal (gconstpointer a, gconstpointer b)
{
  const Tile *one = a, *other = b;

  return one->column == other->column && one->row == other->row;
}

static void
tile_free (gpointer data)
{
  Tile *tile = data;

  cairo_surface_destroy (tile->surface);
  g_clear_object (&tile->texture);
  g_free (tile);
}

MazeTiles *
maze_tiles_new (void)
{
  MazeTiles *self = g_new0 (MazeTiles, 1);

  self->tiles = g_hash_table_new_full (tile_hash, tile_equal, tile_free, NULL);

  return self;
}

void
maze_tiles_free (MazeTiles *self)
{
  g_hash_table_unref (self->tiles);
  g_free (self);
}

/* The pixels that @area covers, counted from the first tile's corner. */
static GdkRectangle
to_pixels (const MazeTiles *self, MazeRect area)
{
  int left = (int) floor (area.left * self->pixels_per_cell) + OVERHANG - SPILL;
  int top = (int) floor (area.top * self->pixels_per_cell) + OVERHANG - SPILL;
  int right = (int) ceil (area.right * self->pixels_per_cell) + OVERHANG + SPILL;
  int bottom = (int) ceil (area.bottom * self->pixels_per_cell) + OVERHANG + SPILL;

  return (GdkRectangle) { MAX (left, 0), MAX (top, 0), right - MAX (left, 0),
                          bottom - MAX (top, 0) };
}

static void
mark_stale (Tile *tile, GdkRectangle pixels)
{
  pixels.x -= tile->column * TILE_SIDE;
  pixels.y -= tile->row * TILE_SIDE;
  gdk_rectangle_intersect (&pixels, &(GdkRectangle) { 0, 0, TILE_SIDE, TILE_SIDE }, &pixels);

  if (tile->stale.width > 0)
    gdk_rectangle_union (&tile->stale, &pixels, &tile->stale);
  else
    tile->stale = pixels;
}

void
maze_tiles_invalidate (MazeTiles *self, MazeRect area)
{
  GdkRectangle pixels = to_pixels (self, area);

  for (int row = pixels.y / TILE_SIDE; row * TILE_SIDE < pixels.y + pixels.height; row++)
    for (int column = pixels.x / TILE_SIDE; column * TILE_SIDE < pixels.x + pixels.width; column++)
      {
        Tile *tile = g_hash_table_lookup (self->tiles, &(Tile) { column, row });

        if (tile != NULL)
          mark_stale (tile, pixels);
      }
}

void
maze_tiles_invalidate_all (MazeTiles *self)
{
  g_hash_table_remove_all (self->tiles);
}

static Tile *
get_tile (MazeTiles *self, int column, int row)
{
  Tile *tile = g_hash_table_lookup (self->tiles, &(Tile) { column, row });

  if (tile == NULL)
    {
      tile = g_new0 (Tile, 1);
      tile->column = column;
      tile->row = row;
      tile->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TILE_SIDE, TILE_SIDE);
      tile->stale = (GdkRectangle) { 0, 0, TILE_SIDE, TILE_SIDE };
      g_hash_table_add (self->tiles, tile);
    }

  return tile;
}

static void
repaint (const MazeTiles *self, Tile *tile, const MazeScene *scene, const MazePalette *palette)
{
  cairo_t *cr = cairo_create (tile->surface);

  gdk_cairo_rectangle (cr, &tile->stale);
  cairo_clip (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  cairo_translate (cr, OVERHANG - tile->column * TILE_SIDE, OVERHANG - tile->row * TILE_SIDE);
  maze_paint (cr, scene, palette, self->pixels_per_cell);
  cairo_destroy (cr);

  g_clear_object (&tile->texture);
  tile->texture = maze_texture_new_for_surface (tile->surface);
  tile->stale = (GdkRectangle) { 0 };
}

static gboolean
drop_if_out_of_view (gpointer key, gpointer value, gpointer user_data)
{
  Tile *tile = key;
  gboolean in_view = tile->in_view;

  tile->in_view = FALSE;

  return !in_view;
}

static GdkRectangle
get_visible_pixels (const MazeTiles *self, const MazeViewport *viewport)
{
  MazePoint first = maze_viewport_to_board (viewport, (MazePoint) { 0, 0 });
  MazePoint last =
      maze_viewport_to_board (viewport, (MazePoint) { viewport->width, viewport->height });
  GdkRectangle seen = to_pixels (self, (MazeRect) { first.x, first.y, last.x, last.y });
  GdkRectangle painted = to_pixels (self, maze_rect_grow (viewport->board, MAZE_PAINT_REACH));

  gdk_rectangle_intersect (&seen, &painted, &seen);

  return seen;
}

void
maze_tiles_snapshot (MazeTiles *self, GtkSnapshot *snapshot, const MazeViewport *viewport,
                     const MazeScene *scene, const MazePalette *palette)
{
  double pixels_per_cell = maze_viewport_get_device_pixels (viewport);
  MazePoint origin = maze_viewport_to_screen (viewport, (MazePoint) { 0, 0 });
  double pixel = 1 / viewport->device_scale;
  GdkRectangle visible;

  if (!G_APPROX_VALUE (pixels_per_cell, self->pixels_per_cell, 1e-9))
    maze_tiles_invalidate_all (self);
  self->pixels_per_cell = pixels_per_cell;
  visible = get_visible_pixels (self, viewport);

  for (int row = visible.y / TILE_SIDE; row * TILE_SIDE < visible.y + visible.height; row++)
    for (int column = visible.x / TILE_SIDE; column * TILE_SIDE < visible.x + visible.width;
         column++)
      {
        Tile *tile = get_tile (self, column, row);
        graphene_rect_t bounds = GRAPHENE_RECT_INIT (
            origin.x + (column * TILE_SIDE - OVERHANG) * pixel,
            origin.y + (row * TILE_SIDE - OVERHANG) * pixel, TILE_SIDE * pixel, TILE_SIDE * pixel);

        if (tile->stale.width > 0)
          repaint (self, tile, scene, palette);

        tile->in_view = TRUE;
        gtk_snapshot_append_texture (snapshot, tile->texture, &bounds);
      }

  g_hash_table_foreach_remove (self->tiles, drop_if_out_of_view, NULL);
}
