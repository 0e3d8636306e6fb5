/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hop/pace.h"

#define N_SEEDS 300
#define STEPS_PER_MINUTE (60 * MAZE_HOP_STEPS_PER_SECOND)

/* A player who heads for the next ledge up that has no snail, or waits if that is too far off. */
typedef struct
{
  gboolean uses_keys;
  MazeHopThing target;
  double landing; /* The step at which it gets there. */
} Bot;

static gboolean
has_snail (const MazeHopGame *game, const MazeHopThing *ledge)
{
  for (guint i = 0; i < game->course.things->len; i++)
    {
      const MazeHopThing *thing = maze_hop_course_get (&game->course, i);

      if (thing->kind == MAZE_HOP_SNAIL && thing->home.x == ledge->home.x)
        return TRUE;
    }

  return FALSE;
}

/* Of the ledges from @from_y up, takes the first or the last that it can get to. */
static gboolean
choose (Bot *self, const MazeHopGame *game, double from_y, gboolean takes_first)
{
  double speed = game->pose.speed.y + MAZE_HOP_GRAVITY / 2;

  for (guint i = 0; i < game->course.things->len; i++)
    {
      const MazeHopThing *ledge = maze_hop_course_get (&game->course, i);
      double square = speed * speed + 2 * MAZE_HOP_GRAVITY * (ledge->home.y - game->pose.feet.y);
      double steps = (sqrt (fabs (square)) - speed) / MAZE_HOP_GRAVITY;
      double x = maze_hop_thing_locate (ledge, game->n_steps + steps).x;

      if (ledge->kind != MAZE_HOP_LEDGE || ledge->home.y > from_y || square < 4
          || has_snail (game, ledge))
        continue;

      if (fabs (x - game->pose.feet.x) - ledge->size / 2 < (steps - 8) * MAZE_HOP_KEY_SPEED)
        *self = (Bot) { self->uses_keys, *ledge, game->n_steps + steps };
      if (takes_first)
        return self->target.id == ledge->id;
    }

  return FALSE;
}

static MazeHopSteering
think (Bot *self, const MazeHopGame *game)
{
  double x, miss;

  if (game->meal.step > game->bounce.step)
    choose (self, game, 0, FALSE);
  else if (game->bounce.step == game->n_steps && !choose (self, game, game->pose.feet.y - 1, TRUE))
    choose (self, game, game->pose.feet.y, TRUE);

  x = maze_hop_thing_locate (&self->target, self->landing).x;
  miss = x - game->pose.feet.x - 2 * game->pose.speed.x;
  if (self->uses_keys)
    return (MazeHopSteering) { (miss > 5) - (miss < -5) };

  return (MazeHopSteering) { .aims = TRUE, .x = x };
}

static void
play_step (Bot *bot, MazeHopGame *game)
{
  game->steering = think (bot, game);
  maze_hop_game_step (game);
}

/* With nothing in it but the ground. */
static MazeHopGame *
make_bare_game (void)
{
  MazeHopGame *game = maze_hop_game_new (1);

  g_array_set_size (game->course.things, 1);

  return game;
}

static void
put (MazeHopGame *game, MazeHopKind kind, double y, double size)
{
  MazeHopThing thing = { kind, 1000 + game->course.things->len, { MAZE_HOP_WIDTH / 2, y }, size };

  g_array_append_val (game->course.things, thing);
}

static void
step_until (MazeHopGame *game, MazeHopNews news)
{
  for (game->news = 0; !(game->news & news);)
    {
      g_assert_cmpuint (game->n_steps, <, 1000);
      maze_hop_game_step (game);
    }
}

static void
test_bounce (void)
{
  g_autoptr (MazeHopGame) game = make_bare_game ();

  put (game, MAZE_HOP_LEDGE, -60, 50);
  step_until (game, MAZE_HOP_BOUNCED);
  g_assert_cmpfloat (game->pose.speed.y, ==, -8);

  maze_hop_game_step (game);
  g_assert_cmpfloat_with_epsilon (game->pose.feet.y, -7.7, 1e-9);

  /* It goes up through the ledge, and comes down on it. */
  step_until (game, MAZE_HOP_BOUNCED);
  g_assert_cmpfloat (game->pose.feet.y, ==, -60);
  g_assert_cmpfloat_with_epsilon (game->height, 102.7, 1e-9);
  g_assert_cmpuint (maze_hop_game_get_score (game), ==, 10);
}

static void
test_carrot (void)
{
  g_autoptr (MazeHopGame) game = make_bare_game ();

  put (game, MAZE_HOP_CARROT, -60, 30);
  step_until (game, MAZE_HOP_ATE);
  g_assert_cmpuint (maze_hop_game_get_score (game), ==, 20 + (guint) (game->height / 10));

  while (game->pose.speed.y < 0)
    maze_hop_game_step (game);
  g_assert_cmpfloat (game->height, >, 300);
  g_assert_cmpuint (game->n_carrots, ==, 1);
}

