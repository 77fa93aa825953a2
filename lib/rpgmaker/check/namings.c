#include "rpgmaker/check/namings.h"

#include <ctype.h>
#include <strings.h>

#include "base/text.h"
#include "rpgmaker/db/plugins.h"

enum { MOST_NOUNS = 10, MOST_CALLS = 5, IS_KEPT = EVERY_TABLE + 1 };

/* What tags and settings call a table's records, and what code gets at one through. */
static const struct {
    const char *nouns[MOST_NOUNS];
    const char *calls[MOST_CALLS];
} terms[TABLE_FILE_COUNT] = {
    [RPG_ACTORS] = { { "actor", "member", "アクター", "角色" }, { "addActor" } },
    [RPG_CLASSES] = { { "class", "job", "職業", "职业" }, { "changeClass", "dataClasses" } },
    [RPG_SKILLS] = { { "skill", "スキル", "技能" }, { "Skill", "dataSkills", "forceAction" } },
    [RPG_ITEMS] = { { "item", "アイテム", "物品" }, { "dataItems" } },
    [RPG_WEAPONS] = { { "weapon", "equip", "武器" }, { "dataWeapons", "changeEquipById" } },
    [RPG_ARMORS] = { { "armor", "equip", "防具", "护甲" }, { "dataArmors", "changeEquipById" } },
    [RPG_ENEMIES] = { { "enem", "敵", "敌" }, { "transform", "Game_Enemy", "dataEnemies" } },
    [RPG_TROOPS] = { { "troop", "encounter", "グループ", "敌群" },
                     { "BattleManager.setup", "dataTroops", "command301" } },
    [RPG_STATES] = { { "state", "ステート", "状态" }, { "addState", "dataStates" } },
    [RPG_ANIMATIONS] = { { "anim", "アニメ", "动画" }, { "requestAnimation", "dataAnimations" } },
    [RPG_TILESETS] = { { "tileset", "タイルセット", "图块" }, { "changeTileset", "dataTilesets" } },
    [RPG_COMMON_EVENTS] = { { "common", "event", "コモン", "イベント", "事件" },
                            { "CommonEvent", "CommonEvents", "command117" } },
    [RPG_MAPS] = { { "map", "transfer", "teleport", "spawn", "copy", "template", "マップ", "地图" },
                   { "reserveTransfer", "command201", "MapData", "loadDataFile",
                     "XMLHttpRequest" } },
};

struct slice take_word(struct slice *text)
{
    if (text->size == 0)
        return *text;
    size_t start = 0;
    size_t end = 0;
    for (; end < text->size; end++) {
        unsigned char byte = (unsigned char)text->data[end];
        bool is_newline = end > 0 && text->data[end - 1] == '\\' && byte == 'n';
        if (!is_newline && (byte > 0x7F || isalnum(byte)))
            continue;
        if (end > start)
            break;
        start = end + 1;
    }
    struct slice word = { text->data + start, end - start };
    *text = (struct slice){ text->data + end, text->size - end };
    return word;
}

static bool holds_any(struct slice text, const char *const *words, size_t room)
{
    for (size_t i = 0; i < room && words[i]; i++)
        if (text_find(text, slice_of(words[i])))
            return true;
    return false;
}

void noun_filter_fill(struct noun_filter *filter)
{
    for (int table = 0; table < TABLE_FILE_COUNT; table++) {
        const char *const *nouns = terms[table].nouns;
        for (size_t i = 0; i < MOST_NOUNS && nouns[i]; i++)
            for (size_t place = 0; place < SHORTEST_NOUN; place++)
                filter->tables[place][(unsigned char)nouns[i][place] | 0x20] |= 1U << table;
    }
}

unsigned tables_spoken_of(const struct noun_filter *filter, struct slice text)
{
    unsigned likely = 0;
    for (size_t at = 0; at + SHORTEST_NOUN <= text.size; at++) {
        const unsigned char *bytes = (const unsigned char *)text.data + at;
        likely |= filter->tables[0][bytes[0] | 0x20] & filter->tables[1][bytes[1] | 0x20] &
                  filter->tables[2][bytes[2] | 0x20];
    }
    unsigned tables = 0;
    for (int table = 0; likely >> table; table++)
        if (likely >> table & 1 && holds_any(text, terms[table].nouns, MOST_NOUNS))
            tables |= 1U << table;
    return tables;
}

/* Whether the code ends in the call. Game_Interpreter's commands take their ids from elsewhere. */
static bool computes_id(struct slice code, const char *call, bool is_number)
{
    size_t size = strlen(call);
    return size <= code.size && (code.data[code.size - size] | 0x20) == (*call | 0x20) &&
           strncasecmp(code.data + code.size - size, call, size) == 0 &&
           (!is_number || slice_starts(slice_of(call), "command"));
}

unsigned tables_computed(struct slice script)
{
    unsigned tables = 0;
    for (size_t at = 1; at + 1 < script.size; at++) {
        if ((script.data[at] != '(' && script.data[at] != '[') ||
            !isalnum((unsigned char)script.data[at - 1]))
            continue;
        /* The script is JSON, whose last mark stops the scan. */
        const char *inside = script.data + at + 1;
        bool is_number = strchr(",)]", inside[strspn(inside, " 0123456789")]) != NULL;
        for (int table = 0; table < TABLE_FILE_COUNT; table++)
            for (size_t i = 0; i < MOST_CALLS && terms[table].calls[i]; i++)
                if (computes_id((struct slice){ script.data, at }, terms[table].calls[i],
                                is_number))
                    tables |= 1U << table;
    }
    return tables;
}

static unsigned tables_in_code(struct slice source)
{
    unsigned tables = 0;
    for (int table = 0; table < TABLE_FILE_COUNT; table++)
        if (holds_any(source, terms[table].calls, MOST_CALLS))
            tables |= 1U << table;
    return tables;
}

unsigned tables_of_plugins(rpg_game *game, struct slice word, unsigned *kept)
{
    const struct plugins *plugins = game_plugins(game);
    const struct plugin *named = plugin_named(plugins, word);
    unsigned tables = 0;
    bool is_known = false;
    for (size_t i = 0; i < plugins->count; i++) {
        const struct plugin *plugin = &plugins->items[i];
        bool adds_nothing = is_known && kept[i] != 0 && (kept[i] & ~tables) == IS_KEPT;
        if (adds_nothing)
            continue;
        if (plugin != named && !text_find(plugin->source, word))
            continue;
        if (!plugin->was_read || plugin->is_obfuscated)
            return EVERY_TABLE;
        is_known = true;
        if (kept[i] == 0)
            kept[i] = tables_in_code(plugin->source) | IS_KEPT;
        tables |= kept[i] & EVERY_TABLE;
    }
    /* A command that no plugin knows does nothing. */
    bool is_idle =
        !is_known && plugins->known && plugins->legible && !plugins_mention(plugins, word);
    return is_known || is_idle ? tables : EVERY_TABLE;
}
