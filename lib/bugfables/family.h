/* Bug Fables's row in the table of families, and the parts of it that other files define. */
#pragma once

#include "core/family.h"

extern const struct family bugfables_family;
extern const struct language bugfables_language;
extern const struct differ bugfables_differ;

extern const struct codec codec_bugfables_pc;
extern const struct codec codec_bugfables_switch;
extern const struct codec codec_bugfables_store;
extern const struct codec codec_bugfables_text;

rpg_status bugfables_check(struct save_checker *checker, rpg_save *save, rpg_error *err);

rpg_status bugfables_to_json(struct slice text, struct buffer *json, rpg_error *err);

/* RPG_ERR_REFUSED if the lines could not hold this JSON. An editor may have given the original
 * text a byte order mark or other line ends; those of like are kept. */
rpg_status bugfables_from_json(struct json root, struct slice like, struct buffer *text,
                               rpg_error *err);