static void
test_losing (void)
{
  for (int meets_snail = 0; meets_snail < 2; meets_snail++)
    {
      g_autoptr (MazeHopGame) game = make_bare_game ();
      guint score;

      if (meets_snail)
        put (game, MAZE_HOP_SNAIL, -90, 30);
      else
        g_array_set_size (game->course.things, 0);

      step_until (game, MAZE_HOP_LOST);
      g_assert_cmpint (game->pose.feet.y < 0, ==, meets_snail);
      score = maze_hop_game_get_score (game);

      /* Nothing catches it, and nothing more counts. */
      for (game->news = 0; !maze_hop_game_is_over (game);)
        maze_hop_game_step (game);
      g_assert_cmpint (game->news, ==, 0);
      g_assert_cmpuint (maze_hop_game_get_score (game), ==, score);
    }
}

static void
test_no_tunnelling (void)
{
  for (int speed = 1; speed < 2000; speed += 7)
    {
      g_autoptr (MazeHopGame) game = make_bare_game ();

      /* The one that it meets first counts, in whatever order they come. */
      put (game, MAZE_HOP_LEDGE, -40, 30);
      put (game, MAZE_HOP_LEDGE, -41, 30);
      put (game, MAZE_HOP_LEDGE, -39, 30);
      game->pose.feet.y = -200;
      game->pose.speed.y = speed;

      step_until (game, MAZE_HOP_BOUNCED | MAZE_HOP_LOST);
      g_assert_cmpint (game->news, ==, MAZE_HOP_BOUNCED);
      g_assert_cmpfloat (game->pose.feet.y, ==, -41);
    }
}

/* Each steering comes at some moment of the step before the one that it is for. */
static MazeHopGame *
replay (guint32 seed, const GArray *steerings, gint64 frame_rate)
{
  MazeHopPace pace = { maze_hop_game_new (seed) };
  MazeRandom random = { seed };
  gint64 frame = 0;

  maze_hop_pace_resume (&pace, 0);
  for (guint i = 0; i <= steerings->len; i++)
    {
      double moment = i + 0.01 + 0.98 * maze_random_draw (&random);
      gint64 time = (gint64) (moment * G_TIME_SPAN_SECOND / MAZE_HOP_STEPS_PER_SECOND);

      for (; frame * G_TIME_SPAN_SECOND / frame_rate < time; frame++)
        maze_hop_pace_run (&pace, frame * G_TIME_SPAN_SECOND / frame_rate);

      if (i < steerings->len)
        maze_hop_pace_steer (&pace, g_array_index (steerings, MazeHopSteering, i), time);
      else
        maze_hop_pace_run (&pace, time);
    }

  return pace.game;
}

static void
test_any_frame_rate (void)
{
  static const int rates[] = { 30, 60, 144 };

  for (guint32 seed = 0; seed < 10; seed++)
    {
      g_autoptr (MazeHopGame) first = maze_hop_game_new (seed);
      g_autoptr (GArray) steerings = g_array_new (FALSE, FALSE, sizeof (MazeHopSteering));
      Bot bot = { seed % 2 == 0 };

      while (first->n_steps < STEPS_PER_MINUTE)
        {
          play_step (&bot, first);
          g_array_append_val (steerings, first->steering);
        }
      g_assert_cmpuint (maze_hop_game_get_level (first), >, 2);

      for (guint i = 0; i < G_N_ELEMENTS (rates); i++)
        {
          g_autoptr (MazeHopGame) again = replay (seed, steerings, rates[i]);

          g_assert_cmpuint (again->n_steps, ==, first->n_steps);
          g_assert_cmpmem (&again->pose, sizeof (MazeHopPose), &first->pose, sizeof (MazeHopPose));
          g_assert_cmpuint (maze_hop_game_get_score (again), ==, maze_hop_game_get_score (first));
        }
    }
}

static void
test_picture_is_smooth (void)
{
  g_autoptr (MazeHopGame) game = make_bare_game ();
  MazeHopPace pace = { game };
  gint64 now = 5 * G_TIME_SPAN_SECOND;
  double y = 0;

  maze_hop_pace_resume (&pace, now);
  maze_hop_pace_run (&pace, now += 40 * G_TIME_SPAN_MILLISECOND);

  /* On the way up it moves in each frame at 144 a second, and not only in those with a step. A
   * pause makes no jump in that. */
  for (int frame = 0; frame < 50; frame++)
    {
      y = maze_hop_pace_get_pose (&pace).feet.y;
      if (frame == 20)
        maze_hop_pace_resume (&pace, now += G_TIME_SPAN_MINUTE);
      maze_hop_pace_run (&pace, now += G_TIME_SPAN_SECOND / 144);
      g_assert_cmpfloat (maze_hop_pace_get_pose (&pace).feet.y, <, y);
      g_assert_cmpfloat (maze_hop_pace_get_pose (&pace).feet.y, >, y - 8.0 * 60 / 144);
    }

  /* Nor does the game play on through a stall. */
  maze_hop_pace_run (&pace, now + G_TIME_SPAN_MINUTE);
  g_assert_cmpuint (game->n_steps, <, 40);
}

