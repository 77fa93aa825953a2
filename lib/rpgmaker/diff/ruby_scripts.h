/* VX Ace's Scripts file, for diff and merge. It stores each script as [number, name, zlib stream],
 * which they see as {"number", "name", "newline", "lines"}. Any other element stays as it is. */
#pragma once

#include "schema/schema.h"

/* It has only the extension, decode and encode. */
extern const struct schema ruby_scripts_schema;
extern const struct field ruby_scripts_field;
