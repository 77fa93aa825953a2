/* Follows references from the start of a game. Conditions are taken to hold. Plugins and scripts
 * cannot be followed, so whatever their commands, tags and settings could name is reached. */
#include "rpgmaker/check/reach.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

#include "base/hash.h"
#include "rpgmaker/check/namings.h"
#include "rpgmaker/db/inferred.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/uses.h"

/* NOUN_SPAN is how many words after "skill", with it, may still be a skill's id or name. */
enum { WORD_IDS = 1 << 16, NOUN_SPAN = 4, KEPT_VERBS = 1024 };
enum {
    CHANGE_HP = 311,
    CHANGE_STATE = 313,
    CHANGE_EXP = 315,
    CHANGE_LEVEL = 316,
    COMMENT_MORE = 408
};

struct link {
    struct node *to;
    struct link *next;
};

struct node {
    struct link *links;
    struct node *next; /* In a list of those that are waiting. */
    bool is_reached;
};

struct verb_facts {
    const char *word;
    unsigned tables;
};

struct reach {
    struct checker *checker;
    struct walker walker;
    struct node *nodes[REACHED_KINDS]; /* By id, but maps by their place in the inventory. */
    int counts[REACHED_KINDS];
    uint64_t *names; /* Sorted keys, one for each node of REACHED_NAME. */
    struct node *unfollowed;
    int *maps; /* The places of those that are reached, in that order. */
    size_t map_count;
    size_t maps_read;
    int tables_read;
    bool has_read_settings;
    int destination; /* Of the last transfer in the list that is being walked. */
    struct verb_facts verbs[KEPT_VERBS];
    unsigned *plugin_tables;
    struct noun_filter nouns;
};

/* NULL if there is no such thing. */
static struct node *node_of(const struct reach *reach, int kind, int id)
{
    if (kind == RPG_MAPS || kind == REACHED_MAP_BATTLE) {
        const struct inventory *inventory = reach->checker->inventory;
        const struct map_facts *map = inventory_map(inventory, id);
        return map ? &reach->nodes[kind][map - inventory->maps] : NULL;
    }
    return id >= 0 && id < reach->counts[kind] ? &reach->nodes[kind][id] : NULL;
}

static void mark(struct reach *reach, struct node *node)
{
    if (!node || node->is_reached)
        return;
    node->is_reached = true;
    node->next = reach->unfollowed;
    reach->unfollowed = node;
    struct node *maps = reach->nodes[RPG_MAPS];
    if (node >= maps && node < maps + reach->counts[RPG_MAPS])
        reach->maps[reach->map_count++] = (int)(node - maps);
}

/* Whoever reaches the one reaches the other. */
static void join(struct reach *reach, struct node *from, struct node *to)
{
    if (!from || !to || to->is_reached)
        return;
    if (from->is_reached) {
        mark(reach, to);
        return;
    }
    struct link *link = arena_alloc(&reach->checker->findings.arena, 1, sizeof *link);
    if (link) {
        *link = (struct link){ to, from->links };
        from->links = link;
    }
}

static void follow_links(struct reach *reach)
{
    while (reach->unfollowed) {
        const struct node *node = reach->unfollowed;
        reach->unfollowed = node->next;
        for (const struct link *link = node->links; link; link = link->next)
            mark(reach, link->to);
    }
}

static uint64_t add_word(uint64_t hash, struct slice word)
{
    for (size_t i = 0; i < word.size; i++)
        hash = hash_add(hash, (unsigned char)word.data[i] | 0x20);
    return hash;
}

int reach_word(struct slice text)
{
    uint64_t hash = add_word(HASH_START, text);
    return (int)((hash ^ hash >> 32) % WORD_IDS);
}

/* A name is known by its table and its last two words. The first is empty if it has but one. */
static uint64_t name_key(int table, struct slice before, struct slice last)
{
    return add_word(add_word(hash_add(HASH_START, (unsigned char)table), before), last);
}

