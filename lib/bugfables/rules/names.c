/* The names are Moonsprout Games'. Their ids are as listed by aldelaro5's Bug-Fables-Save-Editor
 * (MIT, copyright 2021 aldelaro5) and Bug-Fables-Internal-Docs.
 *
 * Medal costs and scopes are in game data that is not published. Those here were read off real
 * saves and those docs, or solved from the load-outs in Lyght-1's BugFables-Speedrun-Practice
 * (MIT). Values known only from the demo are left out, since the release may differ. */
#include "bugfables/rules/names.h"

#include <string.h>

#include "base/error.h"

/* clang-format off */
static const char *const members[] = {
    "Vi", "Kabbu", "Leif",
};

static const char *const items[] = {
    [0] = "Crunchy Leaf", "Honey Drop", "Spicy Berry", "Burly Berry", "Super Pepper", "Iron Seed",
    "RESERVED", "RESERVED", "Mistake", "Leaf Omelet", [10] = "Honey'd Leaf", "Magic Seed",
    "Clear Water", "Mushroom", "Cooked Shroom", "Mushroom Salad", "Leaf Salad", "Aphid Egg",
    "Fried Egg", "Hearty Breakfast", [20] = "Glazed Honey", "Sweet Shroom", "Sweet Danger",
    "Hard Seed", "Dotted Ball", "Bug Ranger Plushie", "Danger Shroom", "Explorer Permit",
    "Cooked Danger", "Coal Crystal", [30] = "Spicy Bomb", "Poison Bomb", "Queen's Dinner",
    "Mushroom Skewer", "Roasted Berries", "Abomihoney", "Clear Bomb", "Ant Compass", "Chomper Seed",
    "Berry Juice", [40] = "Numbnail Dart", "Map of Bugaria", "Magic Ice", "Shock Berry",
    "Frost Bomb", "Numb Bomb", "Sleep Bomb", "Shaved Ice", "Aphid Dew", "Honey Ice Cream",
    [50] = "Sweet Dew", "Ice Cream", "Lore Book", "Cold Salad", "Flower Key", "Sun Offering",
    "Moon Offering", "Mothiva Doll", "Wooden Crank", "Big Crank Top Half", [60] = "Big Crank",
    "Big Crank Bottom Half", "Abombination", "Spy Data", "Danger Spud", "Baked Yam", "Spicy Fries",
    "Burly Chips", "Bag of Flour", "Yam Bread", [70] = "Spicy Candy", "Burly Candy", "Dry Bread",
    "Nutty Cake", "Poison Cake", "Shock Candy", "Plain Tea", "Tangy Berry", "Tangy Jam",
    "Tangy Juice", [80] = "Spicy Tea", "Burly Tea", "Frost Pie", "Heart Berry", "Bond Berry",
    "Tangy Pie", "Crisbee Donut", "Tangy Carpaccio", "Poison Dart", "Bed Bug",
    [90] = "Succulent Berry", "Succulent Platter", "Desert Key", "Overdue Book", "Pretty Ribbon",
    "Factory Pass", "Agaric Shroom", "Shell Ointment", "Crimson Ore", "Bee Hat",
    [100] = "Blank Card", "1-Suit Card", "2-Suit Card", "3-Suit Card", "Full Suit Card",
    "Heaven Key", "Earth Key", "Longleg Summoner", "Stolen Silk", "Mysterious Piece",
    [110] = "Game Tokens", "Rusty Key", "Orange Horn", "Sand Castle Key", "Ancient Key",
    "Big Ancient Key", "Peculiar Gem", "Top Hat", "Crystal Fruit", "Wasp Key",
    [120] = "Jayde's Stew", "Dark Cherries", "Cherry Pie", "Miracle Shake", "Berry Smoothie",
    "Squash", "Squash Candy", "Sophie Petal", "Succulent Cookies", "Sweet Pudding",
    [130] = "Mega-Rush™", "HP Potion", "ATK Potion", "DEF Potion", "TP Potion", "Super HP Potion",
    "Super TP Potion", "MP Potion", "Shady Note", "Blackest Paint", [140] = "Red Paint",
    "Root Cloth", "Ant Doll", "Eastern Doll", "Mushroom Gummies", "Wrapped Lunch", "Crystal Crown",
    "Drowsy Cake", "Leaf Croissant", "Package", [150] = "Crystal Feather", "Crystal Fang",
    "Cherry Bombs", "Squash Puree", "Mite Burger", "Aphid Shake", "Mystery Berry", "Small Gear",
    "Medium Gear", "Big Gear", [160] = "Lab Card", "Prison Key", "Hustle Berry", "History Book",
    "History Book", "History Book", "History Book", "Leaf Umbrella", "Venom Ribbon",
    "Shocking Ribbon", [170] = "Drowsy Ribbon", "Big Mistake", "Burly Bomb", "Berry Jam",
    "Bad Book", "Mechanical Claw", "Platinum Card", "Hot Drink", "Hustle Candy", "Squash Tart",
    [180] = "Plumpling Pie", "Danger Dish", "Honey Pancakes", "Flame Rock", "Card Trophy",
    "Team Ribbon", "RESERVED",
};

