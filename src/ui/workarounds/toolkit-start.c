/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/workarounds/toolkit-start.h"

#include <gtk/gtk.h>

#define THEME_VARIABLE "GTK_THEME"

gboolean
maze_start_toolkit (void)
{
  gboolean has_display;

  /* The user's own choice stays. */
  if (g_getenv (THEME_VARIABLE) != NULL)
    return gtk_init_check ();

  g_setenv (THEME_VARIABLE, "Empty", TRUE);
  has_display = gtk_init_check ();
  if (has_display)
    gtk_settings_get_default ();

  /* Or libadwaita would leave its own style out. GTK has threads by now, but dropping the newest
   * variable moves and frees nothing that they may be reading. */
  g_unsetenv (THEME_VARIABLE);

  return has_display;
}
