/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Scrolls @row into view as it unfolds, which at the end of a list it would do out of sight. */
void maze_follow_unfolding (AdwExpanderRow *row);
