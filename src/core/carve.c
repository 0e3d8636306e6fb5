/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The backtracker: go deep into fresh cells, and back out where there are none. */

#include "core/grower.h"

/* How many cells under the top of the stack a branch may sprout from. */
#define BRANCH_REACH 6

/* Values of Carver.entrances, besides a side. */
#define FRESH 0xFE
#define ROOT MAZE_NO_SIDE

static const double straight_weights[] = { 6, 2.5, 1, 0.4, 0.12 };
static const double branch_chances[] = { 0, 0.08, 0.2, 0.4, 0.65 };

typedef struct
{
  MazeGrower *grower;
  guint8 *entrances; /* For each cell, the side by which the carve came in. */
  MazeCell *stack;
  guint height;
} Carver;

typedef struct
{
  guint length;
  guint sides[MAZE_MAX_SIDES];
  MazeCell cells[MAZE_MAX_SIDES];
} Choices;

static gboolean
list_fresh (const Carver *self, MazeCell cell, Choices *fresh)
{
  MazeCell neighbours[MAZE_MAX_SIDES];
  guint n_sides = maze_grid_get_neighbours (self->grower->maze->grid, cell, neighbours);

  fresh->length = 0;
  for (guint side = 0; side < n_sides; side++)
    if (maze_grower_may_join (self->grower, cell, neighbours[side])
        && self->entrances[neighbours[side]] == FRESH)
      {
        fresh->sides[fresh->length] = side;
        fresh->cells[fresh->length++] = neighbours[side];
      }

  return fresh->length > 0;
}

/* By chance, brings a recent cell back to the top of the stack, and lists its choices. */
static void
maybe_branch (Carver *self, Choices *fresh)
{
  MazeGrower *grower = self->grower;
  guint top = self->height - 1;
  guint places[BRANCH_REACH];
  guint n_places = 0;
  guint place;
  MazeCell cell;

  if (grower->dials.branches == 0 || top == 0
      || maze_random_draw (&grower->random) >= branch_chances[grower->dials.branches])
    return;

  for (place = top - MIN (top, BRANCH_REACH); place < top; place++)
    {
      Choices choices;

      if (list_fresh (self, self->stack[place], &choices))
        places[n_places++] = place;
    }

  if (n_places == 0)
    return;

  place = places[maze_random_pick (&grower->random, n_places)];
  cell = self->stack[place];
  memmove (&self->stack[place], &self->stack[place + 1], (top - place) * sizeof (MazeCell));
  self->stack[top] = cell;
  list_fresh (self, cell, fresh);
}

static guint
choose (Carver *self, MazeCell cell, const Choices *fresh)
{
  const MazeGrid *grid = self->grower->maze->grid;
  guint entrance = self->entrances[cell];
  guint straight =
      entrance == ROOT ? MAZE_NO_SIDE : grid->kind->get_opposite_side (grid, cell, entrance);
  double weights[MAZE_MAX_SIDES];

  /* Volatile rounds each result to a double, so no compiler can fuse or reorder the sums. */
  volatile double left = 0;

  for (guint i = 0; i < fresh->length; i++)
    {
      weights[i] = fresh->sides[i] == straight ? straight_weights[self->grower->dials.twisty] : 1;
      left += weights[i];
    }

  left *= maze_random_draw (&self->grower->random);

  for (guint i = 0; i + 1 < fresh->length; i++)
    {
      left -= weights[i];
      if (left < 0)
        return i;
    }

  return fresh->length - 1;
}

static void
advance (Carver *self, MazeCell from, guint side, MazeCell to)
{
  Maze *maze = self->grower->maze;
  guint entrance = maze_grid_get_side_towards (maze->grid, to, from);

  g_assert (side < MAZE_MAX_SIDES && entrance < MAZE_MAX_SIDES);

  maze->open[from] |= 1U << side;
  maze->open[to] |= 1U << entrance;
  self->entrances[to] = (guint8) entrance;
  self->stack[self->height++] = to;
  maze_grower_record (self->grower, MAZE_GROWTH_CARVE, from, to);
}

static void
empty_stack (Carver *self)
{
  while (self->height > 0)
    {
      MazeCell cell = self->stack[self->height - 1];
      Choices fresh;
      guint choice;

      if (!list_fresh (self, cell, &fresh))
        {
          self->height--;
          maze_grower_record (self->grower, MAZE_GROWTH_RETREAT, cell,
                              self->height > 0 ? self->stack[self->height - 1] : cell);
          continue;
        }

      maybe_branch (self, &fresh);
      cell = self->stack[self->height - 1];
      choice = choose (self, cell, &fresh);
      advance (self, cell, fresh.sides[choice], fresh.cells[choice]);
    }
}

void
maze_grower_carve (MazeGrower *self)
{
  const Maze *maze = self->maze;
  g_autofree guint8 *entrances = g_new (guint8, maze->grid->n_cells);
  g_autofree MazeCell *stack = g_new (MazeCell, maze->n_inside);
  Carver carver = { self, entrances, stack, 0 };

  memset (entrances, FRESH, maze->grid->n_cells);
  entrances[maze->start] = ROOT;
  stack[carver.height++] = maze->start;
  empty_stack (&carver);

  /* In the neck of a shape, the wall between S and F may be the only way on. */
  if (entrances[maze->finish] == FRESH)
    {
      advance (&carver, maze->start,
               maze_grid_get_side_towards (maze->grid, maze->start, maze->finish), maze->finish);
      empty_stack (&carver);
    }
}
