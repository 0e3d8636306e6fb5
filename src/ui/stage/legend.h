/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/model.h"

#include <gtk/gtk.h>

/* Names the colours of the search. Each name is a button that offers other colours. */
GtkWidget *maze_legend_new (MazeModel *model);
