/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/edit.h"
#include "ui/board/overlay.h"

/* Lights up what a tap of @tool at @point would change. */
void maze_snapshot_preview (const MazeOverlay *overlay, MazePoint point, MazeEditTool tool);
