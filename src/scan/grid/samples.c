/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scan/grid/samples.h"

#include "scan/base/letters.h"
#include "scan/page/ink.h"

#include <stdlib.h>

/* Of a corridor's width, what is left out at each side: round caps and blur reach that far. */
#define INSET 0.17

/* In pixels. */
#define HAIRLINE 1.7

/* Of the pitch. */
#define THICK_WALL 0.4

#define MIN_SOLID_DEPTH 150

/* Of a corridor's width, how far out a wall is looked for, unless the ink keeps this well to the
 * lattice. */
#define DRIFT 0.33
#define STEADY_AGREEMENT 0.93

/* The most places that may be neither one thing nor the other, and cells that may hold ink. */
#define MAX_DOUBTFUL 0.06
#define MAX_STRAY 0.002
#define MAX_STRAY_BLOCKS 0.015
#define MAX_DIRTY 0.4

/* The edges of two cells with dots in them. */
#define STRAY_AT_ENDS 8

#define MIN_LETTER_DEPTH 10

/* From the depth of an open edge to that of a wall. */
#define WALL_LEVEL 0.5
#define SOLID_LEVEL 0.72

typedef struct
{
  int first, end;
} Span;

/* Whether the place tells wall from floor: an edge, or a tile. */
static gboolean
is_telling (const MazeSamples *self, int x, int y)
{
  return self->lattice.is_tiled ? x % 2 == 1 && y % 2 == 1 : (x + y) % 2 == 1;
}

static double
get_level (const MazeSamples *self, double share)
{
  return self->open + share * (self->wall - self->open);
}

/* The pixels of a line if @place is even, and those well inside a cell if it is odd. */
static Span
get_span (const MazeAxis *axis, int place)
{
  double middle = maze_axis_get_line (axis, place / 2.0);
  double corridor = axis->pitch - axis->wall;
  double reach = place % 2 == 0 ? axis->wall / 2 + axis->slack
                                : corridor / 2 - MAX (axis->slack, INSET * corridor);
  Span span = { (int) ceil (middle - reach - 0.5), (int) floor (middle + reach + 0.5) };

  return span.first < span.end ? span : (Span) { (int) floor (middle), (int) floor (middle) + 1 };
}

static int
get_mean (const MazeBitmap *depths, Span x, Span y)
{
  guint64 sum = 0;

  for (int row = y.first; row < y.end; row++)
    for (int column = x.first; column < x.end; column++)
      sum += maze_bitmap_get (depths, column, row);

  return (int) (sum / MAX (1, (x.end - x.first) * (y.end - y.first)));
}

/* An edge's depth is the mean along it, wherever across it that is greatest. */
static int
sample_edge (const MazeLattice *lattice, const MazeBitmap *depths, Span x, Span y,
             gboolean is_upright)
{
  Span across = is_upright ? x : y;
  int before = 0, here = 0, deepest = -1, shared = 0;

  for (int i = across.first - 1; i <= across.end; i++)
    {
      Span strip = { i, i + 1 };
      int after = get_mean (depths, is_upright ? strip : x, is_upright ? y : strip);

      if (i > across.first && here > deepest)
        {
          deepest = here;
          shared = MAX (before, after) <= here ? abs (after - before) : 0;
        }
      before = here;
      here = after;
    }

  /* A hairline counts the same if it is shared between two rows of pixels. */
  return lattice->x.wall < HAIRLINE ? MIN (255, deepest + shared) : deepest;
}

static MazeBitmap *
sample_all (const MazeLattice *lattice, const MazeBitmap *depths)
{
  MazeBitmap *places = maze_bitmap_new (2 * lattice->x.n_cells + 1, 2 * lattice->y.n_cells + 1);
  g_autofree Span *columns = g_new0 (Span, places->width);
  int step = lattice->is_tiled ? 2 : 1;

  for (int x = 0; x < (int) places->width; x++)
    columns[x] = get_span (&lattice->x, x);

  for (int y = step - 1; y < (int) places->height; y += step)
    {
      Span rows = get_span (&lattice->y, y);

      for (int x = step - 1; x < (int) places->width; x += step)
        maze_bitmap_get_row (places, y)[x] =
            x % 2 == y % 2 ? get_mean (depths, columns[x], rows)
                           : sample_edge (lattice, depths, columns[x], rows, x % 2 == 0);
    }

  return places;
}

