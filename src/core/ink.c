/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ink.h"

#define BLACK 15
#define FIRST_COLOUR 16
#define LEVELS 6

/* A tint that is fainter than this is a camera's noise. */
#define LEAST_CHROMA 0.14

static int
to_level (double value, int most)
{
  return (int) (CLAMP (value, 0, 1) * most + 0.5);
}

guint8
maze_ink_from_colour (MazeColour colour)
{
  double least = MIN (MIN (colour.red, colour.green), colour.blue);
  double most = MAX (MAX (colour.red, colour.green), colour.blue);
  int red = to_level (colour.red, LEVELS - 1), green = to_level (colour.green, LEVELS - 1);

  if (most - least < LEAST_CHROMA)
    return (guint8) to_level (1 - least, BLACK);

  return (guint8) (FIRST_COLOUR + (red * LEVELS + green) * LEVELS
                   + to_level (colour.blue, LEVELS - 1));
}

MazeColour
maze_ink_to_colour (guint8 ink)
{
  int number = ink - FIRST_COLOUR;
  int red = number / LEVELS / LEVELS % LEVELS, green = number / LEVELS % LEVELS;
  double grey = 1 - (double) ink / BLACK;

  if (ink < FIRST_COLOUR)
    return (MazeColour) { grey, grey, grey };

  return (MazeColour) { red / (LEVELS - 1.0), green / (LEVELS - 1.0),
                        number % LEVELS / (LEVELS - 1.0) };
}
