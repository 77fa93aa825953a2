/* Finding a game's records by name, through an index. */
#include "base/hash.h"
#include "schema/game.h"

_Static_assert(TABLE_COUNT <= 32, "name_search has a bit for each table");

/* A hash table of a table's normalised names. Each chain is a list of ids that ends with 0. */
struct name_index {
    size_t size;
    struct name_slot {
        int first;     /* Of the chain with this number. */
        int next;      /* After the record with this id. */
        uint64_t hash; /* Of the name of the record with this id; 0 if it is in no chain. */
    } slots[];
};

static uint64_t hash_of_name(const struct buffer *folded)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < folded->size; i++)
        hash = hash_add(hash, (unsigned char)folded->data[i]);
    return hash != 0 ? hash : 1;
}

static void index_name(struct name_index *index, int id, uint64_t hash)
{
    struct name_slot *slot = &index->slots[id];
    if (slot->hash == hash)
        return;
    if (slot->hash != 0) {
        int *link = &index->slots[slot->hash % index->size].first;
        while (*link != id)
            link = &index->slots[*link].next;
        *link = slot->next;
    }
    int *first = &index->slots[hash % index->size].first;
    slot->hash = hash;
    slot->next = *first;
    *first = id;
}

/* From the last id down, so that each chain has them in order. */
static void index_names(struct name_index *index, rpg_game *game, rpg_table table, int first,
                        int last)
{
    struct buffer folded = { 0 };
    for (int id = last; id >= first; id--) {
        const char *name = rpg_game_name(game, table, id);
        if (!name || !name[0])
            continue;
        text_normalize(name, &folded);
        index_name(index, id, hash_of_name(&folded));
    }
    game_arena(game)->failed |= folded.failed;
    buffer_free(&folded);
}

/* NULL when out of memory. */
static struct name_index *index_of(rpg_game *game, rpg_table table)
{
    struct name_index **index = game_name_index(game, table);
    int count = game_count(game, table);
    if (*index && (*index)->size > (size_t)count)
        return *index;
    size_t size = 2 * (size_t)count + 1;
    *index = arena_alloc(game_arena(game), 1, sizeof **index + size * sizeof(struct name_slot));
    if (*index) {
        (*index)->size = size;
        index_names(*index, game, table, 1, count - 1);
    }
    return *index;
}

void name_index_update(rpg_game *game, rpg_table table, int id)
{
    struct name_index *index = *game_name_index(game, table);
    if (index && (size_t)id < index->size)
        index_names(index, game, table, id, id);
}

static void offer_every_name(struct name_search *search)
{
    for (unsigned table = 0; table < TABLE_COUNT; table++)
        for (int id = 1; (search->tables >> table & 1) && id < game_count(search->game, table);
             id++)
            name_search_offer(search, table, id, rpg_game_name(search->game, table, id));
}

void name_search_table(struct name_search *search, rpg_game *game, rpg_table table)
{
    if (!game_knows(game, table))
        return;
    const struct name_index *index = index_of(game, table);
    search->failed |= !index || game_status(game, NULL) != RPG_OK;
    if (!index)
        return;
    /* Id 0 ends a chain, and so is in none. */
    name_search_offer(search, table, 0, rpg_game_name(game, table, 0));
    search->game = game;
    search->tables |= 1U << table;
    search->offer_rest = offer_every_name;
    uint64_t hash = hash_of_name(&search->wanted);
    for (int id = index->slots[hash % index->size].first; id != 0; id = index->slots[id].next)
        if (index->slots[id].hash == hash)
            name_search_offer(search, table, id, rpg_game_name(game, table, id));
}

rpg_status game_lookup(rpg_game *game, rpg_table table, struct name name, int *id, rpg_error *err)
{
    const char *noun = rpg_table_noun(table);
    if (name.has_table && name.table != table)
        return fail(err, RPG_ERR_NOT_FOUND, "this needs one of the %s, not of the %s",
                    table_infos[table].plural, table_infos[name.table].plural);
    if (name_is_id(name, id)) {
        if (json_exists(game_entry(game, table, *id)))
            return RPG_OK;
        return fail(err, RPG_ERR_NOT_FOUND, "%s %d does not exist", noun, *id);
    }
    struct name_search search;
    struct match match = { 0 };
    name_search_start(&search, name.text);
    name_search_table(&search, game, table);
    TRY(name_search_finish(&search, noun, &match, err));
    *id = match.id;
    return RPG_OK;
}
