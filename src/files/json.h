/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* Careful reading of files that came from anywhere. Messages are clauses that name the fault, for
 * the caller to put after the file's name. */

/* Refuses a file of more than @limit bytes without reading the rest of it. */
GBytes *maze_read_file (GFile *file, gsize limit, GError **error);

/* Reads one JSON object, in UTF-8 or, after a byte-order mark, UTF-16. */
JsonObject *maze_json_parse (GBytes *bytes, GError **error);

/* These fail quietly if @node is NULL or of another type. */
gboolean maze_json_get_number (JsonNode *node, double *number);
const char *maze_json_get_string (JsonNode *node);

/* These leave @value alone if the member is absent. */
gboolean maze_json_read_boolean (JsonObject *object, const char *key, gboolean *value,
                                 GError **error);
gboolean maze_json_read_uint (JsonObject *object, const char *key, guint most, guint *value,
                              GError **error);
