/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#define MAZE_LEAVE_MILLISECONDS 1500

/* A padlock that emits “held” once it has been held down while a ring fills. A tap does nothing. */
#define MAZE_TYPE_LEAVE_BUTTON (maze_leave_button_get_type ())
G_DECLARE_FINAL_TYPE (MazeLeaveButton, maze_leave_button, MAZE, LEAVE_BUTTON, GtkWidget)

/* For holding it by other means. */
void maze_leave_button_press (MazeLeaveButton *self);
void maze_leave_button_release (MazeLeaveButton *self);

/* Says that something is being pressed, anywhere, which ends a hold. If it is one finger
 * @among_others, it is part of a slap, and can't begin one. */
void maze_leave_button_interrupt (MazeLeaveButton *self, gboolean among_others);
