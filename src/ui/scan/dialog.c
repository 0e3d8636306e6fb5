/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/scan/dialog.h"

#include "core/search.h"
#include "ui/job-bar.h"
#include "ui/scan/view.h"

#include <glib/gi18n.h>

struct _MazeScanDialog
{
  AdwDialog parent_instance;

  GtkStack *pages;
  MazeJobBar *job_bar;
  AdwStatusPage *failure;
  GtkWidget *open_button;
  GtkWidget *result;
  MazeScanView *view;
  GtkLabel *status;
  GtkRange *bias;
  AdwToggleGroup *ends; /* In the order of MazeEnd. */
  GtkWidget *play_button;
  MazeJob *rereading;

  MazeFindings *findings;
};

typedef struct
{
  MazeFindings *findings;
  double bias;
} Rereading;

static guint accepted_signal;

G_DEFINE_FINAL_TYPE (MazeScanDialog, maze_scan_dialog, ADW_TYPE_DIALOG)

static char *
describe_fault (MazeScanDialog *self, const char *clause)
{
  g_autofree char *opening =
      g_strdup_printf (_ ("Can’t open “%s”: "), adw_dialog_get_title (ADW_DIALOG (self)));

  return g_strconcat (opening, clause, NULL);
}

static gboolean
has_route (const Maze *maze, MazeCell start, MazeCell finish)
{
  g_autoptr (MazeSearch) search = maze_search_new (maze, start, finish);

  return search->steps[finish] != MAZE_UNREACHED;
}

/* What the user should see to before playing, or NULL. */
static const char *
get_advice (MazeScanDialog *self, MazeCell start, MazeCell finish)
{
  gboolean has_start = maze_scan_view_is_settled (self->view, MAZE_END_START);
  gboolean has_finish = maze_scan_view_is_settled (self->view, MAZE_END_FINISH);

  if (!has_start && !has_finish)
    return _ ("No start or finish was found. Tap the picture where S should go.");
  if (!has_start)
    return _ ("No start was found. Tap where S should go.");
  if (!has_finish)
    return _ ("No finish was found. Tap where F should go.");
  if (start == finish)
    return _ ("The start and the finish can’t share a cell.");
  if (!has_route (self->findings->reading->maze, start, finish))
    return _ ("There is no way from S to F. Move one of them, or try less wall.");

  return NULL;
}

static void
update_status (MazeScanDialog *self)
{
  const MazeReading *reading = self->findings->reading;
  const Maze *maze = reading->maze;
  MazeCell start = maze_scan_view_get_cell (self->view, MAZE_END_START);
  MazeCell finish = maze_scan_view_get_cell (self->view, MAZE_END_FINISH);
  const char *advice = maze != NULL ? get_advice (self, start, finish) : NULL;
  g_autofree char *text = NULL;

  if (maze == NULL)
    text = describe_fault (self, reading->problem);
  else if (advice != NULL)
    text = g_strdup (advice);
  else if (maze_is_pictured (maze))
    text = g_strdup (_ ("You will play on the picture itself, with the dark blue as walls."));
  else
    text = g_strdup_printf (_ ("Found a maze of %u × %u cells."), maze->grid->columns,
                            maze->grid->rows);

  if (!g_str_equal (text, gtk_label_get_text (self->status)))
    gtk_accessible_announce (GTK_ACCESSIBLE (self), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);

  gtk_label_set_text (self->status, text);
  gtk_widget_set_sensitive (GTK_WIDGET (self->ends), maze != NULL);
  gtk_widget_set_sensitive (self->play_button, maze != NULL && start != finish);
}

static void
choose_unsettled_end (MazeScanDialog *self)
{
  for (MazeEnd end = 0; end < MAZE_N_ENDS; end++)
    if (!maze_scan_view_is_settled (self->view, end))
      {
        adw_toggle_group_set_active (self->ends, end);
        return;
      }
}

static void
end_chosen_cb (MazeScanDialog *self, GParamSpec *pspec, AdwToggleGroup *ends)
{
  if (self->view != NULL)
    maze_scan_view_choose_end (
        self->view, adw_toggle_group_get_active (ends) == 1 ? MAZE_END_FINISH : MAZE_END_START);
}

static void
show_findings (MazeScanDialog *self, MazeFindings *findings)
{
  g_clear_pointer (&self->findings, maze_findings_unref);
  self->findings = maze_findings_ref (findings);
  maze_scan_view_set_findings (self->view, findings);
  update_status (self);
}

static gpointer
read_in_thread (gpointer source, MazeProgress *progress, GError **error)
{
  return maze_findings_new (source, progress, error);
}

