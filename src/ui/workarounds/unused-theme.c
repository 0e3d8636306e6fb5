/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/workarounds/unused-theme.h"

#include <gtk/gtk.h>

#define THEME_VARIABLE "GTK_THEME"

/* The variable is set for one call only, since gtk_init() may start a session bus that would
 * inherit it, and libadwaita leaves its own style out while it is set. GTK has threads by now,
 * which glibc allows for from 2.41. An older one frees nothing at a process's first setenv(). */
void
maze_skip_unused_theme (void)
{
  /* The user's own choice stays. */
  if (g_getenv (THEME_VARIABLE) != NULL)
    return;

  g_setenv (THEME_VARIABLE, "Empty", TRUE);
  gtk_settings_get_default ();
  g_unsetenv (THEME_VARIABLE);
}
