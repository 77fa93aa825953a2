/* The codes in a text, such as \V[3] and %1, which a translation has to keep. */
#pragma once

#include "base/arena.h"

/* Refuses a text that lost or gained a code, whatever their order and letter case. %1 is one only
 * in a format. */
rpg_status text_require_codes(const char *source, const char *text, bool is_format,
                              struct arena *arena, rpg_error *err);
