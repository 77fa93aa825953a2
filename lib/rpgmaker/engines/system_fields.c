/* The fields of System.json. */
#include "rpgmaker/engines/rows.h"

static const struct outcome no_start = { HARM_FATAL, "a new game cannot start", NULL };
static const struct outcome left_out = { HARM_WRONG, "the party starts without it",
                                         BUT_IN_ACE(no_start) };
static const struct outcome no_vehicle = { HARM_WRONG, "the vehicle is nowhere to be found", NULL };
static const struct outcome test_crashes = { HARM_WRONG, "the battle test crashes", NULL };
static const struct outcome test_skips = { HARM_WRONG, "the battle test leaves it out",
                                           BUT_IN_ACE(test_crashes) };
static const struct outcome test_slot = { HARM_SLIGHT, "the slot is empty in a battle test", NULL };
static const struct outcome idle_entry = { HARM_SLIGHT, "the entry does nothing", NULL };
static const struct outcome no_sound = { HARM_FATAL,
                                         "the game crashes when it needs one of the others", NULL };

static const struct field vehicle_fields[] = {
    { OBJECT("bgm", bgm_fields) },
    { RANGE("characterIndex", 0, 7) },
    { ASSET("characterName", "img/characters") },
    { REF_OR_NONE("startMapId", RPG_MAPS, no_vehicle) },
    { INT("startX") },
    { INT("startY") },
};

static const struct field motion_fields[] = {
    { RANGE("type", 0, 2) },
    { COUNT("weaponImageId") },
};

static const struct field test_battler_fields[] = {
    { REF_OR_NONE("actorId", RPG_ACTORS, test_skips), .flags = FIELD_GATE },
    { EQUIPS(test_slot), GATED },
    { INT("level"), GATED },
};

#define NAMES(key) LIST_OF(key, TEXT(NULL), .flags = FIELD_NULLABLE)

static const struct field term_fields[] = {
    { NAMES("basic"), VITAL },
    { NAMES("commands"), VITAL },
    { NAMES("params"), VITAL },
    { .name = "messages", .type = FIELD_OBJECT, VITAL, NOT_ACE },
    { NAMES("etypes"), VITAL, ONLY_ACE },
};

static const struct field advanced_fields[] = {
    { INT("gameId") },
    { COUNT("screenWidth") },
    { COUNT("screenHeight") },
    { COUNT("uiAreaWidth") },
    { COUNT("uiAreaHeight") },
    { ASSET("numberFontFilename", "fonts") },
    { TEXT("fallbackFonts") },
    { COUNT("fontSize") },
    { ASSET("mainFontFilename", "fonts") },
    { NUMBER("screenScale"), OPTIONAL },
    { RANGE("windowOpacity", 0, 255), OPTIONAL },
    { COUNT("picturesUpperLimit"), OPTIONAL },
};

