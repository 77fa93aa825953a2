/* The data files of each engine. */
#pragma once

#include "rpgmaker/db/layout.h"
#include "schema/schema.h"

extern const struct schema json_schema; /* MV's and MZ's. */
extern const struct schema vxace_schema;
extern const struct schema vx_schema;
extern const struct schema xp_schema;

/* The root of each kind of file. */
extern const struct field table_fields[TABLE_FILE_COUNT];
extern const struct field system_field;
extern const struct field map_field;

extern const struct variant trait_variants[];
extern const struct variant effect_variants[];