static void
find_levels (MazeSamples *self)
{
  double counts[256] = { 0 };
  guint split;

  for (int y = 0; y < (int) self->depths->height; y++)
    for (int x = 0; x < (int) self->depths->width; x++)
      counts[maze_bitmap_get (self->depths, x, y)] += is_telling (self, x, y);

  split = (guint) (0.6 * maze_find_quantile (counts, 256, 0.1)
                   + 0.4 * maze_find_quantile (counts, 256, 0.95))
          + 1;
  split = MIN (split, 255);
  self->open = (int) maze_find_quantile (counts, split, 0.5);
  self->wall = (int) (split + maze_find_quantile (counts + split, 256 - split, 0.4));
}

/* A large dot darkens the middle of the edges round it, but only a wall reaches their ends. */
static void
look_past_dots (MazeSamples *self, const MazeBitmap *depths)
{
  const MazeLattice *lattice = &self->lattice;

  for (int y = 0; y < (int) self->depths->height; y++)
    for (int x = 1 - y % 2; x < (int) self->depths->width; x += 2)
      {
        int dx = x % 2 == 0, dy = y % 2 == 0;
        guint8 *depth = maze_bitmap_get_row (self->depths, y) + x;

        if (MAX (maze_bitmap_get (self->depths, x - dx, y - dy),
                 maze_bitmap_get (self->depths, x + dx, y + dy))
            < get_level (self, WALL_LEVEL))
          continue;

        for (int end = 0; end < 2; end++)
          {
            Span spans[] = { get_span (&lattice->x, x), get_span (&lattice->y, y) };

            spans[dx].first = end == 0 ? spans[dx].first : spans[dx].end - 1;
            spans[dx].end = spans[dx].first + 1;
            *depth = MIN (*depth, sample_edge (lattice, depths, spans[0], spans[1], dx));
          }
      }
}

static gboolean
has_thick_walls (const MazeSamples *self)
{
  return self->lattice.x.wall > THICK_WALL * self->lattice.x.pitch;
}

static gboolean
is_dark (const MazeSamples *self, int x, int y)
{
  return maze_bitmap_get (self->depths, x, y)
         > MAX (get_level (self, SOLID_LEVEL), MIN_SOLID_DEPTH);
}

/* Between thin walls, a dark cell with a way into it only has a dot in it. */
static gboolean
is_solid (const MazeSamples *self, int x, int y)
{
  if (!is_dark (self, x, y))
    return FALSE;

  return has_thick_walls (self)
         || (is_dark (self, x - 1, y) && is_dark (self, x + 1, y) && is_dark (self, x, y - 1)
             && is_dark (self, x, y + 1));
}

/* A watermark, or a line along the route, darkens the cells on both sides of an edge as well. */
static double
get_edge_depth (const MazeSamples *self, int x, int y)
{
  int dx = x % 2 == 0, dy = y % 2 == 0;
  double depth = maze_bitmap_get (self->depths, x, y);
  double veil = MIN (maze_bitmap_get (self->depths, x - dx, y - dy),
                     maze_bitmap_get (self->depths, x + dx, y + dy))
                - self->open;

  if (veil <= 0 || is_dark (self, x - dx, y - dy) || is_dark (self, x + dx, y + dy))
    return depth;

  return (depth - veil) * 255 / (255 - veil);
}

static gboolean
is_bare_post (const MazeSamples *self, int x, int y)
{
  return maze_bitmap_get (self->depths, x, y) < get_level (self, 0.15);
}

/* Whether an edge is a piece of corridor that leads nowhere, or a wall that floats between posts
 * that aren't there. Mazes of tiles have those. */
static gboolean
is_stray (const MazeSamples *self, int x, int y)
{
  int dx = x % 2 == 0, dy = y % 2 == 0;

  if (get_edge_depth (self, x, y) <= get_level (self, WALL_LEVEL))
    return is_dark (self, x - dx, y - dy) || is_dark (self, x + dx, y + dy);

  return has_thick_walls (self)
         && (is_bare_post (self, x - dy, y - dx) || is_bare_post (self, x + dy, y + dx));
}

