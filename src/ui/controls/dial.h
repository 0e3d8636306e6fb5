/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Makes a slider run over a dial's whole numbers. */
void maze_set_up_dial (GtkScale *dial);
