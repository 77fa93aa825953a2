/* The fields of the records in each database file: what each holds, how it is shown, and where the
 * rules find it. */
#include "rpgmaker/engines/rows.h"

/* Takes the rank, the label, and then any other members. */
#define SHOWN(order, ...) .shown = (&(const struct shown){ .rank = (order), .label = __VA_ARGS__ })
#define HIDDEN SHOWN(0, NULL)
#define STORED(how) .stored = (&(const struct stored){ (how), 0 })
#define STORE_TYPE(member)                                                                         \
    _Generic((member), int: STORE_INT, double: STORE_NUMBER, bool: STORE_FLAG, const char *: STORE_TEXT)
#define INTO_ROW(tag, member)                                                                      \
    .stored = (&(const struct stored){ STORE_TYPE(((struct tag *)NULL)->member),                   \
                                       offsetof(struct tag, member) })
#define INTO(member) INTO_ROW(record, member)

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
static const struct outcome not_numbers = { HARM_WRONG, "stats come out as NaN",
                                            BUT_IN_ACE(no_curve) };
static const struct outcome no_exp = { HARM_WRONG, "experience comes out as NaN",
                                       BUT_IN_ACE(no_curve) };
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

#define AUDIO_FIELDS(where)                                                                        \
    { ASSET("name", where) }, { RANGE("pan", -100, 100), NOT_ACE }, { COUNT("pitch") },            \
    {                                                                                              \
        COUNT("volume")                                                                            \
    }

const struct field bgm_fields[] = { AUDIO_FIELDS("audio/bgm") };
const struct field bgs_fields[] = { AUDIO_FIELDS("audio/bgs") };
const struct field me_fields[] = { AUDIO_FIELDS("audio/me") };
const struct field se_fields[] = { AUDIO_FIELDS("audio/se") };

static const struct field trait_fields[] = {
    { CODE("code", trait_variants), INTO_ROW(trait, code) },
    { VARIANT("dataId"), INTO_ROW(trait, data_id) },
    { NUMBER("value"), INTO_ROW(trait, value) },
};

#define NAME TEXT("name"), HIDDEN, INTO(name)
#define NOTE TEXT("note"), .flags = FIELD_FOR_PLUGINS, HIDDEN
#define DESCRIPTION MESSAGE("description"), SHOWN(1, "Description"), INTO(description)
#define ICON COUNT("iconIndex"), SHOWN(53, "Icon", .usual = "0")
#define PRICE COUNT("price"), SHOWN(13, "Price", .wording = AS_PRICE), INTO(price)
#define TRAITS                                                                                     \
    ROWS("traits", trait_fields, "trait"), SHOWN(46, "Traits", .wording = AS_TRAIT),               \
        STORED(STORE_TRAITS)
#define PARAMS                                                                                     \
    LIST_OF("params", NUMBER(NULL)), VITAL,                                                        \
        .min = PARAM_COUNT, .element_names = param_names, .outcome = &not_numbers,                 \
        SHOWN(28, "Parameters", .wording = AS_PARAMS), STORED(STORE_PARAMS)

static const struct field actor_fields[] = {
    { ID(misnumbered) },
    { ASSET("battlerName", "img/sv_actors"), SHOWN(58, "Battler"), INTO(actor.battler), NOT_ACE },
    { RANGE("characterIndex", 0, 7), SHOWN(57, "Character index", .needs = "characterName"),
      INTO(actor.character.index) },
    { ASSET("characterName", "img/characters"), SHOWN(56, "Character"),
      INTO(actor.character.sheet) },
    { REF("classId", RPG_CLASSES, no_class), VITAL, .alias = "class", SHOWN(4, "Class"),
      INTO(actor.class_id) },
    { EQUIPS(empty_slot), VITAL, SHOWN(7, "Equipment", .wording = AS_EQUIPS),
      STORED(STORE_EQUIPS) },
    { COUNT("faceIndex"), SHOWN(55, "Face index", .needs = "faceName"), INTO(actor.face.index) },
    { ASSET("faceName", "img/faces"), SHOWN(54, "Face"), INTO(actor.face.sheet) },
    { TRAITS },
    { INT("initialLevel"), SHOWN(5, "Starting level"), INTO(actor.initial_level) },
    { INT("maxLevel"), SHOWN(6, "Highest level"), INTO(actor.max_level) },
    { NAME },
    { TEXT("nickname"), SHOWN(2, "Nickname"), INTO(actor.nickname) },
    { NOTE },
    { MESSAGE("profile"), SHOWN(3, "Profile"), INTO(actor.profile) },
};

