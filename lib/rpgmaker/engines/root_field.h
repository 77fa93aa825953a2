/* Telling which field table describes a lone data file. Each gives NULL for any other file. */
#ifndef RPG_RPGMAKER_ENGINES_ROOT_FIELD_H
#define RPG_RPGMAKER_ENGINES_ROOT_FIELD_H

#include "rpgmaker/db/tables.h"
#include "json/value.h"

const struct field *root_field_by_name(const char *name);
/* For the temporary names that git gives. */
const struct field *root_field_by_content(struct json root);

#endif
