/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/finish/finish-sheet.h"

#include "core/score.h"
#include "ui/finish/stars.h"
#include "ui/stage/figures.h"

struct _MazeFinishSheet
{
  AdwBin parent_instance;

  MazeStars *stars;
  GtkLabel *praise;
  MazeFigureStrip *figures;
  GtkWidget *new_button;
};

G_DEFINE_FINAL_TYPE (MazeFinishSheet, maze_finish_sheet, ADW_TYPE_BIN)

void
maze_finish_sheet_show_result (MazeFinishSheet *self, MazeModel *model)
{
  guint efficiency = maze_attempt_get_figures (maze_model_get_attempt (model)).efficiency;

  maze_stars_award (self->stars, maze_score_stars (efficiency), maze_model_is_animated (model));
  maze_figure_strip_update (self->figures, model);
  gtk_label_set_label (self->praise, maze_score_praise (efficiency));
  gtk_widget_grab_focus (self->new_button);
  gtk_accessible_announce (GTK_ACCESSIBLE (self), maze_score_praise (efficiency),
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

static void
maze_finish_sheet_class_init (MazeFinishSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MAZE_TYPE_FIGURE_STRIP);
  g_type_ensure (MAZE_TYPE_STARS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/maze-builder/finish/finish-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, MazeFinishSheet, stars);
  gtk_widget_class_bind_template_child (widget_class, MazeFinishSheet, praise);
  gtk_widget_class_bind_template_child (widget_class, MazeFinishSheet, figures);
  gtk_widget_class_bind_template_child (widget_class, MazeFinishSheet, new_button);
}

static void
maze_finish_sheet_init (MazeFinishSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
