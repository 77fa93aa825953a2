/* Every stock event command, and what its parameters mean. */
#include "rpgmaker/engines/rows.h"

static const struct outcome does_nothing = { HARM_WRONG, "the command does nothing", NULL };
const struct outcome not_stored = { HARM_WRONG, "the game drops what is written to it", NULL };
static const struct outcome crashes = { HARM_FATAL, "the game crashes at this command", NULL };
static const struct outcome no_map = { HARM_FATAL, "the game stops at this transfer", NULL };
static const struct outcome no_mooring = { HARM_WRONG, "the vehicle cannot be reached", NULL };
static const struct outcome no_battle = { HARM_WRONG, "the battle is skipped", NULL };
static const struct outcome not_sold = { HARM_WRONG, "the shop leaves the row out", NULL };
static const struct outcome unequips = { HARM_WRONG, "the slot is emptied instead", NULL };
static const struct outcome no_target = {
    HARM_FATAL, "the action is skipped, or the game crashes if its target is random", NULL
};
static const struct outcome no_action = { HARM_FATAL,
                                          "the game crashes (MZ no longer does from 1.8)",
                                          BUT_IN_ACE(no_target) };
static const struct outcome never_plays = { HARM_WRONG,
                                            "nothing plays, and a wait for it may never end",
                                            NULL };
static const struct outcome no_animation = {
    HARM_FATAL, "the game crashes, in MV 1.6 as soon as the event starts",
    BUT_IN(IN_MZ, does_nothing, BUT_IN_ACE(never_plays))
};

#define NAMED(what, table) REF(what, table, does_nothing)
#define ACTOR NAMED("actor", RPG_ACTORS)
#define ANIMATION REF_OR_NONE("animation", RPG_ANIMATIONS, no_animation)
#define LABEL .name = "label", .type = FIELD_LABEL
#define EITHER(first, second) RANGE("operation", 0, 1), CHOICES(first, second)
#define OPERATION EITHER("+", "-")
#define ACCESS EITHER("Disable", "Enable")
#define BACKGROUND RANGE("background", 0, 2), CHOICES("Window", "Dim", "Transparent")
#define ACTOR_OR_PARTY REF_OR_NONE("actor", RPG_ACTORS, does_nothing), CHOICES("Entire Party")
#define OPTION(what) FLAG(what), OPTIONAL
#define WAIT OPTION("wait")
#define DIRECTION RANGE("direction", 0, 8), CHOICES("Retain", "", FACINGS)
#define PICTURE COUNT("picture"), SAYS("#$v")
#define TONE LIST_OF("color", NUMBER(NULL)), VITAL, SAYS("($v)")

/* These stand for several parameters. */
/* clang-format off */
#define BY(kinds) { CODE("designation", kinds) }, { VARIANT("operand") }
#define AMOUNT { OPERATION }, BY(amounts)
#define DURATION { FRAMES }, { WAIT }
#define XY { NUMBER("x") }, { NUMBER("y") }
#define XY_VARIABLES { FROM_VARIABLE("x") }, { FROM_VARIABLE("y") }
#define GOODS BY(goods), \
    { RANGE("kind of price", 0, 1), SAYS("$?") }, \
    { NUMBER("price"), OPTIONAL }
#define SPAN(what, table) \
    { REF("first " what, table, not_stored), .flags = FIELD_WRITES | FIELD_FIRST }, \
    { INT("last " what), SAYS("") }
#define PLACEMENT \
    { RANGE("origin", 0, 1), CHOICES("Upper Left", "Center") }, BY(points), \
    { NUMBER("width"), SAYS("width $v%") }, { NUMBER("height"), SAYS("height $v%") }, \
    { NUMBER("opacity") }, BLEND_MODE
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
    { 0, "fixed", { ACTOR_OR_PARTY } },
    { 1, "variable", { FROM_VARIABLE("actor") } },
    { 0 },
};

static const struct variant battlers[] = {
    { 0, "enemy", { FOE } },
    { 1, "actor", { ACTOR_OR_PARTY } },
    { 0 },
};

static const struct variant destinations[] = {
    { 0, "direct", { GROUP({ REF("map", RPG_MAPS, no_map) }, XY), SAYS("$0 ($1,$2)") } },
    { 1, "variables", { GROUP({ FROM_VARIABLE("map") }, XY_VARIABLES), SAYS("$0 ($1,$2)") } },
    { 0 },
};