static const char *const medals[] = {
    [0] = "HP Plus", "TP Plus", "Detector", "Last Attack", "Last Stand", "Quick Flea",
    "Poison Attacker", "Poison Resistance", "Berserker", "Poison Defender", [10] = "Empower",
    "Hard Mode", "Sleep Resistance", "Mighty Pebble", "Spiky Bod", "Break", "Break+", "Spy Specs",
    "Bug Me Not!", "Super Block+", [20] = "Favorite One", "Numb Resistance", "Poison Needles",
    "Strong Start", "Weak Stomach", "TP Saver", "Reverse Toxin", "Eternal Venom",
    "A.D.B.P Enhancer", "Mightier Pebble", [30] = "Hard Hits", "Empower+", "Life Stealer",
    "Freeze Resistance", "Shock Trooper", "Front Support", "Back Support", "Enfeeble", "Enfeeble+",
    "Fortify", [40] = "Fortify+", "Sleepy Needles", "EXP Booster", "Status Booster", "Poison Touch",
    "Status Relay", "Frostbite", "Heavy Sleeper", "Secure Pouch", "Power Exchange",
    [50] = "Defense Exchange", "Tardigrade Shield", "Charge Up", "Charge Up+", "Leaf Cloak",
    "Random Start", "Meditation", "Electric Needles", "Block Heal", "Extra Freeze",
    [60] = "Heavy Throw", "Reflection", "Prayer", "Antlion Jaws", "HP Core", "TP Core",
    "Resist All", "Deep Taunt", "Miracle Matter", "Victory Buzz", [70] = "Triumph Buzz",
    "Crazy Prepared", "Life Cast", "Hard Charge", "Heal Plus", "Status Mirror", "Luckier Day",
    "First Plating", "Seedling Affinity", "Berry Finder", [80] = "Royal Calling", "Bad Dreams",
    "Bait Hook", "Holo Cloak", "Pip Finder", "We Owe Ya!", "Ambusher", "Last Wind", "Item Recycler",
    "Bomb Master", [90] = "Helper Boost",
};

