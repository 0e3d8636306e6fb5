/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/colour.h"
#include "core/scene.h"

typedef struct
{
  MazeColour floor, wall, outline;
  MazeColour uncarved, carving, spark;
  MazeColour explored, frontier, route;
  MazeColour line, solved_line;
  MazeColour start, finish, letter;
  gboolean wordless; /* S and F are pictures. */
} MazePalette;

/* @tint is the colour of the maze's shape, which softly colours the floor; it may be NULL. */
MazePalette maze_palette_make (gboolean dark, const MazeColour *tint);

MazeColour maze_palette_get_mark (const MazePalette *self, MazeMark mark);
