/* VX Ace's Scripts file. It stores each script as [number, name, zlib stream], which is shown as
 * {"number", "name", "newline", "lines"}. Any other element stays as it is. */
#pragma once

#include "schema/schema.h"

#define RGSS_SCRIPTS_FILE "Scripts.rvdata2"

/* It has only the extension, decode and encode. */
extern const struct schema rgss_scripts_schema;
extern const struct field rgss_scripts_field;

/* Adds every script's source to the text, each ending a line. RPG_ERR_FORMAT if the bytes are no
 * such list, and RPG_ERR_LIMIT if the text would pass LIMIT_TEXT. */
rpg_status rgss_scripts_unpack(struct slice bytes, struct buffer *text, rpg_error *err);
