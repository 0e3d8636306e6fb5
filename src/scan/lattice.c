/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Across a regular grid, every wall begins at the same point of a cycle and ends at another. So the
 * edges where ink begins are summed as turns of a wheel, and so are those where it ends. At the
 * right frequency each sum points one way, and the two directions give the walls' place and width.
 * This needs no whole number of pixels to a cell, and doesn't miss a line that has no wall. */

#include "scan/lattice.h"

#include "core/recipe.h"

#include <complex.h>

/* Changes of depth up to this are noise. */
#define NOISE 24

/* How many frequencies are tried for each cycle across the maze. */
#define N_STEPS 6

#define MIN_AGREEMENT 0.55

/* Multiples of the right frequency agree as well, so the lowest that comes this near the best wins.
 */
#define NEAR_BEST 0.85

#define MAX_ASPECT 2.5

/* How much ink begins and ends just before each pixel of an axis. */
typedef struct
{
  int first, length;
  double *begins, *ends;
  double total;
} Profile;

typedef struct
{
  double frequency, agreement;
  double complex begins, ends;
} Fit;

static Profile
profile_new (int first, int last)
{
  return (Profile) { first, last - first, g_new0 (double, last - first),
                     g_new0 (double, last - first) };
}

static void
profile_clear (Profile *self)
{
  g_free (self->begins);
  g_free (self->ends);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Profile, profile_clear)

static inline void
add_change (Profile *self, int at, int change)
{
  if (change > NOISE)
    self->begins[at - self->first] += change;
  else if (change < -NOISE)
    self->ends[at - self->first] -= change;
}

/* Takes away what every pixel has, which is noise and lettering. */
static void
level (Profile *self)
{
  double *sides[] = { self->begins, self->ends };

  for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
    {
      double *changes = sides[side];
      double counts[256] = { 0 };
      double greatest = 1, floor_level;

      for (int i = 0; i < self->length; i++)
        greatest = MAX (greatest, changes[i]);
      for (int i = 0; i < self->length; i++)
        counts[(int) (255 * changes[i] / greatest)]++;
      floor_level = maze_find_quantile (counts, 256, 0.3) * greatest / 255;

      for (int i = 0; i < self->length; i++)
        {
          changes[i] = changes[i] > 2 * floor_level ? changes[i] - floor_level : 0;
          self->total += changes[i];
        }
    }
}

/* The box's own edges are left out, since an outline may be of any thickness. */
static void
measure_profiles (const MazeBitmap *depths, MazeBox box, Profile *across, Profile *down)
{
  for (int y = box.top + 1; y < box.bottom; y++)
    {
      const guint8 *row = maze_bitmap_get_row (depths, y);
      const guint8 *above = maze_bitmap_get_row (depths, y - 1);

      for (int x = box.left + 1; x < box.right; x++)
        {
          add_change (across, x, row[x] - row[x - 1]);
          add_change (down, y, row[x] - above[x]);
        }
    }

  level (across);
  level (down);
}

static Fit
try_frequency (const Profile *self, double frequency)
{
  double complex step = cexp (2 * G_PI * I * frequency);
  double x = 1, y = 0;
  Fit fit = { frequency };

  for (int i = 0; i < self->length; i++)
    {
      double next = x * creal (step) - y * cimag (step);

      fit.begins += self->begins[i] * CMPLX (x, y);
      fit.ends += self->ends[i] * CMPLX (x, y);
      y = x * cimag (step) + y * creal (step);
      x = next;
    }

  fit.agreement = (cabs (fit.begins) + cabs (fit.ends)) / self->total;

  return fit;
}

static Fit
refine (const Profile *self, Fit fit, double step)
{
  for (int round = 0; round < 10; round++)
    {
      double middle = fit.frequency;

      step /= 2;
      for (int side = -1; side <= 1; side += 2)
        {
          Fit other = try_frequency (self, MIN (0.5, middle + side * step));

          if (other.agreement > fit.agreement)
            fit = other;
        }
    }

  return fit;
}

