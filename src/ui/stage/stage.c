/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/stage/stage.h"

#include "model/signals.h"
#include "ui/base/status.h"
#include "ui/base/words.h"
#include "ui/stage/distance-scale.h"
#include "ui/stage/figures.h"
#include "ui/stage/legend.h"
#include "ui/stage/round-button.h"
#include "ui/stage/tool-bar.h"

#include <glib/gi18n.h>

struct _MazeStage
{
  AdwBin parent_instance;

  GtkStack *header;
  GtkWidget *play_header;
  MazeFigureStrip *figures;
  GtkWidget *ghost_toggle;
  MazeBoard *board;
  GtkWidget *curtain;
  GtkOrientable *footer;
  GtkStack *notes;
  GtkLabel *status;
  GtkStack *buttons;
  GtkWidget *play_buttons;
  GtkButton *pause_button;

  /* NULL until the editor first opens. */
  MazeToolBar *tool_bar;
  GtkWidget *edit_buttons;

  /* NULL until this model is first searched. */
  GtkWidget *legend, *distance_scale;

  MazeModel *model;
  guint refresh_tick;
  gboolean needs_zoom;
};

G_DEFINE_FINAL_TYPE (MazeStage, maze_stage, ADW_TYPE_BIN)

enum
{
  PROP_COMPACT = 1,
};

static GtkWidget *
choose_note (MazeStage *self, const char *status)
{
  const MazeSearchReplay *search = maze_model_get_search (self->model);

  if (search == NULL || (*status != '\0' && !maze_model_is_playing (self->model)))
    return GTK_WIDGET (self->status);

  if (self->legend == NULL)
    {
      self->legend = maze_legend_new (self->model);
      self->distance_scale = maze_distance_scale_new (self->model);
      gtk_stack_add_child (self->notes, self->legend);
      gtk_stack_add_child (self->notes, self->distance_scale);
    }

  return search->method == MAZE_SEARCH_DISTANCE_MAP ? self->distance_scale : self->legend;
}

static const char *
get_status (MazeStage *self)
{
  if (maze_editor_shows_cursor (maze_model_get_editor (self->model))
      && maze_model_has_route (self->model))
    return maze_status_for_cursor (self->model);

  return (self->needs_zoom ? maze_status_from_afar : maze_status_for_model) (self->model);
}

static gboolean
is_compact (MazeStage *self)
{
  return gtk_orientable_get_orientation (self->footer) == GTK_ORIENTATION_VERTICAL;
}

static void
add_editor_bars (MazeStage *self)
{
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (MAZE_TYPE_TOOL_BAR);
  builder = gtk_builder_new_from_resource ("/maze-builder/stage/editor-bars.ui");
  self->tool_bar = MAZE_TOOL_BAR (gtk_builder_get_object (builder, "tool_bar"));
  self->edit_buttons = GTK_WIDGET (gtk_builder_get_object (builder, "edit_buttons"));

  maze_tool_bar_set_compact (self->tool_bar, is_compact (self));
  maze_tool_bar_set_model (self->tool_bar, self->model);
  gtk_stack_add_child (self->header, GTK_WIDGET (self->tool_bar));
  gtk_stack_add_child (self->buttons, self->edit_buttons);
}

static void
update_status (MazeStage *self)
{
  const char *status = get_status (self);
  gboolean editing = maze_model_get_phase (self->model) == MAZE_PHASE_EDITING;
  gboolean paused = maze_model_is_paused (self->model);
  g_autofree char *difficulty = maze_format_difficulty (maze_model_get_difficulty (self->model));

  /* Translators: a number such as 6.2, and a sentence on how to use the editor. */
  g_autofree char *rated = g_strdup_printf (_ ("Difficulty %s · %s"), difficulty, status);

  if (editing && self->tool_bar == NULL)
    add_editor_bars (self);

  gtk_label_set_label (self->status,
                       editing && maze_model_has_route (self->model) ? rated : status);
  gtk_stack_set_visible_child (self->notes, choose_note (self, status));
  gtk_stack_set_visible_child (self->header,
                               editing ? GTK_WIDGET (self->tool_bar) : self->play_header);
  gtk_stack_set_visible_child (self->buttons, editing ? self->edit_buttons : self->play_buttons);
  gtk_widget_set_visible (self->curtain, maze_model_is_hidden (self->model));
  gtk_button_set_icon_name (self->pause_button,
                            paused ? "maze-play-symbolic" : "maze-pause-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->pause_button),
                               paused ? _ ("Resume") : _ ("Pause"));
}

/* Once a frame at most, however many steps a flick of the pen takes. Nor may the status change
 * while the board is being laid out. */
static gboolean
refresh_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MazeStage *self = MAZE_STAGE (widget);

  self->refresh_tick = 0;
  maze_figure_strip_update (self->figures, self->model);

  if (self->needs_zoom != maze_camera_is_too_far (maze_board_get_camera (self->board)))
    {
      self->needs_zoom = !self->needs_zoom;
      update_status (self);
    }

  return G_SOURCE_REMOVE;
}

