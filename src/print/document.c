/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A page has a header, and below it a table of slots. A slot holds a heading, a maze and its code.
 *
 *            Title
 *   Name _______  Date ____
 *     Maze 1      Maze 2
 *    +------+    +------+
 *    +------+    +------+
 *      code        code
 */

#include "print/document.h"

#include "core/search.h"
#include "print/title.h"
#include "render/painter.h"
#include "render/text.h"

#include <glib/gi18n.h>

/* In points, on paper that is at least FULL_SIZE_PAPER each way. */
#define TITLE_HEIGHT 34
#define NAME_LINE_HEIGHT 34
#define HEADING_HEIGHT 18
#define CODE_HEIGHT 14
#define GAP 14
#define OUTLINE_ROOM 4.5
#define RING_ROOM 2 /* How far the ring round a small S or F may reach beyond its slot. */
#define FULL_SIZE_PAPER 400

#define MIN_CORRIDOR_MM 4
#define WORTH_TURNING 1.3

/* With fewer pixels to a cell, a preview has no walls to show. */
#define MIN_PREVIEW_PIXELS 2

struct MazeDocument
{
  GPtrArray *puzzles;
  char *title;
  MazeDocumentStyle style; /* Its title is the one above. */
  MazePaper paper;

  double unit;      /* What the lengths above are multiplied by. */
  MazeRect *bounds; /* For each puzzle. */
  guint columns;    /* Of slots. */
};

static MazeRect
get_printable_area (const MazeDocument *self)
{
  return maze_rect_grow ((MazeRect) { 0, 0, self->paper.width, self->paper.height },
                         -self->paper.margin);
}

static double
get_header_height (const MazeDocument *self)
{
  return self->unit
         * ((self->title != NULL ? TITLE_HEIGHT : 0)
            + (self->style.has_name_line ? NAME_LINE_HEIGHT : 0));
}

static MazeRect
get_slot (const MazeDocument *self, guint index)
{
  MazeRect area = get_printable_area (self);
  guint rows = self->style.per_page / self->columns;
  guint column = index % self->columns;
  guint row = index % self->style.per_page / self->columns;
  double gap = GAP * self->unit;
  double top = area.top + get_header_height (self);
  double across = (area.right - area.left + gap) / self->columns;
  double down = (area.bottom - top + gap) / rows;

  return (MazeRect) { area.left + column * across, top + row * down,
                      area.left + (column + 1) * across - gap, top + (row + 1) * down - gap };
}

static double
get_heading_height (const MazeDocument *self)
{
  return self->style.is_numbered ? HEADING_HEIGHT * self->unit : 0;
}

/* The points to a cell at which the maze fills its slot. */
static double
get_scale (const MazeDocument *self, guint index)
{
  MazeRect slot = maze_rect_grow (get_slot (self, index), -OUTLINE_ROOM * self->unit);
  MazeRect bounds = self->bounds[index];
  double height = slot.bottom - slot.top - get_heading_height (self) - CODE_HEIGHT * self->unit;

  return MIN ((slot.right - slot.left) / (bounds.right - bounds.left),
              height / (bounds.bottom - bounds.top));
}

static double
get_least_scale (const MazeDocument *self)
{
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < self->puzzles->len; i++)
    least = MIN (least, get_scale (self, i));

  return least;
}

/* Whichever table makes the smallest maze largest: long names stack, and square mazes pair up. */
static void
choose_columns (MazeDocument *self)
{
  double best_scale = -G_MAXDOUBLE;
  guint best = 1;

  for (self->columns = 1; self->columns <= self->style.per_page; self->columns++)
    if (self->style.per_page % self->columns == 0 && get_least_scale (self) > best_scale)
      {
        best_scale = get_least_scale (self);
        best = self->columns;
      }

  self->columns = best;
}

/* Takes @bounds. */
static MazeDocument *
lay_out (GPtrArray *puzzles, MazeRect *bounds, const MazeDocumentStyle *style, MazePaper paper)
{
  MazeDocument *self = g_atomic_rc_box_new0 (MazeDocument);

  self->puzzles = g_ptr_array_ref (puzzles);
  self->title = maze_title_tidy (style->title);
  self->style = *style;
  self->style.title = self->title;
  self->paper = paper;
  self->unit = MIN (1, (MIN (paper.width, paper.height) - 2 * paper.margin) / FULL_SIZE_PAPER);

  self->bounds = bounds;
  choose_columns (self);

  return self;
}

