/* Shorthand for the tables of commands and route steps. */
#ifndef RPG_RPGMAKER_ENGINES_COMMAND_ROWS_H
#define RPG_RPGMAKER_ENGINES_COMMAND_ROWS_H

#include "schema/commands.h"
#include "schema/rows.h"

#define TAKES(...) .parameters = SHAPE(__VA_ARGS__)
#define WRITES .flags = FIELD_WRITES
#define EVENT .name = "character", .type = FIELD_EVENT
#define FROM_VARIABLE(what) REF(what, RPG_VARIABLES, always_zero)
#define INTO_VARIABLE REF("variable", RPG_VARIABLES, not_stored), WRITES
#define AUDIO(rows) OBJECT("audio", rows), VITAL
#define CHARACTER_IMAGE                                                                            \
    { ASSET("character image", "img/characters") },                                                \
    {                                                                                              \
        INT("image index")                                                                         \
    }

extern const struct outcome does_nothing;
extern const struct outcome not_stored;

extern const struct variant condition_kinds[];
extern const struct variant operand_kinds[];

#endif
