/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scan/own/bare-maze.h"

#include "scan/base/reading.h"
#include "scan/own/loose-ends.h"

/* In pixels. */
#define HAIRLINE 2.5
#define LEGIBLE_CORRIDOR 16

/* Depths. An answer lies between the first two, and a wall's crest above the second. */
#define PALEST_GREY 90
#define DEEPEST_GREY 124
#define NOISY_GREY 145

/* How much depth an answer in colour loses. A ring loses less. */
#define VIVID_LINE 110

/* Radii, in a letter's heights. */
#define LETTER_DISC 0.48
#define LETTER_REACH 0.65

/* Of the black ink. */
#define MIN_GREY 0.02

/* In corridors. */
#define SMALLEST_THING 0.25
#define LARGEST_THING 1.05

/* Of the largest floor. */
#define MIN_CUT_OFF 0.03

/* Of the picture. */
#define LARGE_CELL 0.025
#define MIN_EXTENT 0.25

/* Of the maze. */
#define MIN_PAPER 0.42

/* Of the walls in its box. The rest are a fringe, or a hero that stands close by. */
#define MIN_HELD 0.6

/* A loose wall's edge is shorter than this, against half the way round its box. */
#define THING_EDGE 2.4

#define MAX_THINGS 12

static MazeBlobs *
find_ink (const MazeBitmap *depths, int least)
{
  g_autoptr (MazeBitmap) ink = maze_bitmap_copy (depths);

  for (gsize i = 0, size = maze_bitmap_get_size (ink); i < size; i++)
    ink->pixels[i] = ink->pixels[i] >= least;

  return maze_blobs_new (ink, TRUE, MAZE_JOIN_CORNERS);
}

static gboolean
is_grey (const MazeBitmap *depths, int x, int y)
{
  return maze_bitmap_get (depths, x, y) >= PALEST_GREY
         && maze_bitmap_get (depths, x, y) < DEEPEST_GREY;
}

/* Whether there is more grey than the fringes of walls would give. */
static gboolean
has_answer (const MazeEnclosure *enclosure)
{
  const MazeBitmap *depths = enclosure->depths;
  double n_grey = 0, n_black = 0;

  for (int y = enclosure->box.top; y < enclosure->box.bottom; y++)
    for (int x = enclosure->box.left; x < enclosure->box.right; x++)
      if (maze_bitmap_get (enclosure->core, x, y))
        {
          n_black += maze_bitmap_get (depths, x, y) >= MAZE_BLACK_DEPTH;
          n_grey += is_grey (depths, x, y) && is_grey (depths, x + 1, y)
                    && is_grey (depths, x, y + 1) && is_grey (depths, x + 1, y + 1);
        }

  return n_grey > MIN_GREY * n_black;
}

/* An answer in colour has come off, but has left a fringe. */
static void
rub_out_fringes (const MazeEnclosure *enclosure, MazeBitmap *depths)
{
  g_autoptr (MazeBitmap) lines = maze_bitmap_copy (enclosure->coloured);
  gsize size = maze_bitmap_get_size (lines);

  for (gsize i = 0; i < size; i++)
    lines->pixels[i] = lines->pixels[i] - enclosure->depths->pixels[i] >= VIVID_LINE;
  maze_bitmap_spread (lines, TRUE, 1.5);
  for (gsize i = 0; i < size; i++)
    if (lines->pixels[i] && enclosure->depths->pixels[i] < NOISY_GREY)
      depths->pixels[i] = 0;
}

/* Where a photo is blurred, the page's own depths have made up for it. Among large cells they have
 * made an answer black too, but there no wall is thin enough to fade. */
static MazeBitmap *
merge_depths (const MazeEnclosure *enclosure)
{
  const MazeBitmap *own = enclosure->page->depths;
  MazeBitmap *depths = maze_bitmap_copy (enclosure->depths);

  if (enclosure->corridor > LARGE_CELL * MAX (own->width, own->height))
    return depths;

  for (gsize i = 0, size = maze_bitmap_get_size (depths); i < size; i++)
    if (depths->pixels[i] == enclosure->coloured->pixels[i])
      depths->pixels[i] = MAX (depths->pixels[i], own->pixels[i]);

  return depths;
}

