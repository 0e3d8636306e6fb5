/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/controls/dial.h"

#include "core/recipe.h"

void
maze_set_up_dial (GtkScale *dial)
{
  gtk_range_set_range (GTK_RANGE (dial), 0, MAZE_MAX_DIAL);
  gtk_range_set_increments (GTK_RANGE (dial), 1, 1);
  gtk_scale_set_draw_value (dial, TRUE);
  gtk_scale_set_digits (dial, 0);
  gtk_scale_set_value_pos (dial, GTK_POS_RIGHT);
  gtk_widget_set_size_request (GTK_WIDGET (dial), 160, -1);
}
