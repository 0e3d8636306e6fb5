/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Keeps a palm from pressing buttons: no touch begins in @widget while a pen is near. A
 * window's guard doesn't reach into its dialogs. */
void maze_guard_against_palms (GtkWidget *widget);
