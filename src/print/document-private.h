/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "print/document.h"

/* A page has a header, and below it a table of slots. A slot holds a heading, a maze and its code.
 *
 *            Title
 *   Name _______  Date ____
 *     Maze 1      Maze 2
 *    +------+    +------+
 *    +------+    +------+
 *      code        code
 */

/* In points, on paper of full size. */
#define MAZE_PAGE_TITLE_HEIGHT 34
#define MAZE_PAGE_NAME_LINE_HEIGHT 34
#define MAZE_PAGE_HEADING_HEIGHT 18
#define MAZE_PAGE_CODE_HEIGHT 14
#define MAZE_PAGE_GAP 14
#define MAZE_PAGE_OUTLINE_ROOM 4.5

struct MazeDocument
{
  GPtrArray *puzzles;
  char *title;
  MazeDocumentStyle style; /* Its title is the one above. */
  MazePaper paper;

  double unit;      /* What the lengths above are multiplied by. */
  MazeRect *bounds; /* For each puzzle. */
  guint columns;    /* Of slots. */
};

MazeRect maze_document_get_printable_area (const MazeDocument *self);
double maze_document_get_heading_height (const MazeDocument *self);

/* Not counting answers at the back. */
guint maze_document_count_maze_pages (const MazeDocument *self);

/* For the puzzle at @index: its slot, and the points to a cell at which it fills that. */
MazeRect maze_document_get_slot (const MazeDocument *self, guint index);
double maze_document_get_scale (const MazeDocument *self, guint index);
