/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/model.h"

#include <adwaita.h>

/* Adds the choice of search to @expander, and under it how many cells each one explores. */
void maze_add_search_rows (AdwExpanderRow *expander, MazeModel *model);