static void
read_cb (gpointer owner, gpointer source, gpointer findings, const GError *error)
{
  MazeScanDialog *self = owner;

  if (findings == NULL)
    {
      g_autofree char *fault = describe_fault (self, error->message);
      g_autofree char *markup = g_markup_escape_text (fault, -1);

      adw_status_page_set_description (self->failure, markup);
      gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->failure));
      gtk_widget_grab_focus (self->open_button);
      return;
    }

  show_findings (self, findings);
  choose_unsettled_end (self);
  gtk_stack_set_visible_child (self->pages, self->result);
  gtk_widget_grab_focus (self->play_button);
}

static void
rereading_free (gpointer data)
{
  Rereading *rereading = data;

  maze_findings_unref (rereading->findings);
  g_free (rereading);
}

static gpointer
read_again_in_thread (gpointer input, MazeProgress *progress, GError **error)
{
  const Rereading *rereading = input;

  return maze_findings_new_with_bias (rereading->findings, rereading->bias, progress, error);
}

static void read_again (MazeScanDialog *self);

static void
read_again_cb (gpointer owner, gpointer input, gpointer findings, const GError *error)
{
  MazeScanDialog *self = owner;

  if (findings != NULL)
    show_findings (self, findings);
  if (((const Rereading *) input)->bias != gtk_range_get_value (self->bias))
    read_again (self);
}

/* A reading under way is left to finish, so that the picture keeps up with a slider on the move. */
static void
read_again (MazeScanDialog *self)
{
  static const MazeJobKind kind = { read_again_in_thread, read_again_cb, rereading_free,
                                    (GDestroyNotify) maze_findings_unref };
  Rereading *rereading;

  if (self->findings == NULL || maze_job_is_running (self->rereading))
    return;

  rereading = g_new (Rereading, 1);
  *rereading = (Rereading) { maze_findings_ref (self->findings), gtk_range_get_value (self->bias) };
  maze_job_start (self->rereading, &kind, rereading, self);
}

static void
open_cb (MazeScanDialog *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  adw_dialog_close (ADW_DIALOG (self));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open", NULL);
}

static void
play_cb (MazeScanDialog *self)
{
  g_autoptr (MazeScanDialog) alive = g_object_ref (self);
  g_autoptr (MazePuzzle) puzzle = maze_reading_make_puzzle (
      self->findings->reading, maze_scan_view_get_cell (self->view, MAZE_END_START),
      maze_scan_view_get_cell (self->view, MAZE_END_FINISH));

  adw_dialog_close (ADW_DIALOG (alive));
  g_signal_emit (alive, accepted_signal, 0, puzzle);
}

static void
maze_scan_dialog_dispose (GObject *object)
{
  MazeScanDialog *self = MAZE_SCAN_DIALOG (object);

  g_clear_pointer (&self->job_bar, maze_job_bar_cancel);
  g_clear_pointer (&self->rereading, maze_job_cancel);
  g_clear_pointer (&self->findings, maze_findings_unref);

  G_OBJECT_CLASS (maze_scan_dialog_parent_class)->dispose (object);
}

static void
maze_scan_dialog_class_init (MazeScanDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = maze_scan_dialog_dispose;

  accepted_signal = g_signal_new ("accepted", MAZE_TYPE_SCAN_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (MAZE_TYPE_JOB_BAR);
  g_type_ensure (MAZE_TYPE_SCAN_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/maze-builder/scan/dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MazeScanDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, MazeScanDialog, job_bar);
  gtk_widget_class_bind_template_child (widget_class, MazeScanDialog, failure);
  gtk_widget_class_bind_template_child (widget_class, MazeScanDialog, open_button);
  gtk_widget_class_bind_template_child (widget_class, MazeScanDialog, result);
  gtk_widget_class_bind_template_child (widget_class, MazeScanDialog, view);
  gtk_widget_class_bind_template_child (widget_class, MazeScanDialog, status);
  gtk_widget_class_bind_template_child (widget_class, MazeScanDialog, bias);
  gtk_widget_class_bind_template_child (widget_class, MazeScanDialog, ends);
  gtk_widget_class_bind_template_child (widget_class, MazeScanDialog, play_button);
  gtk_widget_class_bind_template_child (widget_class, MazeScanDialog, rereading);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, choose_unsettled_end);
  gtk_widget_class_bind_template_callback (widget_class, end_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, open_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
  gtk_widget_class_bind_template_callback (widget_class, read_again);
  gtk_widget_class_bind_template_callback (widget_class, update_status);
}

static void
maze_scan_dialog_init (MazeScanDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwDialog *
maze_scan_dialog_new (gpointer source, const char *name)
{
  static const MazeJobKind kind = { read_in_thread, read_cb, g_object_unref,
                                    (GDestroyNotify) maze_findings_unref };
  MazeScanDialog *self = g_object_new (MAZE_TYPE_SCAN_DIALOG, "title", name, NULL);

  maze_job_bar_start (self->job_bar, _ ("Reading the picture…"), &kind, g_object_ref (source),
                      self);

  return ADW_DIALOG (self);
}