static gboolean
is_regular (const MazeSamples *self)
{
  double n_telling = 0, n_doubtful = 0, n_stray = 0, n_dirty = 0;
  gboolean is_tiled = self->lattice.is_tiled;

  for (int y = 0; y < (int) self->depths->height; y++)
    for (int x = 0; x < (int) self->depths->width; x++)
      {
        double depth = maze_bitmap_get (self->depths, x, y);

        if (is_telling (self, x, y))
          {
            depth = is_tiled ? depth : get_edge_depth (self, x, y);
            n_telling++;
            n_doubtful +=
                fabs (depth - get_level (self, WALL_LEVEL)) < 0.13 * (self->wall - self->open);
            n_stray += !is_tiled && is_stray (self, x, y);
          }
        else if (x % 2 == 1 && y % 2 == 1)
          n_dirty += depth > get_level (self, 0.1) && !is_solid (self, x, y);
      }

  return self->wall - self->open > 40 && n_doubtful <= MAX_DOUBTFUL * n_telling
         && n_stray <= (has_thick_walls (self) ? MAX_STRAY_BLOCKS * n_telling
                                               : STRAY_AT_ENDS + MAX_STRAY * n_telling)
         && n_dirty <= 2 + MAX_DIRTY * self->lattice.x.n_cells * self->lattice.y.n_cells;
}

/* How much of the way along an edge there is ink within @reach of it. */
static double
measure_ink_along (const MazeSamples *self, const MazeBitmap *depths, int x, int y, double reach)
{
  gboolean is_upright = x % 2 == 0;
  MazeAxis across = is_upright ? self->lattice.x : self->lattice.y;
  Span along = get_span (is_upright ? &self->lattice.y : &self->lattice.x, is_upright ? y : x);
  double level = get_level (self, SOLID_LEVEL), n_inked = 0;
  Span band;

  across.slack = reach * (across.pitch - across.wall);
  band = get_span (&across, is_upright ? x : y);

  for (int i = along.first; i < along.end; i++)
    for (int j = band.first; j < band.end; j++)
      if (maze_bitmap_get (depths, is_upright ? j : i, is_upright ? i : j) > level)
        {
          n_inked++;
          break;
        }

  return n_inked / (along.end - along.first);
}

/* Whether a line runs beside an open edge, too far out or too crooked to have been sampled. */
static gboolean
has_missed_wall (const MazeSamples *self, const MazeBitmap *depths, int x, int y)
{
  int dx = x % 2 == 0, dy = y % 2 == 0;

  return maze_bitmap_get (self->depths, x, y) <= get_level (self, WALL_LEVEL)
         && !is_dark (self, x - dx, y - dy) && !is_dark (self, x + dx, y + dy)
         && measure_ink_along (self, depths, x, y, DRIFT) > 0.85;
}

/* In a photo that is nearly straight, the lattice fits the middle and loses walls at the rim. */
static gboolean
drifts (const MazeSamples *self, const MazeBitmap *depths)
{
  if (self->lattice.agreement > STEADY_AGREEMENT)
    return FALSE;

  for (int y = 0; y < (int) self->depths->height; y++)
    for (int x = 0; x < (int) self->depths->width; x++)
      if (is_telling (self, x, y) && has_missed_wall (self, depths, x, y))
        return TRUE;

  return FALSE;
}

static gboolean
keeps_to_lattice (const MazeSamples *self, const MazeBitmap *depths)
{
  return is_regular (self) && !drifts (self, depths);
}

