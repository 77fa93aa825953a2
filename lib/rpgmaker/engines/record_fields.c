/* The fields of the records in each database file. */
#include "rpgmaker/engines/rows.h"

const struct outcome never_holds = { HARM_WRONG, "the condition never holds", NULL };

static const struct outcome taken_for_another = {
    HARM_FATAL, "the game mistakes it for the record with that id", NULL
};
static const struct outcome misnumbered = { HARM_WRONG,
                                            "whatever refers to it by that id gets another record",
                                            NULL };
static const struct outcome no_class = { HARM_FATAL,
                                         "the game crashes when it first uses this actor", NULL };
static const struct outcome empty_slot = { HARM_WRONG, "the slot starts empty", NULL };
static const struct outcome bad_lesson = { HARM_FATAL,
                                           "the game crashes when it announces the level-up",
                                           NULL };
static const struct outcome no_curve = { HARM_FATAL, "the game crashes on reading a stat", NULL };
static const struct outcome not_numbers = { HARM_WRONG, "stats come out as NaN", NULL };
static const struct outcome no_exp = { HARM_WRONG, "experience comes out as NaN", NULL };
static const struct outcome no_animation = { HARM_WRONG, "no animation plays", NULL };
static const struct outcome nameless = { HARM_SLIGHT,
                                         "it has no name, and the editor cannot show it", NULL };
static const struct outcome no_slot = { HARM_WRONG, "it fits no slot", NULL };
static const struct outcome bad_drop = { HARM_FATAL,
                                         "the game crashes at the victory that drops it", NULL };
static const struct outcome never_chosen = { HARM_WRONG, "the action is never chosen", NULL };
static const struct outcome member_skipped = {
    HARM_WRONG, "the member is left out and later ones change places", NULL
};
static const struct outcome never_starts = { HARM_WRONG, "the event never starts by itself", NULL };
static const struct outcome orphan = { HARM_SLIGHT,
                                       "the editor's map tree has no place for this map", NULL };

#define AUDIO_FIELDS(where)                                                                               \
    { ASSET("name", where) }, { RANGE("pan", -100, 100) }, { COUNT("pitch") },                     \
    {                                                                                              \
        COUNT("volume")                                                                            \
    }

const struct field bgm_fields[] = { AUDIO_FIELDS("audio/bgm") };
const struct field bgs_fields[] = { AUDIO_FIELDS("audio/bgs") };
const struct field me_fields[] = { AUDIO_FIELDS("audio/me") };
const struct field se_fields[] = { AUDIO_FIELDS("audio/se") };

static const struct field trait_fields[] = {
    { CODE("code", trait_variants) },
    { VARIANT("dataId") },
    { NUMBER("value") },
};

#define TRAITS ROWS("traits", trait_fields, "trait")
#define PARAMS                                                                                     \
    LIST_OF("params", NUMBER(NULL)), VITAL, .min = PARAM_COUNT, .element_names = param_names,      \
                                            .outcome = &not_numbers

static const struct field actor_fields[] = {
    { ID(misnumbered) },
    { ASSET("battlerName", "img/sv_actors") },
    { RANGE("characterIndex", 0, 7) },
    { ASSET("characterName", "img/characters") },
    { REF("classId", RPG_CLASSES, no_class), VITAL, .alias = "class" },
    { .name = "equips", .type = FIELD_EQUIPS, VITAL, .outcome = &empty_slot },
    { COUNT("faceIndex") },
    { ASSET("faceName", "img/faces") },
    { TRAITS },
    { INT("initialLevel") },
    { INT("maxLevel") },
    { TEXT("name") },
    { TEXT("nickname") },
    { TEXT("note") },
    { MESSAGE("profile") },
};

static const struct field learning_fields[] = {
    { COUNT("level") },
    { TEXT("note") },
    { REF("skillId", RPG_SKILLS, bad_lesson) },
};

/* One parameter at each level. Column 0 is unused. */
static const struct field curve_field = {
    LIST_OF(NULL, NUMBER(NULL)), VITAL, .label = "parameter curve", .min = 100,
    .outcome = &not_numbers,
};

