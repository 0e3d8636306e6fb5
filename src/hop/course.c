/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hop/course.h"

/* Nothing reaches further than this from its home, up or down. */
#define MARGIN 50

/* Between the side of the field and a ledge. */
#define WALL_GAP 8

/* A bounce takes the bunny's feet 103 up, and its head 30 more. A snail is at least this far above
 * the ledge at which its lane begins, so that no bounce from outside the lane can touch it. */
#define SNAIL_RISE 105

/* Between a snail's ledge and the lane: enough for a bunny that hangs over the end of a ledge. */
#define SNAIL_GAP 26
#define NARROWEST_LANE 130

/* With SNAIL_RISE, this is more than a carrot's jump. */
#define CALM_AFTER_CARROT 300

/* So that no lane crosses a floor. */
#define CALM_BEFORE_FLOOR 260

typedef struct
{
  double width;
  double least_rise, most_rise; /* From one ledge to the next. */
  double shift;                 /* The most from the home of one to that of the next, sideways. */
  double moving_share, speed;
  double snail_share; /* Of the ledges at which a lane could begin. */
  double carrot_gap;
} Level;

static const Level levels[MAZE_HOP_N_LEVELS] = {
  { 108, 48, 64, 125, 0.00, 0.0, 0.00, 650 },  { 96, 52, 70, 130, 0.15, 0.7, 0.20, 750 },
  { 86, 56, 76, 135, 0.25, 0.8, 0.30, 850 },   { 78, 60, 80, 140, 0.35, 0.9, 0.40, 950 },
  { 71, 63, 84, 140, 0.42, 1.0, 0.50, 1050 },  { 65, 66, 86, 140, 0.50, 1.1, 0.60, 1150 },
  { 59, 68, 88, 140, 0.56, 1.25, 0.70, 1250 }, { 54, 70, 90, 140, 0.62, 1.4, 0.80, 1400 },
  { 49, 72, 91, 140, 0.68, 1.55, 0.90, 1550 }, { 44, 74, 92, 140, 0.75, 1.7, 1.00, 1700 },
};

static const MazeRect whole_width = { WALL_GAP, 0, MAZE_HOP_WIDTH - WALL_GAP, 0 };

guint
maze_hop_get_level (double y)
{
  return 1 + (guint) CLAMP (-y / MAZE_HOP_LEVEL_HEIGHT, 0, MAZE_HOP_N_LEVELS - 1);
}

MazePoint
maze_hop_thing_locate (const MazeHopThing *self, double time)
{
  if (self->sway == 0)
    return self->home;

  return (MazePoint) {
    self->home.x + self->sway * sin (self->phase + time * self->speed / self->sway), self->home.y
  };
}

static double
draw (MazeRandom *random, double least, double most)
{
  return least + (most - least) * maze_random_draw (random);
}

static MazeHopThing
add (MazeHopCourse *self, MazeHopThing thing)
{
  thing.id = ++self->n_made;
  g_array_append_val (self->things, thing);

  return thing;
}

/* From its home to the furthest that either end goes. */
static double
get_extent (const MazeHopThing *thing)
{
  return thing->size / 2 + thing->sway;
}

static double
get_rise_to_floor (const MazeHopCourse *self)
{
  guint level = maze_hop_get_level (self->top.home.y);

  return level < MAZE_HOP_N_LEVELS ? self->top.home.y + level * MAZE_HOP_LEVEL_HEIGHT : G_MAXDOUBLE;
}

static void
add_floor (MazeHopCourse *self, double y)
{
  self->top =
      add (self, (MazeHopThing) { MAZE_HOP_LEDGE, 0, { MAZE_HOP_WIDTH / 2, y }, MAZE_HOP_WIDTH });
}

/* The further of two tries, so that the route zigzags and standing still seldom gets far. */
static double
choose_x (MazeHopCourse *self, const Level *level, double extent)
{
  double from = self->top.home.x;
  double least = MAX (self->lane.left + extent, from - level->shift);
  double most = MIN (self->lane.right - extent, from + level->shift);
  double first = draw (&self->random, least, most), second = draw (&self->random, least, most);

  return fabs (first - from) > fabs (second - from) ? first : second;
}

static void
add_ledge (MazeHopCourse *self, const Level *level, double rise)
{
  double room = self->lane.right - self->lane.left;
  MazeHopThing ledge = { MAZE_HOP_LEDGE, .size = level->width * draw (&self->random, 0.85, 1.2) };

  if (maze_random_draw (&self->random) < level->moving_share)
    {
      ledge.sway = fmin (draw (&self->random, 30, 65), (room - ledge.size) / 2);
      ledge.speed = level->speed * draw (&self->random, 0.8, 1.2);
      ledge.phase = draw (&self->random, 0, 2 * G_PI);
    }

  ledge.home = (MazePoint) { choose_x (self, level, get_extent (&ledge)), self->top.home.y - rise };
  self->top = add (self, ledge);
}