static const char *const maps[] = {
    [0] = "TestRoom", "NearSnakemouth", "OutsideSnakemouth", "AntTunnels", "DesertEntrance",
    "DesertBadlands", "DesertBookArea", "DesertRockFormation", "DesertTrenchSouth",
    "BugariaMainPlaza", [10] = "BugariaCommercial", "SnakemouthBridgeRoom", "SnakemouthDoorRoom",
    "SnakemouthFallRoom", "SnakemouthLake", "SnakemouthEmpty", "BugariaOutskirtsOutsideCity",
    "BugariaOutskitsSnakemouthCorridor1", "BugariaOutskirtsSnakemouthCorridor2",
    "SnakemouthUndergrondDoor", [20] = "SnakemouthMushroomPit", "SnakemouthTreasureRoom",
    "SnakemouthUndergroundRightA", "SnakemouthUndergroundRightB", "SnakemouthUndergroundLeftA",
    "SnakemouthUndergroundLeftB", "BugariaTheater", "ChucksAbode", "BugariaResidential",
    "GoldenHillsCableCar", [30] = "UndergroundBar", "AntPalace1", "AntPalace2", "AntBridge",
    "AntPalaceLibrary", "GoldenPathTunnel", "BOGoldenPath", "AntPalaceWarRoom", "GoldenHillsPath2",
    "GoldenSettlementEntrance", [40] = "GoldenSettlement1", "GoldenSettlement1Night",
    "GoldenSettlement2", "GoldenSettlement2Night", "GoldenHillsPath3", "GoldenHillsDungeonEntrance",
    "GoldenHillsDungeonLeftMain", "GoldenHillsDungeonCrankLeft", "GoldenHillsDungeonRightCrank",
    "GoldenHillsLowerRightCrank", [50] = "GoldenHillsDungeonLeftCrankHalf",
    "GoldenHillsDungeonUpperMain", "GoldenHillsDungeonUpperSide", "GoldenHillsDungeonBoss",
    "BugariaPier", "BugariaOutskirtsEast1", "BugariaOutskirtsEast2", "BOLostSandsEntrance",
    "DefiantRoot1", "DefiantRootWell", [60] = "DefiantRoot2", "DefiantRoot3", "BeehiveOutside",
    "BeehiveThroneRoom", "BeehiveScannerRoom", "GoldenSettlement3", "GoldenSettlement3Night",
    "BeehiveMainArea", "HBsLab", "BeehiveBalcony", [70] = "HoneycombsLab", "JaunesGallery",
    "HoneyFactoryEntrance", "AntMinesBreakRoom", "HoneyFactoryWorkerRooms", "HoneyFactoryCore",
    "DesertDREastEntrance", "DesertFGBorder", "DesertDRSouthEntrance", "DesertBadgeAlcove",
    [80] = "DesertCaravanMap", "DesertSandPitArea", "DesertBeforeGH", "FactoryProcessingFirstRoom",
    "FactoryProcessing2", "FactoryProcessingPump", "FactoryProcessingPuzzle1",
    "FactoryProcessingPuzzle2", "FactoryProcessingPuzzle3", "FactoryProcessingMalbee",
    [90] = "FactoryStorageMaze", "FactoryStorageElevator", "FactoryStorageMiniboss",
    "FactoryStorageOverseer", "MetalIsland1", "DesertRoachVillage", "DesertOasis",
    "DesertOasisEntrance", "DesertWestDunes", "HideoutEntrance", [100] = "HideoutCell",
    "HideoutCentralRoom", "HideoutLeftA", "HideoutStairsRoom", "HideoutGarden",
    "HideoutWestStorage", "HideoutRightA", "DesertSandCastle", "DesertMountain",
    "DesertTrenchMiddle", [110] = "DesertJumpPuzzle", "DesertSouthern", "DesertScorpion",
    "DesertEastmost", "GoldenSMinigame", "Blank", "SandCastleEntrance", "SandCastleSlidePuzzle",
    "SandCastleStatueRoom", "SandCastleBasement", [120] = "SandCastleRoof", "SandCastleMainRoom",
    "SandCastleBossKeyRoom", "BugariaPlazaAttack", "BugariaBridgeAttack", "BugariaCastleAttack",
    "SandCastlePressurePuzzle", "SandCastleRockRoom", "SandCastleBossRoom",
    "SandCastleTreasureRoom", [130] = "BugariaAssociationAttack", "MetalIsland2", "StreamMountain1",
    "StreamMountain2", "StreamMountain3", "FGCave", "SeedlingHaven", "FarGrasslands1",
    "FarGrasslandsOutsideCave", "FarGrasslandsWizard", [140] = "FarGrasslands2",
    "FarGrasslandsLake", "FarGrasslandsOutsideVillage", "FarGrasslands3", "FishingVillage",
    "SwamplandsEntrance", "FGOutsideSwamplands", "WaspKingdomOutside", "Swamplands2",
    "BarrenLandsEntrance", [150] = "BarrenLandsCD", "Swamplands3", "SwamplandsBridge",
    "FarGrasslands4", "SwamplandsBoss", "ChomperCave1", "ChomperCaves2", "ChomperCaves3",
    "Swamplands4", "Swamplands5", [160] = "Swamplands6", "Swamplands7", "Swamplands8",
    "WaspKingdom1", "WaspKingdom2", "WaspKingdom3", "WaspKingdom4", "WaspKingdom5",
    "WaspKingdomPrison", "WaspKingdomJayde", [170] = "WaspKingdomMainHall", "WaspKingdomThrone",
    "WaspKingdomQueen", "TermiteOutside", "TermiteMainPlaza", "TermiteRoyalChamber",
    "TermiteIndustrial", "TermitePier", "TermiteColiseum1", "TermiteColiseum2",
    [180] = "BarrenLandsBeefly", "BarrenLandsAntTunnel", "BarrenLandsMiniboss", "MetalLake",
    "SnakemouthTop", "CaveOfTrials", "WizardTowerBasement", "WizardTowerStairs", "WizardTowerAttic",
    "BarrenLandsPinkSpider", [190] = "BarrenLandsTanks", "BarrenLandsMushrooms", "AbandonedCity",
    "BarrenLandsPumpkins", "BarrenLandsCloud", "BarrenLandsRock", "AbandonedCityTent", "PowerPlant",
    "BroodmotherLair", "BarrenLandsSideGPT", [200] = "GoldenPathTunnel2", "FGClearing",
    "StreamMountain4", "GoldenPitcher1", "StreamMountain5", "GoldenPitcher2", "MysteryIsland",
    "MysteryIslandInside", "UpperSnekEntrance", "UpperSnekTransition",
    [210] = "UpperSnekSwitchPuzzle", "UpperSnekBeforeBoss", "UpperSnekPressurePlateRoom",
    "UpperSnekBossRoom", "UpperSnekMiddleRoom", "UpperSnekPlatformRoom", "UpperSnekRiverPuzzle",
    "UpperSnekGeizerRoom", "RubberPrisonPier", "RubberPrisonCheckpointCorridor",
    [220] = "RubberPrisonSpikeRoom", "RubberPrisonCells1", "RubberPrisonCells2",
    "RubberPrisonLibrary", "RubberPrisonCafeteria", "RubberPrisonGym", "RubberPrisonSecurity",
    "HermitCave", "MetalIslandAuditorium", "RubberPrisonOffice", [230] = "RubberPrisonThirdFloor",
    "RubberPrisonGiantLairBridge", "GiantLairEntrance", "GiantLairDeadLands1",
    "GiantLairDeadLands2", "GiantLairFridgeOutside", "GiantLairFridgeInside",
    "GiantLairRoachVillage", "GiantLairSaplingPlains", "PitcherPlantArena",
    [240] = "BugariaEndPlaza", "BugariaEndBridge", "BugariaEndThrone", "WaspKingdomDrillRoom",
    "GiantLairBeforeBoss", "GiantLairBeforeBoss2",
};