static const struct variant moorings[] = {
    { 0,
      "direct",
      { GROUP({ REF_OR_NONE("map", RPG_MAPS, no_mooring) }, XY), SAYS("$0 ($1,$2)") } },
    { 1, "variables", { GROUP({ FROM_VARIABLE("map") }, XY_VARIABLES), SAYS("$0 ($1,$2)") } },
    { 0 },
};

static const struct variant points[] = {
    { 0, "direct", { GROUP(XY), SAYS("($0,$1)") } },
    { 1, "variables", { GROUP(XY_VARIABLES), SAYS("($0,$1)") } },
    { 0 },
};

static const struct variant event_places[] = {
    { 0, "direct", { GROUP(XY), SAYS("($0,$1)") } },
    { 1, "variables", { GROUP(XY_VARIABLES), SAYS("($0,$1)") } },
    { 2, "exchange", { GROUP({ EVENT }, { UNUSED }), SAYS("Exchange with $0") } },
    { 0 },
};

static const struct variant probes[] = {
    { 0, "direct", { GROUP(XY), SAYS("($0,$1)") } },
    { 1, "variables", { GROUP(XY_VARIABLES), SAYS("($0,$1)") } },
    { 2, "character", { EVENT, .outcome = &crashes } },
    { 0 },
};

static const struct variant opponents[] = {
    { 0, "direct", { REF("troop", RPG_TROOPS, no_battle) } },
    { 1, "variable", { FROM_VARIABLE("troop") } },
    { 2, "random encounter", { UNUSED, SAYS("Same as Random Encounters") } },
    { 0 },
};

static const struct variant goods[] = {
    { 0, "item", { REF_OR_NONE("item", RPG_ITEMS, not_sold), SAYS("Item $v") } },
    { 1, "weapon", { REF_OR_NONE("weapon", RPG_WEAPONS, not_sold), SAYS("Weapon $v") } },
    { 2, "armor", { REF_OR_NONE("armor", RPG_ARMORS, not_sold), SAYS("Armor $v") } },
    { 0 },
};