static const struct field learning_fields[] = {
    { COUNT("level"), INTO_ROW(learning, level) },
    { TEXT("note"), .flags = FIELD_FOR_PLUGINS },
    { REF("skillId", RPG_SKILLS, bad_lesson), INTO_ROW(learning, skill) },
};

/* One parameter at each level. Column 0 is unused. */
static const struct field curve_field = {
    LIST_OF(NULL, NUMBER(NULL)), VITAL, .label = "parameter curve", .min = 100,
    .outcome = &not_numbers,
};

static const struct field class_fields[] = {
    { ID(misnumbered) },
    { LIST_OF("expParams", NUMBER(NULL)), VITAL, .min = 4, .outcome = &no_exp,
      SHOWN(29, "Experience", .wording = AS_EXP_CURVE), STORED(STORE_EXP_CURVE) },
    { TRAITS },
    { ROWS("learnings", learning_fields, "skill to learn"),
      SHOWN(34, "Learns", .wording = AS_LEARNING), STORED(STORE_LEARNINGS) },
    { NAME },
    { NOTE },
    { LIST("params"), .element = &curve_field, .element_names = param_names, VITAL,
      .min = PARAM_COUNT, .outcome = &no_curve, SHOWN(28, "Parameters", .wording = AS_PARAMS),
      STORED(STORE_CURVES) },
};

static const struct field damage_fields[] = {
    { FLAG("critical"), INTO(usable.critical) },
    { RANGE("type", 0, 6), .flags = FIELD_GATE, INTO(usable.damage_type),
      CHOICES("none", "HP damage", "MP damage", "HP recovery", "MP recovery", "HP drain",
              "MP drain") },
    /* -1 is the user's attack elements. */
    { REF_OR_NONE("elementId", RPG_ELEMENTS, nameless), GATED, .min = -1, INTO(usable.element) },
    { SCRIPT("formula"), .flags = FIELD_GATED | FIELD_FORMULA, INTO(usable.formula) },
    { RANGE("variance", 0, 100), INTO(usable.variance) },
};

static const struct field effect_fields[] = {
    { CODE("code", effect_variants), INTO_ROW(effect, code) },
    { VARIANT("dataId"), INTO_ROW(effect, data_id) },
    { NUMBER("value1"), INTO_ROW(effect, value1) },
    { NUMBER("value2"), .flags = FIELD_WHOLE, INTO_ROW(effect, value2) },
};

/* What skills and items share. Animation -1 is the user's attack animation. */
/* clang-format off */
#define USABLE_FIELDS                                                                              \
    { ID(taken_for_another) },                                                                     \
    { REF_OR_NONE("animationId", RPG_ANIMATIONS, no_animation), .min = -1,                         \
      SHOWN(52, "Animation") },                                                                    \
    { OBJECT("damage", damage_fields), VITAL, .label = "damage",                                   \
      SHOWN(26, "Damage", .wording = AS_DAMAGE), STORED(STORE_MEMBERS) },                          \
    { DESCRIPTION },                                                                               \
    { ROWS("effects", effect_fields, "effect"), SHOWN(27, "Effects", .wording = AS_EFFECT),        \
      STORED(STORE_EFFECTS) },                                                                     \
    { RANGE("hitType", 0, 2), SHOWN(21, "Hit type"), INTO(usable.hit_type),                        \
      CHOICES("certain hit", "physical", "magical") },                                             \
    { ICON },                                                                                      \
    { NAME },                                                                                      \
    { NOTE },                                                                                      \
    { RANGE("occasion", 0, 3), SHOWN(20, "Usable"), INTO(usable.occasion),                         \
      CHOICES("always", "in battle", "from the menu", "never") },                                  \
    { RANGE("repeats", 1, INT_MAX), SHOWN(23, "Repeats", .usual = "1"), INTO(usable.repeats) },    \
    { RANGE("scope", 0, 11), .wider = { IN_MZ, 14 }, SHOWN(19, "Scope"), INTO(usable.scope),       \
      CHOICES("none", "one enemy", "all enemies", "one random enemy", "two random enemies",        \
              "three random enemies", "four random enemies", "one ally", "all allies",             \
              "one dead ally", "all dead allies", "the user", "one ally, dead or alive",           \
              "all allies, dead or alive", "everyone") },                                          \
    { INT("speed"), SHOWN(24, "Speed", .usual = "0"), INTO(usable.speed) },                        \
    { COUNT("successRate"), SHOWN(22, "Success", .usual = "100", .unit = "%"),                     \
      INTO(usable.success_rate) },                                                                 \
    { INT("tpGain"), SHOWN(25, "TP gain", .usual = "0"), INTO(usable.tp_gain) }
