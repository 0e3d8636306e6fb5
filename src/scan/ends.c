/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scan/ends.h"

#include "core/grid-picture.h"
#include "core/search.h"
#include "scan/pieces.h"

/* With more gaps than this, nothing says which two are meant. */
#define MAX_GAPS 8

/* A mark that lies outside the maze points to a gap if it is this many corridors from one. */
#define GAP_REACH 4.0

static double
get_distance (const Maze *maze, MazeCell cell, MazePoint point)
{
  return maze_point_distance (maze_grid_get_centre (maze->grid, cell), point);
}

MazeCell
maze_find_nearest_cell (const Maze *maze, MazePoint point)
{
  MazeCell nearest = maze_grid_get_cell_at (maze->grid, point);
  double least = G_MAXDOUBLE;

  if (maze_contains (maze, nearest))
    return nearest;

  if (maze_is_pictured (maze))
    return maze_picture_grid_find_nearest_cell (maze->grid, point);

  for (MazeCell cell = 0; cell < maze->grid->n_cells; cell++)
    if (maze->inside[cell] && get_distance (maze, cell, point) < least)
      {
        least = get_distance (maze, cell, point);
        nearest = cell;
      }

  return nearest;
}

static MazeCell
get_gap (const MazeClues *clues, guint i)
{
  return g_array_index (clues->gaps, MazeCell, i);
}

static MazeCell
place_sign (const Maze *maze, const MazeClues *clues, MazeSign sign)
{
  MazeCell cell = sign.is_found ? maze_find_nearest_cell (maze, sign.centre) : MAZE_NO_CELL;
  double least;

  if (!sign.is_found || maze_grid_get_cell_at (maze->grid, sign.centre) == cell)
    return cell;

  least = MIN (GAP_REACH, get_distance (maze, cell, sign.centre) + 1);
  if (get_distance (maze, cell, sign.centre) > GAP_REACH / 2)
    cell = MAZE_NO_CELL;

  for (guint i = 0; i < clues->gaps->len; i++)
    if (get_distance (maze, get_gap (clues, i), sign.centre) < least)
      {
        cell = get_gap (clues, i);
        least = get_distance (maze, cell, sign.centre);
      }

  return cell;
}

/* The gap that is the longest walk from @from. One that can't be reached will do if it is all that
 * there is, since a maze may have no route. */
static MazeCell
find_far_gap (const Maze *maze, const MazeClues *clues, MazeCell from, guint32 *steps)
{
  g_autoptr (MazeSearch) search = maze_search_new (maze, from, MAZE_NO_CELL);
  MazeCell far = MAZE_NO_CELL;

  *steps = 0;
  for (guint i = 0; i < clues->gaps->len && clues->gaps->len <= MAX_GAPS; i++)
    {
      MazeCell gap = get_gap (clues, i);
      guint32 walk = search->steps[gap] == MAZE_UNREACHED ? 1 : search->steps[gap];

      /* A mark may stand just inside its own gap. */
      if (walk > *steps
          && (clues->gaps->len > 1
              || get_distance (maze, gap, maze_grid_get_centre (maze->grid, from)) > 1.5))
        {
          *steps = walk;
          far = gap;
        }
    }

  return far;
}

static gboolean
comes_before (const Maze *maze, MazeCell a, MazeCell b)
{
  MazePoint one = maze_grid_get_centre (maze->grid, a);
  MazePoint other = maze_grid_get_centre (maze->grid, b);

  /* Mazes are entered from the top or from the left. */
  return fabs (one.y - other.y) >= fabs (one.x - other.x) ? one.y < other.y : one.x < other.x;
}

static void
choose_gaps (const Maze *maze, const MazeClues *clues, MazeCell *start, MazeCell *finish)
{
  guint32 longest = 0;

  if (clues->gaps->len == 1)
    *start = get_gap (clues, 0);

  for (guint i = 0; i + 1 < clues->gaps->len && clues->gaps->len <= MAX_GAPS; i++)
    {
      MazeCell gap = get_gap (clues, i);
      guint32 steps;
      MazeCell far = find_far_gap (maze, clues, gap, &steps);

      if (steps > longest)
        {
          longest = steps;
          *start = comes_before (maze, gap, far) ? gap : far;
          *finish = *start == gap ? far : gap;
        }
    }
}

/* The cell that is the longest walk from @from, or any other if that is walled in. */
static MazeCell
find_far_cell (const Maze *maze, MazeCell from)
{
  g_autoptr (MazeSearch) search = maze_search_new (maze, from, MAZE_NO_CELL);
  MazeCell far = search->order[search->n_reached - 1];

  for (MazeCell cell = 0; far == from; cell++)
    if (maze->inside[cell])
      far = cell;

  return far;
}

static void
choose_far_ends (Maze *maze)
{
  g_autoptr (MazePieces) pieces = maze_pieces_new (maze);
  MazeCell last = maze->grid->n_cells - 1;
  MazeCell one = 0, other = last;

  if (maze->grid->kind != &maze_square_grid || !maze->inside[0] || !maze->inside[last])
    {
      while (pieces->numbers[one] != pieces->largest)
        one++;
      one = find_far_cell (maze, one);
      other = find_far_cell (maze, one);
    }

  maze->start = comes_before (maze, one, other) ? one : other;
  maze->finish = maze->start == one ? other : one;
}

void
maze_place_ends (Maze *maze, const MazeClues *clues, gboolean *has_start, gboolean *has_finish)
{
  MazeCell start = place_sign (maze, clues, clues->start);
  MazeCell finish = place_sign (maze, clues, clues->finish);
  guint32 steps;

  if (start == finish)
    {
      start = finish = MAZE_NO_CELL;
      choose_gaps (maze, clues, &start, &finish);
    }
  else if (finish == MAZE_NO_CELL)
    finish = find_far_gap (maze, clues, start, &steps);
  else if (start == MAZE_NO_CELL)
    start = find_far_gap (maze, clues, finish, &steps);

  *has_start = start != MAZE_NO_CELL;
  *has_finish = finish != MAZE_NO_CELL;

  if (!*has_start && !*has_finish)
    {
      choose_far_ends (maze);
      return;
    }

  maze->start = *has_start ? start : find_far_cell (maze, finish);
  maze->finish = *has_finish ? finish : find_far_cell (maze, start);
}
