/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sound/speaker.h"

#include <gst/gst.h>

#define CHUNK_TIME (10 * G_TIME_SPAN_MILLISECOND)
#define CHUNK_SAMPLES (MAZE_SAMPLE_RATE * CHUNK_TIME / G_TIME_SPAN_SECOND)

/* How far the mixer runs ahead of the device. */
#define LEAD_TIME (50 * G_TIME_SPAN_MILLISECOND)

/* After this much silence the device is let go, and the thread sleeps. */
#define LINGER_TIME (3 * G_TIME_SPAN_SECOND)

/* A sound that had to wait longer than this would no longer match what is on screen. */
#define STALE_TIME (400 * G_TIME_SPAN_MILLISECOND)

/* How long to wait before looking for a device again. */
#define RETRY_TIME (20 * G_TIME_SPAN_SECOND)

/* What may be asked for besides a sound. Unlike a sound, none goes stale. */
enum
{
  START_MUSIC = MAZE_N_SOUNDS,
  STOP_MUSIC,
  QUIT,
};

typedef struct
{
  guint what;
  gint64 time;
} Request;

struct MazeSpeaker
{
  GAsyncQueue *requests;
  GThread *thread;

  /* The thread's own. */
  MazeMixer mixer;
  gboolean quits;
};

static GstElement *
try_sink (const char *sink)
{
  g_autofree char *description =
      g_strdup_printf ("appsrc name=source format=time "
                       "caps=audio/x-raw,format=%s,rate=%d,channels=1,layout=interleaved"
                       " ! audioconvert ! audioresample ! %s",
                       G_BYTE_ORDER == G_LITTLE_ENDIAN ? "F32LE" : "F32BE", MAZE_SAMPLE_RATE, sink);
  g_autoptr (GError) error = NULL;
  g_autoptr (GstElement) pipeline =
      gst_parse_launch_full (description, NULL, GST_PARSE_FLAG_FATAL_ERRORS, &error);

  if (pipeline == NULL)
    {
      g_debug ("No sound through “%s”: %s", sink, error->message);
      return NULL;
    }

  gst_object_ref_sink (pipeline);
  if (gst_element_set_state (pipeline, GST_STATE_PLAYING) != GST_STATE_CHANGE_FAILURE)
    return g_steal_pointer (&pipeline);

  gst_element_set_state (pipeline, GST_STATE_NULL);

  return NULL;
}

/* Not autoaudiosink, whose search makes ALSA and JACK complain on a machine with no sound card.
 * PipeWire serves PulseAudio's clients too. */
static GstElement *
open_device (void)
{
  const char *chosen = g_getenv ("MAZE_AUDIO_SINK");
  GstElement *pipeline;

  if (!gst_init_check (NULL, NULL, NULL))
    return NULL;
  if (chosen != NULL)
    return try_sink (chosen);

  pipeline = try_sink ("pulsesink buffer-time=40000");
  if (pipeline == NULL && g_file_test ("/dev/snd/by-path", G_FILE_TEST_EXISTS))
    pipeline = try_sink ("alsasink buffer-time=40000");

  return pipeline;
}

/* Takes the request, which may be NULL. */
static void
obey (MazeSpeaker *self, Request *request)
{
  if (request == NULL)
    return;

  if (request->what == QUIT)
    self->quits = TRUE;
  else if (request->what >= MAZE_N_SOUNDS)
    self->mixer.plays_music = request->what == START_MUSIC;
  else if (g_get_monotonic_time () - request->time < STALE_TIME)
    maze_mixer_add (&self->mixer, request->what);

  g_free (request);
}

static void
push_chunk (MazeSpeaker *self, GstElement *source, gint64 position)
{
  float samples[CHUNK_SAMPLES];
  g_autoptr (GstBuffer) buffer = NULL;
  GstFlowReturn flow;

  maze_mixer_render (&self->mixer, samples, CHUNK_SAMPLES);
  buffer = gst_buffer_new_memdup (samples, sizeof samples);
  GST_BUFFER_PTS (buffer) = (GstClockTime) position * GST_USECOND;
  GST_BUFFER_DURATION (buffer) = CHUNK_TIME * GST_USECOND;
  g_signal_emit_by_name (source, "push-buffer", buffer, &flow);
}

/* Paced by our own clock, so that a device that stalls or goes away can't hold the thread. */
static void
play_until_quiet (MazeSpeaker *self, GstElement *pipeline)
{
  g_autoptr (GstElement) source = gst_bin_get_by_name (GST_BIN (pipeline), "source");
  gint64 start = g_get_monotonic_time ();
  gint64 position = 0, quiet_from = 0;

  while (!self->quits && position < quiet_from + LINGER_TIME)
    {
      gint64 wait = start + position - LEAD_TIME - g_get_monotonic_time ();

      if (wait > 0)
        {
          obey (self, g_async_queue_timeout_pop (self->requests, (guint64) wait));
          continue;
        }

      if (self->mixer.n_voices > 0)
        quiet_from = position;
      push_chunk (self, source, position);
      position += CHUNK_TIME;
    }
}

static gpointer
work (gpointer user_data)
{
  MazeSpeaker *self = user_data;
  gint64 retry_at = 0;

  while (!self->quits)
    {
      Request *first = g_async_queue_pop (self->requests);
      gboolean tries = first->what <= START_MUSIC && first->time >= retry_at;
      g_autoptr (GstElement) pipeline = tries ? open_device () : NULL;

      self->mixer.n_voices = 0;
      obey (self, first);

      if (pipeline != NULL)
        {
          play_until_quiet (self, pipeline);
          gst_element_set_state (pipeline, GST_STATE_NULL);
        }
      else if (tries)
        {
          retry_at = g_get_monotonic_time () + RETRY_TIME;
        }
    }

  return NULL;
}

MazeSpeaker *
maze_speaker_new (void)
{
  MazeSpeaker *self = g_new0 (MazeSpeaker, 1);

  self->requests = g_async_queue_new_full (g_free);

  return self;
}

static void
ask (MazeSpeaker *self, guint what)
{
  Request request = { what, g_get_monotonic_time () };

  g_async_queue_push (self->requests, g_memdup2 (&request, sizeof request));
  if (self->thread == NULL)
    self->thread = g_thread_new ("sound", work, self);
}

void
maze_speaker_play (MazeSpeaker *self, MazeSound sound)
{
  ask (self, sound);
}

void
maze_speaker_set_music (MazeSpeaker *self, gboolean plays)
{
  if (plays || self->thread != NULL)
    ask (self, plays ? START_MUSIC : STOP_MUSIC);
}

void
maze_speaker_free (MazeSpeaker *self)
{
  if (self->thread != NULL)
    {
      ask (self, QUIT);
      g_thread_join (self->thread);
    }

  g_async_queue_unref (self->requests);
  g_free (self);
}
