/* The Scripts file of VX Ace: a list of sections, each a number, a name and Ruby packed by zlib. */
#pragma once

#include "base/buffer.h"

#define RGSS_SCRIPTS_FILE "Scripts.rvdata2"

/* Adds every section's source to the text, each ending a line. RPG_ERR_FORMAT if the bytes are no
 * such list, and RPG_ERR_LIMIT if the text would pass LIMIT_TEXT. */
rpg_status rgss_scripts_unpack(struct slice bytes, struct buffer *text, rpg_error *err);
