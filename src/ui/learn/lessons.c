/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/learn/lessons.h"

#include "core/score.h"
#include "model/model.h"

#include <glib/gi18n.h>

static void add (GStrvBuilder *text, const char *heading, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static void
add (GStrvBuilder *text, const char *heading, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_strv_builder_add (text, heading);
  g_strv_builder_take (text, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static void
write_growing (GStrvBuilder *text)
{
  add (text, _ ("Go deep"),
       _ ("At first every wall is up. A spark starts at S. It picks a next-door cell that it has "
          "never been in, knocks down the wall, and steps inside. Then it does that again, and "
          "again."));
  add (text, _ ("Back out"),
       _ ("Soon the spark is stuck, with no new cell beside it. So it backs out along its purple "
          "trail until it finds one, and digs on from there. When it is all the way back at S, "
          "every cell has been dug."));
  add (text, _ ("There is always a way through"),
       _ ("The spark can only reach a cell by digging a tunnel to it. So every cell is joined to "
          "S, and that means F is too!"));
  add (text, _ ("The three dials"),
       _ ("Each dial goes from 0 to %u. Try the sliders just below.\n"
          "Twisty makes the spark turn more, instead of going straight on.\n"
          "Shortcuts knocks down extra walls at the end, so there is more than one way round.\n"
          "Branches makes the spark hop back and start a side tunnel before it is stuck."),
       MAZE_MAX_DIAL);
}

static void
write_searching (GStrvBuilder *text)
{
  add (text, _ ("A wave spreads"),
       _ ("Imagine pouring water in at S. First it reaches every cell that is one step away. Then "
          "it reaches every cell that is two steps away, then three. At a fork it goes both ways "
          "at once."));
  add (text, _ ("The frontier"),
       _ ("The cells with dots are the front of the wave, called the frontier. The cells behind "
          "them have been explored. The wave never goes into a cell twice, and each cell "
          "remembers how many steps away it is."));
  add (text, _ ("The gold route"),
       _ ("When the wave touches F, it stops. Count back down from F, one step nearer each time, "
          "and you arrive at S. That is the gold route."));
  add (text, _ ("Why nothing can beat it"),
       _ ("The wave tries all the short ways before any longer one. If there were a shorter way, "
          "the wave would have reached F sooner. Another route might tie with the gold one, but "
          "it can never win."));
}

static void
write_playing (GStrvBuilder *text)
{
  add (text, _ ("Drawing"),
       _ ("Start at the green S and draw to the red F, with a pen, a finger or a mouse. Wobbles "
          "don’t matter. You can lift off, and carry on from the end of your line. The arrow keys "
          "work too."));
  add (text, _ ("Going back"),
       _ ("Took a wrong turn? Draw back along your line and it gets shorter. Or touch the line "
          "with your pen’s eraser, or press and hold on it, to jump back to that spot."));
  add (text, _ ("Your score"),
       _ ("Best is the number of cells on the shortest route. Cells counts S and every step that "
          "you take, even the steps back. Efficiency compares the two. It is %u%% if you never "
          "waste a step."),
       MAZE_PERFECT);
  add (text, _ ("Stars"),
       _ ("Every finish earns a star. Reach %u%% for %u stars, and %u%% for all %u. Being slow "
          "never costs you a star."),
       MAZE_GOOD, maze_score_stars (MAZE_GOOD), MAZE_PERFECT, MAZE_MAX_STARS);
  add (text, _ ("Stuck?"),
       _ ("The light bulb shows you the next %u steps. With a hint, or straight after watching "
          "the search, you can earn up to %u stars."),
       MAZE_HINT_LENGTH, MAZE_MAX_HELPED_STARS);
  add (text, _ ("Races"),
       _ ("Play a maze again and you race the ghost of your best run. Or switch on Beat the Clock, "
          "and listen out for the last %u seconds!"),
       MAZE_LAST_SECONDS);
}

static const struct
{
  const char *title;
  void (*write) (GStrvBuilder *text);
} lessons[MAZE_N_TOPICS] = {
  [MAZE_TOPIC_GROWING] = { N_ ("Growing"), write_growing },
  [MAZE_TOPIC_SEARCHING] = { N_ ("Searching"), write_searching },
  [MAZE_TOPIC_PLAYING] = { N_ ("Playing"), write_playing },
};

const char *
maze_lesson_get_title (MazeTopic topic)
{
  return _ (lessons[topic].title);
}

GStrv
maze_lesson_get_text (MazeTopic topic)
{
  GStrvBuilder *text = g_strv_builder_new ();

  lessons[topic].write (text);

  return g_strv_builder_unref_to_strv (text);
}
