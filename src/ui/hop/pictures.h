/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/hop/field.h"

/* How to play. Unless it is @wordless, it shows the letter keys too. */
GtkWidget *maze_hop_guide_new (gboolean wordless);

/* The score of @field's game with no numbers: a star for each level reached, one that fills up
 * towards the next, and then the carrots. It is @height tall, and as wide as they need. */
GtkWidget *maze_hop_tally_new (MazeHopField *field, int height);

/* The bunny with a carrot. */
GtkWidget *maze_hop_portrait_new (void);
