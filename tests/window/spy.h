/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/window-private.h"

#include <json-glib/json-glib.h>

/* spy-frames.c. For each frame that an answer waits for. */
void spy_finish_frame (GtkWidget *window);

/* spy-screen.c. Points are in pixels, from the corner of the window's surface. */
void spy_describe_screen (MazeWindow *window, JsonObject *answer);
void spy_describe_way_on (MazeWindow *window, JsonObject *answer);

/* Puts Hop's bunny below the field, if a game is being played. */
void spy_drop_bunny (MazeWindow *window);

/* spy-stand-ins.c */
void spy_describe_stand_ins (JsonObject *answer);

/* Answers the file dialog, if there is one. An empty @path dismisses it. */
void spy_choose_file (const char *path);