MazeDocument *
maze_document_new (GPtrArray *puzzles, const MazeDocumentStyle *style, MazePaper paper)
{
  MazeRect *bounds = g_new (MazeRect, puzzles->len);

  for (guint i = 0; i < puzzles->len; i++)
    bounds[i] = maze_get_bounds (((const MazePuzzle *) puzzles->pdata[i])->maze);

  return lay_out (puzzles, bounds, style, paper);
}

MazeDocument *
maze_document_new_single (MazePuzzle *puzzle, const MazeDocumentStyle *style, MazePaper paper)
{
  g_autoptr (GPtrArray) puzzles =
      g_ptr_array_new_with_free_func ((GDestroyNotify) maze_puzzle_unref);

  g_ptr_array_add (puzzles, maze_puzzle_ref (puzzle));

  return maze_document_new (puzzles, style, paper);
}

MazeDocument *
maze_document_new_on_paper (const MazeDocument *self, MazePaper paper)
{
  return lay_out (self->puzzles, g_memdup2 (self->bounds, self->puzzles->len * sizeof (MazeRect)),
                  &self->style, paper);
}

MazeDocument *
maze_document_ref (MazeDocument *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MazeDocument *self = data;

  g_ptr_array_unref (self->puzzles);
  g_free (self->title);
  g_free (self->bounds);
}

