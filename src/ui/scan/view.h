/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/badges.h"
#include "ui/scan/findings.h"

/* A picture, faded, under the walls that were read in it, with an S and an F that can be moved.
 *
 * Signals:
 *   moved ()   S or F is somewhere else.
 *   placed ()  The pen, finger or button that moved it was lifted. */
#define MAZE_TYPE_SCAN_VIEW (maze_scan_view_get_type ())
G_DECLARE_FINAL_TYPE (MazeScanView, maze_scan_view, MAZE, SCAN_VIEW, GtkWidget)

/* An end that the user has placed stays where it is in the picture. */
void maze_scan_view_set_findings (MazeScanView *self, MazeFindings *findings);

/* Which end the arrow keys move, and a press that is on neither. */
void maze_scan_view_choose_end (MazeScanView *self, MazeEnd end);

/* These need findings with a maze. An end is settled if the picture showed it or the user placed
 * it. */
MazeCell maze_scan_view_get_cell (MazeScanView *self, MazeEnd end);
gboolean maze_scan_view_is_settled (MazeScanView *self, MazeEnd end);
