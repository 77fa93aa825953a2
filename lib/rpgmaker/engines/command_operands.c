/* What a Conditional Branch can test, and what Control Variables can read. */
#include "rpgmaker/engines/rows.h"

#define TESTED(what, table) REF(what, table, never_holds)
#define COUNTED(what, table) REF(what, table, always_zero)
#define PARAMS "Max HP", "Max MP", "Attack", "Defense", "M.Attack", "M.Defense", "Agility", "Luck"
#define WORN_TOO FLAG("include equipment"), OPTIONAL

static const struct variant comparands[] = {
    { 0, "constant", { NUMBER("constant") } },
    { 1, "variable", { FROM_VARIABLE("other variable") } },
    { 0 },
};

static const struct variant actor_tests[] = {
    { 0, "in the party", { UNUSED, SAYS("is in the party") } },
    { 1, "name", { TEXT("name"), SAYS("is named $v") } },
    { 2, "class", { TESTED("class", RPG_CLASSES), SAYS("is of the class $v") } },
    { 3, "skill", { TESTED("skill", RPG_SKILLS), SAYS("has learned $v") } },
    { 4, "weapon", { TESTED("weapon", RPG_WEAPONS), SAYS("has equipped $v") } },
    { 5, "armor", { TESTED("armor", RPG_ARMORS), SAYS("has equipped $v") } },
    { 6, "state", { TESTED("state", RPG_STATES), SAYS("is affected by $v") } },
    { 0 },
};

static const struct variant enemy_tests[] = {
    { 0, "appeared", { UNUSED, SAYS("has appeared") } },
    { 1, "state", { TESTED("state", RPG_STATES), SAYS("is affected by $v") } },
    { 0 },
};

static const struct outcome always_off = { HARM_WRONG, "it always reads as off", NULL };

const struct variant condition_kinds[] = {
    { 0,
      "switch",
      { GROUP({ REF("switch", RPG_SWITCHES, always_off) }, { ON_OFF("state") }),
        SAYS("$0 is $1") } },
    { 1,
      "variable",
      { GROUP({ FROM_VARIABLE("variable") }, { CODE("kind of operand", comparands) },
              { VARIANT("operand") },
              { RANGE("comparison", 0, 5), CHOICES("=", ">=", "<=", ">", "<", "!=") }),
        SAYS("$0 $3 $2") } },
    { 2,
      "self switch",
      { GROUP({ SELF_SWITCH("self switch") }, { ON_OFF("state") }),
        SAYS("Self Switch $0 is $1") } },
    { 3,
      "timer",
      { GROUP({ SECONDS }, { RANGE("comparison", 0, 1), CHOICES(">=", "<=") }),
        SAYS("Timer $1 $0") } },
    { 4,
      "actor",
      { GROUP({ TESTED("actor", RPG_ACTORS) }, { CODE("test", actor_tests) },
              { VARIANT("operand") }),
        SAYS("$0 $2") } },
    { 5,
      "enemy",
      { GROUP({ FOE }, { CODE("test", enemy_tests) }, { VARIANT("operand") }), SAYS("$0 $2") } },
    { 6,
      "character",
      { GROUP({ EVENT }, { RANGE("direction", 2, 8), CHOICES(FACINGS) }),
        SAYS("$0 is facing $1") } },
    { 7,
      "gold",
      { GROUP({ NUMBER("amount") }, { RANGE("comparison", 0, 2), CHOICES(">=", "<=", "<") }),
        SAYS("Gold $1 $0") } },
    { 8, "item", { TESTED("item", RPG_ITEMS), SAYS("Party has $v") } },
    { 9,
      "weapon",
      { GROUP({ TESTED("weapon", RPG_WEAPONS) }, { WORN_TOO }), SAYS("Party has $0") } },
    { 10, "armor", { GROUP({ TESTED("armor", RPG_ARMORS) }, { WORN_TOO }), SAYS("Party has $0") } },
    { 11,
      "button",
      { GROUP({ TEXT("button"), NOT_ACE },
              { INT("button"), FROM(2), ONLY_ACE,
                CHOICES(FACINGS, "", "", "A", "B", "C", "X", "Y", "Z", "L", "R") },
              { UNUSED, CHOICES("being pressed", "being triggered", "being repeated") }),
        SAYS("Button [$0$1] is down") } },
    { 12, "script", { SCRIPT("script"), SAYS("Script: $v") } },
    { 13, "vehicle", { VEHICLE, SAYS("$v is driven") } },
    { 0 },
};

static const struct variant game_data[] = {
    { 0, "item", { COUNTED("item", RPG_ITEMS), SAYS("The number of $v") } },
    { 1, "weapon", { COUNTED("weapon", RPG_WEAPONS), SAYS("The number of $v") } },
    { 2, "armor", { COUNTED("armor", RPG_ARMORS), SAYS("The number of $v") } },
    { 3,
      "actor",
      { GROUP({ COUNTED("actor", RPG_ACTORS) },
              { RANGE("property", 0, 11), .wider = { IN_MZ, 12 },
                CHOICES("Level", "EXP", "HP", "MP", PARAMS, "TP") }),
        SAYS("$1 of $0") } },
    { 4,
      "enemy",
      { GROUP({ FOE }, { RANGE("property", 0, 9), .wider = { IN_MZ, 10 },
                         CHOICES("HP", "MP", PARAMS, "TP") }),
        SAYS("$1 of $0") } },
    { 5,
      "character",
      { GROUP({ EVENT }, { RANGE("property", 0, 4),
                           CHOICES("Map X", "Map Y", "Direction", "Screen X", "Screen Y") }),
        SAYS("$1 of $0") } },
    { 6, "party", { COUNT("party position"), SAYS("Actor ID of party member $n") } },
    { 7,
      "other",
      { RANGE("property", 0, 9),
        CHOICES("Map ID", "Party Members", "Gold", "Steps", "Play Time", "Timer", "Save Count",
                "Battle Count", "Win Count", "Escape Count") } },
    { 8,
      "last action",
      { RANGE("property", 0, 5),
        CHOICES("Last Used Skill ID", "Last Used Item ID", "Last Actor ID to Act",
                "Last Enemy Index to Act", "Last Target Actor ID", "Last Target Enemy Index") } },
    { 0 },
};

const struct variant operand_kinds[] = {
    { 0, "constant", { NUMBER("constant") } },
    { 1, "variable", { FROM_VARIABLE("operand") } },
    { 2, "random", { GROUP({ NUMBER("least") }, { NUMBER("most") }), SAYS("Random $0..$1") } },
    { 3, "game data", { GROUP({ CODE("kind of data", game_data) }, { VARIANT("subject") }) } },
    { 4, "script", { SCRIPT("script"), SAYS("Script: $v") } },
    { 0 },
};
