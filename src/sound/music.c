/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sound/music.h"

#define BAR_LENGTH 8

/* The sizes of a chord's third. */
#define MINOR 3
#define MAJOR 4

/* In semitones above middle C, which itself stands for a rest. */
static const struct
{
  int root, third;
  int melody[BAR_LENGTH];
} bars[MAZE_MUSIC_N_PULSES / BAR_LENGTH] = {
  { 0, MAJOR, { 12, 0, 7, 12, 16, 0, 12, 0 } },    { -3, MINOR, { 9, 0, 12, 16, 14, 12, 9, 0 } },
  { -7, MAJOR, { 9, 0, 5, 9, 12, 0, 17, 16 } },    { -5, MAJOR, { 14, 0, 11, 14, 7, 0, 0, 0 } },
  { 0, MAJOR, { 12, 0, 7, 12, 16, 0, 19, 0 } },    { -3, MINOR, { 21, 0, 19, 16, 12, 0, 16, 0 } },
  { -5, MAJOR, { 14, 16, 14, 11, 7, 0, 11, 14 } }, { 0, MAJOR, { 12, 0, 7, 0, 12, 0, 0, 0 } },
  { -7, MAJOR, { 17, 0, 0, 17, 16, 0, 12, 0 } },   { -5, MAJOR, { 14, 0, 0, 14, 11, 0, 7, 0 } },
  { -8, MINOR, { 16, 0, 0, 16, 19, 16, 11, 0 } },  { -3, MINOR, { 12, 14, 16, 0, 9, 0, 0, 0 } },
  { -7, MAJOR, { 9, 12, 17, 0, 21, 0, 17, 0 } },   { 0, MAJOR, { 7, 12, 16, 0, 19, 0, 16, 0 } },
  { 2, MINOR, { 17, 16, 14, 0, 9, 0, 14, 0 } },    { -5, MAJOR, { 11, 0, 14, 0, 7, 9, 11, 0 } },
};

guint
maze_music_get_notes (guint pulse, MazeNote notes[MAZE_MUSIC_MAX_CHORD])
{
  guint bar = pulse / BAR_LENGTH, place = pulse % BAR_LENGTH, n_notes = 0;
  int root = bars[bar].root;

  if (bars[bar].melody[place] != 0)
    notes[n_notes++] = (MazeNote) { 0, bars[bar].melody[place], 0.7, 0.085 };

  /* Oom-pah: the root and then the fifth in the bass, and the rest of the chord after each. */
  if (place % 4 == 0)
    {
      notes[n_notes++] = (MazeNote) { 0, root - (place == 0 ? 12 : 5), 0.8, 0.09 };
    }
  else if (place % 4 == 2)
    {
      notes[n_notes++] = (MazeNote) { 0, root + bars[bar].third, 0.7, 0.03 };
      notes[n_notes++] = (MazeNote) { 0, root + 7, 0.7, 0.03 };
    }

  return n_notes;
}
