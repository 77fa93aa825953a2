/* Shorthand for the tables of fields and commands, and the parts that several of them share. */
#pragma once

#include "rpgmaker/db/commands.h"
#include "rpgmaker/engines/record_fields.h"
#include "schema/rows.h"

#define CHOICES(...) .choices = ((const char *const[]){ __VA_ARGS__, NULL })
#define EQUIPS(result) .name = "equips", .type = FIELD_EQUIPS, .outcome = &(result)
#define ONLY_MZ .only = IN_MZ
#define ONLY_ACE .only = IN_ACE
#define NOT_ACE .only = (IN_MV | IN_MZ)
#define BUT_IN(editions, result, next) (&(const struct other_outcome){ editions, &(result), next })
#define BUT_IN_MZ(result) BUT_IN(IN_MZ, result, NULL)
#define BUT_IN_ACE(result) BUT_IN(IN_ACE, result, NULL)
/* The shape has the editor's own keys in a command: MZ marks one whose block is folded. */
#define COMMANDS(key)                                                                              \
    .name = (key), .type = FIELD_COMMANDS, VITAL, .shape = SHAPE({ FLAG("collapsed"), NOISE })

#define TAKES(...) .parameters = SHAPE(__VA_ARGS__)
#define CAPTIONS(...) .captions = SHAPE(__VA_ARGS__)
#define SAYS(template) .words = (template)
/* Where the choices of a number start, if it has no bounds. */
#define FROM(first) .min = (first), .max = (first)
#define ON_OFF(what) RANGE(what, 0, 1), CHOICES("ON", "OFF")
#define VEHICLE RANGE("vehicle", 0, 2), CHOICES("Boat", "Ship", "Airship")
#define FOE INT("troop member"), FROM(-1), CHOICES("Entire Troop"), SAYS("$m")
#define FRAMES NUMBER("frames"), SAYS("$v frame$s")
#define SECONDS NUMBER("seconds"), SAYS("$v second$s")
/* clang-format off */
#define BLEND_MODE \
    { INT("blend mode"), NOT_ACE, CHOICES("Normal", "Additive", "Multiply", "Screen") }, \
    { INT("blend mode"), ONLY_ACE, CHOICES("Normal", "Additive", "Subtractive") }
/* clang-format on */
#define FACINGS "Down", "", "Left", "", "Right", "", "Up"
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

enum { AUDIO_FIELD_COUNT = 4 };
extern const struct field bgm_fields[AUDIO_FIELD_COUNT];
extern const struct field bgs_fields[AUDIO_FIELD_COUNT];
extern const struct field me_fields[AUDIO_FIELD_COUNT];
extern const struct field se_fields[AUDIO_FIELD_COUNT];

enum { ROUTE_FIELD_COUNT = 4 };
extern const struct field route_fields[ROUTE_FIELD_COUNT];

extern const struct outcome never_holds;
extern const struct outcome always_zero;
extern const struct outcome not_stored;

extern const struct variant condition_kinds[];
extern const struct variant operand_kinds[];