static const struct field class_fields[] = {
    { ID(misnumbered) },
    { LIST_OF("expParams", NUMBER(NULL)), VITAL, .min = 4, .outcome = &no_exp },
    { TRAITS },
    { ROWS("learnings", learning_fields, "skill to learn") },
    { TEXT("name") },
    { TEXT("note") },
    { LIST("params"), .element = &curve_field, VITAL, .min = PARAM_COUNT, .outcome = &no_curve },
};

static const struct field damage_fields[] = {
    { FLAG("critical") },
    { RANGE("type", 0, 6), .flags = FIELD_GATE },
    /* -1 is the user's attack elements. */
    { REF_OR_NONE("elementId", RPG_ELEMENTS, nameless), GATED, .min = -1 },
    { .name = "formula", .type = FIELD_SCRIPT, .flags = FIELD_GATED | FIELD_FORMULA },
    { RANGE("variance", 0, 100) },
};

static const struct field effect_fields[] = {
    { CODE("code", effect_variants) },
    { VARIANT("dataId") },
    { NUMBER("value1") },
    { NUMBER("value2"), .flags = FIELD_WHOLE },
};

/* What skills and items share. Animation -1 is the user's attack animation. */
/* clang-format off */
#define USABLE_FIELDS                                                                              \
    { ID(taken_for_another) },                                                                     \
    { REF_OR_NONE("animationId", RPG_ANIMATIONS, no_animation), .min = -1 },                       \
    { OBJECT("damage", damage_fields), VITAL, .label = "damage" },                                 \
    { MESSAGE("description") },                                                                    \
    { ROWS("effects", effect_fields, "effect") },                                                  \
    { RANGE("hitType", 0, 2) },                                                                    \
    { COUNT("iconIndex") },                                                                        \
    { TEXT("name") },                                                                              \
    { TEXT("note") },                                                                              \
    { RANGE("occasion", 0, 3) },                                                                   \
    { RANGE("repeats", 1, INT_MAX) },                                                              \
    { RANGE("scope", 0, 11), .wider = { IN_MZ, 14 } },                                                       \
    { INT("speed") },                                                                              \
    { COUNT("successRate") },                                                                      \
    { INT("tpGain") }
/* clang-format on */

static const struct field skill_fields[] = {
    USABLE_FIELDS,
    { MESSAGE("message1") },
    { MESSAGE("message2") },
    { COUNT("mpCost") },
    { REF_OR_NONE("requiredWtypeId1", RPG_WEAPON_TYPES, nameless) },
    { REF_OR_NONE("requiredWtypeId2", RPG_WEAPON_TYPES, nameless) },
    { REF_OR_NONE("stypeId", RPG_SKILL_TYPES, nameless), .alias = "type" },
    { COUNT("tpCost") },
    { INT("messageType"), OPTIONAL },
};

static const struct field item_fields[] = {
    USABLE_FIELDS,
    { FLAG("consumable") },
    { RANGE("itypeId", 1, 4), .alias = "type" },
    { COUNT("price") },
};

static const struct field weapon_fields[] = {
    { ID(taken_for_another) },
    { REF_OR_NONE("animationId", RPG_ANIMATIONS, no_animation) },
    { MESSAGE("description") },
    { REF_OR_NONE("etypeId", RPG_EQUIP_TYPES, no_slot), .alias = "slot" },
    { TRAITS },
    { COUNT("iconIndex") },
    { TEXT("name") },
    { TEXT("note") },
    { PARAMS },
    { COUNT("price") },
    { REF_OR_NONE("wtypeId", RPG_WEAPON_TYPES, nameless), .alias = "type" },
};

static const struct field armor_fields[] = {
    { ID(taken_for_another) },
    { REF_OR_NONE("atypeId", RPG_ARMOR_TYPES, nameless), .alias = "type" },
    { MESSAGE("description") },
    { REF_OR_NONE("etypeId", RPG_EQUIP_TYPES, no_slot), .alias = "slot" },
    { TRAITS },
    { COUNT("iconIndex") },
    { TEXT("name") },
    { TEXT("note") },
    { PARAMS },
    { COUNT("price") },
};

