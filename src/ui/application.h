/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* There is one window. A second launch hands its command line to the first. */
#define MAZE_TYPE_APPLICATION (maze_application_get_type ())
G_DECLARE_FINAL_TYPE (MazeApplication, maze_application, MAZE, APPLICATION, AdwApplication)

MazeApplication *maze_application_new (void);