static const char *const areas[] = {
    [0] = "Bugaria Outskirts", "Ant Kingdom City", "Snakemouth Den", "Lost Sands", "Golden Hills",
    "Golden Path", "Golden Settlement", "Forsaken Lands", "Far Grasslands", "Wild Swamplands",
    [10] = "Defiant Root", "Ancient Castle", "Bee Kingdom Hive", "Honey Factory", "Rubber Prison",
    "Giant's Lair", "Metal Lake", "Metal Island", "Termite Capitol", "Wasp Kingdom Hive",
    [20] = "Bandit Hideout", "Stream Mountain", "Chomper Caves", "Fishing Village",
    "Upper Snakemouth",
};

static const unsigned char bag_items[] = {
    0, 3, 9, 11, 12, 13, 23, 28, 32, 34, 39, 40, 46, 62, 64, 69, 76, 78, 80, 81, 87, 88, 90, 91, 97,
    107, 121, 123, 125, 126, 144, 154, 156, 183,
};
static const unsigned char key_items[] = {
    25, 27, 37, 41, 52, 83, 89, 94, 98, 102, 109, 151, 167, 168, 169, 170, 176, 184, 185,
};

static const unsigned char member_medals[] = {
    0, 3, 4, 6, 7, 8, 9, 19, 20, 23, 24, 25, 27, 43, 49, 50, 51, 64, 68, 72, 73,
};
static const unsigned char party_medals[] = {
    1, 2, 10, 11, 13, 14, 15, 17, 18, 22, 28, 36, 48, 59, 65, 71,
};

static const struct {
    int id;
    int mp;
} medal_costs[] = {
    { 0, 2 }, { 6, 3 }, { 11, 0 }, { 15, 2 }, { 23, 2 }, { 24, 1 }, { 49, 5 },
};
/* clang-format on */

static const struct {
    const char *const *names;
    int count;
} tables[] = {
    [BUGFABLES_MEMBERS] = { members, COUNT_OF(members) },
    [BUGFABLES_ITEMS] = { items, COUNT_OF(items) },
    [BUGFABLES_MEDALS] = { medals, COUNT_OF(medals) },
    [BUGFABLES_MAPS] = { maps, COUNT_OF(maps) },
    [BUGFABLES_AREAS] = { areas, COUNT_OF(areas) },
};

#define LISTS(ids, id) ((id) == (unsigned char)(id) && memchr(ids, id, sizeof(ids)))

const char *bugfables_name(enum bugfables_table table, int id)
{
    return id >= 0 && id < tables[table].count ? tables[table].names[id] : NULL;
}

int bugfables_count(enum bugfables_table table)
{
    return tables[table].count;
}

int bugfables_medal_cost(int id)
{
    for (size_t i = 0; i < COUNT_OF(medal_costs); i++)
        if (medal_costs[i].id == id)
            return medal_costs[i].mp;
    return BUGFABLES_UNKNOWN_COST;
}

enum medal_scope bugfables_medal_scope(int id)
{
    if (LISTS(member_medals, id))
        return MEDAL_FOR_MEMBER;
    return LISTS(party_medals, id) ? MEDAL_FOR_PARTY : MEDAL_SCOPE_UNKNOWN;
}

enum item_pocket bugfables_item_pocket(int id)
{
    if (LISTS(bag_items, id))
        return POCKET_BAG;
    return LISTS(key_items, id) ? POCKET_KEY : POCKET_UNKNOWN;
}
