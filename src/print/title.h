/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* In characters. Any longer would be too small to read. */
#define MAZE_MAX_TITLE_LENGTH 200

/* @text as one line that any format can hold, or NULL if it is NULL or blank. */
char *maze_title_tidy (const char *text);

/* A sentence that says what will go wrong with @text on the page, or NULL. */
const char *maze_title_get_warning (const char *text);