static const struct field system_fields[] = {
    { OBJECT("advanced", advanced_fields), VITAL, ONLY_MZ },
    { OBJECT("airship", vehicle_fields), VITAL, .label = "airship" },
    { NAMES("armorTypes"), .to = RPG_ARMOR_TYPES, .flags = FIELD_NAMES },
    { LIST_OF("attackMotions", OBJECT(NULL, motion_fields), .flags = FIELD_NULLABLE,
              .label = "attack motion"),
      VITAL, NOT_ACE },
    { OBJECT("battleBgm", bgm_fields), VITAL, .label = "battle music" },
    { ASSET("battleback1Name", "img/battlebacks1") },
    { ASSET("battleback2Name", "img/battlebacks2") },
    { INT("battlerHue"), NOISE },
    { TEXT("battlerName"), NOISE },
    { RANGE("battleSystem", 0, 2), ONLY_MZ },
    { OBJECT("boat", vehicle_fields), VITAL, .label = "boat" },
    { TEXT("currencyUnit") },
    { OBJECT("defeatMe", me_fields), VITAL, .label = "defeat music", NOT_ACE },
    { INT("editMapId"), NOISE },
    { NAMES("elements"), .to = RPG_ELEMENTS, .flags = FIELD_NAMES },
    { NAMES("equipTypes"), .to = RPG_EQUIP_TYPES, .flags = FIELD_NAMES | FIELD_VITAL, NOT_ACE },
    { TEXT("gameTitle") },
    { OBJECT("gameoverMe", me_fields), VITAL, .label = "game over music" },
    { LIST_OF("itemCategories", FLAG(NULL)), VITAL, ONLY_MZ },
    { TEXT("locale"), VITAL, NOT_ACE },
    { LIST_OF("magicSkills", REF_OR_NONE(NULL, RPG_SKILL_TYPES, idle_entry),
              .label = "magic skill"),
      VITAL, NOT_ACE },
    { LIST_OF("menuCommands", FLAG(NULL)), OPTIONAL },
    { FLAG("optAutosave"), ONLY_MZ },
    { FLAG("optDisplayTp") },
    { FLAG("optDrawTitle") },
    { FLAG("optExtraExp") },
    { FLAG("optFloorDeath") },
    { FLAG("optFollowers") },
    { FLAG("optKeyItemsNumber"), ONLY_MZ },
    { FLAG("optSideView"), NOT_ACE },
    { FLAG("optSlipDeath") },
    { FLAG("optTransparent") },
    { LIST_OF("partyMembers", REF(NULL, RPG_ACTORS, left_out), .label = "starting party member"),
      VITAL },
    { OBJECT("ship", vehicle_fields), VITAL, .label = "ship" },
    { NAMES("skillTypes"), .to = RPG_SKILL_TYPES, .flags = FIELD_NAMES | FIELD_VITAL },
    { ROWS("sounds", se_fields, "system sound"), .min = 24, .outcome = &no_sound },
    { REF("startMapId", RPG_MAPS, no_start), VITAL, .label = "starting position" },
    { INT("startX") },
    { INT("startY") },
    { NAMES("switches"), .to = RPG_SWITCHES, .flags = FIELD_NAMES | FIELD_VITAL },
    { OBJECT("terms", term_fields), VITAL, .label = "terms" },
    { LIST_OF("testBattlers", OBJECT(NULL, test_battler_fields), .label = "test battler"), NOISE },
    { REF_OR_NONE("testTroopId", RPG_TROOPS, test_crashes), .label = "battle test", NOISE },
    { ASSET("title1Name", "img/titles1") },
    { ASSET("title2Name", "img/titles2") },
    { OBJECT("titleBgm", bgm_fields), VITAL, .label = "title music" },
    { .name = "titleCommandWindow", .type = FIELD_OBJECT, VITAL, ONLY_MZ },
    { NAMES("variables"), .to = RPG_VARIABLES, .flags = FIELD_NAMES | FIELD_VITAL },
    { .name = "versionId",
      .type = FIELD_ANY,
      .flags = FIELD_VERSION | FIELD_NOISE | FIELD_OPTIONAL },
    { OBJECT("victoryMe", me_fields), VITAL, .label = "victory music" },
    { NAMES("weaponTypes"), .to = RPG_WEAPON_TYPES, .flags = FIELD_NAMES },
    { LIST_OF("windowTone", RANGE(NULL, -255, 255)), VITAL },
    { COUNT("tileSize"), OPTIONAL },
    { FLAG("hasEncryptedImages"), OPTIONAL },
    { FLAG("hasEncryptedAudio"), OPTIONAL },
    { TEXT("encryptionKey"), OPTIONAL },
    { FLAG("japanese"), ONLY_ACE },
    { FLAG("optUseMidi"), ONLY_ACE },
};

_Static_assert(COUNT_OF(system_fields) <= MOST_FIELDS, "the largest shape must fit the walk");

const struct field system_field = { OBJECT(NULL, system_fields), VITAL };
