/* Arithmetic on a record's own fields. */
#pragma once

#include "schema/draft/draft.h"

/* Numbers, fields, + - * / and brackets. A field's steps are parted by dots, as in damage.variance,
 * since a slash divides. */
rpg_status expression_value(struct draft_file *file, int id, const char *text, double *out);
