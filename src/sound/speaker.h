/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sound/mixer.h"

/* Plays sounds through GStreamer, which it starts on first use and keeps to a thread of its own.
 * With no sound device it is silent. */
typedef struct MazeSpeaker MazeSpeaker;

MazeSpeaker *maze_speaker_new (void);
void maze_speaker_free (MazeSpeaker *self);

/* Neither blocks. */
void maze_speaker_play (MazeSpeaker *self, MazeSound sound);
void maze_speaker_set_music (MazeSpeaker *self, gboolean plays);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MazeSpeaker, maze_speaker_free)
