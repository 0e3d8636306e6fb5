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
  guint8 *n_fresh;   /* For each carved cell, how many of its neighbours are fresh. */
  MazeCell *stack;
  guint height;
} Carver;

typedef struct
{
  guint length;
  guint sides[MAZE_MAX_SIDES];
  MazeCell cells[MAZE_MAX_SIDES];
} Choices;

static void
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
}

/* By chance, brings a recent cell back to the top of the stack. */
static void
maybe_branch (Carver *self)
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
    if (self->n_fresh[self->stack[place]] > 0)
      places[n_places++] = place;

  if (n_places == 0)
    return;

  place = places[maze_random_pick (&grower->random, n_places)];
  cell = self->stack[place];
  memmove (&self->stack[place], &self->stack[place + 1], (top - place) * sizeof (MazeCell));
  self->stack[top] = cell;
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

/* Puts a fresh cell on the stack, and returns its side that faces @from. */
static guint
enter (Carver *self, MazeCell cell, MazeCell from)
{
  MazeCell neighbours[MAZE_MAX_SIDES];
  guint n_sides = maze_grid_get_neighbours (self->grower->maze->grid, cell, neighbours);
  guint entrance = ROOT;

  for (guint side = 0; side < n_sides; side++)
    {
      MazeCell neighbour = neighbours[side];

      if (neighbour == from)
        entrance = side;
      if (!maze_grower_may_join (self->grower, cell, neighbour))
        continue;

      if (self->entrances[neighbour] == FRESH)
        self->n_fresh[cell]++;
      else
        self->n_fresh[neighbour]--;
    }

  self->entrances[cell] = (guint8) entrance;
  self->stack[self->height++] = cell;

  return entrance;
}

static void
advance (Carver *self, MazeCell from, guint side, MazeCell to)
{
  Maze *maze = self->grower->maze;
  guint entrance = enter (self, to, from);

  g_assert (side < MAZE_MAX_SIDES && entrance < MAZE_MAX_SIDES);

  maze->open[from] |= 1U << side;
  maze->open[to] |= 1U << entrance;
  maze_grower_record (self->grower, MAZE_GROWTH_CARVE, from, to);
}

static void
empty_stack (Carver *self)
{
  Choices fresh = { 0 };

  while (self->height > 0 && !self->grower->stopped)
    {
      MazeCell cell = self->stack[self->height - 1];
      guint choice;

      if (self->n_fresh[cell] == 0)
        {
          self->height--;
          maze_grower_record (self->grower, MAZE_GROWTH_RETREAT, cell,
                              self->height > 0 ? self->stack[self->height - 1] : cell);
          continue;
        }

      maybe_branch (self);
      cell = self->stack[self->height - 1];
      list_fresh (self, cell, &fresh);
      g_assert (fresh.length > 0);
      choice = choose (self, cell, &fresh);
      advance (self, cell, fresh.sides[choice], fresh.cells[choice]);
    }
}

void
maze_grower_carve (MazeGrower *self)
{
  const Maze *maze = self->maze;
  g_autofree guint8 *entrances = g_new (guint8, maze->grid->n_cells);
  g_autofree guint8 *n_fresh = g_new0 (guint8, maze->grid->n_cells);
  g_autofree MazeCell *stack = g_new (MazeCell, maze->n_inside);
  Carver carver = { self, entrances, n_fresh, stack, 0 };

  memset (entrances, FRESH, maze->grid->n_cells);
  enter (&carver, maze->start, maze->start);
  empty_stack (&carver);

  /* In the neck of a shape, the wall between S and F may be the only way on. */
  if (entrances[maze->finish] == FRESH && !self->stopped)
    {
      advance (&carver, maze->start,
               maze_grid_get_side_towards (maze->grid, maze->start, maze->finish), maze->finish);
      empty_stack (&carver);
    }
}
