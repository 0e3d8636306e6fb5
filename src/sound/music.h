/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sound/mixer.h"

/* Hop's tune is written in pulses of half a beat. Four of them last as long as one bounce. */
#define MAZE_MUSIC_PULSE_SAMPLES (MAZE_SAMPLE_RATE * 22 / 100)
#define MAZE_MUSIC_N_PULSES 128
#define MAZE_MUSIC_MAX_CHORD 3

/* Returns how many notes begin on @pulse, and puts them in @notes. */
guint maze_music_get_notes (guint pulse, MazeNote notes[MAZE_MUSIC_MAX_CHORD]);