/* No wall comes within the disc behind a letter, but the letter's corners stick out of that. They
 * are left only if they touch a wall. */
static void
rub_out_letter (MazeBitmap *limits, const MazeBitmap *depths, MazeGlyph letter)
{
  MazePoint centre = letter.sign.centre;
  MazeBox box = maze_box_grow (
      (MazeBox) { (int) centre.x, (int) centre.y, (int) centre.x + 1, (int) centre.y + 1 },
      (int) (LETTER_REACH * letter.height) + 1);
  g_autoptr (MazeBitmap) part = maze_bitmap_crop (depths, box);
  g_autoptr (MazeBlobs) blobs = find_ink (part, PALEST_GREY);
  gsize at = 0;

  maze_bitmap_stroke (limits, centre, centre, LETTER_DISC * letter.height, 0);
  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++, at++)
      if (blobs->labels[at] != 0
          && maze_box_encloses (maze_bitmap_get_box (part), blobs->blobs[blobs->labels[at]].box))
        maze_bitmap_stroke (limits, (MazePoint) { x + 0.5, y + 0.5 },
                            (MazePoint) { x + 0.5, y + 0.5 }, 1, 0);
}

/* Full where @depths may show a wall, which is at @least that deep, and elsewhere 0. */
static MazeBitmap *
make_limits (const MazeEnclosure *enclosure, const MazeBitmap *depths, int least,
             const MazeGlyph *ends)
{
  MazeBitmap *limits = maze_bitmap_copy (depths);
  gsize size = maze_bitmap_get_size (limits);

  for (gsize i = 0; i < size; i++)
    limits->pixels[i] = enclosure->solid->pixels[i] && limits->pixels[i] >= least;

  maze_bitmap_spread (limits, TRUE, 1);
  for (gsize i = 0; i < size; i++)
    limits->pixels[i] *= G_MAXUINT8;

  for (guint i = 0; i < 2; i++)
    if (ends[i].height > 0)
      rub_out_letter (limits, enclosure->depths, ends[i]);

  return limits;
}

static gboolean
is_thing (const MazeEnclosure *enclosure, const MazeBlob *blob, const MazeGlyph *ends)
{
  int width = blob->box.right - blob->box.left, height = blob->box.bottom - blob->box.top;

  for (guint i = 0; i < 2; i++)
    if (maze_point_distance (ends[i].sign.centre, blob->centre) < enclosure->corridor)
      return FALSE;

  return MIN (width, height) >= fmax (3, SMALLEST_THING * enclosure->corridor)
         && MAX (width, height) <= LARGEST_THING * enclosure->corridor + 1
         && (blob->edge >= THING_EDGE * (width + height)
             || 2 * blob->area > (guint) (width * height))
         && maze_bitmap_holds (enclosure->core, blob->centre);
}

static void
doubt_things (const MazeEnclosure *enclosure, int least, const MazeGlyph *ends, GArray *doubts)
{
  g_autoptr (MazeBlobs) blobs = find_ink (enclosure->coloured, least);

  for (guint i = 1; i < blobs->n_blobs && doubts->len < MAX_THINGS; i++)
    if (is_thing (enclosure, &blobs->blobs[i], ends))
      g_array_append_vals (
          doubts,
          &(MazeDoubt) { MAZE_DOUBT_THING,
                         maze_point_scale (blobs->blobs[i].centre, 1 / enclosure->page->scale) },
          1);
}

