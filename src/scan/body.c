/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Walls are long, so the blob with the longest edge is part of the maze unless it is a frame. The
 * body grows from that blob by taking in the long ones that run beside it. */

#include "scan/body.h"

#define MIN_EXTENT 5
#define MAX_WIDTH 512
#define MAX_FRAMES 4

/* A blob joins the body if this much of it lies within reach. */
#define MIN_SHARE_NEAR 0.1

typedef enum
{
  LOOSE,
  FRAME,
  WALL,
} Role;

typedef struct
{
  const MazeBitmap *ink;
  const MazeBlobs *blobs;
  guint8 *roles;
} Search;

static gboolean
encloses (MazeBox outer, MazeBox inner)
{
  return outer.left < inner.left && outer.top < inner.top && outer.right > inner.right
         && outer.bottom > inner.bottom;
}

/* The loose blob with the longest edge, of those that @box encloses. */
static guint
find_longest (const Search *self, MazeBox box)
{
  const MazeBlob *blobs = self->blobs->blobs;
  guint longest = 0;

  for (guint i = 1; i < self->blobs->n_blobs; i++)
    if (self->roles[i] == LOOSE && blobs[i].edge > blobs[longest].edge
        && encloses (box, blobs[i].box))
      longest = i;

  return longest;
}

/* For each blob, how many of its pixels lie in @box. */
static guint *
count_within (const Search *self, MazeBox box)
{
  guint *counts = g_new0 (guint, self->blobs->n_blobs);

  box = maze_box_intersect (box, maze_bitmap_get_box (self->ink));
  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++)
      {
        guint32 label = self->blobs->labels[(gsize) y * self->ink->width + x];

        if (label != 0)
          counts[label]++;
      }

  return counts;
}

/* A frame, or the table under the page, goes round something large and keeps clear of it. */
static gboolean
is_frame (const Search *self, guint number)
{
  const MazeBlob *outer = &self->blobs->blobs[number];
  const MazeBlob *inner = &self->blobs->blobs[find_longest (self, outer->box)];
  gboolean is_at_rim = !encloses (maze_bitmap_get_box (self->ink), outer->box);
  g_autofree guint *counts = NULL;

  if (maze_box_get_area (inner->box) < 0.05 * maze_box_get_area (outer->box)
      || inner->edge < (is_at_rim ? 0.05 : 0.3) * outer->edge)
    return FALSE;

  counts = count_within (self, inner->box);

  return counts[number] == 0;
}

static guint
find_seed (Search *self)
{
  MazeBox everything = maze_box_grow (maze_bitmap_get_box (self->ink), 1);
  guint seed = find_longest (self, everything);

  for (guint i = 0; i < MAX_FRAMES && seed != 0 && is_frame (self, seed); i++)
    {
      self->roles[seed] = FRAME;
      seed = find_longest (self, self->blobs->blobs[seed].box);
    }

  return seed;
}

/* The usual width of what lies between the pixels that equal @value. */
static guint
measure_width (const MazeBitmap *bitmap, MazeBox box, guint8 value)
{
  g_autoptr (MazeBitmap) part = maze_bitmap_crop (bitmap, maze_box_grow (box, 1));
  g_autofree guint16 *distances = maze_measure_distances (part, value);
  double counts[MAX_WIDTH] = { 0 };

  maze_count_widths (distances, part->width, maze_bitmap_get_box (part), counts, MAX_WIDTH);

  /* Rooms and solid areas are far from rare, so it is a little under the median. */
  return MAX (1, maze_find_quantile (counts, MAX_WIDTH, 0.4));
}

/* Returns whether the box grew. */
static gboolean
take_neighbours (Search *self, MazeBody *body)
{
  int reach = (int) (1.6 * body->corridor + body->wall);
  g_autofree guint *counts = count_within (self, maze_box_grow (body->box, reach));
  double shortest = MAX (2.5 * body->corridor, 0.12 * maze_box_get_extent (body->box));
  MazeBox old = body->box;

  for (guint i = 1; i < self->blobs->n_blobs; i++)
    {
      const MazeBlob *blob = &self->blobs->blobs[i];

      if (self->roles[i] != LOOSE || maze_box_get_extent (blob->box) < shortest
          || counts[i] < MIN_SHARE_NEAR * blob->area)
        continue;

      /* A maze's outline has gaps, or it would be joined to the walls inside. */
      self->roles[i] = encloses (blob->box, body->box) && is_frame (self, i) ? FRAME : WALL;
      if (self->roles[i] == WALL)
        body->box = maze_box_union (body->box, blob->box);
    }

  return maze_box_get_area (body->box) > maze_box_get_area (old);
}

MazeBody *
maze_body_find (const MazeBitmap *ink)
{
  g_autoptr (MazeBlobs) blobs = maze_blobs_new (ink, TRUE, MAZE_JOIN_CORNERS);
  g_autofree guint8 *roles = g_new0 (guint8, blobs->n_blobs);
  Search search = { ink, blobs, roles };
  guint seed = find_seed (&search);
  gsize size = maze_bitmap_get_size (ink);
  MazeBody *self;

  if (maze_box_get_extent (blobs->blobs[seed].box) < MIN_EXTENT)
    return NULL;

  self = g_new0 (MazeBody, 1);
  self->box = blobs->blobs[seed].box;
  self->walls = maze_bitmap_new (ink->width, ink->height);

  for (gsize i = 0; i < size; i++)
    self->walls->pixels[i] = maze_box_get_extent (blobs->blobs[blobs->labels[i]].box)
                             > maze_box_get_extent (self->box) / 16;
  self->corridor = measure_width (self->walls, self->box, TRUE);
  self->wall = measure_width (self->walls, self->box, FALSE);

  roles[seed] = WALL;
  for (guint round = 0; round < 32 && take_neighbours (&search, self); round++)
    continue;

  for (gsize i = 0; i < size; i++)
    self->walls->pixels[i] = roles[blobs->labels[i]] == WALL;

  return self;
}

void
maze_body_free (MazeBody *self)
{
  maze_bitmap_free (self->walls);
  g_free (self);
}
