/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/palette.h"

static const MazePalette light_palette = {
  .floor = MAZE_RGB (0xFFFDF7),
  .wall = MAZE_RGB (0x24356B),
  .outline = MAZE_RGB (0x172452),
  .uncarved = MAZE_RGB (0xC9D0E8),
  .carving = MAZE_RGB (0xE6D8FF),
  .spark = MAZE_RGB (0x8A2BFF),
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

MazeColour
maze_palette_get_mark (const MazePalette *self, MazeMark mark)
{
  const MazeColour colours[MAZE_N_MARKS] = {
    [MAZE_MARK_NONE] = self->floor,
    [MAZE_MARK_UNCARVED] = self->uncarved,
    [MAZE_MARK_CARVING] = self->carving,
    [MAZE_MARK_EXPLORED] = self->explored,
    [MAZE_MARK_WAKE] = maze_colour_mix (self->explored, self->frontier, 0.4),
    [MAZE_MARK_FRONTIER] = self->frontier,
  };

  return colours[mark];
}