static Fit
find_frequency (const Profile *self)
{
  int n_steps = N_STEPS * MIN (self->length, 2 * MAZE_MAX_SIZE + 4) / 2;
  double step = 1.0 / N_STEPS / self->length;
  Fit before = { 0 }, here = { 0 }, chosen = { 0 };

  for (int i = 2 * N_STEPS; i <= n_steps + 1 && chosen.agreement < NEAR_BEST; i++)
    {
      Fit after = i <= n_steps ? try_frequency (self, i * step) : (Fit) { 0 };

      if (before.frequency > 0 && here.agreement >= MAX (before.agreement, after.agreement)
          && here.agreement > MAX (MIN_AGREEMENT, chosen.agreement))
        {
          Fit peak = refine (self, here, step);

          if (peak.agreement * NEAR_BEST > chosen.agreement)
            chosen = peak;
        }

      before = here;
      here = after;
    }

  return chosen;
}

static double
wrap (double value, double period)
{
  return value - period * floor (value / period);
}

/* How thick the walls are if the lattice has lines. Near 0 or the pitch, it may have tiles. */
static double
get_thickness (Fit fit)
{
  return wrap ((carg (fit.ends) - carg (fit.begins)) / (2 * G_PI), 1) / fit.frequency;
}

static gboolean
lay_out_axis (MazeAxis *axis, const Profile *profile, Fit fit, gboolean is_tiled)
{
  double pitch = 1 / fit.frequency;
  double wall = is_tiled ? 0 : get_thickness (fit);
  double phase = carg (fit.begins) / (2 * G_PI) * pitch + wall / 2;

  /* A line counts if the box holds its middle, or nearly. */
  double give = is_tiled ? 0.3 * pitch : 0.25 * (pitch - wall) + 0.25;
  double first = ceil ((-give - phase) / pitch);
  double last = floor ((profile->length + give - phase) / pitch);

  *axis = (MazeAxis) {
    .origin = profile->first + phase + first * pitch,
    .pitch = pitch,
    .wall = wall,
    .slack =
        fit.agreement > 0.999 && pitch < 4 ? 0 : MIN (0.5 + 0.04 * pitch, 0.2 * (pitch - wall)),
    .n_cells = (guint) MAX (0, last - first),
  };

  return axis->n_cells >= 2 && axis->n_cells <= MAZE_MAX_SIZE;
}

/* Lines have a width, which is neither nothing nor the whole pitch. */
static gboolean
looks_tiled (Fit fit)
{
  double pitch = 1 / fit.frequency;
  double wall = get_thickness (fit);

  return MIN (wall, pitch - wall) < 0.4 || wall > 0.92 * pitch;
}

gboolean
maze_lattice_fit (MazeLattice *self, const MazeBitmap *depths, MazeBox box)
{
  g_auto (Profile) across = profile_new (box.left, box.right);
  g_auto (Profile) down = profile_new (box.top, box.bottom);
  Fit x, y;

  measure_profiles (depths, box, &across, &down);
  if (across.total == 0 || down.total == 0)
    return FALSE;

  x = find_frequency (&across);
  y = x.agreement > 0 ? find_frequency (&down) : x;
  if (y.agreement == 0
      || MAX (x.frequency, y.frequency) > MAX_ASPECT * MIN (x.frequency, y.frequency))
    return FALSE;

  self->agreement = MIN (x.agreement, y.agreement);
 self->is_tiled = looks_tiled (x) && looks_tiled (y);

  return lay_out_axis (&self->x, &across, x, self->is_tiled)
         && lay_out_axis (&self->y, &down, y, self->is_tiled);
}

MazeLattice
maze_lattice_of_pixels (MazeBox box)
{
  return (MazeLattice) { { .origin = box.left, .pitch = 1, .n_cells = box.right - box.left },
                         { .origin = box.top, .pitch = 1, .n_cells = box.bottom - box.top },
                         .is_tiled = TRUE, .agreement = 1 };
}
