/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cost.h"

#include <sys/resource.h>
#include <sys/wait.h>

static double
to_milliseconds (struct timeval time)
{
  return (double) time.tv_sec * 1000 + (double) time.tv_usec / 1000;
}

TestCost
test_wait_for_cost (GPid child, int *status)
{
  struct rusage usage;
  int outcome;

  g_assert_cmpint (wait4 (child, &outcome, 0, &usage), ==, child);
  g_assert_true (WIFEXITED (outcome));

  if (status != NULL)
    *status = WEXITSTATUS (outcome);
  else
    g_assert_cmpint (WEXITSTATUS (outcome), ==, 0);

  return (TestCost) { to_milliseconds (usage.ru_utime) + to_milliseconds (usage.ru_stime),
                      (double) usage.ru_maxrss / 1024 };
}

static int
compare_figures (gconstpointer a, gconstpointer b, gpointer offset)
{
  double first = G_STRUCT_MEMBER (double, a, GPOINTER_TO_SIZE (offset));
  double second = G_STRUCT_MEMBER (double, b, GPOINTER_TO_SIZE (offset));

  return (first > second) - (first < second);
}

static TestCost
get_middle (TestCost *costs, guint n_costs, gsize offset)
{
  g_sort_array (costs, n_costs, sizeof *costs, compare_figures, GSIZE_TO_POINTER (offset));

  return costs[n_costs / 2];
}

TestCost
test_get_median_cost (TestCost *costs, guint n_costs)
{
  double milliseconds = get_middle (costs, n_costs, offsetof (TestCost, milliseconds)).milliseconds;

  return (TestCost) { milliseconds,
                      get_middle (costs, n_costs, offsetof (TestCost, mebibytes)).mebibytes };
}
