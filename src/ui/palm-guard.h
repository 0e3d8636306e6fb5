/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Keeps a palm from pressing buttons: no touch begins in @window while a pen is near. */
void maze_guard_against_palms (GtkWindow *window);
