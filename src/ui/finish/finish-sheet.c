/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/finish/finish-sheet.h"

#include "core/score.h"
#include "ui/finish/podium.h"
#include "ui/finish/stars.h"
#include "ui/stage/figures.h"

#include <glib/gi18n.h>

struct _MazeFinishSheet
{
  AdwBin parent_instance;

  MazeStars *stars;
  GtkLabel *praise;
  GtkWidget *race;
  MazePodium *podium;
  GtkLabel *verdict, *next_ghost;
  MazeFigureStrip *figures;
  GtkWidget *new_button;
};

G_DEFINE_FINAL_TYPE (MazeFinishSheet, maze_finish_sheet, ADW_TYPE_BIN)

static void
show_race (MazeFinishSheet *self, const MazeRun *run, const MazeRun *ghost)
{
  const char *next_ghost = _ ("Your best run stays as the ghost.");

  gtk_widget_set_visible (self->race, ghost != NULL);
  if (ghost == NULL)
    return;

  if (maze_run_is_better (run, ghost))
    next_ghost = _ ("Your best run yet! It is your next ghost.");
  else if (run->figures.efficiency < ghost->figures.efficiency)
    next_ghost = _ ("It took a shorter way, so it stays your ghost.");

  gtk_label_set_label (self->verdict, maze_podium_show_race (self->podium, run, ghost));
  gtk_label_set_label (self->next_ghost, next_ghost);
}

void
maze_finish_sheet_show_result (MazeFinishSheet *self, MazeModel *model)
{
  g_autoptr (MazeRun) run = maze_run_new (maze_model_get_attempt (model), 0);
  guint efficiency = run->figures.efficiency;

  show_race (self, run, maze_model_get_ghost (model));
  maze_stars_award (self->stars, maze_run_get_stars (run), maze_model_is_animated (model));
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
  g_type_ensure (MAZE_TYPE_PODIUM);
  g_type_ensure (MAZE_TYPE_STARS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/maze-builder/finish/finish-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, MazeFinishSheet, stars);
  gtk_widget_class_bind_template_child (widget_class, MazeFinishSheet, praise);
  gtk_widget_class_bind_template_child (widget_class, MazeFinishSheet, race);
  gtk_widget_class_bind_template_child (widget_class, MazeFinishSheet, podium);
  gtk_widget_class_bind_template_child (widget_class, MazeFinishSheet, verdict);
  gtk_widget_class_bind_template_child (widget_class, MazeFinishSheet, next_ghost);
  gtk_widget_class_bind_template_child (widget_class, MazeFinishSheet, figures);
  gtk_widget_class_bind_template_child (widget_class, MazeFinishSheet, new_button);
}

static void
maze_finish_sheet_init (MazeFinishSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