void
maze_document_unref (MazeDocument *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static guint
count_maze_pages (const MazeDocument *self)
{
  return (self->puzzles->len + self->style.per_page - 1) / self->style.per_page;
}

guint
maze_document_get_n_pages (const MazeDocument *self)
{
  return count_maze_pages (self) * (self->style.answers == MAZE_ANSWERS_AT_THE_BACK ? 2 : 1);
}

MazePaper
maze_document_get_paper (const MazeDocument *self)
{
  return self->paper;
}

guint
maze_document_count_most_cells (const MazeDocument *self)
{
  guint most = 0;

  for (guint i = 0; i < self->puzzles->len; i++)
    most = MAX (most, ((const MazePuzzle *) self->puzzles->pdata[i])->maze->n_inside);

  return most * self->style.per_page;
}

const char *
maze_document_get_title (const MazeDocument *self)
{
  return self->title;
}

static const Maze *
get_first_maze (const MazeDocument *self)
{
  return ((const MazePuzzle *) self->puzzles->pdata[0])->maze;
}

static const char *
get_advice (const MazeDocument *self)
{
  MazePaper other_way = { self->paper.height, self->paper.width, self->paper.margin };
  g_autoptr (MazeDocument) turned = maze_document_new_on_paper (self, other_way);

  if (get_least_scale (turned) > WORTH_TURNING * get_least_scale (self))
    return other_way.width > other_way.height ? _ ("Try the paper sideways.")
                                              : _ ("Try the paper upright.");

  if (maze_is_pictured (get_first_maze (self)))
    return _ ("Try larger paper.");

  return self->style.per_page > 1 ? _ ("Try fewer mazes to a page.") : _ ("Try a smaller maze.");
}

/* Only a maze that was drawn or read can lack a route, and that is printed alone. */
gboolean
maze_document_has_route (const MazeDocument *self)
{
  return maze_count_route_steps (get_first_maze (self)) != MAZE_UNREACHED;
}

char *
maze_document_get_warning (const MazeDocument *self, gboolean has_route)
{
  const MazePuzzle *first = self->puzzles->pdata[0];
  double scale = get_least_scale (self);
  double corridor = (scale * first->maze->grid->narrowest - maze_get_vector_wall_width (scale))
                    / MAZE_POINTS_PER_MM;

  if (!has_route)
    return g_strdup (_ ("There is no way from S to F, so nobody can solve this maze."));
  if (corridor >= MIN_CORRIDOR_MM)
    return NULL;

  /* Rounded down, so that it never reads “only 4.0”. */
  corridor = MAX (floor (corridor * 10) / 10, 0.1);

  /* Translators: %s is a sentence such as “Try a smaller maze.” */
  return g_strdup_printf (
      _ ("Corridors will be only %.1f mm wide, which is tight for a pencil. %s"), corridor,
      get_advice (self));
}

/* A word, and a rule to write on that runs to the end of @box. */
static void
paint_blank (const MazeDocument *self, cairo_t *cr, const char *word, MazeRect box)
{
  MazeRect half = { box.left, box.top, (box.left + box.right) / 2, box.bottom };
  MazeRect taken = maze_paint_text (cr, word, (MazeLettering) { 12 * self->unit, 0 }, half);

  cairo_move_to (cr, taken.right + 6 * self->unit, taken.bottom);
  cairo_line_to (cr, box.right, taken.bottom);
  cairo_set_line_width (cr, 0.6);
  cairo_stroke (cr);
}

static void
paint_header (const MazeDocument *self, cairo_t *cr, gboolean is_at_the_back)
{
  MazeRect box = get_printable_area (self);
  double split = box.left + (box.right - box.left) * 0.64;

  if (self->title != NULL)
    {
      box.bottom = box.top + TITLE_HEIGHT * self->unit;
      maze_paint_text (cr, self->title, (MazeLettering) { 20 * self->unit, 0.5, TRUE }, box);
      box.top = box.bottom;
    }

  if (!self->style.has_name_line)
    return;

  box.bottom = box.top + NAME_LINE_HEIGHT * self->unit;
  if (is_at_the_back)
    {
      maze_paint_text (cr, _ ("Answers"), (MazeLettering) { 14 * self->unit, 0.5 }, box);
      return;
    }

  paint_blank (self, cr, C_ ("worksheet", "Name"),
               (MazeRect) { box.left, box.top, split - GAP * self->unit, box.bottom });
  paint_blank (self, cr, C_ ("worksheet", "Date"),
               (MazeRect) { split, box.top, box.right, box.bottom });
}

/* @zoom is the pixels to a point, or 0 on a vector target. */
static void
paint_maze (cairo_t *cr, const Maze *maze, gboolean has_answer, double scale, double zoom)
{
  g_autoptr (GArray) route = has_answer ? maze_find_route (maze) : maze_cell_array_new ();
  MazeScene scene = { maze, .route = { (const MazeCell *) route->data, .length = route->len } };
  MazePalette palette = maze_palette_for_paper ();

  if (zoom > 0 && scale * zoom < MIN_PREVIEW_PIXELS)
    {
      palette.is_vector = FALSE;
      cairo_scale (cr, 1 / zoom, 1 / zoom);
      scale *= zoom;
    }

  maze_paint (cr, &scene, &palette, scale);
}

static void
paint_slot (const MazeDocument *self, cairo_t *cr, guint index, gboolean is_at_the_back,
            double zoom)
{
  const MazePuzzle *puzzle = self->puzzles->pdata[index];
  MazeRect slot = get_slot (self, index);
  MazeRect bounds = self->bounds[index];
  double scale = get_scale (self, index);
  double above = get_heading_height (self);
  double below = CODE_HEIGHT * self->unit;
  double middle = (slot.top + above + slot.bottom - below) / 2;
  double reach = (bounds.bottom - bounds.top) * scale / 2 + OUTLINE_ROOM * self->unit;
  g_autofree char *heading =
      g_strdup_printf (is_at_the_back ? _ ("Answer %u") : _ ("Maze %u"), index + 1);

  if (self->style.is_numbered)
    maze_paint_text (cr, heading, (MazeLettering) { 11 * self->unit, 0.5, TRUE },
                     (MazeRect) { slot.left, middle - reach - above, slot.right, middle - reach });
  if (puzzle->code != NULL)
    maze_paint_text (cr, puzzle->code, (MazeLettering) { 9 * self->unit, 0.5 },
                     (MazeRect) { slot.left, middle + reach, slot.right, middle + reach + below });

  cairo_save (cr);
  slot = maze_rect_grow (slot, RING_ROOM * self->unit);
  cairo_rectangle (cr, slot.left, slot.top, slot.right - slot.left, slot.bottom - slot.top);
  cairo_clip (cr);
  cairo_translate (cr, (slot.left + slot.right - (bounds.left + bounds.right) * scale) / 2,
                   middle - (bounds.top + bounds.bottom) * scale / 2);
  paint_maze (cr, puzzle->maze, is_at_the_back || self->style.answers == MAZE_ANSWERS_ON_THE_MAZE,
              scale, zoom);
  cairo_restore (cr);
}

static void
paint_page (const MazeDocument *self, cairo_t *cr, guint page, double zoom)
{
  gboolean is_at_the_back = page >= count_maze_pages (self);
  guint first = page % count_maze_pages (self) * self->style.per_page;

  cairo_save (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  paint_header (self, cr, is_at_the_back);

  for (guint i = first; i < MIN (first + self->style.per_page, self->puzzles->len); i++)
    paint_slot (self, cr, i, is_at_the_back, zoom);
  cairo_restore (cr);
}

void
maze_document_paint_page (const MazeDocument *self, cairo_t *cr, guint page)
{
  paint_page (self, cr, page, 0);
}

cairo_surface_t *
maze_document_render_page (const MazeDocument *self, guint page, double zoom)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) round (self->paper.width * zoom),
                                  (int) round (self->paper.height * zoom));
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, zoom, zoom);
  paint_page (self, cr, page, zoom);
  cairo_destroy (cr);

  return surface;
}