static void
queue_refresh (MazeStage *self)
{
  if (self->refresh_tick == 0)
    self->refresh_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), refresh_cb, NULL, NULL);
}

static void
model_moved_cb (MazeStage *self, const MazeMove *move)
{
  gtk_label_set_label (self->status, maze_status_for_move (self->model, move));
}

static void
model_refused_cb (MazeStage *self, MazeRefusal refusal)
{
  gtk_label_set_label (self->status, maze_status_for_refusal (refusal));
}

static void
update_ghost (MazeStage *self)
{
  gtk_widget_set_visible (self->ghost_toggle,
                          maze_game_get_ghost (maze_model_get_game (self->model)) != NULL);
  update_status (self);
}

void
maze_stage_set_model (MazeStage *self, MazeModel *model)
{
  g_set_object (&self->model, model);
  maze_board_set_model (self->board, model);
  if (self->tool_bar != NULL)
    maze_tool_bar_set_model (self->tool_bar, model);
  if (self->legend != NULL)
    {
      gtk_stack_remove (self->notes, g_steal_pointer (&self->legend));
      gtk_stack_remove (self->notes, g_steal_pointer (&self->distance_scale));
    }
  maze_model_retarget (model, self);
}

MazeBoard *
maze_stage_get_board (MazeStage *self)
{
  return self->board;
}

static void
set_compact (MazeStage *self, gboolean compact)
{
  gtk_orientable_set_orientation (self->footer,
                                  compact ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_set_spacing (GTK_BOX (self->footer), compact ? 0 : 12);
  gtk_label_set_xalign (self->status, compact ? 0.5F : 0);
  gtk_label_set_justify (self->status, compact ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
  gtk_widget_set_hexpand (GTK_WIDGET (self->buttons), compact);
  if (self->tool_bar != NULL)
    maze_tool_bar_set_compact (self->tool_bar, compact);
}

static void
maze_stage_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_COMPACT)
    g_value_set_boolean (value, is_compact (MAZE_STAGE (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
maze_stage_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_COMPACT)
    set_compact (MAZE_STAGE (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
maze_stage_dispose (GObject *object)
{
  MazeStage *self = MAZE_STAGE (object);

  g_clear_object (&self->model);

  G_OBJECT_CLASS (maze_stage_parent_class)->dispose (object);
}

static void
maze_stage_class_init (MazeStageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = maze_stage_get_property;
  object_class->set_property = maze_stage_set_property;
  object_class->dispose = maze_stage_dispose;

  /* Puts the status above the buttons. The window's breakpoints set it, because a breakpoint bin
   * of the stage's own would lose the keyboard focus each time that it switched. */
  g_object_class_install_property (
      object_class, PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MAZE_TYPE_BOARD);
  g_type_ensure (MAZE_TYPE_FIGURE_STRIP);
  g_type_ensure (MAZE_TYPE_ROUND_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class, "/maze-builder/stage/stage.ui");
  gtk_widget_class_bind_template_child (widget_class, MazeStage, figures);
  gtk_widget_class_bind_template_child (widget_class, MazeStage, board);
  gtk_widget_class_bind_template_child (widget_class, MazeStage, curtain);
  gtk_widget_class_bind_template_child (widget_class, MazeStage, footer);
  gtk_widget_class_bind_template_child (widget_class, MazeStage, notes);
  gtk_widget_class_bind_template_child (widget_class, MazeStage, header);
  gtk_widget_class_bind_template_child (widget_class, MazeStage, play_header);
  gtk_widget_class_bind_template_child (widget_class, MazeStage, ghost_toggle);
  gtk_widget_class_bind_template_child (widget_class, MazeStage, buttons);
  gtk_widget_class_bind_template_child (widget_class, MazeStage, play_buttons);
  gtk_widget_class_bind_template_child (widget_class, MazeStage, status);
  gtk_widget_class_bind_template_child (widget_class, MazeStage, pause_button);
}

static void
maze_stage_init (MazeStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (maze_board_get_camera (self->board), "notify",
                           G_CALLBACK (queue_refresh), self, G_CONNECT_SWAPPED);
  maze_watch (self, MAZE_TYPE_MODEL, "notify", G_CALLBACK (update_status));
  maze_follow (self, MAZE_TYPE_MODEL, "changed", G_CALLBACK (queue_refresh));
  maze_watch (self, MAZE_TYPE_EDITOR, "notify", G_CALLBACK (update_status));
  maze_watch (self, MAZE_TYPE_EDITOR, "refused", G_CALLBACK (model_refused_cb));
  maze_follow (self, MAZE_TYPE_GAME, "notify::has-ghost", G_CALLBACK (update_ghost));
  maze_watch (self, MAZE_TYPE_GAME, "notify::time-limit", G_CALLBACK (queue_refresh));
  maze_watch (self, MAZE_TYPE_GAME, "ticked", G_CALLBACK (queue_refresh));
  maze_watch (self, MAZE_TYPE_GAME, "moved", G_CALLBACK (model_moved_cb));
}
