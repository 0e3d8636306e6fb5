/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What a process took. */
typedef struct
{
  double milliseconds; /* Of the processor. */
  double mebibytes;    /* Resident, at its peak. */
} TestCost;

/* With no @status to fill in, the child must succeed. */
TestCost test_wait_for_cost (GPid child, int *status);

/* Of each figure by itself. @n_costs is odd. */
TestCost test_get_median_cost (TestCost *costs, guint n_costs);