static const struct variant action_conditions[] = {
    { 0, "always", { .type = FIELD_ANY } },
    { 1, "turn", { COUNT(NULL) } },
    { 2, "HP", { NUMBER(NULL), .max = 1 } },
    { 3, "MP", { NUMBER(NULL), .max = 1 } },
    { 4, "state", { REF(NULL, RPG_STATES, never_holds) } },
    { 5, "party level", { INT(NULL) } },
    { 6, "switch", { REF(NULL, RPG_SWITCHES, never_holds) } },
    { 0 },
};

static const struct field action_fields[] = {
    { CODE("conditionType", action_conditions) },
    { VARIANT("conditionParam1") },
    { NUMBER("conditionParam2") },
    { COUNT("rating") },
    { REF("skillId", RPG_SKILLS, never_chosen) },
};

static const struct variant drop_kinds[] = {
    { 0, "none", { .type = FIELD_ANY } },
    { 1, "item", { REF(NULL, RPG_ITEMS, bad_drop) } },
    { 2, "weapon", { REF(NULL, RPG_WEAPONS, bad_drop) } },
    { 3, "armor", { REF(NULL, RPG_ARMORS, bad_drop) } },
    { 0 },
};

static const struct field drop_fields[] = {
    { CODE("kind", drop_kinds) },
    { VARIANT("dataId") },
    { NUMBER("denominator"), .flags = FIELD_WHOLE, .max = INT_MAX },
};

static const struct field enemy_fields[] = {
    { ID(misnumbered) },
    { ROWS("actions", action_fields, "action") },
    { RANGE("battlerHue", 0, 360) },
    { ASSET("battlerName", "img/enemies") }, /* img/sv_enemies under optSideView. */
    { ROWS("dropItems", drop_fields, "drop") },
    { COUNT("exp") },
    { TRAITS },
    { COUNT("gold") },
    { TEXT("name") },
    { TEXT("note") },
    { PARAMS },
};

static const struct field member_fields[] = {
    { REF("enemyId", RPG_ENEMIES, member_skipped) },
    { NUMBER("x") },
    { NUMBER("y") },
    { FLAG("hidden") },
};

static const struct field troop_condition_fields[] = {
    { GATE("actorValid") },
    { RANGE("actorHp", 0, 100), GATED },
    { REF("actorId", RPG_ACTORS, never_holds), GATED },
    { GATE("enemyValid") },
    { RANGE("enemyHp", 0, 100), GATED },
    { COUNT("enemyIndex"), GATED },
    { GATE("switchValid") },
    { REF("switchId", RPG_SWITCHES, never_holds), GATED },
    { GATE("turnValid") },
    { COUNT("turnA"), GATED },
    { COUNT("turnB"), GATED },
    { FLAG("turnEnding") },
};

static const struct field troop_page_fields[] = {
    { OBJECT("conditions", troop_condition_fields), VITAL },
    { COMMANDS("list") },
    { RANGE("span", 0, 2) },
};

static const struct field troop_fields[] = {
    { ID(misnumbered) },
    { ROWS("members", member_fields, "member") },
    { TEXT("name") },
    { ROWS("pages", troop_page_fields, "page") },
};

static const struct field state_fields[] = {
    { ID(misnumbered) },
    { RANGE("autoRemovalTiming", 0, 2) },
    { RANGE("chanceByDamage", 0, 100) },
    { COUNT("iconIndex") },
    { COUNT("maxTurns") },
    { MESSAGE("message1") },
    { MESSAGE("message2") },
    { MESSAGE("message3") },
    { MESSAGE("message4") },
    { COUNT("minTurns") },
    { RANGE("motion", 0, 3) },
    { TEXT("name") },
    { TEXT("note") },
    { COUNT("overlay") },
    { INT("priority") },
    { FLAG("removeAtBattleEnd") },
    { FLAG("removeByDamage") },
    { FLAG("removeByRestriction") },
    { FLAG("removeByWalking") },
    { RANGE("restriction", 0, RESTRICTION_CANNOT_MOVE) },
    { COUNT("stepsToRemove") },
    { TRAITS },
    { INT("messageType"), OPTIONAL },
};

