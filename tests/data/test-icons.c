/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Solves the mazes in the app's icons, pixel by pixel. */

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef enum
{
  CLEAR = 1 << 0,
  WALL = 1 << 1,
  FLOOR = 1 << 2,
  ROUTE = 1 << 3,
  START = 1 << 4,
  FINISH = 1 << 5,
} Paint;

#define MAX_SIZE 128

typedef struct
{
  int size;
  guint8 paint[MAX_SIZE * MAX_SIZE];
} Icon;

/* A blend of two colours counts as the nearer one. */
static Paint
identify (const guint8 *pixel)
{
  static const struct
  {
    Paint paint;
    int rgb[3];
  } colours[] = {
    { WALL, { 0x22, 0x22, 0x22 } },  { WALL, { 0x35, 0x50, 0xae } },
    { FLOOR, { 0xff, 0xfd, 0xf7 } }, { ROUTE, { 0xf7, 0xb5, 0x00 } },
    { START, { 0x1f, 0xa8, 0x5c } }, { FINISH, { 0xe5, 0x38, 0x4a } },
  };
  Paint nearest = CLEAR;
  int least = G_MAXINT;

  for (guint i = 0; i < G_N_ELEMENTS (colours) && pixel[3] >= 0x40; i++)
    {
      int distance = 0;

      for (int c = 0; c < 3; c++)
        distance += (pixel[c] - colours[i].rgb[c]) * (pixel[c] - colours[i].rgb[c]);

      if (distance < least)
        {
          least = distance;
          nearest = colours[i].paint;
        }
    }

  return nearest;
}

static Icon
render (const char *name, int size, gboolean with_route)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "data", "icons", name, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_autoptr (GString) svg = NULL;
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  Icon icon = { size };

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  svg = g_string_new (text);
  if (!with_route)
    g_assert_cmpuint (g_string_replace (svg, "id=\"route\"", "display=\"none\"", 0), ==, 1);

  stream = g_memory_input_stream_new_from_data (svg->str, (gssize) svg->len, NULL);
  pixbuf = gdk_pixbuf_new_from_stream_at_scale (stream, size, size, TRUE, NULL, &error);
  g_assert_no_error (error);

  for (gsize y = 0; y < (gsize) size; y++)
    for (gsize x = 0; x < (gsize) size; x++)
      icon.paint[y * size + x] = identify (gdk_pixbuf_read_pixels (pixbuf)
                                           + y * gdk_pixbuf_get_rowstride (pixbuf) + x * 4);

  return icon;
}

/* The fewest steps from START to FINISH, or -1. */
static int
solve (const Icon *icon, Paint passable)
{
  static const int sides[][2] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  int steps[MAX_SIZE * MAX_SIZE] = { 0 }, queue[MAX_SIZE * MAX_SIZE], n_queued = 0;
  int size = icon->size;

  for (int i = 0; i < size * size; i++)
    if (icon->paint[i] == START)
      queue[n_queued++] = i;

  for (int i = 0; i < n_queued; i++)
    for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
      {
        int x = queue[i] % size + sides[side][0], y = queue[i] / size + sides[side][1];
        int next = y * size + x;

        if (x < 0 || y < 0 || x >= size || y >= size || steps[next] > 0)
          continue;
        if (icon->paint[next] == FINISH)
          return steps[queue[i]] + 1;
        if (icon->paint[next] & passable)
          {
            steps[next] = steps[queue[i]] + 1;
            queue[n_queued++] = next;
          }
      }

  return -1;
}

static void
assert_winding_way (const Icon *icon, Paint passable)
{
  g_assert_cmpint (solve (icon, passable), >, solve (icon, passable | WALL));
}

static void
test_full_colour (void)
{
  for (int size = 32; size <= 128; size *= 2)
    {
      Icon bare = render ("app.svg", size, FALSE), solved = render ("app.svg", size, TRUE);

      assert_winding_way (&bare, FLOOR);

      /* The gold line joins the ends, even if it is cut wherever it covers a wall. */
      for (int i = 0; i < size * size; i++)
        if (bare.paint[i] != FLOOR)
          solved.paint[i] = bare.paint[i];
      g_assert_cmpint (solve (&solved, ROUTE), >, 0);
    }
}

/* The way in is the gap in the top wall, and the way out is that in the bottom one. */
static void
test_symbolic (void)
{
  Icon icon = render ("app-symbolic.svg", 16, TRUE);

  for (int y = 0; y < 16; y++)
    for (int x = 0; x < 16; x++)
      {
        guint8 *paint = &icon.paint[y * 16 + x];

        if (x < 3 || x > 12 || y < 1 || y > 14)
          *paint = WALL;
        else if (*paint == CLEAR)
          *paint = y == 1 ? START : y == 14 ? FINISH : FLOOR;
      }

  assert_winding_way (&icon, FLOOR);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/icons/full-colour", test_full_colour);
  g_test_add_func ("/icons/symbolic", test_symbolic);

  return g_test_run ();
}