/* clang-format on */

static const struct field skill_fields[] = {
    USABLE_FIELDS,
    { MESSAGE("message1") },
    { MESSAGE("message2") },
    { COUNT("mpCost"), SHOWN(15, "MP cost", .usual = "0") },
    { REF_OR_NONE("requiredWtypeId1", RPG_WEAPON_TYPES, nameless), SHOWN(17, "Weapon needed") },
    { REF_OR_NONE("requiredWtypeId2", RPG_WEAPON_TYPES, nameless),
      SHOWN(18, "Weapon that will do") },
    { REF_OR_NONE("stypeId", RPG_SKILL_TYPES, nameless), .alias = "type", SHOWN(9, "Type") },
    { COUNT("tpCost"), SHOWN(16, "TP cost", .usual = "0") },
    { INT("messageType"), OPTIONAL, HIDDEN },
};

static const struct field item_fields[] = {
    USABLE_FIELDS,
    { FLAG("consumable"), SHOWN(14, "Used up"), INTO(usable.consumable) },
    { RANGE("itypeId", 1, 2), .wider = { IN_MV | IN_MZ, 4 }, .alias = "type", SHOWN(8, "Type"),
      INTO(usable.item_type), CHOICES("regular", "key item", "hidden A", "hidden B") },
    { PRICE },
};

static const struct field weapon_fields[] = {
    { ID(taken_for_another) },
    { REF_OR_NONE("animationId", RPG_ANIMATIONS, no_animation), SHOWN(52, "Animation") },
    { DESCRIPTION },
    { REF_OR_NONE("etypeId", RPG_EQUIP_TYPES, no_slot), .alias = "slot", SHOWN(12, "Slot"),
      INTO(gear.slot) },
    { TRAITS },
    { ICON },
    { NAME },
    { NOTE },
    { PARAMS },
    { PRICE },
    { REF_OR_NONE("wtypeId", RPG_WEAPON_TYPES, nameless), .alias = "type", SHOWN(10, "Type"),
      INTO(gear.type) },
};

static const struct field armor_fields[] = {
    { ID(taken_for_another) },
    { REF_OR_NONE("atypeId", RPG_ARMOR_TYPES, nameless), .alias = "type", SHOWN(11, "Type"),
      INTO(gear.type) },
    { DESCRIPTION },
    { REF_OR_NONE("etypeId", RPG_EQUIP_TYPES, no_slot), .alias = "slot", SHOWN(12, "Slot"),
      INTO(gear.slot) },
    { TRAITS },
    { ICON },
    { NAME },
    { NOTE },
    { PARAMS },
    { PRICE },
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
    { ROWS("actions", action_fields, "action"), SHOWN(33, "Actions", .wording = AS_ACTION) },
    { RANGE("battlerHue", 0, 360), SHOWN(59, "Battler hue", .usual = "0") },
    { ASSET("battlerName", "img/enemies"),
      SHOWN(58, "Battler") }, /* img/sv_enemies under optSideView. */
    { ROWS("dropItems", drop_fields, "drop"), SHOWN(32, "Drops", .wording = AS_DROP),
      STORED(STORE_DROPS) },
    { COUNT("exp"), SHOWN(30, "Experience"), INTO(enemy.exp) },
    { TRAITS },
    { COUNT("gold"), SHOWN(31, "Gold", .wording = AS_GOLD), INTO(enemy.gold) },
    { NAME },
    { NOTE },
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
    { RANGE("span", 0, 2), CHOICES("once a battle", "once a turn", "whenever it holds") },
};

static const struct field troop_fields[] = {
    { ID(misnumbered) },
    { ROWS("members", member_fields, "member"), SHOWN(35, "Members", .wording = AS_MEMBER) },
    { NAME },
    { ROWS("pages", troop_page_fields, "page"), SHOWN(36, "Pages", .wording = AS_TROOP_PAGE) },
};