static const struct field timing_fields[] = {
    { LIST("flashColor"), OPTIONAL },
    { COUNT("flashDuration"), OPTIONAL },
    { RANGE("flashScope", 0, 3), OPTIONAL },
    { COUNT("frame") },
    { OBJECT("se", se_fields), .flags = FIELD_NULLABLE },
};

/* Either engine's style may turn up in an MZ game, so neither's fields are required. */
static const struct field animation_fields[] = {
    { ID(misnumbered) },
    { RANGE("animation1Hue", 0, 360), OPTIONAL },
    { ASSET("animation1Name", "img/animations"), OPTIONAL },
    { RANGE("animation2Hue", 0, 360), OPTIONAL },
    { ASSET("animation2Name", "img/animations"), OPTIONAL },
    { LIST("frames"), OPTIONAL },
    { TEXT("name") },
    { RANGE("position", 0, 3), OPTIONAL },
    { LIST_OF("timings", OBJECT(NULL, timing_fields), .label = "timing"), OPTIONAL },
    { RANGE("displayType", 0, 2), OPTIONAL },
    { ASSET("effectName", "effects"), OPTIONAL },
    { LIST("flashTimings"), OPTIONAL },
    { NUMBER("offsetX"), OPTIONAL },
    { NUMBER("offsetY"), OPTIONAL },
    { .name = "rotation", .type = FIELD_OBJECT, OPTIONAL },
    { NUMBER("scale"), OPTIONAL },
    { LIST_OF("soundTimings", OBJECT(NULL, timing_fields), .label = "sound"), OPTIONAL },
    { NUMBER("speed"), OPTIONAL },
    { FLAG("alignBottom"), OPTIONAL },
};

static const struct field tileset_fields[] = {
    { ID(misnumbered) },     { LIST("flags"), VITAL },
    { RANGE("mode", 0, 2) }, { TEXT("name") },
    { TEXT("note") },        { LIST_OF("tilesetNames", ASSET(NULL, "img/tilesets")), VITAL },
};

static const struct field common_event_fields[] = {
    { ID(misnumbered) },
    { COMMANDS("list") },
    { TEXT("name") },
    { RANGE("trigger", 0, 2), .flags = FIELD_GATE },
    { REF("switchId", RPG_SWITCHES, never_starts), GATED },
};

static const struct field map_info_fields[] = {
    { ID(misnumbered) },
    { FLAG("expanded"), NOISE },
    { TEXT("name") },
    { INT("order") },
    { REF_OR_NONE("parentId", RPG_MAPS, orphan), .flags = FIELD_IN_TREE },
    { NUMBER("scrollX"), NOISE },
    { NUMBER("scrollY"), NOISE },
    { FLAG("quick"), NOISE },
};

const struct field table_fields[TABLE_FILE_COUNT] = {
    [RPG_ACTORS] = { RECORDS(NULL, actor_fields, "actor") },
    [RPG_CLASSES] = { RECORDS(NULL, class_fields, "class") },
    [RPG_SKILLS] = { RECORDS(NULL, skill_fields, "skill") },
    [RPG_ITEMS] = { RECORDS(NULL, item_fields, "item") },
    [RPG_WEAPONS] = { RECORDS(NULL, weapon_fields, "weapon") },
    [RPG_ARMORS] = { RECORDS(NULL, armor_fields, "armor") },
    [RPG_ENEMIES] = { RECORDS(NULL, enemy_fields, "enemy") },
    [RPG_TROOPS] = { RECORDS(NULL, troop_fields, "troop") },
    [RPG_STATES] = { RECORDS(NULL, state_fields, "state") },
    [RPG_ANIMATIONS] = { RECORDS(NULL, animation_fields, "animation") },
    [RPG_TILESETS] = { RECORDS(NULL, tileset_fields, "tileset") },
    [RPG_COMMON_EVENTS] = { RECORDS(NULL, common_event_fields, "common event") },
    [RPG_MAPS] = { SPARSE_RECORDS(NULL, map_info_fields, "map") },
};
