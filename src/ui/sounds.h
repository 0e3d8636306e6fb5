/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/model.h"

#include <gio/gio.h>

/* Plays the sounds for what happens in @model, for as long as that lives, unless the setting
 * “muted” is on. */
void maze_add_sounds (MazeModel *model, GSettings *settings);