static const struct field state_fields[] = {
    { ID(misnumbered) },
    { RANGE("autoRemovalTiming", 0, 2), SHOWN(39, "Wears off"),
      CHOICES("never", "after acting", "at turn end") },
    { RANGE("chanceByDamage", 0, 100),
      SHOWN(44, "Ends on damage", .unit = "% chance", .needs = "removeByDamage"),
      INTO(state.chance_by_damage) },
    { ICON },
    { COUNT("maxTurns"), SHOWN(41, "Most turns", .needs = "autoRemovalTiming"),
      INTO(state.max_turns) },
    { MESSAGE("message1") },
    { MESSAGE("message2") },
    { MESSAGE("message3") },
    { MESSAGE("message4") },
    { COUNT("minTurns"), SHOWN(40, "Fewest turns", .needs = "autoRemovalTiming"),
      INTO(state.min_turns) },
    { RANGE("motion", 0, 3), CHOICES("normal", "abnormal", "asleep", "dead"), NOT_ACE },
    { NAME },
    { NOTE },
    { COUNT("overlay"), NOT_ACE },
    { INT("priority"), SHOWN(38, "Priority"), INTO(state.priority) },
    { FLAG("removeAtBattleEnd"), SHOWN(42, "Ends with battle", .usual = "no") },
    { FLAG("removeByDamage"), HIDDEN, INTO(state.remove_by_damage) },
    { FLAG("removeByRestriction"), SHOWN(43, "Ends on restriction", .usual = "no"),
      INTO(state.remove_by_restriction) },
    { FLAG("removeByWalking"), HIDDEN },
    { RANGE("restriction", 0, RESTRICTION_CANNOT_MOVE), SHOWN(37, "Restriction"),
      INTO(state.restriction),
      CHOICES("none", "attacks an enemy", "attacks anyone", "attacks an ally", "cannot move") },
    { COUNT("stepsToRemove"), SHOWN(45, "Ends after", .unit = " steps", .needs = "removeByWalking"),
      INTO(state.steps) },
    { TRAITS },
    { INT("messageType"), OPTIONAL, HIDDEN },
};

static const struct field timing_fields[] = {
    { LIST("flashColor"), OPTIONAL },
    { COUNT("flashDuration"), OPTIONAL },
    { RANGE("flashScope", 0, 3), OPTIONAL, CHOICES("none", "target", "screen", "hide target") },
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
    { NAME },
    { RANGE("position", 0, 3), OPTIONAL, CHOICES("head", "centre", "feet", "screen") },
    { LIST_OF("timings", OBJECT(NULL, timing_fields), .label = "timing"), OPTIONAL },
    { RANGE("displayType", 0, 2), OPTIONAL,
      CHOICES("each target", "centre of the targets", "screen") },
    { ASSET("effectName", "effects"), OPTIONAL },
    { LIST("flashTimings"), OPTIONAL },
    { NUMBER("offsetX"), OPTIONAL },
    { NUMBER("offsetY"), OPTIONAL },
    { .name = "rotation", .type = FIELD_OBJECT, OPTIONAL },
    { NUMBER("scale"), OPTIONAL },
    { LIST_OF("soundTimings", OBJECT(NULL, timing_fields), .label = "sound"), OPTIONAL },
    { NUMBER("speed"), OPTIONAL, SHOWN(24, "Speed", .usual = "0") },
    { FLAG("alignBottom"), OPTIONAL },
};

static const struct field tileset_fields[] = {
    { ID(misnumbered) },
    { LIST("flags"), VITAL },
    { RANGE("mode", 0, 2), CHOICES("overworld", "area") },
    { NAME },
    { NOTE },
    { LIST_OF("tilesetNames", ASSET(NULL, "img/tilesets")), VITAL, SHOWN(51, "Sheets") },
};

static const struct field common_event_fields[] = {
    { ID(misnumbered) },
    { COMMANDS("list"), SHOWN(49, "Contents") },
    { NAME },
    { RANGE("trigger", 0, 2), .flags = FIELD_GATE, SHOWN(47, "Trigger"),
      CHOICES("when called", "autorun", "parallel") },
    { REF("switchId", RPG_SWITCHES, never_starts), GATED, SHOWN(48, "Switch") },
};

static const struct field map_info_fields[] = {
    { ID(misnumbered), NOT_ACE },
    { FLAG("expanded"), NOISE },
    { NAME },
    { INT("order") },
    { REF_OR_NONE("parentId", RPG_MAPS, orphan), .flags = FIELD_IN_TREE, SHOWN(50, "Parent") },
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
