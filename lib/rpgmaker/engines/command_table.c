/* Every stock event command, and what its parameters mean. */
#include "rpgmaker/engines/rows.h"

const struct outcome does_nothing = { HARM_WRONG, "the command does nothing", NULL };
const struct outcome not_stored = { HARM_WRONG, "the game drops what is written to it", NULL };
static const struct outcome crashes = { HARM_FATAL, "the game crashes at this command", NULL };
static const struct outcome no_map = { HARM_FATAL, "the game stops at this transfer", NULL };
static const struct outcome no_mooring = { HARM_WRONG, "the vehicle cannot be reached", NULL };
static const struct outcome no_battle = { HARM_WRONG, "the battle is skipped", NULL };
static const struct outcome not_sold = { HARM_WRONG, "the shop leaves the row out", NULL };
static const struct outcome unequips = { HARM_WRONG, "the slot is emptied instead", NULL };
static const struct outcome no_action = { HARM_FATAL,
                                          "the game crashes (MZ no longer does from 1.8)", NULL };
static const struct outcome no_animation = {
    HARM_FATAL, "the game crashes, in MV 1.6 as soon as the event starts", BUT_IN_MZ(does_nothing)
};

#define NAMED(what, table) REF(what, table, does_nothing)
#define ACTOR NAMED("actor", RPG_ACTORS)
#define ANIMATION REF_OR_NONE("animation", RPG_ANIMATIONS, no_animation)
#define LABEL .name = "label", .type = FIELD_LABEL
#define OPERATION RANGE("operation", 0, 1)
#define OPTION(what) FLAG(what), OPTIONAL
#define WAIT OPTION("wait")
#define VEHICLE RANGE("vehicle", 0, 2)
#define DIRECTION RANGE("direction", 0, 8)
#define PICTURE COUNT("picture")
#define FOE INT("troop member")
#define TONE LIST_OF("color", NUMBER(NULL)), VITAL

/* These stand for several parameters. */
/* clang-format off */
#define BY(kinds) { CODE("designation", kinds) }, { VARIANT("operand") }
#define AMOUNT { OPERATION }, BY(amounts)
#define DURATION { NUMBER("frames") }, { WAIT }
#define XY { NUMBER("x") }, { NUMBER("y") }
#define XY_VARIABLES { FROM_VARIABLE("x") }, { FROM_VARIABLE("y") }
#define GOODS BY(goods), { RANGE("kind of price", 0, 1) }, { NUMBER("price"), OPTIONAL }
#define SPAN(what, table) \
    { REF("first " what, table, not_stored), .flags = FIELD_WRITES | FIELD_FIRST }, \
    { INT("last " what) }
#define PLACEMENT \
    { RANGE("origin", 0, 1) }, BY(points), { NUMBER("width") }, { NUMBER("height") }, \
    { NUMBER("opacity") }, { INT("blend mode") }
/* clang-format on */

#define BLOCK(end) .closer = (end), .body = true
#define LINE_OF(code) .role = ROLE_LINE, .head = (code)
#define BRANCH_OF(code) .role = ROLE_BRANCH, .head = (code), .body = true
#define CLOSES(code) .role = ROLE_CLOSER, .head = (code)

static const struct variant amounts[] = {
    { 0, "constant", { NUMBER("amount") } },
    { 1, "variable", { FROM_VARIABLE("amount") } },
    { 0 },
};

/* Here and among the battlers, actor 0 is the whole party. */
static const struct variant subjects[] = {
    { 0, "fixed", { REF_OR_NONE("actor", RPG_ACTORS, does_nothing) } },
    { 1, "variable", { FROM_VARIABLE("actor") } },
    { 0 },
};

static const struct variant battlers[] = {
    { 0, "enemy", { FOE } },
    { 1, "actor", { REF_OR_NONE("actor", RPG_ACTORS, does_nothing) } },
    { 0 },
};

static const struct variant destinations[] = {
    { 0, "direct", { GROUP({ REF("map", RPG_MAPS, no_map) }, XY) } },
    { 1, "variables", { GROUP({ FROM_VARIABLE("map") }, XY_VARIABLES) } },
    { 0 },
};

