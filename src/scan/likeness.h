/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pixels.h"

/* The part of a picture that holds what may be a maze, with a margin of outside all round. */
typedef struct
{
  MazeBox box;
  double corridor; /* The usual width of one. */
  MazeBitmap *walls, *outside, *floor;
  GArray *gaps;      /* Their middles, as MazePoints in the whole picture. */
  double gap_length; /* How many of the floor's pixels touch the outside. */
} MazeSite;

/* How much it is like long, even corridors that wind about inside an outline: up to 1, or 0 if it
 * is no maze. @depths cover the same box. */
double maze_site_rate (const MazeSite *site, const MazeBitmap *depths);