static void
find_letters (MazeSamples *self, const MazeBitmap *depths)
{
  int deepest[3] = { 0 };
  MazePoint cells[3] = { 0 };
  const MazeLattice *lattice = &self->lattice;

  for (int y = 1; y < (int) self->depths->height; y += 2)
    for (int x = 1; x < (int) self->depths->width; x += 2)
      {
        int depth = is_solid (self, x, y) ? 0 : maze_bitmap_get (self->depths, x, y);

        for (int i = 2; i >= 0 && depth > deepest[i]; i--)
          {
            deepest[MIN (i + 1, 2)] = deepest[i];
            cells[MIN (i + 1, 2)] = cells[i];
            deepest[i] = depth;
            cells[i] = (MazePoint) { x / 2.0, y / 2.0 };
          }
      }

  if (deepest[1] < MIN_LETTER_DEPTH + 2 * deepest[2])
    return;

  for (guint i = 0; i < 2; i++)
    self->letters[i] = (MazeSign) { TRUE,
                                    { maze_axis_get_line (&lattice->x, cells[i].x),
                                      maze_axis_get_line (&lattice->y, cells[i].y) } };
  maze_name_letters (self->letters, depths,
                     0.43 * (MIN (lattice->x.pitch, lattice->y.pitch) - lattice->x.wall));

  /* They may be the two halves of one smudge. */
  for (guint i = 0; i < 2; i++)
    self->letters[i].is_unsure |= maze_point_distance (cells[0], cells[1]) < 2;
}

MazeSamples *
maze_samples_new (const MazeLattice *lattice, const MazeBitmap *depths)
{
  g_autoptr (MazeSamples) self = g_new0 (MazeSamples, 1);

  self->lattice = *lattice;
  self->depths = sample_all (lattice, depths);
  find_levels (self);
  if (!lattice->is_tiled && !has_thick_walls (self))
    look_past_dots (self, depths);

  if (!keeps_to_lattice (self, depths))
    return NULL;

  if (!lattice->is_tiled)
    find_letters (self, depths);

  return g_steal_pointer (&self);
}

void
maze_samples_free (MazeSamples *self)
{
  maze_bitmap_free (self->depths);
  g_free (self);
}

/* Where walls are as thick as corridors, a post missing from a straight wall is a way through it.
 * The grid has no such thing, so the edge before it is opened instead. */
static void
open_doorways (const MazeSamples *self, MazeBitmap *walls)
{
  for (int y = 2; y + 2 < (int) walls->height; y += 2)
    for (int x = 2; x + 2 < (int) walls->width; x += 2)
      {
        guint8 *left = maze_bitmap_get_row (walls, y) + x - 1;
        guint8 *above = maze_bitmap_get_row (walls, y - 1) + x;

        if (is_bare_post (self, x, y) && *left != *above
            && *left == maze_bitmap_get (walls, x + 1, y)
            && *above == maze_bitmap_get (walls, x, y + 1))
          *left = *above = FALSE;
      }
}

MazeBitmap *
maze_samples_find_walls (const MazeSamples *self, double bias)
{
  MazeBitmap *walls = maze_bitmap_new (self->depths->width, self->depths->height);
  double threshold = get_level (self, WALL_LEVEL * maze_bias_get_factor (bias));

  for (int y = 0; y < (int) walls->height; y++)
    for (int x = 0; x < (int) walls->width; x++)
      {
        guint8 *wall = maze_bitmap_get_row (walls, y) + x;

        if (self->lattice.is_tiled)
          *wall = maze_bitmap_get (self->depths, x, y) > threshold;
        else if (is_telling (self, x, y))
          *wall = get_edge_depth (self, x, y) > threshold;
        else if (x % 2 == 1)
          *wall = is_solid (self, x, y);
      }

  if (has_thick_walls (self))
    open_doorways (self, walls);

  return walls;
}

/* An edge is painted with the posts at its ends. */
static Span
get_painted_span (const MazeAxis *axis, int place, double scale)
{
  double middle = maze_axis_get_line (axis, place / 2.0) * scale;
  double reach = (axis->wall + place % 2 * axis->pitch) / 2 * scale;
  int first = (int) round (middle - reach);

  return (Span) { first, MAX (first + 1, (int) round (middle + reach)) };
}

void
maze_samples_paint (const MazeSamples *self, const MazeBitmap *walls, MazeBitmap *ink, double scale)
{
  for (int y = 0; y < (int) walls->height; y++)
    {
      Span rows = get_painted_span (&self->lattice.y, y, scale);

      for (int x = 0; x < (int) walls->width; x++)
        if (maze_bitmap_get (walls, x, y))
          {
            Span columns = get_painted_span (&self->lattice.x, x, scale);

            maze_bitmap_fill (ink, (MazeBox) { columns.first, rows.first, columns.end, rows.end });
          }
    }
}
