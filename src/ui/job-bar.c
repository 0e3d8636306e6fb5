/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/job-bar.h"

struct _MazeJobBar
{
  AdwBin parent_instance;

  MazeJob *job;
  GtkLabel *caption;
};

static guint cancelled_signal;

G_DEFINE_FINAL_TYPE (MazeJobBar, maze_job_bar, ADW_TYPE_BIN)

static void
cancel_cb (MazeJobBar *self)
{
  maze_job_cancel (self->job);
  g_signal_emit (self, cancelled_signal, 0);
}

static void
maze_job_bar_class_init (MazeJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  cancelled_signal = g_signal_new ("cancelled", MAZE_TYPE_JOB_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);

  g_type_ensure (MAZE_TYPE_JOB);
  gtk_widget_class_set_template_from_resource (widget_class, "/maze-builder/job-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MazeJobBar, job);
  gtk_widget_class_bind_template_child (widget_class, MazeJobBar, caption);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
}

static void
maze_job_bar_init (MazeJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
maze_job_bar_start (MazeJobBar *self, const char *caption, const MazeJobKind *kind, gpointer input,
                    gpointer owner)
{
  gtk_label_set_text (self->caption, caption);
  maze_job_start (self->job, kind, input, owner);
}

void
maze_job_bar_cancel (MazeJobBar *self)
{
  maze_job_cancel (self->job);
}
