/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Lets a pen drag anything in @window that scrolls, as GTK lets only a finger. */
void maze_let_pens_scroll (GtkWindow *window);