static uint64_t record_key(rpg_table table, struct json record)
{
    struct slice name = json_spelling(json_get(record, "name"));
    struct slice before = slice_of("");
    struct slice last = slice_of("");
    for (struct slice word = take_word(&name); word.size > 0; word = take_word(&name)) {
        before = last;
        last = word;
    }
    return name_key((int)table, before, last);
}

static int by_key(const void *a, const void *b)
{
    return COMPARE(*(const uint64_t *)a, *(const uint64_t *)b);
}

static struct node *node_of_name(const struct reach *reach, uint64_t key)
{
    size_t count = (size_t)reach->counts[REACHED_NAME];
    const uint64_t *found = bsearch(&key, reach->names, count, sizeof key, by_key);
    return found ? &reach->nodes[REACHED_NAME][found - reach->names] : NULL;
}

/* A word may be a name, end one, or hold ids. */
static void join_word(struct reach *reach, struct node *from, int table, struct slice before,
                      struct slice word)
{
    join(reach, from, node_of_name(reach, name_key(table, slice_of(""), word)));
    join(reach, from, node_of_name(reach, name_key(table, before, word)));
    for (size_t i = 0; i < word.size; i++) {
        int id = 0;
        for (; i < word.size && isdigit((unsigned char)word.data[i]); i++)
            id = id < INT_MAX / 10 ? id * 10 + (word.data[i] - '0') : id;
        if (id > 0)
            join(reach, from, node_of(reach, table, id));
    }
}

/* Any word may name a record of the given tables, or of one that was spoken of just before it. */
static void join_text(struct reach *reach, struct node *from, struct json value, unsigned tables)
{
    struct slice text = json_source(value);
    if (!from)
        return;
    unsigned recent[NOUN_SPAN] = { 0 };
    size_t count = 0;
    struct slice before = slice_of("");
    for (struct slice word = take_word(&text); word.size > 0; word = take_word(&text)) {
        /* A script asks the map that it is on for all sorts of things. */
        if (slice_equal(word, slice_of("gameMap")))
            take_word(&text);
        else if (!isdigit((unsigned char)*word.data))
            recent[count++ % NOUN_SPAN] = tables_spoken_of(&reach->nouns, word);
        unsigned meant = tables;
        for (size_t i = 0; i < NOUN_SPAN; i++)
            meant |= recent[i];
        for (int table = 0; meant >> table; table++)
            if (meant >> table & 1)
                join_word(reach, from, table, before, word);
        before = word;
    }
}

static void join_tables(struct reach *reach, struct node *from, unsigned tables)
{
    for (int table = 0; tables >> table; table++)
        if (tables >> table & 1)
            join(reach, from, node_of(reach, REACHED_TABLE, table));
}

/* What an event or a note hands over may also be run as code, or ask for experience. */
static void join_request(struct reach *reach, struct node *from, struct json value, unsigned tables)
{
    static const char *const gains[] = { "exp", "level", "battle", "enemy", "troop" };
    if (!json_exists(value))
        return;
    join_text(reach, from, value, tables);
    join_tables(reach, from, tables_computed(json_source(value)));
    struct node *level_up = reach->nodes[REACHED_LEVEL_UP];
    for (size_t i = 0; i < COUNT_OF(gains) && !level_up->is_reached; i++)
        if (text_holds(json_source(value), gains[i]))
            join(reach, from, level_up);
}

static void join_record(struct reach *reach, rpg_table table, int id, struct json record)
{
    struct node *node = node_of(reach, (int)table, id);
    join(reach, node_of_name(reach, record_key(table, record)), node);
    join(reach, node_of(reach, REACHED_TABLE, (int)table), node);
    join_request(reach, node, json_get(record, "note"), 0);
    if (engine_use(table, id))
        mark(reach, node);
    if (table == RPG_COMMON_EVENTS && json_truthy(json_get(record, "trigger"))) {
        mark(reach, node);
        join(reach, node_of(reach, REACHED_EVENT_BATTLE, id),
             reach->nodes[REACHED_BATTLE_ANYWHERE]);
    }
}

