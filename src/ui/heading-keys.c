/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/heading-keys.h"

/* Hardware key codes, so that the letters are in the same places in every layout. */
enum
{
  KEYCODE_Q = 24,
  KEYCODE_W = 25,
  KEYCODE_E = 26,
  KEYCODE_A = 38,
  KEYCODE_S = 39,
  KEYCODE_D = 40,
  KEYCODE_Z = 52,
  KEYCODE_C = 54,
};

static const struct
{
  guint arrow, keypad, keycode;
} keys[MAZE_NO_HEADING] = {
  [MAZE_HEADING_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up, KEYCODE_W },
  [MAZE_HEADING_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right, KEYCODE_D },
  [MAZE_HEADING_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down, KEYCODE_S },
  [MAZE_HEADING_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left, KEYCODE_A },
  [MAZE_HEADING_UP_RIGHT] = { 0, GDK_KEY_KP_Page_Up, KEYCODE_E },
  [MAZE_HEADING_DOWN_RIGHT] = { 0, GDK_KEY_KP_Page_Down, KEYCODE_C },
  [MAZE_HEADING_DOWN_LEFT] = { 0, GDK_KEY_KP_End, KEYCODE_Z },
  [MAZE_HEADING_UP_LEFT] = { 0, GDK_KEY_KP_Home, KEYCODE_Q },
};

MazeHeading
maze_heading_for_key (guint keyval, guint keycode)
{
  for (MazeHeading heading = 0; heading < MAZE_NO_HEADING; heading++)
    if ((keyval == keys[heading].arrow && keyval != 0) || keyval == keys[heading].keypad
        || keycode == keys[heading].keycode)
      return heading;

  return MAZE_NO_HEADING;
}
