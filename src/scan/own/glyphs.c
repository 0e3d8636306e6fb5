/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A letter is felt for at a few places where any bold sans-serif has ink, and a few where it has
 * paper. Its strokes lie closer together than walls do, so little else in a maze will pass. */

#include "scan/own/glyphs.h"

/* Heights, in corridors and in pixels. */
#define SMALLEST 0.16
#define LARGEST 1.5
#define MIN_HEIGHT 4.5
#define GROWTH 1.1

/* Of the height. */
#define STEP 0.07

/* In depths: how much deeper its palest ink is than its deepest paper. */
#define MIN_CONTRAST 30
#define SURE_CONTRAST 80
#define MIN_INK 110

/* A large, sharp letter fits as well as this over a range of places and heights. */
#define TIE 4

#define N_PROBES 20

typedef struct
{
  MazePoint at; /* From its middle, in heights. */
  gboolean is_ink;
} Probe;

/* Those that rule out the most come first. */
static const Probe letter_s[N_PROBES] = {
  { { 0, 0 }, TRUE },        { { 0.05, -0.22 }, FALSE }, { { 0, -0.41 }, TRUE },
  { { 0, 0.41 }, TRUE },     { { -0.05, 0.22 }, FALSE }, { { -0.23, -0.22 }, TRUE },
  { { 0.23, 0.22 }, TRUE },  { { 0.17, -0.2 }, FALSE },  { { -0.17, 0.2 }, FALSE },
  { { 0.17, -0.39 }, TRUE }, { { -0.17, 0.39 }, TRUE },  { { -0.13, -0.06 }, TRUE },
  { { 0.13, 0.04 }, TRUE },  { { 0.36, -0.16 }, FALSE }, { { -0.36, 0.14 }, FALSE },
  { { 0.16, 0.35 }, TRUE },  { { -0.16, -0.35 }, TRUE }, { { -0.22, -0.13 }, TRUE },
  { { 0.22, 0.12 }, TRUE },  { { 0.26, -0.37 }, TRUE },
};

static const Probe letter_f[N_PROBES] = {
  { { 0, 0 }, TRUE },        { { 0.08, -0.21 }, FALSE }, { { 0.02, -0.41 }, TRUE },
  { { -0.2, 0.38 }, TRUE },  { { 0.08, 0.22 }, FALSE },  { { -0.2, -0.2 }, TRUE },
  { { 0.18, 0 }, TRUE },     { { 0.22, -0.21 }, FALSE }, { { 0.2, -0.41 }, TRUE },
  { { -0.2, -0.38 }, TRUE }, { { -0.2, 0.2 }, TRUE },    { { 0.22, 0.22 }, FALSE },
  { { 0.08, 0.38 }, FALSE }, { { -0.46, 0 }, FALSE },    { { 0.45, -0.02 }, FALSE },
  { { -0.2, 0 }, TRUE },     { { -0.25, 0.3 }, TRUE },   { { -0.15, 0.3 }, TRUE },
  { { -0.25, -0.1 }, TRUE }, { { 0.22, 0.38 }, FALSE },
};

typedef struct
{
  const MazeEnclosure *enclosure;
  double zoom; /* To the fine depths. */
  MazeGlyph best;
  double contrast;
  guint n_ties; /* That the best is the mean of. */
} Search;

/* It gives up once the answer can't be over @least. */
static double
measure_contrast (const MazeBitmap *depths, const Probe *probes, MazePoint centre, double least)
{
  float ink = G_MAXUINT8, paper = 0;

  for (guint i = 0; i < N_PROBES && ink - paper > least; i++)
    {
      float depth = maze_bitmap_sample (depths, maze_point_add (centre, probes[i].at));

      if (probes[i].is_ink)
        ink = depth >= MIN_INK ? MIN (ink, depth) : 0;
      else
        paper = MAX (paper, depth);
    }

  return ink - paper;
}

static void
consider (Search *self, const Probe *probes, MazePoint centre, double height)
{
  MazeGlyph *best = &self->best;
  double contrast = measure_contrast (self->enclosure->fine, probes,
                                      maze_point_scale (centre, self->zoom), self->contrast - TIE);
  gboolean is_tie = contrast > self->contrast - TIE;
  gboolean is_near = is_tie && maze_point_distance (centre, best->sign.centre) < best->height / 2;

  /* Thick walls can make an F too, but only a tall one. */
  if (contrast > self->contrast + TIE || (is_tie && !is_near && height < best->height / 2))
    {
      *best = (MazeGlyph) { { TRUE, centre }, height };
      self->contrast = contrast;
      self->n_ties = 1;
    }
  else if (is_tie && is_near)
    {
      self->n_ties++;
      best->sign.centre = maze_point_between (best->sign.centre, centre, 1.0 / self->n_ties);
      best->height += (height - best->height) / self->n_ties;
    }
}

static void
try_height (Search *self, const Probe *letter, double height)
{
  const MazeEnclosure *enclosure = self->enclosure;
  MazeWarp warp = maze_warp_then (maze_warp_of_zoom (height * self->zoom),
                                  maze_warp_of_turn (maze_enclosure_get_likely_turn (enclosure)));
  MazeBox box = enclosure->box;
  int stride = (int) fmax (1, STEP * height), n_parts = (int) ceil (stride / (1.5 * STEP * height));
  Probe probes[N_PROBES];

  for (guint i = 0; i < N_PROBES; i++)
    probes[i] = (Probe) { maze_warp_apply (&warp, letter[i].at), letter[i].is_ink };

  for (int y = box.top; y < box.bottom; y += stride)
    for (int x = box.left; x < box.right; x += stride)
      {
        if (maze_bitmap_get_row (enclosure->depths, y)[x] < MIN_INK
            || !maze_bitmap_get_row (enclosure->hull, y)[x])
          continue;

        for (int down = 0; down < n_parts; down++)
          for (int across = 0; across < n_parts; across++)
            consider (self, probes,
                      (MazePoint) { x + (across + 0.5) / n_parts, y + (down + 0.5) / n_parts },
                      height);
      }
}

MazeGlyph
maze_find_glyph (const MazeEnclosure *enclosure, MazeRole role)
{
  Search self = { enclosure, enclosure->page->fine_scale / enclosure->page->scale,
                  .contrast = MIN_CONTRAST };
  double least = fmax (SMALLEST * enclosure->corridor, MIN_HEIGHT / self.zoom);
  double most = LARGEST * (enclosure->corridor + enclosure->wall);

  for (int i = 0; most / pow (GROWTH, i) >= least; i++)
    try_height (&self, role == MAZE_ROLE_START ? letter_s : letter_f, most / pow (GROWTH, i));
  self.best.sign.role = role;
  self.best.sign.is_unsure = self.contrast < SURE_CONTRAST;

  return self.best;
}
