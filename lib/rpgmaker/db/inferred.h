/* Ids whose table can only be told from the words before them: <Passive State: 4>, "GainItem 3", a
 * setting called "Fog Switch ID". No such form is standard, so none of these uses is certain. */
#pragma once

#include "schema/walk.h"

/* For a visitor's plugin_text and plugin_value. They tell its reference of each id, with
 * ORIGIN_INFERRED. */
void infer_from_text(struct walker *walker, const struct field *field, struct json at);
void infer_from_value(struct walker *walker, const struct plugin_value *setting);
/* The same for a line of Ruby, up to its comment: FOG_SWITCH = 4, or :switch => 4. */
void infer_from_ruby(struct walker *walker, struct json line);