static void
test_bot_climbs_every_level (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (MazeHopGame) game = maze_hop_game_new (seed);
      Bot bot = { seed % 2 == 0 };

      while (game->height < MAZE_HOP_N_LEVELS * MAZE_HOP_LEVEL_HEIGHT)
        {
          play_step (&bot, game);
          if (game->loss.step > 0 || game->n_steps > 6 * STEPS_PER_MINUTE)
            g_error ("With seed %u, it got no higher than %.0f", seed, game->height);
        }

      g_assert_cmpuint (maze_hop_game_get_level (game), ==, MAZE_HOP_N_LEVELS);
    }
}

typedef struct
{
  double width, n_ledges, n_moving, n_snails;
} Census;

static void
count (Census *levels, const MazeHopThing *thing)
{
  Census *level = &levels[maze_hop_get_level (thing->home.y) - 1];

  if (thing->kind == MAZE_HOP_CLOUD)
    return;

  g_assert_cmpfloat (thing->home.x - thing->sway - thing->size / 2, >=, 0);
  g_assert_cmpfloat (thing->home.x + thing->sway + thing->size / 2, <=, MAZE_HOP_WIDTH);

  level->n_snails += thing->kind == MAZE_HOP_SNAIL;
  if (thing->kind == MAZE_HOP_LEDGE && !maze_hop_thing_is_floor (thing))
    {
      level->n_ledges++;
      level->n_moving += thing->sway > 0;
      level->width += thing->size;
    }
}

static void
test_levels_get_harder (void)
{
  Census levels[MAZE_HOP_N_LEVELS] = { 0 };

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      MazeHopCourse course;
      guint n_counted = 0;

      maze_hop_course_init (&course, seed);
      for (int top = 0; top > 100 - MAZE_HOP_N_LEVELS * MAZE_HOP_LEVEL_HEIGHT; top -= 100)
        {
          maze_hop_course_scroll (&course, top);
          for (guint i = 0; i < course.things->len; i++)
            if (maze_hop_course_get (&course, i)->id > n_counted)
              count (levels, maze_hop_course_get (&course, i));
          n_counted = course.n_made;
        }
      maze_hop_course_clear (&course);
    }

  g_assert_cmpfloat (levels[0].n_snails + levels[0].n_moving, ==, 0);
  for (const Census *level = levels + 1; level < levels + MAZE_HOP_N_LEVELS; level++)
    {
      const Census *below = level - 1;

      g_assert_cmpfloat (level->width / level->n_ledges, <, below->width / below->n_ledges);
      g_assert_cmpfloat (level->n_moving / level->n_ledges, >, below->n_moving / below->n_ledges);
      g_assert_cmpfloat (level->n_snails, >, below->n_snails);
    }
}

static void
test_an_hour_needs_no_more_room (void)
{
  g_autoptr (MazeHopGame) game = maze_hop_game_new (8);
  Bot bot = { FALSE };
  guint most = 0;

  while (game->n_steps < 60 * STEPS_PER_MINUTE)
    {
      play_step (&bot, game);
      most = MAX (most, game->course.things->len);
    }

  g_test_message ("At most %u of %u things at once", most, game->course.n_made);
  g_assert_cmpuint (game->loss.step, ==, 0);
  g_assert_cmpuint (game->course.n_made, >, 5000);
  g_assert_cmpuint (most, <=, 32);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/hop/bounce", test_bounce);
  g_test_add_func ("/hop/carrot", test_carrot);
  g_test_add_func ("/hop/losing", test_losing);
  g_test_add_func ("/hop/no-tunnelling", test_no_tunnelling);
  g_test_add_func ("/hop/any-frame-rate", test_any_frame_rate);
  g_test_add_func ("/hop/picture-is-smooth", test_picture_is_smooth);
  g_test_add_func ("/hop/bot-climbs-every-level", test_bot_climbs_every_level);
  g_test_add_func ("/hop/levels-get-harder", test_levels_get_harder);
  g_test_add_func ("/hop/an-hour-needs-no-more-room", test_an_hour_needs_no_more_room);

  return g_test_run ();
}
