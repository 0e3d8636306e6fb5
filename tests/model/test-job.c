/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/job.h"

typedef struct
{
  int may_finish, is_freed; /* Atomic. */
  gboolean saw_cancel;
} Work;

static gpointer
wait_in_thread (gpointer input, MazeProgress *progress, GError **error)
{
  Work *work = input;

  while (!g_atomic_int_get (&work->may_finish) && !work->saw_cancel)
    {
      work->saw_cancel = !maze_progress_report (progress, 0.25, error);
      g_usleep (1000);
    }

  return g_strdup ("result");
}

static void
done_cb (gpointer log, gpointer input, gpointer output, const GError *error)
{
  g_string_append (log, output);
}

static void
work_free (gpointer data)
{
  g_atomic_int_set (&((Work *) data)->is_freed, TRUE);
  g_main_context_wakeup (NULL);
}

static const MazeJobKind kind = { wait_in_thread, done_cb, work_free, g_free };

static void
wait_until_freed (Work *work)
{
  while (!g_atomic_int_get (&work->is_freed))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_progress (void)
{
  g_autoptr (MazeJob) job = maze_job_new ();
  g_autoptr (GString) log = g_string_new (NULL);
  Work work = { 0 };
  gboolean slow = FALSE;
  double fraction = 0;

  maze_job_start (job, &kind, &work, log);
  while (!slow || fraction == 0)
    {
      g_main_context_iteration (NULL, TRUE);
      g_object_get (job, "slow", &slow, "fraction", &fraction, NULL);
    }
  g_assert_cmpfloat (fraction, ==, 0.25);

  g_atomic_int_set (&work.may_finish, TRUE);
  wait_until_freed (&work);
  g_assert_cmpstr (log->str, ==, "result");
  g_assert_false (maze_job_is_running (job));
}

static void
test_only_wanted_work_reports (void)
{
  MazeJob *job = maze_job_new ();
  g_autoptr (GString) log = g_string_new (NULL);
  Work replaced = { 0 }, cancelled = { 0 }, orphaned = { 0 };

  maze_job_start (job, &kind, &replaced, log);
  maze_job_start (job, &kind, &cancelled, log);
  wait_until_freed (&replaced);
  g_assert_true (maze_job_is_running (job));

  maze_job_cancel (job);
  wait_until_freed (&cancelled);

  maze_job_start (job, &kind, &orphaned, log);
  g_assert_finalize_object (job);
  wait_until_freed (&orphaned);

  g_assert_true (replaced.saw_cancel && cancelled.saw_cancel && orphaned.saw_cancel);
  g_assert_cmpstr (log->str, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/job/progress", test_progress);
  g_test_add_func ("/job/only-wanted-work-reports", test_only_wanted_work_reports);

  return g_test_run ();
}