static const struct variant moorings[] = {
    { 0, "direct", { GROUP({ REF_OR_NONE("map", RPG_MAPS, no_mooring) }, XY) } },
    { 1, "variables", { GROUP({ FROM_VARIABLE("map") }, XY_VARIABLES) } },
    { 0 },
};

static const struct variant points[] = {
    { 0, "direct", { GROUP(XY) } },
    { 1, "variables", { GROUP(XY_VARIABLES) } },
    { 0 },
};

static const struct variant event_places[] = {
    { 0, "direct", { GROUP(XY) } },
    { 1, "variables", { GROUP(XY_VARIABLES) } },
    { 2, "exchange", { GROUP({ EVENT }, { UNUSED }) } },
    { 0 },
};

static const struct variant probes[] = {
    { 0, "direct", { GROUP(XY) } },
    { 1, "variables", { GROUP(XY_VARIABLES) } },
    { 2, "character", { EVENT, .outcome = &crashes } },
    { 0 },
};

static const struct variant opponents[] = {
    { 0, "direct", { REF("troop", RPG_TROOPS, no_battle) } },
    { 1, "variable", { FROM_VARIABLE("troop") } },
    { 2, "random encounter", { UNUSED } },
    { 0 },
};

static const struct variant goods[] = {
    { 0, "item", { REF_OR_NONE("item", RPG_ITEMS, not_sold) } },
    { 1, "weapon", { REF_OR_NONE("weapon", RPG_WEAPONS, not_sold) } },
    { 2, "armor", { REF_OR_NONE("armor", RPG_ARMORS, not_sold) } },
    { 0 },
};

