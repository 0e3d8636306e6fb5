/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/palette.h"

static const MazePalette light_palette = {
  .floor = MAZE_RGB (0xFFFDF7),
  .wall = MAZE_RGB (0x24356B),
  .outline = MAZE_RGB (0x172452),
  .uncarved = MAZE_RGB (0xC9D0E8),
  .carving = MAZE_RGB (0xE6D8FF),
  .spark = MAZE_RGB (0x8A2BFF),
  .islands = { MAZE_RGB (0xFFD3DE), MAZE_RGB (0xFFE2A8), MAZE_RGB (0xC6EEB8), MAZE_RGB (0xB5E8F2),
               MAZE_RGB (0xDCCBFF), MAZE_RGB (0xFFF6A6) },
  .distances = { MAZE_RGB (0xFFF8C4), MAZE_RGB (0xA5E3B5), MAZE_RGB (0x55B9D9),
                 MAZE_RGB (0x8A7FE3) },
  .explored = MAZE_RGB (0xCFE2FB),
  .frontier = MAZE_RGB (0x00C2E0),
  .route = MAZE_RGB (0xF7B500),
  .line = MAZE_RGB (0x1F74F0),
  .solved_line = MAZE_RGB (0x23B566),
  .start = MAZE_RGB (0x12874A),
  .finish = MAZE_RGB (0xD92435),
  .letter = MAZE_RGB (0xFFFFFF),
};

/* A night sky: moonlit walls on deep navy, with the lines glowing rather than inked. */
static const MazePalette dark_palette = {
  .floor = MAZE_RGB (0x161D38),
  .wall = MAZE_RGB (0x93A6E0),
  .outline = MAZE_RGB (0xC3D0FA),
  .uncarved = MAZE_RGB (0x39446F),
  .carving = MAZE_RGB (0x42297F),
  .spark = MAZE_RGB (0xD2A6FF),
  .islands = { MAZE_RGB (0x6E2547), MAZE_RGB (0x6B4212), MAZE_RGB (0x1F5A34), MAZE_RGB (0x0F5468),
               MAZE_RGB (0x4A2D8F), MAZE_RGB (0x1F3F94) },
  .distances = { MAZE_RGB (0x14092E), MAZE_RGB (0x2A2F85), MAZE_RGB (0x0C5B69),
                 MAZE_RGB (0x6E660C) },
  .explored = MAZE_RGB (0x24437C),
  .frontier = MAZE_RGB (0x2EE6FF),
  .route = MAZE_RGB (0xFFCB3D),
  .line = MAZE_RGB (0x47A6FF),
  .solved_line = MAZE_RGB (0x4BE08F),
  .start = MAZE_RGB (0x159653),
  .finish = MAZE_RGB (0xE5384A),
  .letter = MAZE_RGB (0xFFFFFF),
};

MazePalette
maze_palette_make (gboolean dark, const MazeColour *tint)
{
  MazePalette palette = dark ? dark_palette : light_palette;

  /* In the dark it is mixed with a neutral, since navy would turn warm colours to mud. */
  if (tint != NULL)
    palette.floor = dark ? maze_colour_mix ((MazeColour) MAZE_RGB (0x0C0C10), *tint, 0.3)
                         : maze_colour_mix (palette.floor, *tint, 0.24);

  return palette;
}

MazePalette
maze_palette_for_paper (void)
{
  return (MazePalette) {
    .floor = MAZE_RGB (0xFFFFFF),
    .route = MAZE_RGB (0x909090),
    .on_paper = TRUE,
    .is_vector = TRUE,
  };
}

static MazeColour
get_distance (const MazePalette *self, guint shade)
{
  double place = shade * (MAZE_N_DISTANCE_STOPS - 1.0) / (MAZE_N_DISTANCE_MARKS - 1);
  guint stop = MIN ((guint) place, MAZE_N_DISTANCE_STOPS - 2);

  return maze_colour_mix (self->distances[stop], self->distances[stop + 1], place - stop);
}

MazeColour
maze_palette_get_mark (const MazePalette *self, MazeMark mark)
{
  const MazeColour colours[MAZE_MARK_ISLAND] = {
    [MAZE_MARK_NONE] = self->floor,
    [MAZE_MARK_UNCARVED] = self->uncarved,
    [MAZE_MARK_CARVING] = self->carving,
    [MAZE_MARK_EXPLORED] = self->explored,
    [MAZE_MARK_WAKE] = maze_colour_mix (self->explored, self->frontier, 0.4),
    [MAZE_MARK_FRONTIER] = self->frontier,
  };

  if (mark >= MAZE_MARK_DISTANCE)
    return get_distance (self, mark - MAZE_MARK_DISTANCE);

  return mark >= MAZE_MARK_ISLAND ? self->islands[mark - MAZE_MARK_ISLAND] : colours[mark];
}
