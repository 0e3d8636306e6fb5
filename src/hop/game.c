/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hop/game.h"

/* To snails and carrots the bunny is a ball above its feet. Its ears don't count. */
#define BODY_RADIUS 15

/* How far past the end of a ledge its middle may be. */
#define FOOTHOLD 13

/* As shares of their sizes. Both err on the player's side. */
#define SNAIL_RADIUS 0.3
#define CARROT_RADIUS 0.55

#define KEY_ACCELERATION 0.7
#define KEY_BRAKING 1.1

/* Each step closes this share of the way to a pointer. */
#define AIM_GAIN 0.3
#define AIM_SPEED 8.0

/* The view eases upwards to keep this much above the bunny. */
#define HEADROOM 250
#define VIEW_GAIN 0.16

#define GROUND_DEPTH 56
#define TUMBLE_SPEED (-5.0)

/* How far below the view the feet are when the game is lost, and when it is over. */
#define LOST_DEPTH 30
#define OVER_DEPTH 320

MazeHopGame *
maze_hop_game_new (guint32 seed)
{
  MazeHopGame *self = g_new0 (MazeHopGame, 1);

  self->pose.feet.x = MAZE_HOP_WIDTH / 2;
  self->pose.view_top = GROUND_DEPTH - MAZE_HOP_HEIGHT;
  self->last_pose = self->pose;
  maze_hop_course_init (&self->course, seed);
  maze_hop_course_scroll (&self->course, self->pose.view_top);

  return self;
}

void
maze_hop_game_free (MazeHopGame *self)
{
  maze_hop_course_clear (&self->course);
  g_free (self);
}

guint
maze_hop_game_get_score (const MazeHopGame *self)
{
  return (guint) (self->height / MAZE_HOP_HEIGHT_PER_POINT)
         + self->n_carrots * MAZE_HOP_CARROT_POINTS;
}

guint
maze_hop_game_get_level (const MazeHopGame *self)
{
  return maze_hop_get_level (-self->height);
}

static double
get_depth (const MazeHopGame *self, double y)
{
  return y - self->pose.view_top - MAZE_HOP_HEIGHT;
}

gboolean
maze_hop_game_is_over (const MazeHopGame *self)
{
  return get_depth (self, self->pose.feet.y) > OVER_DEPTH;
}

static MazeHopMark
report (MazeHopGame *self, MazeHopNews news, guint thing, MazePoint point)
{
  self->news |= news;

  return (MazeHopMark) { self->n_steps, thing, point };
}

static double
get_steered_speed (const MazeHopGame *self)
{
  double speed = self->pose.speed.x;
  double wanted = self->steering.direction * MAZE_HOP_KEY_SPEED;
  double change = wanted * speed > 0 || speed == 0 ? KEY_ACCELERATION : KEY_BRAKING;

  if (self->steering.aims)
    return CLAMP ((self->steering.x - self->pose.feet.x) * AIM_GAIN, -AIM_SPEED, AIM_SPEED);

  return CLAMP (wanted, speed - change, speed + change);
}

static void
move (MazeHopPose *pose)
{
  double x = CLAMP (pose->feet.x + pose->speed.x, BODY_RADIUS, MAZE_HOP_WIDTH - BODY_RADIUS);

  pose->speed.x = x - pose->feet.x;
  pose->speed.y += MAZE_HOP_GRAVITY;
  pose->feet = (MazePoint) { x, pose->feet.y + pose->speed.y };
}

/* It looks along the whole of the step's path, so no fall is too fast to be caught. */
static void
land (MazeHopGame *self)
{
  MazePoint from = self->last_pose.feet, to = self->pose.feet;

  for (guint i = 0; i < self->course.things->len && to.y > from.y; i++)
    {
      const MazeHopThing *ledge = maze_hop_course_get (&self->course, i);
      double y = ledge->home.y, share = (y - from.y) / (to.y - from.y);
      MazePoint point = { maze_point_between (from, to, share).x, y };

      if (ledge->kind != MAZE_HOP_LEDGE || y < from.y || y > self->pose.feet.y
          || get_depth (self, y) > 0
          || fabs (point.x - maze_hop_thing_locate (ledge, self->n_steps - 1 + share).x)
                 > ledge->size / 2 + FOOTHOLD)
        continue;

      self->pose.feet.y = y;
      self->pose.speed.y = MAZE_HOP_BOUNCE_SPEED;
      self->bounce = report (self, MAZE_HOP_BOUNCED, ledge->id, point);
    }
}

static gboolean
touches (const MazeHopGame *self, const MazeHopThing *thing, double radius)
{
  MazePoint point = maze_hop_thing_locate (thing, self->n_steps);

  point.y += BODY_RADIUS;

  return get_depth (self, thing->home.y) < 0
         && maze_point_distance (
                maze_segment_get_nearest (self->last_pose.feet, self->pose.feet, point), point)
                < BODY_RADIUS + radius * thing->size;
}

static void
meet_things (MazeHopGame *self)
{
  for (guint i = self->course.things->len; i-- > 0;)
    {
      const MazeHopThing *thing = maze_hop_course_get (&self->course, i);

      if (thing->kind == MAZE_HOP_SNAIL && touches (self, thing, SNAIL_RADIUS))
        {
          self->pose.speed = (MazePoint) { -self->pose.speed.x / 3, TUMBLE_SPEED };
          self->loss = report (self, MAZE_HOP_LOST, thing->id, self->pose.feet);
        }
      else if (thing->kind == MAZE_HOP_CARROT && touches (self, thing, CARROT_RADIUS))
        {
          self->n_carrots++;
          self->pose.speed.y = MAZE_HOP_CARROT_SPEED;
          self->meal = report (self, MAZE_HOP_ATE, thing->id, thing->home);
          g_array_remove_index (self->course.things, i);
        }
    }
}

static void
follow_bunny (MazeHopGame *self)
{
  MazeHopPose *pose = &self->pose;
  guint level = maze_hop_game_get_level (self);

  self->height = MAX (self->height, -pose->feet.y);
  if (maze_hop_game_get_level (self) > level)
    self->promotion = report (self, MAZE_HOP_REACHED_LEVEL, 0, pose->feet);

  pose->view_top += MIN (-self->height - HEADROOM - pose->view_top, 0) * VIEW_GAIN;
  maze_hop_course_scroll (&self->course, pose->view_top);

  if (get_depth (self, pose->feet.y) > LOST_DEPTH)
    self->loss = report (self, MAZE_HOP_LOST, 0, pose->feet);
}

void
maze_hop_game_step (MazeHopGame *self)
{
  self->last_pose = self->pose;
  self->n_steps++;

  if (self->loss.step > 0)
    {
      move (&self->pose);
      return;
    }

  self->pose.speed.x = get_steered_speed (self);
  move (&self->pose);
  land (self);
  meet_things (self);
  follow_bunny (self);
}
