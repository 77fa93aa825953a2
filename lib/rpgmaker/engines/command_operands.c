/* What a Conditional Branch can test, and what Control Variables can read. */
#include "rpgmaker/engines/rows.h"

#define TESTED(what, table) REF(what, table, never_holds)
#define COUNTED(what, table) REF(what, table, always_zero)
#define WORN_TOO FLAG("include equipment"), OPTIONAL

static const struct variant comparands[] = {
    { 0, "constant", { NUMBER("constant") } },
    { 1, "variable", { FROM_VARIABLE("other variable") } },
    { 0 },
};

static const struct variant actor_tests[] = {
    { 0, "in the party", { UNUSED } },
    { 1, "name", { TEXT("name") } },
    { 2, "class", { TESTED("class", RPG_CLASSES) } },
    { 3, "skill", { TESTED("skill", RPG_SKILLS) } },
    { 4, "weapon", { TESTED("weapon", RPG_WEAPONS) } },
    { 5, "armor", { TESTED("armor", RPG_ARMORS) } },
    { 6, "state", { TESTED("state", RPG_STATES) } },
    { 0 },
};

static const struct variant enemy_tests[] = {
    { 0, "appeared", { UNUSED } },
    { 1, "state", { TESTED("state", RPG_STATES) } },
    { 0 },
};

static const struct outcome always_off = { HARM_WRONG, "it always reads as off", NULL };

const struct variant condition_kinds[] = {
    { 0,
      "switch",
      { GROUP({ REF("switch", RPG_SWITCHES, always_off) }, { RANGE("state", 0, 1) }) } },
    { 1,
      "variable",
      { GROUP({ FROM_VARIABLE("variable") }, { CODE("kind of operand", comparands) },
              { VARIANT("operand") }, { RANGE("comparison", 0, 5) }) } },
    { 2, "self switch", { GROUP({ SELF_SWITCH("self switch") }, { RANGE("state", 0, 1) }) } },
    { 3, "timer", { GROUP({ NUMBER("seconds") }, { RANGE("comparison", 0, 1) }) } },
    { 4,
      "actor",
      { GROUP({ TESTED("actor", RPG_ACTORS) }, { CODE("test", actor_tests) },
              { VARIANT("operand") }) } },
    { 5,
      "enemy",
      { GROUP({ INT("troop member") }, { CODE("test", enemy_tests) }, { VARIANT("operand") }) } },
    { 6, "character", { GROUP({ EVENT }, { RANGE("direction", 2, 8) }) } },
    { 7, "gold", { GROUP({ NUMBER("amount") }, { RANGE("comparison", 0, 2) }) } },
    { 8, "item", { TESTED("item", RPG_ITEMS) } },
    { 9, "weapon", { GROUP({ TESTED("weapon", RPG_WEAPONS) }, { WORN_TOO }) } },
    { 10, "armor", { GROUP({ TESTED("armor", RPG_ARMORS) }, { WORN_TOO }) } },
    { 11, "button", { TEXT("button") } },
    { 12, "script", { SCRIPT("script") } },
    { 13, "vehicle", { RANGE("vehicle", 0, 2) } },
    { 0 },
};

static const struct variant game_data[] = {
    { 0, "item", { COUNTED("item", RPG_ITEMS) } },
    { 1, "weapon", { COUNTED("weapon", RPG_WEAPONS) } },
    { 2, "armor", { COUNTED("armor", RPG_ARMORS) } },
    { 3,
      "actor",
      { GROUP({ COUNTED("actor", RPG_ACTORS) },
              { RANGE("property", 0, 11), .wider = { IN_MZ, 12 } }) } },
    { 4,
      "enemy",
      { GROUP({ INT("troop member") }, { RANGE("property", 0, 9), .wider = { IN_MZ, 10 } }) } },
    { 5, "character", { GROUP({ EVENT }, { RANGE("property", 0, 4) }) } },
    { 6, "party", { COUNT("party position") } },
    { 7, "other", { RANGE("property", 0, 9) } },
    { 8, "last action", { RANGE("property", 0, 5) } },
    { 0 },
};

const struct variant operand_kinds[] = {
    { 0, "constant", { NUMBER("constant") } },
    { 1, "variable", { FROM_VARIABLE("operand") } },
    { 2, "random", { GROUP({ NUMBER("least") }, { NUMBER("most") }) } },
    { 3, "game data", { GROUP({ CODE("kind of data", game_data) }, { VARIANT("subject") }) } },
    { 4, "script", { SCRIPT("script") } },
    { 0 },
};
