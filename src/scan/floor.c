/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The outside is what a ball can reach by rolling round the maze. The ball is wider than a
 * corridor, so it can't get in through a gap; and it touches the outline everywhere else, so it
 * leaves no way round. Where the floor meets the outside is a gap. */

#include "scan/floor.h"

#include "scan/likeness.h"

/* In corridor widths. */
#define BALL_RADIUS 2.4
#define SLIT_RADIUS 0.09
#define SPECK_EXTENT 0.25
#define MIN_GAP_RADIUS 0.15
#define MAX_WALL 3.0
#define MIN_EXTENT 3.5

/* A piece of floor that is open to the outside, and less than this share of the largest, is only
 * a dent in the outline. */
#define MIN_PIECE 0.1

/* Walls of this many pixels have been shaded in, and a line this much thinner is only a guide. */
#define SHADED_WALL 10
#define GUIDE_RADIUS 0.16

static void
site_clear (MazeSite *self)
{
  g_clear_pointer (&self->walls, maze_bitmap_free);
  g_clear_pointer (&self->outside, maze_bitmap_free);
  g_clear_pointer (&self->floor, maze_bitmap_free);
  g_clear_pointer (&self->gaps, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MazeSite, site_clear)

static double
get_ball_radius (double corridor)
{
  return BALL_RADIUS * corridor + 1;
}

/* Keeps only the piece that holds the first corner. */
static void
keep_surround (MazeBitmap *bitmap)
{
  g_autoptr (MazeBlobs) pieces = maze_blobs_new (bitmap, TRUE, MAZE_JOIN_SIDES);

  for (gsize i = 0, size = maze_bitmap_get_size (bitmap); i < size; i++)
    bitmap->pixels[i] = pieces->labels[i] == 1;
}

static void
find_outside (MazeSite *self, const guint16 *clearances)
{
  double radius = get_ball_radius (self->corridor);
  gsize size = maze_bitmap_get_size (self->walls);
  guint least = (guint) (radius * MAZE_DISTANCE_UNIT);

  self->outside = maze_bitmap_new (self->walls->width, self->walls->height);
  for (gsize i = 0; i < size; i++)
    self->outside->pixels[i] = clearances[i] > least;
  keep_surround (self->outside);

  /* A little more than the ball, so that no sliver is left along a wall. */
  maze_bitmap_spread (self->outside, TRUE, radius + 1.5);
  for (gsize i = 0; i < size; i++)
    self->outside->pixels[i] &= !self->walls->pixels[i];
  keep_surround (self->outside);
}

static gboolean
is_on_rim (const MazeSite *self, gsize at)
{
  const guint8 *outside = self->outside->pixels + at;

  return self->floor->pixels[at]
         && (outside[-1] || outside[1] || *(outside - self->floor->width)
             || outside[self->floor->width]);
}

static void
drop_scraps (MazeSite *self, const MazeSign *marks)
{
  g_autoptr (MazeBlobs) pieces = maze_blobs_new (self->floor, TRUE, MAZE_JOIN_SIDES);
  g_autofree guint8 *is_scrap = g_new0 (guint8, pieces->n_blobs);
  guint largest = pieces->blobs[maze_blobs_get_largest (pieces)].area;
  gsize size = maze_bitmap_get_size (self->floor);

  for (guint i = 1; i < pieces->n_blobs; i++)
    is_scrap[i] = pieces->blobs[i].area < self->corridor * self->corridor / 2;

  for (gsize i = 0; i < size; i++)
    if (is_on_rim (self, i) && pieces->blobs[pieces->labels[i]].area < MIN_PIECE * largest)
      is_scrap[pieces->labels[i]] = TRUE;

  for (guint i = 0; i < 2; i++)
    {
      int x = (int) marks[i].centre.x - self->box.left, y = (int) marks[i].centre.y - self->box.top;
      guint piece = maze_bitmap_get (self->floor, x, y)
                        ? pieces->labels[(gsize) y * self->floor->width + x]
                        : 0;

      if (marks[i].is_found && pieces->blobs[piece].area > 2 * self->corridor * self->corridor)
        is_scrap[piece] = FALSE;
    }

  for (gsize i = 0; i < size; i++)
    if (is_scrap[pieces->labels[i]])
      self->floor->pixels[i] = FALSE;
}

static void
find_gaps (MazeSite *self, const guint16 *clearances)
{
  g_autoptr (MazeBitmap) rim = maze_bitmap_new (self->floor->width, self->floor->height);
  g_autoptr (MazeBlobs) mouths = NULL;
  g_autofree gsize *middles = NULL;
  gsize size = maze_bitmap_get_size (rim);

  for (gsize i = 0; i < size; i++)
    rim->pixels[i] = is_on_rim (self, i);

  mouths = maze_blobs_new (rim, TRUE, MAZE_JOIN_CORNERS);
  middles = g_new0 (gsize, mouths->n_blobs);
  for (gsize i = 0; i < size; i++)
    if (rim->pixels[i]
        && (middles[mouths->labels[i]] == 0
            || clearances[i] > clearances[middles[mouths->labels[i]]]))
      middles[mouths->labels[i]] = i;

  self->gaps = g_array_new (FALSE, FALSE, sizeof (MazePoint));
  for (guint i = 1; i < mouths->n_blobs; i++)
    {
      int x = self->box.left + (int) (middles[i] % rim->width);
      int y = self->box.top + (int) (middles[i] / rim->width);
      MazePoint middle = { x + 0.5, y + 0.5 };

      self->gap_length += mouths->blobs[i].area;
      if (clearances[middles[i]] >= MIN_GAP_RADIUS * self->corridor * MAZE_DISTANCE_UNIT)
        g_array_append_val (self->gaps, middle);
    }
}

/* Works out the rest of the site from its walls. */
static void
lay_floor (MazeSite *self, const MazeSign *marks)
{
  g_autofree guint16 *clearances = maze_measure_distances (self->walls, TRUE);
  gsize size = maze_bitmap_get_size (self->walls);

  find_outside (self, clearances);

  self->floor = maze_bitmap_new (self->walls->width, self->walls->height);
  for (gsize i = 0; i < size; i++)
    self->floor->pixels[i] = !self->walls->pixels[i] && !self->outside->pixels[i];

  drop_scraps (self, marks);
  find_gaps (self, clearances);
}

/* Where a hand left two strokes not quite meeting, they are meant to. */
static void
close_slits (MazeBitmap *walls, double radius)
{
  if (radius < 1.5)
    return;

  maze_bitmap_spread (walls, TRUE, radius);
  maze_bitmap_spread (walls, FALSE, radius);
}

/* Someone who shades in thick walls may have ruled a border first, which runs across the gaps. */
static void
look_behind_guides (MazeSite *self, guint wall, const MazeSign *marks)
{
  g_auto (MazeSite) other = { self->box, self->corridor, maze_bitmap_copy (self->walls) };
  g_autoptr (MazeBitmap) near = maze_bitmap_copy (self->outside);
  gsize size = maze_bitmap_get_size (near);

  maze_bitmap_spread (other.walls, FALSE, GUIDE_RADIUS * wall);
  maze_bitmap_spread (other.walls, TRUE, GUIDE_RADIUS * wall);
  maze_bitmap_spread (near, TRUE, wall);
  for (gsize i = 0; i < size; i++)
    if (!near->pixels[i])
      other.walls->pixels[i] = self->walls->pixels[i];

  lay_floor (&other, marks);
  if (other.gaps->len > self->gaps->len && other.gaps->len <= 3)
    {
      MazeSite old = *self;

      *self = other;
      other = old;
    }
}

static gboolean
is_obstacle (const MazeBlob *blob, double corridor, const MazeSign *marks)
{
  /* What is left of a mark is its fringe, or the letter on it. */
  for (guint i = 0; i < 2; i++)
    if (marks[i].is_found && maze_point_distance (marks[i].centre, blob->centre) < corridor / 2
        && maze_box_get_extent (blob->box) < corridor)
      return FALSE;

  return maze_box_get_extent (blob->box) > SPECK_EXTENT * corridor;
}

/* Ink that stands loose in the maze is in the way too. */
static MazeBitmap *
make_bitmap (const MazeSite *self, const MazeBitmap *ink, const MazeBitmap *walls,
             const MazeSign *marks)
{
  g_autoptr (MazeBlobs) blobs = maze_blobs_new (ink, TRUE, MAZE_JOIN_CORNERS);
  MazeBox whole = { -self->box.left, -self->box.top, (int) ink->width - self->box.left,
                    (int) ink->height - self->box.top };
  MazeBitmap *bitmap = maze_bitmap_crop (self->floor, whole);

  for (gsize i = 0, size = maze_bitmap_get_size (ink); i < size; i++)
    if (ink->pixels[i] && bitmap->pixels[i] && !walls->pixels[i]
        && is_obstacle (&blobs->blobs[blobs->labels[i]], self->corridor, marks))
      bitmap->pixels[i] = FALSE;

  return bitmap;
}

MazeFloor *
maze_floor_find (const MazeBitmap *depths, const MazeBitmap *ink, const MazeBody *body,
                 const MazeSign *marks)
{
  g_auto (MazeSite) site = { maze_box_grow (body->box, (int) get_ball_radius (body->corridor) + 3),
                             body->corridor };
  g_autoptr (MazeBitmap) part = NULL;
  MazeFloor *self;
  double likeness;

  if (body->wall > MAX_WALL * body->corridor
      || maze_box_get_extent (body->box) < MIN_EXTENT * body->corridor)
    return NULL;

  part = maze_bitmap_crop (depths, site.box);
  site.walls = maze_bitmap_crop (body->walls, site.box);
  close_slits (site.walls, SLIT_RADIUS * body->corridor);
  lay_floor (&site, marks);

  if (site.gaps->len < 2 && body->wall >= SHADED_WALL && !(marks[0].is_found && marks[1].is_found))
    look_behind_guides (&site, body->wall, marks);

  likeness = maze_site_rate (&site, part);
  if (likeness == 0)
    return NULL;

  self = g_new (MazeFloor, 1);
  self->bitmap = make_bitmap (&site, ink, body->walls, marks);
  self->gaps = g_steal_pointer (&site.gaps);
  self->likeness = likeness;

  return self;
}

void
maze_floor_free (MazeFloor *self)
{
  maze_bitmap_free (self->bitmap);
  g_array_unref (self->gaps);
  g_free (self);
}
