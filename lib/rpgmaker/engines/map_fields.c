/* The fields of a map's file. */
#include "rpgmaker/engines/rows.h"

static const struct outcome map_crashes = { HARM_FATAL, "the game crashes on this map", NULL };
static const struct outcome no_tileset = {
    HARM_FATAL, "walls do not block, and an event that shows a tile crashes the game",
    BUT_IN_ACE(map_crashes)
};
static const struct outcome no_battle = { HARM_WRONG, "the encounter is skipped", NULL };
const struct outcome always_zero = { HARM_WRONG, "it always reads as 0", NULL };
static const struct outcome event_crashes = { HARM_FATAL, "the game can crash on this map", NULL };
static const struct outcome event_misnumbered = { HARM_WRONG,
                                                  "commands that use that id reach another event",
                                                  BUT_IN_MZ(event_crashes) };

static const struct field encounter_fields[] = {
    { LIST_OF("regionSet", INT(NULL)), VITAL },
    { REF("troopId", RPG_TROOPS, no_battle) },
    { COUNT("weight") },
};

static const struct field condition_fields[] = {
    { GATE("actorValid") },
    { REF("actorId", RPG_ACTORS, never_holds), GATED },
    { GATE("itemValid") },
    { REF("itemId", RPG_ITEMS, never_holds), GATED },
    { GATE("selfSwitchValid") },
    { SELF_SWITCH("selfSwitchCh"), GATED },
    { GATE("switch1Valid") },
    { REF("switch1Id", RPG_SWITCHES, never_holds), GATED },
    { GATE("switch2Valid") },
    { REF("switch2Id", RPG_SWITCHES, never_holds), GATED },
    { GATE("variableValid") },
    { REF("variableId", RPG_VARIABLES, always_zero), GATED },
    { NUMBER("variableValue"), GATED },
};

static const struct field image_fields[] = {
    { RANGE("characterIndex", 0, 7) },
    { ASSET("characterName", "img/characters") },
    { RANGE("direction", 2, 8) },
    { COUNT("pattern") },
    { COUNT("tileId") },
};

static const struct variant movements[] = {
    { 0, "fixed", { UNUSED } },
    { 1, "random", { UNUSED } },
    { 2, "approach", { UNUSED } },
    { 3, "custom", { OBJECT("moveRoute", route_fields), VITAL, .label = "move route" } },
    { 0 },
};

static const struct field page_fields[] = {
    { OBJECT("conditions", condition_fields), VITAL },
    { FLAG("directionFix") },
    { OBJECT("image", image_fields), VITAL },
    { COMMANDS("list") },
    { NUMBER("moveFrequency") },
    { NUMBER("moveSpeed") },
    { CODE("moveType", movements) },
    { VARIANT("moveRoute") },
    { RANGE("priorityType", 0, 2) },
    { FLAG("stepAnime") },
    { FLAG("through") },
    { RANGE("trigger", 0, 4) },
    { FLAG("walkAnime") },
};

static const struct field event_fields[] = {
    { ID(event_misnumbered) },
    { TEXT("name") },
    { TEXT("note"), .flags = FIELD_FOR_PLUGINS, NOT_ACE },
    { ROWS("pages", page_fields, "page") },
    { NUMBER("x") },
    { NUMBER("y") },
};

static const struct field map_fields[] = {
    { GATE("autoplayBgm") },
    { OBJECT("bgm", bgm_fields), .flags = FIELD_GATED | FIELD_VITAL },
    { GATE("autoplayBgs") },
    { OBJECT("bgs", bgs_fields), .flags = FIELD_GATED | FIELD_VITAL },
    { GATE("specifyBattleback") },
    { ASSET("battleback1Name", "img/battlebacks1"), GATED },
    { ASSET("battleback2Name", "img/battlebacks2"), GATED },
    { FLAG("disableDashing") },
    { MESSAGE("displayName") },
    { ROWS("encounterList", encounter_fields, "encounter") },
    { COUNT("encounterStep") },
    { COUNT("height") },
    { TEXT("note"), .flags = FIELD_FOR_PLUGINS },
    { FLAG("parallaxLoopX") },
    { FLAG("parallaxLoopY") },
    { ASSET("parallaxName", "img/parallaxes") },
    { FLAG("parallaxShow") },
    { NUMBER("parallaxSx") },
    { NUMBER("parallaxSy") },
    { RANGE("scrollType", 0, 3) },
    { REF("tilesetId", RPG_TILESETS, no_tileset) },
    { COUNT("width") },
    { LIST("data"), .flags = FIELD_VITAL | FIELD_TILES },
    { SPARSE_RECORDS("events", event_fields, "event") },
};

const struct field map_field = { OBJECT(NULL, map_fields), VITAL };