static const struct command_info commands[] = {
    [0] = { .name = "End" },
    [101] = { .name = "Show Text",
              SAYS("$0($1), $2, $3"),
              TAKES({ ASSET("face", "img/faces") }, { INT("face index") }, { BACKGROUND },
                    { RANGE("position", 0, 2), CHOICES("Top", "Middle", "Bottom") },
                    { MESSAGE("speaker"), OPTIONAL, ONLY_MZ }) },
    [102] = { .name = "Show Choices",
              SAYS("$0"),
              .closer = CODE_CHOICES_END,
              TAKES({ LIST_OF("choices", MESSAGE(NULL)), VITAL },
                    { INT("cancel choice"), FROM(-2), CHOICES("Branch", "Disallow"),
                      SAYS("cancel $n"), NOT_ACE },
                    { INT("cancel choice"), CHOICES("Disallow", "#1", "#2", "#3", "#4", "Branch"),
                      SAYS("cancel $v"), ONLY_ACE },
                    { INT("default choice"), FROM(-1), CHOICES("None"), SAYS("default $n"),
                      OPTIONAL },
                    { RANGE("position", 0, 2), CHOICES("Left", "Middle", "Right"), OPTIONAL },
                    { BACKGROUND, OPTIONAL }) },
    [103] = { .name = "Input Number",
              TAKES({ INTO_VARIABLE }, { COUNT("digits"), SAYS("$v digit$s") }) },
    [104] = { .name = "Select Item",
              TAKES({ INTO_VARIABLE },
                    { INT("item type"), FROM(1),
                      CHOICES("Regular Item", "Key Item", "Hidden Item A", "Hidden Item B"),
                      OPTIONAL }) },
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
              SAYS("$0 = $2"),
              TAKES(SPAN("switch", RPG_SWITCHES), { ON_OFF("state") }) },
    [122] = { .name = "Control Variables",
              SAYS("$0 $2 $4"),
              TAKES(SPAN("variable", RPG_VARIABLES),
                    { RANGE("operation", 0, 5), CHOICES("=", "+=", "-=", "*=", "/=", "%=") },
                    { CODE("kind of operand", operand_kinds) }, { VARIANT("operand") }) },
    [123] = { .name = "Control Self Switch",
              SAYS("$0 = $1"),
              TAKES({ SELF_SWITCH("self switch"), WRITES }, { ON_OFF("state") }) },
    [124] = { .name = "Control Timer", TAKES({ EITHER("Start", "Stop") }, { SECONDS, OPTIONAL }) },
    [125] = { .name = "Change Gold", SAYS("$0 $2"), TAKES(AMOUNT) },
    [126] = { .name = "Change Items",
              SAYS("$0 $1 $3"),
              TAKES({ NAMED("item", RPG_ITEMS), WRITES }, AMOUNT) },
    [127] = { .name = "Change Weapons",
              SAYS("$0 $1 $3"),
              TAKES({ NAMED("weapon", RPG_WEAPONS), WRITES }, AMOUNT,
                    { OPTION("include equipment") }) },
    [128] = { .name = "Change Armors",
              SAYS("$0 $1 $3"),
              TAKES({ NAMED("armor", RPG_ARMORS), WRITES }, AMOUNT,
                    { OPTION("include equipment") }) },
    [129] = { .name = "Change Party Member",
              SAYS("$1 $0"),
              TAKES({ ACTOR }, { EITHER("Add", "Remove") }, { OPTION("initialize"), NOT_ACE },
                    { RANGE("initialize", 0, 1), OPTIONAL, ONLY_ACE }),
              CAPTIONS({ ACTOR }, { EITHER("Add", "Remove") }, { OPTION("initialize") }) },
    [132] = { .name = "Change Battle BGM", TAKES({ AUDIO(bgm_fields) }) },
    [133] = { .name = "Change Victory ME", TAKES({ AUDIO(me_fields) }) },
    [134] = { .name = "Change Save Access", TAKES({ ACCESS }) },
    [135] = { .name = "Change Menu Access", TAKES({ ACCESS }) },
    [136] = { .name = "Change Encounter", TAKES({ ACCESS }) },
    [137] = { .name = "Change Formation Access", TAKES({ ACCESS }) },
    [138] = { .name = "Change Window Color", TAKES({ TONE }) },
    [139] = { .name = "Change Defeat ME", TAKES({ AUDIO(me_fields) }) },
    [140] = { .name = "Change Vehicle BGM", TAKES({ VEHICLE }, { AUDIO(bgm_fields) }) },
    [201] = { .name = "Transfer Player",
              SAYS("$1"),
              TAKES(BY(destinations), { DIRECTION },
                    { RANGE("fade", 0, 2), CHOICES("Black", "White", "None") }) },
    [202] = { .name = "Set Vehicle Location", TAKES({ VEHICLE }, BY(moorings)) },
    [203] = { .name = "Set Event Location",
              SAYS("$0, $2"),
              TAKES({ EVENT }, BY(event_places), { DIRECTION }) },
    [204] = { .name = "Scroll Map",
              TAKES({ DIRECTION }, { NUMBER("distance") }, { NUMBER("speed") }, { WAIT }) },
    [205] = { .name = "Set Movement Route",
              SAYS("$0 $1"),
              TAKES({ EVENT }, { OBJECT("route", route_fields), VITAL }) },
    [206] = { .name = "Get on/off Vehicle" },
    [211] = { .name = "Change Transparency", TAKES({ ON_OFF("operation") }) },
    [212] = { .name = "Show Animation", TAKES({ EVENT }, { ANIMATION }, { WAIT }) },
    [213] = { .name = "Show Balloon Icon",
              TAKES({ EVENT },
                    { COUNT("balloon"),
                      CHOICES("", "Exclamation", "Question", "Music Note", "Heart", "Anger",
                              "Sweat", "Frustration", "Silence", "Light Bulb", "Zzz",
                              "User-defined 1", "User-defined 2", "User-defined 3",
                              "User-defined 4", "User-defined 5") },
                    { WAIT }) },
    [214] = { .name = "Erase Event" },
    [216] = { .name = "Change Player Followers", TAKES({ ON_OFF("operation") }) },
    [217] = { .name = "Gather Followers" },
    [221] = { .name = "Fadeout Screen" },
    [222] = { .name = "Fadein Screen" },
    [223] = { .name = "Tint Screen", TAKES({ TONE }, DURATION) },
    [224] = { .name = "Flash Screen", TAKES({ TONE }, DURATION) },
    [225] = { .name = "Shake Screen", TAKES({ NUMBER("power") }, { NUMBER("speed") }, DURATION) },
    [230] = { .name = "Wait", TAKES({ FRAMES }) },
    [231] = { .name = "Show Picture",
              SAYS("$0, $1, $2 $4"),
              TAKES({ PICTURE }, { ASSET("image", "img/pictures") }, PLACEMENT) },
    [232] = { .name = "Move Picture",
              SAYS("$0, $2 $4"),
              TAKES({ PICTURE }, { UNUSED }, PLACEMENT, DURATION,
                    { INT("easing"),
                      CHOICES("Constant speed", "Slow start", "Slow end", "Slow start and end"),
                      OPTIONAL }) },
    [233] = { .name = "Rotate Picture", TAKES({ PICTURE }, { NUMBER("speed") }) },
    [234] = { .name = "Tint Picture", TAKES({ PICTURE }, { TONE }, DURATION) },
    [235] = { .name = "Erase Picture", TAKES({ PICTURE }) },
    [236] = { .name = "Set Weather Effect",
              TAKES({ TEXT("weather") }, { NUMBER("power") }, DURATION) },
    [241] = { .name = "Play BGM", TAKES({ AUDIO(bgm_fields) }) },
    [242] = { .name = "Fadeout BGM", TAKES({ SECONDS }) },
    [243] = { .name = "Save BGM" },
    [244] = { .name = "Resume BGM" },
    [245] = { .name = "Play BGS", TAKES({ AUDIO(bgs_fields) }) },
    [246] = { .name = "Fadeout BGS", TAKES({ SECONDS }) },
    [249] = { .name = "Play ME", TAKES({ AUDIO(me_fields) }) },
    [250] = { .name = "Play SE", TAKES({ AUDIO(se_fields) }) },
    [251] = { .name = "Stop SE" },
    [261] = { .name = "Play Movie", TAKES({ ASSET("movie", "movies"), VITAL }) },
    [281] = { .name = "Change Map Name Display", TAKES({ ON_OFF("operation") }) },
    [282] = { .name = "Change Tileset", TAKES({ REF("tileset", RPG_TILESETS, crashes) }) },
    [283] = { .name = "Change Battle Back",
              TAKES({ ASSET("floor", "img/battlebacks1") },
                    { ASSET("wall", "img/battlebacks2") }) },
    [284] = { .name = "Change Parallax",
              TAKES({ ASSET("image", "img/parallaxes") }, { FLAG("loop across") },
                    { FLAG("loop down") }, { NUMBER("speed across") }, { NUMBER("speed down") }) },
    [285] = { .name = "Get Location Info",
              TAKES({ INTO_VARIABLE },
                    { RANGE("kind of information", 0, 6), NOT_ACE,
                      CHOICES("Terrain Tag", "Event ID", "Tile ID (Layer 1)", "Tile ID (Layer 2)",
                              "Tile ID (Layer 3)", "Tile ID (Layer 4)", "Region ID") },
                    { RANGE("kind of information", 0, 5), ONLY_ACE,
                      CHOICES("Terrain Tag", "Event ID", "Tile ID (Layer 1)", "Tile ID (Layer 2)",
                              "Tile ID (Layer 3)", "Region ID") },
                    BY(probes)) },
    [301] = { .name = "Battle Processing",
              .closer = CODE_BATTLE_END,
              TAKES(BY(opponents), { FLAG("can escape") }, { FLAG("can lose") }) },
    [302] = { .name = "Shop Processing", TAKES(GOODS, { OPTION("purchase only") }) },
    [303] = { .name = "Name Input Processing",
              TAKES({ ACTOR }, { COUNT("length"), SAYS("$v character$s") }) },
    [311] = { .name = "Change HP",
              SAYS("$1, $2 $4"),
              TAKES(BY(subjects), AMOUNT, { OPTION("allow knockout") }) },
    [312] = { .name = "Change MP", SAYS("$1, $2 $4"), TAKES(BY(subjects), AMOUNT) },
    [313] = { .name = "Change State",
              SAYS("$1, $2 $3"),
              TAKES(BY(subjects), { OPERATION }, { NAMED("state", RPG_STATES) }) },
    [314] = { .name = "Recover All", TAKES(BY(subjects)) },
    [315] = { .name = "Change EXP",
              SAYS("$1, $2 $4"),
              TAKES(BY(subjects), AMOUNT, { OPTION("show level up") }) },
    [316] = { .name = "Change Level",
              SAYS("$1, $2 $4"),
              TAKES(BY(subjects), AMOUNT, { OPTION("show level up") }) },
    [317] = { .name = "Change Parameter",
              SAYS("$1, $2 $3 $5"),
              TAKES(BY(subjects),
                    { RANGE("parameter", 0, PARAM_COUNT - 1), .choices = param_words }, AMOUNT) },
    [318] = { .name = "Change Skill",
              SAYS("$1, $2 $3"),
              TAKES(BY(subjects), { EITHER("Learn", "Forget") }, { NAMED("skill", RPG_SKILLS) }) },
    [319] = { .name = "Change Equipment",
              SAYS("$0, $1 = $2"),
              TAKES({ ACTOR }, { REF("slot", RPG_EQUIP_TYPES, crashes) },
                    { .name = "equipment", .type = FIELD_GEAR, .outcome = &unequips }) },
    [320] = { .name = "Change Name", TAKES({ ACTOR }, { TEXT("name") }) },
    [321] = { .name = "Change Class",
              TAKES({ ACTOR }, { NAMED("class", RPG_CLASSES) }, { OPTION("keep experience") }) },
    [322] = { .name = "Change Actor Images",
              SAYS("$0, $1($2), $3($4)$5"),
              TAKES({ ACTOR }, CHARACTER_IMAGE, { ASSET("face", "img/faces") },
                    { INT("face index") },
                    { ASSET("battler", "img/sv_actors"), SAYS(", $v"), NOT_ACE }) },
    [323] = { .name = "Change Vehicle Image",
              SAYS("$0, $1($2)"),
              TAKES({ VEHICLE }, CHARACTER_IMAGE) },
    [324] = { .name = "Change Nickname", TAKES({ ACTOR }, { TEXT("nickname") }) },
    [325] = { .name = "Change Profile", TAKES({ ACTOR }, { MESSAGE("profile") }) },
    [326] = { .name = "Change TP", SAYS("$1, $2 $4"), TAKES(BY(subjects), AMOUNT) },
    [331] = { .name = "Change Enemy HP",
              SAYS("$0, $1 $3"),
              TAKES({ FOE }, AMOUNT, { OPTION("allow knockout") }) },
    [332] = { .name = "Change Enemy MP", SAYS("$0, $1 $3"), TAKES({ FOE }, AMOUNT) },
    [333] = { .name = "Change Enemy State",
              SAYS("$0, $1 $2"),
              TAKES({ FOE }, { OPERATION }, { NAMED("state", RPG_STATES) }) },
    [334] = { .name = "Enemy Recover All", TAKES({ FOE }) },
    [335] = { .name = "Enemy Appear", TAKES({ FOE }) },
    [336] = { .name = "Enemy Transform", TAKES({ FOE }, { REF("enemy", RPG_ENEMIES, crashes) }) },
    [337] = { .name = "Show Battle Animation",
              TAKES({ FOE }, { ANIMATION }, { OPTION("entire troop") }) },
    [339] = { .name = "Force Action",
              TAKES(BY(battlers), { REF("skill", RPG_SKILLS, no_action) },
                    { INT("target"), FROM(-2), CHOICES("Last Target", "Random"), SAYS("at $n") }) },
    [340] = { .name = "Abort Battle" },
    [342] = { .name = "Change Enemy TP", SAYS("$0, $1 $3"), TAKES({ FOE }, AMOUNT) },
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
    [402] = { .name = "When",
              SAYS("$0 $1"),
              BRANCH_OF(CODE_CHOICES),
              TAKES({ INT("choice") }),
              CAPTIONS({ INT("choice"), SAYS("$n") }, { MESSAGE("text"), OPTIONAL }) },
    [403] = { .name = "When Cancel", BRANCH_OF(CODE_CHOICES) },
    [404] = { .name = "End of Choices", CLOSES(CODE_CHOICES) },
    [405] = { .name = "Scrolling Text", LINE_OF(105), TAKES({ MESSAGE("text") }) },
    [408] = { .name = "Comment", LINE_OF(CODE_COMMENT), TAKES({ TEXT("text") }) },
    [409] = { .name = "End of Skip", CLOSES(CODE_SKIP) },
    [411] = { .name = "Else", BRANCH_OF(CODE_IF) },
    [412] = { .name = "End of Branch", CLOSES(CODE_IF) },
    [413] = { .name = "Repeat Above", CLOSES(CODE_LOOP) },
    /* The editor's copy of a step of the route above it. The engine reads only the route. */
    [505] = { .name = "Route Step",
              LINE_OF(CODE_ROUTE),
              CAPTIONS({ .name = "step", .type = FIELD_STEPS }) },
    [601] = { .name = "If Win", BRANCH_OF(CODE_BATTLE) },
    [602] = { .name = "If Escape", BRANCH_OF(CODE_BATTLE) },
    [603] = { .name = "If Lose", BRANCH_OF(CODE_BATTLE) },
    [604] = { .name = "End of Battle", CLOSES(CODE_BATTLE) },
    [605] = { .name = "Shop Goods", LINE_OF(302), TAKES(GOODS) },
    [655] = { .name = "Script",
              LINE_OF(CODE_SCRIPT),
              TAKES({ SCRIPT("script"), .flags = FIELD_LINE }) },
    [657] = { .name = "Plugin Argument", LINE_OF(CODE_PLUGIN_MZ), CAPTIONS({ TEXT("text") }) },
};

const struct command_table event_commands = { commands, COUNT_OF(commands) };