static const struct command_info commands[] = {
    [0] = { .name = "End" },
    [101] = { .name = "Show Text",
              TAKES({ ASSET("face", "img/faces") }, { INT("face index") },
                    { RANGE("background", 0, 2) }, { RANGE("position", 0, 2) },
                    { MESSAGE("speaker"), OPTIONAL, ONLY_MZ }) },
    [102] = { .name = "Show Choices",
              .closer = CODE_CHOICES_END,
              TAKES({ LIST_OF("choices", MESSAGE(NULL)), VITAL }, { INT("cancel choice") },
                    { INT("default choice"), OPTIONAL }, { RANGE("position", 0, 2), OPTIONAL },
                    { RANGE("background", 0, 2), OPTIONAL }) },
    [103] = { .name = "Input Number", TAKES({ INTO_VARIABLE }, { COUNT("digits") }) },
    [104] = { .name = "Select Item", TAKES({ INTO_VARIABLE }, { INT("item type"), OPTIONAL }) },
    [105] = { .name = "Show Scrolling Text",
              TAKES({ NUMBER("speed") }, { FLAG("no fast forward") }) },
    [108] = { .name = "Comment", TAKES({ TEXT("text") }) },
    [109] = { .name = "Skip", BLOCK(CODE_SKIP_END), .skips_in = IN_MZ },
    [111] = { .name = "Conditional Branch",
              BLOCK(CODE_IF_END),
              TAKES({ CODE("kind of condition", condition_kinds) }, { VARIANT("subject") }) },
    [112] = { .name = "Loop", BLOCK(CODE_REPEAT) },
    [113] = { .name = "Break Loop" },
    [115] = { .name = "Exit Event Processing" },
    [117] = { .name = "Common Event", TAKES({ NAMED("common event", RPG_COMMON_EVENTS) }) },
    [118] = { .name = "Label", TAKES({ LABEL, WRITES }) },
    [119] = { .name = "Jump to Label", TAKES({ LABEL }) },
    [121] = { .name = "Control Switches",
              TAKES(SPAN("switch", RPG_SWITCHES), { RANGE("state", 0, 1) }) },
    [122] = { .name = "Control Variables",
              TAKES(SPAN("variable", RPG_VARIABLES), { RANGE("operation", 0, 5) },
                    { CODE("kind of operand", operand_kinds) }, { VARIANT("operand") }) },
    [123] = { .name = "Control Self Switch",
              TAKES({ SELF_SWITCH("self switch"), WRITES }, { RANGE("state", 0, 1) }) },
    [124] = { .name = "Control Timer", TAKES({ OPERATION }, { NUMBER("seconds"), OPTIONAL }) },
    [125] = { .name = "Change Gold", TAKES(AMOUNT) },
    [126] = { .name = "Change Items", TAKES({ NAMED("item", RPG_ITEMS), WRITES }, AMOUNT) },
    [127] = { .name = "Change Weapons",
              TAKES({ NAMED("weapon", RPG_WEAPONS), WRITES }, AMOUNT,
                    { OPTION("include equipment") }) },
    [128] = { .name = "Change Armors",
              TAKES({ NAMED("armor", RPG_ARMORS), WRITES }, AMOUNT,
                    { OPTION("include equipment") }) },
    [129] = { .name = "Change Party Member",
              TAKES({ ACTOR }, { OPERATION }, { OPTION("initialize") }) },
    [132] = { .name = "Change Battle BGM", TAKES({ AUDIO(bgm_fields) }) },
    [133] = { .name = "Change Victory ME", TAKES({ AUDIO(me_fields) }) },
    [134] = { .name = "Change Save Access", TAKES({ OPERATION }) },
    [135] = { .name = "Change Menu Access", TAKES({ OPERATION }) },
    [136] = { .name = "Change Encounter", TAKES({ OPERATION }) },
    [137] = { .name = "Change Formation Access", TAKES({ OPERATION }) },
    [138] = { .name = "Change Window Color", TAKES({ TONE }) },
    [139] = { .name = "Change Defeat ME", TAKES({ AUDIO(me_fields) }) },
    [140] = { .name = "Change Vehicle BGM", TAKES({ VEHICLE }, { AUDIO(bgm_fields) }) },
    [201] = { .name = "Transfer Player",
              TAKES(BY(destinations), { DIRECTION }, { RANGE("fade", 0, 2) }) },
    [202] = { .name = "Set Vehicle Location", TAKES({ VEHICLE }, BY(moorings)) },
    [203] = { .name = "Set Event Location", TAKES({ EVENT }, BY(event_places), { DIRECTION }) },
    [204] = { .name = "Scroll Map",
              TAKES({ DIRECTION }, { NUMBER("distance") }, { NUMBER("speed") }, { WAIT }) },
    [205] = { .name = "Set Movement Route",
              TAKES({ EVENT }, { OBJECT("route", route_fields), VITAL }) },
    [206] = { .name = "Get on/off Vehicle" },
    [211] = { .name = "Change Transparency", TAKES({ OPERATION }) },
    [212] = { .name = "Show Animation", TAKES({ EVENT }, { ANIMATION }, { WAIT }) },
    [213] = { .name = "Show Balloon Icon", TAKES({ EVENT }, { COUNT("balloon") }, { WAIT }) },
    [214] = { .name = "Erase Event" },
    [216] = { .name = "Change Player Followers", TAKES({ OPERATION }) },
    [217] = { .name = "Gather Followers" },
    [221] = { .name = "Fadeout Screen" },
    [222] = { .name = "Fadein Screen" },
    [223] = { .name = "Tint Screen", TAKES({ TONE }, DURATION) },
    [224] = { .name = "Flash Screen", TAKES({ TONE }, DURATION) },
    [225] = { .name = "Shake Screen", TAKES({ NUMBER("power") }, { NUMBER("speed") }, DURATION) },
    [230] = { .name = "Wait", TAKES({ NUMBER("frames") }) },
    [231] = { .name = "Show Picture",
              TAKES({ PICTURE }, { ASSET("image", "img/pictures") }, PLACEMENT) },
    [232] = { .name = "Move Picture",
              TAKES({ PICTURE }, { UNUSED }, PLACEMENT, DURATION, { INT("easing"), OPTIONAL }) },
    [233] = { .name = "Rotate Picture", TAKES({ PICTURE }, { NUMBER("speed") }) },
    [234] = { .name = "Tint Picture", TAKES({ PICTURE }, { TONE }, DURATION) },
    [235] = { .name = "Erase Picture", TAKES({ PICTURE }) },
    [236] = { .name = "Set Weather Effect",
              TAKES({ TEXT("weather") }, { NUMBER("power") }, DURATION) },
    [241] = { .name = "Play BGM", TAKES({ AUDIO(bgm_fields) }) },
    [242] = { .name = "Fadeout BGM", TAKES({ NUMBER("seconds") }) },
    [243] = { .name = "Save BGM" },
    [244] = { .name = "Resume BGM" },
    [245] = { .name = "Play BGS", TAKES({ AUDIO(bgs_fields) }) },
    [246] = { .name = "Fadeout BGS", TAKES({ NUMBER("seconds") }) },
    [249] = { .name = "Play ME", TAKES({ AUDIO(me_fields) }) },
    [250] = { .name = "Play SE", TAKES({ AUDIO(se_fields) }) },
    [251] = { .name = "Stop SE" },
    [261] = { .name = "Play Movie", TAKES({ ASSET("movie", "movies"), VITAL }) },
    [281] = { .name = "Change Map Name Display", TAKES({ OPERATION }) },
    [282] = { .name = "Change Tileset", TAKES({ REF("tileset", RPG_TILESETS, crashes) }) },
    [283] = { .name = "Change Battle Back",
              TAKES({ ASSET("floor", "img/battlebacks1") },
                    { ASSET("wall", "img/battlebacks2") }) },
    [284] = { .name = "Change Parallax",
              TAKES({ ASSET("image", "img/parallaxes") }, { FLAG("loop across") },
                    { FLAG("loop down") }, { NUMBER("speed across") }, { NUMBER("speed down") }) },
    [285] = { .name = "Get Location Info",
              TAKES({ INTO_VARIABLE }, { RANGE("kind of information", 0, 6) }, BY(probes)) },
    [301] = { .name = "Battle Processing",
              .closer = CODE_BATTLE_END,
              TAKES(BY(opponents), { FLAG("can escape") }, { FLAG("can lose") }) },
    [302] = { .name = "Shop Processing", TAKES(GOODS, { OPTION("purchase only") }) },
    [303] = { .name = "Name Input Processing", TAKES({ ACTOR }, { COUNT("length") }) },
    [311] = { .name = "Change HP", TAKES(BY(subjects), AMOUNT, { OPTION("allow knockout") }) },
    [312] = { .name = "Change MP", TAKES(BY(subjects), AMOUNT) },
    [313] = { .name = "Change State",
              TAKES(BY(subjects), { OPERATION }, { NAMED("state", RPG_STATES) }) },
    [314] = { .name = "Recover All", TAKES(BY(subjects)) },
    [315] = { .name = "Change EXP", TAKES(BY(subjects), AMOUNT, { OPTION("show level up") }) },
    [316] = { .name = "Change Level", TAKES(BY(subjects), AMOUNT, { OPTION("show level up") }) },
    [317] = { .name = "Change Parameter",
              TAKES(BY(subjects), { RANGE("parameter", 0, PARAM_COUNT - 1) }, AMOUNT) },
    [318] = { .name = "Change Skill",
              TAKES(BY(subjects), { OPERATION }, { NAMED("skill", RPG_SKILLS) }) },
    [319] = { .name = "Change Equipment",
              TAKES({ ACTOR }, { REF("slot", RPG_EQUIP_TYPES, crashes) },
                    { .name = "equipment", .type = FIELD_GEAR, .outcome = &unequips }) },
    [320] = { .name = "Change Name", TAKES({ ACTOR }, { TEXT("name") }) },
    [321] = { .name = "Change Class",
              TAKES({ ACTOR }, { NAMED("class", RPG_CLASSES) }, { OPTION("keep experience") }) },
    [322] = { .name = "Change Actor Images",
              TAKES({ ACTOR }, CHARACTER_IMAGE, { ASSET("face", "img/faces") },
                    { INT("face index") }, { ASSET("battler", "img/sv_actors") }) },
    [323] = { .name = "Change Vehicle Image", TAKES({ VEHICLE }, CHARACTER_IMAGE) },
    [324] = { .name = "Change Nickname", TAKES({ ACTOR }, { TEXT("nickname") }) },
    [325] = { .name = "Change Profile", TAKES({ ACTOR }, { MESSAGE("profile") }) },
    [326] = { .name = "Change TP", TAKES(BY(subjects), AMOUNT) },
    [331] = { .name = "Change Enemy HP", TAKES({ FOE }, AMOUNT, { OPTION("allow knockout") }) },
    [332] = { .name = "Change Enemy MP", TAKES({ FOE }, AMOUNT) },
    [333] = { .name = "Change Enemy State",
              TAKES({ FOE }, { OPERATION }, { NAMED("state", RPG_STATES) }) },
    [334] = { .name = "Enemy Recover All", TAKES({ FOE }) },
    [335] = { .name = "Enemy Appear", TAKES({ FOE }) },
    [336] = { .name = "Enemy Transform", TAKES({ FOE }, { REF("enemy", RPG_ENEMIES, crashes) }) },
    [337] = { .name = "Show Battle Animation",
              TAKES({ FOE }, { ANIMATION }, { OPTION("entire troop") }) },
    [339] = { .name = "Force Action",
              TAKES(BY(battlers), { REF("skill", RPG_SKILLS, no_action) }, { INT("target") }) },
    [340] = { .name = "Abort Battle" },
    [342] = { .name = "Change Enemy TP", TAKES({ FOE }, AMOUNT) },
    [351] = { .name = "Open Menu Screen" },
    [352] = { .name = "Open Save Screen" },
    [353] = { .name = "Game Over" },
    [354] = { .name = "Return to Title Screen" },
    [355] = { .name = "Script", TAKES({ SCRIPT("script"), .flags = FIELD_LINE }) },
    [356] = { .name = "Plugin Command",
              TAKES({ TEXT("command"), .flags = FIELD_VITAL | FIELD_FOR_PLUGINS }) },
    [357] = { .name = "Plugin Command",
              TAKES({ TEXT("plugin"), VITAL }, { TEXT("command") }, { UNUSED },
                    { UNUSED, .flags = FIELD_ARGUMENTS }) },
    [401] = { .name = "Text", LINE_OF(CODE_TEXT), TAKES({ MESSAGE("text") }) },
    [402] = { .name = "When", BRANCH_OF(CODE_CHOICES), TAKES({ INT("choice") }) },
    [403] = { .name = "When Cancel", BRANCH_OF(CODE_CHOICES) },
    [404] = { .name = "End of Choices", CLOSES(CODE_CHOICES) },
    [405] = { .name = "Scrolling Text", LINE_OF(105), TAKES({ MESSAGE("text") }) },
    [408] = { .name = "Comment", LINE_OF(CODE_COMMENT), TAKES({ TEXT("text") }) },
    [409] = { .name = "End of Skip", CLOSES(CODE_SKIP) },
    [411] = { .name = "Else", BRANCH_OF(CODE_IF) },
    [412] = { .name = "End of Branch", CLOSES(CODE_IF) },
    [413] = { .name = "Repeat Above", CLOSES(CODE_LOOP) },
    /* The editor's copy of a step of the route above it. The engine reads only the route. */
    [505] = { .name = "Route Step", LINE_OF(CODE_ROUTE) },
    [601] = { .name = "If Win", BRANCH_OF(CODE_BATTLE) },
    [602] = { .name = "If Escape", BRANCH_OF(CODE_BATTLE) },
    [603] = { .name = "If Lose", BRANCH_OF(CODE_BATTLE) },
    [604] = { .name = "End of Battle", CLOSES(CODE_BATTLE) },
    [605] = { .name = "Shop Goods", LINE_OF(302), TAKES(GOODS) },
    [655] = { .name = "Script",
              LINE_OF(CODE_SCRIPT),
              TAKES({ SCRIPT("script"), .flags = FIELD_LINE }) },
    [657] = { .name = "Plugin Argument", LINE_OF(CODE_PLUGIN_MZ) },
};

const struct command_table event_commands = { commands, COUNT_OF(commands) };
