#include "core/names.h"

#include <stdlib.h>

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
    text_normalize(text, &search->unaccented);
    text_drop_accents(&search->unaccented);
    /* A name that differs in more than half of its letters is no suggestion. */
    search->nearest_distance = search->wanted.size / 2 + 1;
}

static void add_match(struct name_search *search, struct matches *matches, struct match match)
{
    if (ARRAY_ROOM(matches))
        matches->items[matches->count++] = match;
    else
        search->failed = true;
}

void name_search_add(struct name_search *search, rpg_table table, int id)
{
    add_match(search, &search->matches, (struct match){ table, id });
}

/* offer_rest may offer a record again. Past those that are listed, a repeat does no harm. */
static void add_loose(struct name_search *search, struct match match)
{
    for (size_t i = 0; i < search->loose.count && i < LISTED_CANDIDATES; i++)
        if (search->loose.items[i].table == match.table && search->loose.items[i].id == match.id)
            return;
    add_match(search, &search->loose, match);
}

void name_search_offer(struct name_search *search, rpg_table table, int id, const char *name)
{
    if (!name || !name[0])
        return;
    text_normalize(name, &search->offered);
    if (slice_equal(buffer_slice(&search->offered), buffer_slice(&search->wanted)))
        name_search_add(search, table, id);
    struct slice wanted = buffer_slice(&search->unaccented);
    if (search->matches.count > 0 || wanted.size == 0)
        return;
    text_drop_accents(&search->offered);
    struct slice offered = buffer_slice(&search->offered);
    if (slice_equal(offered, wanted))
        add_loose(search, (struct match){ table, id });
    bool contains = strstr(offered.data, wanted.data) != NULL;
    size_t distance = contains ? wanted.size / 2 : text_distance(offered, wanted);
    if (distance < search->nearest_distance) {
        search->nearest_distance = distance;
        search->nearest = name;
    }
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
    if (search->failed || search->wanted.failed || search->unaccented.failed ||
        search->offered.failed)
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

void name_search_widen(struct name_search *search)
{
    if (search->matches.count == 0 && search->offer_rest)
        search->offer_rest(search);
    search->offer_rest = NULL;
    if (search->matches.count == 0)
        for (size_t i = 0; i < search->loose.count; i++)
            add_match(search, &search->matches, search->loose.items[i]);
}

rpg_status name_search_finish(struct name_search *search, const char *noun, struct match *out,
                              rpg_error *err)
{
    name_search_widen(search);
    rpg_status status = judge(search, noun, out, err);
    buffer_free(&search->wanted);
    buffer_free(&search->offered);
    buffer_free(&search->unaccented);
    free(search->matches.items);
    free(search->loose.items);
    return status;
}
