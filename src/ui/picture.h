/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A square drawing that screen readers skip, for a button that has a name of its own. */
GtkWidget *maze_picture_new (int side, GtkDrawingAreaDrawFunc draw, gconstpointer data);
