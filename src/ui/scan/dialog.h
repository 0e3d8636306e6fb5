/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Reads a picture, shows what it found, and lets the user correct that before playing.
 *
 * Signals:
 *   accepted (MazePuzzle *puzzle)  The user wants to play it. */
#define MAZE_TYPE_SCAN_DIALOG (maze_scan_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MazeScanDialog, maze_scan_dialog, MAZE, SCAN_DIALOG, AdwDialog)

/* @source is a GFile or a GInputStream, which is read in a thread. */
AdwDialog *maze_scan_dialog_new (gpointer source, const char *name);
