/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "files/outline.h"
#include "files/store.h"

/* The user's own shapes. Each record is a MazeOutline. docs/shapes.md gives the format. */
extern const MazeStoreFormat maze_outline_format;