/* Beside the route, so that it is a choice. */
static void
add_carrot (MazeHopCourse *self, const Level *level)
{
  double side = self->top.home.x < MAZE_HOP_WIDTH / 2 ? 1 : -1;
  double x = self->top.home.x + side * (get_extent (&self->top) + draw (&self->random, 22, 50));
  double size = draw (&self->random, 28, 36);

  self->last_carrot = self->top.home.y - 8;
  self->next_carrot = self->last_carrot - level->carrot_gap * draw (&self->random, 0.75, 1.25);
  add (self, (MazeHopThing) { MAZE_HOP_CARROT, 0, { x, self->last_carrot }, size });
}

/* On a ledge of its own, as close beside the route as is safe. The route then keeps to the lane
 * that is left, until it is past. */
static void
add_snail (MazeHopCourse *self)
{
  double side = self->top.home.x < MAZE_HOP_WIDTH / 2 ? 1 : -1;
  double wall = side > 0 ? whole_width.left : whole_width.right;
  double lane = fmax (fabs (self->top.home.x - wall) + get_extent (&self->top), NARROWEST_LANE);
  MazeHopThing ledge = { MAZE_HOP_LEDGE, .size = draw (&self->random, 62, 84) };
  MazeHopThing snail = { MAZE_HOP_SNAIL, .size = draw (&self->random, 30, 40) };
  double spare = whole_width.right - whole_width.left - lane - SNAIL_GAP - ledge.size;

  if (spare < 0)
    return;

  lane += draw (&self->random, 0, spare);
  ledge.home.x = wall + side * (lane + SNAIL_GAP + ledge.size / 2);
  ledge.home.y = self->top.home.y - SNAIL_RISE - draw (&self->random, 0, 25);
  snail.home = (MazePoint) { ledge.home.x, ledge.home.y - snail.size * 0.37 };
  snail.sway = (ledge.size - snail.size) / 2;
  snail.speed = draw (&self->random, 0.2, 0.4);
  snail.phase = draw (&self->random, 0, 2 * G_PI);
  add (self, ledge);
  add (self, snail);

  self->lane.left = fmin (wall, wall + side * lane);
  self->lane.right = fmax (wall, wall + side * lane);
  self->lane.top = ledge.home.y - snail.size;
}

static void
extend_route (MazeHopCourse *self)
{
  guint number = maze_hop_get_level (self->top.home.y);
  const Level *level = &levels[number - 1];
  double to_floor = get_rise_to_floor (self);

  if (to_floor <= level->most_rise)
    {
      add_floor (self, number * -MAZE_HOP_LEVEL_HEIGHT);
      return;
    }

  add_ledge (self, level,
             to_floor <= 2 * level->most_rise
                 ? to_floor / 2
                 : draw (&self->random, level->least_rise, level->most_rise));
  if (self->top.home.y > self->lane.top)
    return;

  self->lane = whole_width;
  if (self->top.home.y < self->next_carrot)
    add_carrot (self, level);
  else if (self->top.home.y < self->last_carrot - CALM_AFTER_CARROT
           && get_rise_to_floor (self) > CALM_BEFORE_FLOOR
           && maze_random_draw (&self->random) < level->snail_share)
    add_snail (self);
}

/* They have a generator of their own, since how they fall among the ledges depends on the play. */
static void
add_cloud (MazeHopCourse *self)
{
  MazeHopThing cloud = { MAZE_HOP_CLOUD, .home.y = self->next_cloud, .sway = 30, .speed = 0.1 };

  cloud.home.x = draw (&self->cloud_random, 20, MAZE_HOP_WIDTH - 20);
  cloud.size = draw (&self->cloud_random, 70, 140);
  cloud.phase = draw (&self->cloud_random, 0, 2 * G_PI);
  self->next_cloud -= draw (&self->cloud_random, 80, 150);
  add (self, cloud);
}

void
maze_hop_course_scroll (MazeHopCourse *self, double view_top)
{
  double cloud_top = view_top * MAZE_HOP_CLOUD_DEPTH;

  while (self->top.home.y > view_top - MARGIN)
    extend_route (self);
  while (self->next_cloud > cloud_top - MARGIN)
    add_cloud (self);

  for (guint i = self->things->len; i-- > 0;)
    {
      const MazeHopThing *thing = maze_hop_course_get (self, i);
      double top = thing->kind == MAZE_HOP_CLOUD ? cloud_top : view_top;

      if (thing->home.y > top + MAZE_HOP_HEIGHT + MARGIN)
        g_array_remove_index (self->things, i);
    }
}

void
maze_hop_course_init (MazeHopCourse *self, guint32 seed)
{
  *self = (MazeHopCourse) {
    .things = g_array_new (FALSE, FALSE, sizeof (MazeHopThing)),
    .random = { seed },
    .cloud_random = { ~seed },
    .lane = whole_width,
    .next_carrot = -300,
    .next_cloud = 100,
  };
  add_floor (self, 0);
}

void
maze_hop_course_clear (MazeHopCourse *self)
{
  g_clear_pointer (&self->things, g_array_unref);
}