/* The record that the walk is in. A map is read only once it is reached. */
static struct node *here(const struct walker *walker)
{
    const struct reach *reach = walker->context;
    if (walker->skipped)
        return NULL;
    for (int table = 0; table < TABLE_FILE_COUNT && walker->map_id == 0; table++)
        if (walker->root == &table_fields[table])
            return node_of(reach, table, walker->steps[1].index);
    /* What the editor keeps in System.json for its battle test is noise. */
    bool is_test = walker->root == &system_field && walker->steps[1].field->flags & FIELD_NOISE;
    return is_test ? NULL : reach->nodes[REACHED_PLAY];
}

/* Where a battle that starts here is fought. An item or a skill may be used on any map. */
static struct node *battle_here(const struct walker *walker)
{
    const struct reach *reach = walker->context;
    if (walker->skipped || walker->list.kind == OWNER_TROOP_PAGE)
        return NULL;
    if (walker->map_id > 0)
        return node_of(reach, REACHED_MAP_BATTLE, walker->map_id);
    if (walker->list.kind == OWNER_COMMON_EVENT)
        return node_of(reach, REACHED_EVENT_BATTLE, walker->list.id);
    return reach->nodes[REACHED_BATTLE_ANYWHERE];
}

/* An event goes on after a transfer, so its battle may be on the map that it went to. */
static void join_battle(const struct walker *walker, struct node *from)
{
    struct reach *reach = walker->context;
    join(reach, from, battle_here(walker));
    join(reach, from, node_of(reach, REACHED_MAP_BATTLE, reach->destination));
}

static void on_reference(struct walker *walker, const struct reference *reference)
{
    struct reach *reach = walker->context;
    if ((int)reference->to >= TABLE_FILE_COUNT || reference->field->flags & FIELD_IN_TREE)
        return;
    join(reach, here(walker), node_of(reach, (int)reference->to, reference->id));
    if (reference->to == RPG_TROOPS)
        join(reach, here(walker), reach->nodes[REACHED_LEVEL_UP]);
    if (reference->origin != ORIGIN_DATA)
        return;
    if (reference->to == RPG_MAPS && walker->command.code == CODE_TRANSFER)
        reach->destination = reference->id;
    if (reference->to == RPG_COMMON_EVENTS)
        join_battle(walker, node_of(reach, REACHED_EVENT_BATTLE, reference->id));
    if (reference->to == RPG_TROOPS && here(walker))
        join_battle(walker, reach->nodes[REACHED_PLAY]);
}

/* Finding out takes a search of every plugin, so the answers are kept. */
static unsigned tables_of_command(struct reach *reach, const struct command *command)
{
    struct slice word = json_spelling(command_parameter(command, 0));
    if (!command->info || word.size == 0)
        return EVERY_TABLE;
    const char *space = memchr(word.data, ' ', word.size);
    if (space && command->code == CODE_PLUGIN_MV)
        word = slice_between(word.data, space);
    struct verb_facts *verb = &reach->verbs[reach_word(word) % KEPT_VERBS];
    if (!verb->word || !slice_equal(word, slice_of(verb->word)))
        *verb = (struct verb_facts){ arena_text(&reach->checker->findings.arena, word),
                                     tables_of_plugins(reach->checker->game, word,
                                                       reach->plugin_tables) };
    return verb->tables;
}

static void join_plugin_command(const struct walker *walker, const struct command *command)
{
    unsigned tables = tables_of_command(walker->context, command);
    join_request(walker->context, here(walker), command->parameters, tables);
    /* Many plugins expand \V[n], and so take any id. */
    if (json_exists(command->parameters) && text_holds(json_source(command->parameters), "\\v["))
        join_tables(walker->context, here(walker), tables);
}