/* As beyond a bridge or a locked door. */
static gboolean
has_cut_off_corridor (const MazeEnclosure *enclosure)
{
  g_autoptr (MazeBitmap) floor = maze_bitmap_copy (enclosure->solid);
  g_autoptr (MazeBlobs) pieces = NULL;
  double cut_off = 0;
  guint largest;

  for (gsize i = 0, size = maze_bitmap_get_size (floor); i < size; i++)
    floor->pixels[i] &= enclosure->depths->pixels[i] < MAZE_BLACK_DEPTH;
  pieces = maze_blobs_new (floor, TRUE, MAZE_JOIN_SIDES);
  largest = maze_blobs_get_largest (pieces);

  for (guint i = 1; i < pieces->n_blobs; i++)
    if (i != largest && pow (pieces->blobs[i].edge, 2) > MAZE_WINDING * pieces->blobs[i].area)
      cut_off += pieces->blobs[i].area;

  return cut_off > MIN_CUT_OFF * pieces->blobs[largest].area;
}

static gboolean
is_large_and_mostly_paper (const MazeEnclosure *enclosure)
{
  const MazeBitmap *depths = enclosure->depths;
  double n_inside = 0, n_pale = 0;

  for (gsize i = 0, size = maze_bitmap_get_size (depths); i < size; i++)
    {
      n_inside += enclosure->solid->pixels[i];
      n_pale += enclosure->solid->pixels[i] && depths->pixels[i] < PALEST_GREY;
    }

  return n_pale >= MIN_PAPER * n_inside
         && maze_box_get_extent (enclosure->core_box)
                >= MIN_EXTENT * MAX (depths->width, depths->height);
}

/* Our walls all lie inside our outline. Where that is only the boldest strokes of a drawing, the
 * rest lie all about it. */
static gboolean
holds_the_walls (const MazeEnclosure *enclosure)
{
  const MazeBitmap *walls = enclosure->page->body->walls;
  double n_walls = 0, n_held = 0;

  for (int y = enclosure->box.top; y < enclosure->box.bottom; y++)
    for (int x = enclosure->box.left; x < enclosure->box.right; x++)
      if (maze_bitmap_get (walls, x, y))
        {
          n_walls++;
          n_held += maze_bitmap_get (enclosure->hull, x, y);
        }

  return n_held >= MIN_HELD * n_walls;
}

/* In a drawing by hand, a smudge may pass for an arrow, and a bend in a wall for a faint letter. */
static gboolean
is_lettered (const MazeEnclosure *enclosure, const MazeGlyph *ends)
{
  for (guint i = 0; i < 2; i++)
    if (ends[i].height > 0 && !ends[i].sign.is_unsure)
      return TRUE;

  return enclosure->corridor < LEGIBLE_CORRIDOR;
}

GArray *
maze_page_lay_bare (MazePage *page, const MazeEnclosure *enclosure)
{
  MazeWarp to_picture = maze_warp_of_zoom (1 / page->scale);
  g_autoptr (MazeBitmap) limits = NULL;
  MazeGlyph ends[2] = { 0 };
  MazeBitmap *depths;
  GArray *doubts;
  int least;

  if (!is_large_and_mostly_paper (enclosure) || !holds_the_walls (enclosure)
      || !maze_find_loose_ends (enclosure, ends) || !is_lettered (enclosure, ends))
    return NULL;

  least = !has_answer (enclosure) ? 0 : enclosure->wall > HAIRLINE ? NOISY_GREY : DEEPEST_GREY;
  depths = merge_depths (enclosure);
  rub_out_fringes (enclosure, depths);
  limits = make_limits (enclosure, depths, least, ends);
  maze_bitmap_free (page->depths);
  maze_bitmap_free (page->fine);
  page->depths = depths;
  page->fine = maze_bitmap_copy (enclosure->fine);
  maze_page_rub_out (page, limits);
  for (guint i = 0; i < 2; i++)
    page->marks[i] = maze_sign_warp (ends[i].sign, &to_picture);

  doubts = g_array_new (FALSE, FALSE, sizeof (MazeDoubt));
  doubt_things (enclosure, MAX (least, PALEST_GREY), ends, doubts);
  if (has_cut_off_corridor (enclosure))
    g_array_append_vals (doubts, &(MazeDoubt) { MAZE_DOUBT_BLOCKED }, 1);

  return doubts;
}
