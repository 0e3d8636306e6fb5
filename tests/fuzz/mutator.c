/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Most changes to a byte only break the JSON, so half of the mutations change a number instead. */

#include <glib.h>

gsize LLVMFuzzerMutate (guint8 *data, gsize size, gsize max_size);
gsize LLVMFuzzerCustomMutator (guint8 *data, gsize size, gsize max_size, guint seed);

static const char *const extremes[] = {
  "0",
  "1",
  "2",
  "3",
  "15",
  "210",
  "315",
  "2001",
  "2047",
  "2048",
  "4096",
  "5000",
  "999999",
  "2147483647",
  "4294967295",
  "1000000000000",
  "9223372036854775807",
  "-1",
  "-105",
  "0.5",
  "1e308",
};

static char *
choose_number (guint64 old, guint choice)
{
  if (choice % 2 == 0)
    return g_strdup (extremes[choice / 2 % G_N_ELEMENTS (extremes)]);

  return g_strdup_printf ("%" G_GUINT64_FORMAT, old ^ (1U << choice / 2 % 6));
}

gsize
LLVMFuzzerCustomMutator (guint8 *data, gsize size, gsize max_size, guint seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);
  gsize first = g_rand_int (rand) % (size + 1);
  g_autofree char *number = NULL;
  char *end;

  while (first < size && !g_ascii_isdigit (data[first]))
    first++;
  if (first == size || g_rand_boolean (rand))
    return LLVMFuzzerMutate (data, size, max_size);

  number = choose_number (g_ascii_strtoull (text->str + first, &end, 10), g_rand_int (rand));
  g_string_erase (text, (gssize) first, end - text->str - (gssize) first);
  g_string_insert (text, (gssize) first, number);

  size = MIN (text->len, max_size);
  memcpy (data, text->str, size);

  return size;
}