static void on_command(struct walker *walker, const struct command *command)
{
    struct reach *reach = walker->context;
    int code = command->code;
    bool is_plugin = code == CODE_PLUGIN_MV || code == CODE_PLUGIN_MZ || !command->info;
    if (is_plugin)
        join_plugin_command(walker, command);
    if (code == CODE_COMMENT || code == COMMENT_MORE)
        join_request(reach, here(walker), command->parameters, 0);
    if (is_plugin || code == CODE_SCRIPT || code == CODE_BATTLE)
        mark(reach, battle_here(walker));
    if (code == CODE_BATTLE || code == CHANGE_EXP || code == CHANGE_LEVEL)
        join(reach, here(walker), reach->nodes[REACHED_LEVEL_UP]);
    if (code == CHANGE_HP || code == CHANGE_STATE)
        join(reach, here(walker), reach->nodes[REACHED_DEATH]);
    bool may_take_variable = code == CODE_BATTLE || code == CODE_TRANSFER;
    if (may_take_variable && json_int(command_parameter(command, 0), 0) == 1)
        join_tables(reach, here(walker), 1U << (code == CODE_BATTLE ? RPG_TROOPS : RPG_MAPS));
}

static void on_string(struct walker *walker, const struct field *field, struct json at)
{
    struct reach *reach = walker->context;
    if (field->type == FIELD_ASSET && walker->map_id == 0 && walker->list.kind != OWNER_NONE &&
        asset_is_missing(reach->checker, field, at))
        join(reach, here(walker), node_of(reach, REACHED_ASSET, reach_word(json_spelling(at))));
    if (field->type != FIELD_SCRIPT || field->flags & FIELD_FORMULA)
        return;
    join_request(reach, here(walker), at, 0);
}

static void on_list_end(struct walker *walker, const struct command_list *list)
{
    (void)list;
    struct reach *reach = walker->context;
    reach->destination = 0;
}

static const struct visitor follower = {
    .reference = on_reference,
    .string = on_string,
    .plugin_text = infer_from_text,
    .plugin_value = infer_from_value,
    .list_end = on_list_end,
    .command = on_command,
};

static void follow_map(void *context, size_t index, int id, const struct data_file *file)
{
    (void)index;
    struct reach *reach = context;
    struct json root = data_file_root(file);
    reach->checker->findings.arena.failed |= file->status == RPG_ERR_NOMEM;
    walk_map(&reach->walker, id, root);
    join_request(reach, reach->nodes[REACHED_PLAY], json_get(root, "note"), 0);
    JSON_EACH (event, json_get(root, "events"))
        join_request(reach, reach->nodes[REACHED_PLAY], json_get(event, "note"), 0);
}

static void read_next_map(struct reach *reach)
{
    const struct map_list *all = &reach->checker->inventory->files;
    int place = reach->maps[reach->maps_read++];
    struct map_pass pass = {
        .maps = { &all->ids[place], &all->names[place], 1 },
        .contexts = reach,
        .workers = 1,
        .visit = follow_map,
    };
    if (map_pass_run(reach->checker->game, &pass, NULL) != RPG_OK)
        reach->checker->findings.arena.failed = true;
}

static bool list_names(struct reach *reach)
{
    rpg_game *game = reach->checker->game;
    size_t room = 1;
    for (rpg_table table = 0; (int)table < TABLE_FILE_COUNT; table++)
        room += (size_t)game_count(game, table);
    reach->names = arena_alloc(&reach->checker->findings.arena, room, sizeof *reach->names);
    if (!reach->names)
        return false;
    int *count = &reach->counts[REACHED_NAME];
    for (rpg_table table = 0; (int)table < TABLE_FILE_COUNT; table++)
        for (int id = 1; id < game_count(game, table); id++)
            reach->names[(*count)++] = record_key(table, game_entry(game, table, id));
    qsort(reach->names, (size_t)*count, sizeof *reach->names, by_key);
    return true;
}

