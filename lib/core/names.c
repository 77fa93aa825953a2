#include "core/names.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/number.h"

enum { LISTED_CANDIDATES = 12 };

/* A name can have a colon of its own, so only a table's name counts as a prefix. */
static struct slice take_table(struct slice typed, struct name *name)
{
    char prefix[24] = "";
    const char *colon = memchr(typed.data, ':', typed.size);
    if (!colon || (size_t)(colon - typed.data) >= sizeof prefix)
        return typed;
    memcpy(prefix, typed.data, (size_t)(colon - typed.data));
    name->has_table = rpg_table_parse(prefix, &name->table, NULL) == RPG_OK;
    return name->has_table ? slice_between(colon + 1, typed.data + typed.size) : typed;
}

struct name name_read(struct arena *arena, struct slice typed)
{
    struct name name = { 0 };
    typed = take_table(typed, &name);
    name.quoted = typed.size >= 2 && typed.data[0] == '"' && typed.data[typed.size - 1] == '"';
    if (!name.quoted) {
        name.text = arena_text(arena, typed);
        return name;
    }
    struct buffer text = { 0 };
    for (size_t i = 1; i + 1 < typed.size; i++) {
        buffer_add_char(&text, typed.data[i]);
        i += typed.data[i] == '"' && typed.data[i + 1] == '"';
    }
    name.text = arena_take(arena, &text);
    return name;
}

bool name_is_id(struct name name, int *id)
{
    return !name.quoted && number_parse_id(slice_of(name.text), id);
}

void name_search_start(struct name_search *search, const char *text)
{
    *search = (struct name_search){ .typed = text };
    text_normalize(text, &search->wanted);
    /* A name that differs in more than half of its letters is no suggestion. */
    search->nearest_distance = search->wanted.size / 2 + 1;
}

void name_search_add(struct name_search *search, rpg_table table, int id)
{
    if (ARRAY_ROOM(&search->matches))
        search->matches.items[search->matches.count++] = (struct match){ table, id };
    else
        search->failed = true;
}

void name_search_offer(struct name_search *search, rpg_table table, int id, const char *name)
{
    if (!name || !name[0])
        return;
    text_normalize(name, &search->offered);
    struct slice offered = buffer_slice(&search->offered);
    struct slice wanted = buffer_slice(&search->wanted);
    if (slice_equal(offered, wanted)) {
        name_search_add(search, table, id);
    } else if (search->matches.count == 0 && wanted.size > 0) {
        bool contains = strstr(offered.data, wanted.data) != NULL;
        size_t distance = contains ? wanted.size / 2 : text_distance(offered, wanted);
        if (distance < search->nearest_distance) {
            search->nearest_distance = distance;
            search->nearest = name;
        }
    }
}

/* A hash table of a table's folded names. Its chains are ids, and end with 0. */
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

void name_search_table(struct name_search *search, rpg_game *game, rpg_table table)
{
    if (!game_knows(game, table))
        return;
    const struct name_index *index = index_of(game, table);
    search->failed |= !index || game_status(game, NULL) != RPG_OK;
    if (!index)
        return;
    search->game = game;
    search->searched[table] = true;
    uint64_t hash = hash_of_name(&search->wanted);
    for (int id = index->slots[hash % index->size].first; id != 0; id = index->slots[id].next)
        if (index->slots[id].hash == hash)
            name_search_offer(search, table, id, rpg_game_name(game, table, id));
}

static void seek_nearest(struct name_search *search)
{
    for (unsigned table = 0; table < TABLE_COUNT; table++)
        for (int id = 1; search->searched[table] && id < game_count(search->game, table); id++)
            name_search_offer(search, table, id, rpg_game_name(search->game, table, id));
}

static rpg_status fail_ambiguous(const struct name_search *search, rpg_error *err)
{
    struct buffer list = { 0 };
    for (size_t i = 0; i < search->matches.count && i < LISTED_CANDIDATES; i++) {
        struct match match = search->matches.items[i];
        buffer_printf(&list, "%s%s:%d", i > 0 ? ", " : "", rpg_table_noun(match.table), match.id);
    }
    if (search->matches.count > LISTED_CANDIDATES)
        buffer_printf(&list, " and %zu more", search->matches.count - LISTED_CANDIDATES);
    error_set(err, RPG_ERR_NOT_FOUND, "\"%s\" could be %s; give the id", search->typed,
              buffer_text(&list));
    buffer_free(&list);
    return RPG_ERR_NOT_FOUND;
}

static rpg_status judge(const struct name_search *search, const char *noun, struct match *out,
                        rpg_error *err)
{
    if (search->failed || search->wanted.failed || search->offered.failed)
        return fail_memory(err);
    if (search->matches.count > 1)
        return fail_ambiguous(search, err);
    if (search->matches.count == 0 && search->nearest)
        return fail(err, RPG_ERR_NOT_FOUND, "no %s is called \"%s\"; did you mean \"%s\"?", noun,
                    search->typed, search->nearest);
    if (search->matches.count == 0)
        return fail(err, RPG_ERR_NOT_FOUND, "no %s is called \"%s\"", noun, search->typed);
    *out = search->matches.items[0];
    return RPG_OK;
}

rpg_status name_search_finish(struct name_search *search, const char *noun, struct match *out,
                              rpg_error *err)
{
    if (search->matches.count == 0)
        seek_nearest(search);
    rpg_status status = judge(search, noun, out, err);
    buffer_free(&search->wanted);
    buffer_free(&search->offered);
    free(search->matches.items);
    return status;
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
