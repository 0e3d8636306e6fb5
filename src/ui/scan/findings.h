/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/progress.h"
#include "scan/scan.h"

#include <gtk/gtk.h>

/* One reading of a picture, with what it takes to show it. Immutable and reference counted. Both
 * constructors are slow, and meant for a thread. */
typedef struct
{
  MazeScan *scan;
  GdkTexture *picture; /* No larger than a screen needs. */
  MazeReading *reading;
  GdkTexture *ink; /* Clear where there is no wall. */
} MazeFindings;

/* @source is a GFile or a GInputStream. The message is a clause that names the fault. */
MazeFindings *maze_findings_new (GObject *source, MazeProgress *progress, GError **error);

/* The same picture, read with another @bias. */
MazeFindings *maze_findings_new_with_bias (const MazeFindings *self, double bias,
                                           MazeProgress *progress, GError **error);

MazeFindings *maze_findings_ref (MazeFindings *self);
void maze_findings_unref (MazeFindings *self);