/* All nodes are in one array, so that their addresses can be compared. */
static bool make_nodes(struct reach *reach)
{
    rpg_game *game = reach->checker->game;
    struct arena *arena = &reach->checker->findings.arena;
    int *counts = reach->counts;
    for (int table = 0; table < TABLE_FILE_COUNT; table++)
        counts[table] = game_count(game, (rpg_table)table);
    counts[RPG_MAPS] = counts[REACHED_MAP_BATTLE] = (int)reach->checker->inventory->map_count;
    counts[REACHED_EVENT_BATTLE] = counts[RPG_COMMON_EVENTS];
    counts[REACHED_LEVEL_UP] = counts[REACHED_BATTLE_ANYWHERE] = counts[REACHED_PLAY] =
        counts[REACHED_DEATH] = 1;
    counts[REACHED_TABLE] = TABLE_FILE_COUNT;
    counts[REACHED_ASSET] = WORD_IDS;
    size_t total = 0;
    for (int kind = 0; kind < REACHED_KINDS; kind++)
        total += (size_t)counts[kind];
    struct node *nodes = arena_alloc(arena, total, sizeof *nodes);
    reach->maps = arena_alloc(arena, (size_t)counts[RPG_MAPS] + 1, sizeof *reach->maps);
    reach->plugin_tables = arena_alloc(arena, game_plugins(game)->count + 1, sizeof(unsigned));
    if (!nodes || !reach->maps || !reach->plugin_tables)
        return false;
    for (int kind = 0; kind < REACHED_KINDS; kind++) {
        reach->nodes[kind] = nodes;
        nodes += counts[kind];
    }
    return true;
}

static void follow_system(struct reach *reach)
{
    rpg_game *game = reach->checker->game;
    const struct inventory *inventory = reach->checker->inventory;
    walk_system(&reach->walker);
    /* Where there is experience there may be battles. */
    join(reach, reach->nodes[REACHED_LEVEL_UP], reach->nodes[REACHED_DEATH]);
    if (json_truthy(json_get(game_system(game), "optFloorDeath")) ||
        json_truthy(json_get(game_system(game), "optSlipDeath")))
        mark(reach, reach->nodes[REACHED_DEATH]);
    for (size_t i = 0; i < inventory->map_count; i++) {
        int id = inventory->maps[i].id;
        join_record(reach, RPG_MAPS, id, game_entry(game, RPG_MAPS, id));
        join(reach, reach->nodes[REACHED_BATTLE_ANYWHERE], node_of(reach, REACHED_MAP_BATTLE, id));
    }
}

static void follow_table(struct reach *reach, rpg_table table)
{
    rpg_game *game = reach->checker->game;
    if (table == RPG_MAPS)
        return;
    walk_table(&reach->walker, table);
    for (int id = 1; id < game_count(game, table); id++)
        join_record(reach, table, id, game_entry(game, table, id));
}

/* A setting without a type may still be an id, if its name or its plugin's says so. */
static void follow_settings(struct reach *reach)
{
    reach->has_read_settings = true;
    walk_plugins(&reach->walker);
    JSON_EACH (plugin, plugin_list(reach->checker->game)) {
        if (!json_truthy(json_get(plugin, "status")))
            continue;
        unsigned tables = tables_spoken_of(&reach->nouns, json_spelling(json_get(plugin, "name")));
        JSON_EACH (setting, json_get(plugin, "parameters"))
            join_text(reach, reach->nodes[REACHED_PLAY], setting,
                      tables | tables_spoken_of(&reach->nouns, json_key(setting)));
    }
}

struct reach *reach_start(struct checker *checker)
{
    struct reach *reach = arena_alloc(&checker->findings.arena, 1, sizeof *reach);
    if (!reach)
        return NULL;
    reach->checker = checker;
    noun_filter_fill(&reach->nouns);
    if (!list_names(reach) || !make_nodes(reach))
        return NULL;
    struct node *play = reach->nodes[REACHED_PLAY];
    mark(reach, play);
    walker_start(&reach->walker, checker->game, &follower, reach);
    follow_system(reach);
    return reach;
}

/* A file at a time, since most answers are found early. False if there is none left. */
static bool read_more(struct reach *reach)
{
    if (reach->tables_read < TABLE_FILE_COUNT)
        follow_table(reach, (rpg_table)reach->tables_read++);
    else if (!reach->has_read_settings)
        follow_settings(reach);
    else if (reach->maps_read < reach->map_count)
        read_next_map(reach);
    else
        return false;
    return true;
}

bool reach_includes(struct reach *reach, int kind, int id)
{
    const struct node *node = node_of(reach, kind, id);
    if (!node)
        return true;
    follow_links(reach);
    while (!node->is_reached && read_more(reach))
        follow_links(reach);
    return node->is_reached;
}
