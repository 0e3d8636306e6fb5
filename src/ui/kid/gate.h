/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/kid/leave-button.h"

/* Adds a controller to @window that lets through only what a small child may press. It makes Escape
 * hold @leave_button, and any other press let go of it. Steering keys go to @board, unless that is
 * covered. */
GtkEventController *maze_gate_new (GtkWindow *window, MazeLeaveButton *leave_button,
                                   GtkWidget *board);

void maze_gate_dismiss (GtkEventController *gate);
