/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sound/music.h"
#include "sound/speaker.h"

#include <glib/gstdio.h>
#include <math.h>

#define N_SAMPLES (2 * MAZE_SAMPLE_RATE)

static float
find_peak (const float *samples, gsize n_samples)
{
  float peak = 0;

  for (gsize i = 0; i < n_samples; i++)
    peak = MAX (peak, fabsf (samples[i]));

  return peak;
}

static void
test_sounds_are_soft_and_end (void)
{
  for (MazeSound sound = 0; sound < MAZE_N_SOUNDS; sound++)
    {
      g_autofree float *samples = g_new (float, (gsize) N_SAMPLES);
      MazeMixer mixer = { 0 };

      maze_mixer_add (&mixer, sound);
      for (guint i = 0; i < N_SAMPLES; i += 441)
        maze_mixer_render (&mixer, samples + i, 441);

      g_assert_cmpuint (mixer.n_voices, ==, 0);
      g_assert_cmpfloat (find_peak (samples, (gsize) N_SAMPLES), >, 0.05);
      g_assert_cmpfloat (find_peak (samples, (gsize) N_SAMPLES), <, 0.5);

      /* A jump between two samples is a click. */
      g_assert_cmpfloat (samples[0], ==, 0);
      for (guint i = 1; i < N_SAMPLES; i++)
        g_assert_cmpfloat (fabsf (samples[i] - samples[i - 1]), <, 0.1);
    }
}

static void
test_a_pile_of_sounds_never_clips (void)
{
  float samples[4096];
  MazeMixer mixer = { 0 };

  for (int i = 0; i < 100; i++)
    maze_mixer_add (&mixer, MAZE_SOUND_BUMP);
  maze_mixer_render (&mixer, samples, G_N_ELEMENTS (samples));

  g_assert_cmpfloat (find_peak (samples, G_N_ELEMENTS (samples)), <=, 1);
}

static void
test_music_loops_with_no_gap (void)
{
  const gsize pulse = MAZE_MUSIC_PULSE_SAMPLES, loop = MAZE_MUSIC_N_PULSES * pulse;
  const gsize chunk = 1000, n_samples = (loop + 16 * pulse) / chunk * chunk;
  g_autofree float *samples = g_new (float, n_samples);
  MazeMixer mixer = { .plays_music = TRUE };

  for (gsize i = 0; i < n_samples; i += chunk)
    maze_mixer_render (&mixer, samples + i, chunk);

  /* No hundredth of a second is silent, and there is no click. */
  for (gsize i = 0; i + 441 < n_samples; i += 441)
    g_assert_cmpfloat (find_peak (samples + i, 441), >, 0.002);
  for (gsize i = 1; i < n_samples; i++)
    g_assert_cmpfloat (fabsf (samples[i] - samples[i - 1]), <, 0.05);

  /* Once the last notes have died away, the second time round is the first to the sample. */
  for (gsize i = loop + 4 * pulse; i < n_samples; i++)
    g_assert_cmpfloat_with_epsilon (samples[i], samples[i - loop], 1e-5);

  mixer.plays_music = FALSE;
  maze_mixer_render (&mixer, samples, MAZE_SAMPLE_RATE);
  g_assert_cmpuint (mixer.n_voices, ==, 0);
}

static float
read_peak (const char *path)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;

  if (!g_file_get_contents (path, &bytes, &length, NULL))
    return 0;

  return find_peak ((const float *) bytes, length / sizeof (float));
}

static void
test_sound_reaches_the_sink (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "heard", NULL);
  g_autofree char *sink = g_strdup_printf ("filesink buffer-mode=unbuffered location=\"%s\"", path);
  g_autoptr (MazeSpeaker) speaker = maze_speaker_new ();

  g_setenv ("MAZE_AUDIO_SINK", sink, TRUE);

  /* The first few may go stale while GStreamer starts. */
  while (read_peak (path) < 0.1)
    {
      maze_speaker_play (speaker, MAZE_SOUND_TICK);
      g_usleep (G_USEC_PER_SEC / 5);
    }

  g_clear_pointer (&speaker, maze_speaker_free);
  g_assert_cmpfloat (read_peak (path), <=, 1);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_no_device_is_quiet (void)
{
  if (g_test_subprocess ())
    {
      g_autoptr (MazeSpeaker) speaker = maze_speaker_new ();

      g_setenv ("MAZE_AUDIO_SINK", "pulsesink server=unix:/dev/null", TRUE);
      for (MazeSound sound = 0; sound < MAZE_N_SOUNDS; sound++)
        maze_speaker_play (speaker, sound);
      return;
    }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stderr ("");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mixer/sounds-are-soft-and-end", test_sounds_are_soft_and_end);
  g_test_add_func ("/mixer/a-pile-of-sounds-never-clips", test_a_pile_of_sounds_never_clips);
  g_test_add_func ("/mixer/music-loops-with-no-gap", test_music_loops_with_no_gap);
  g_test_add_func ("/speaker/sound-reaches-the-sink", test_sound_reaches_the_sink);
  g_test_add_func ("/speaker/no-device-is-quiet", test_no_device_is_quiet);

  return g_test_run ();
}
