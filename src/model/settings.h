/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/options.h"

#include <gio/gio.h>

/* Is handed one translated sentence. */
typedef void (*MazeComplaintFunc) (const char *message, gpointer user_data);

/* The app's settings. Fails only if the schema isn't installed. */
GSettings *maze_settings_new (GError **error);

/* Resets @key, whose stored value is no good, and says so. */
void maze_settings_reject (GSettings *settings, const char *key, MazeComplaintFunc complain,
                           gpointer user_data);

/* Keeps @options and @settings in step. A stored value that can't be used is reset, and @complain
 * is told. @user_data must outlive @options. */
void maze_settings_bind_options (GSettings *settings, MazeOptions *options,
                                 MazeComplaintFunc complain, gpointer user_data);

/* Leaves alone what isn't an option, such as whether Today's Maze is solved. */
void maze_settings_reset_options (GSettings *settings);
