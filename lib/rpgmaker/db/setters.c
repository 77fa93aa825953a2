#include "rpgmaker/db/setters.h"

#include <stdlib.h>

#include "rpgmaker/db/exits.h"
#include "rpgmaker/db/map_pass.h"
#include "rpgmaker/db/walk.h"

enum { CODE_ITEMS = 126, CODE_PARTY = 129, STEP_SWITCH_ON = 27, STEP_SWITCH_OFF = 28 };

/* In order, each once. */
struct subjects {
    struct subject *items;
    size_t count;
    size_t capacity;
};

/* Each worker has one. */
struct search {
    struct walker walker;
    const struct setter_search *request;
    const struct subjects *wanted;
    struct setters found;
    /* Self switches that common events set for their callers, under the common event's id. */
    struct setters for_callers;
};

static int by_subject(const void *first, const void *second)
{
    const struct subject *a = first;
    const struct subject *b = second;
    int order = COMPARE(a->kind, b->kind);
    if (order == 0)
        order = COMPARE(a->id, b->id);
    if (order == 0)
        order = COMPARE(a->letter.size, b->letter.size);
    if (order == 0 && a->letter.size > 0)
        order = memcmp(a->letter.data, b->letter.data, a->letter.size);
    return order;
}

static int by_use(const void *first, const void *second)
{
    const struct setter *a = first;
    const struct setter *b = second;
    int order = by_subject(&a->subject, &b->subject);
    if (order == 0)
        order = COMPARE(a->undoes, b->undoes);
    if (order == 0)
        order = COMPARE(b->is_here, a->is_here);
    if (order == 0)
        order = COMPARE(a->map, b->map);
    return order ? order : COMPARE(a->sequence, b->sequence);
}

/* How many items come before a subject. Each item starts with its own. */
static size_t count_before(const void *items, size_t count, size_t size, struct subject subject)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (by_subject((const char *)items + middle * size, &subject) < 0)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

static struct subjects wanted_by(const struct setter_search *request, struct arena *arena)
{
    struct subjects wanted = { 0 };
    int id = -1;
    JSON_EACH (event, map_events(request->map)) {
        if (++id != request->event && request->event != 0)
            continue;
        JSON_EACH (page, event_pages(event)) {
            struct page_conditions conditions = page_conditions_of(page, id);
            for (size_t i = 0; i < conditions.count && ARENA_ROOM(arena, &wanted); i++)
                wanted.items[wanted.count++] = conditions.items[i].subject;
        }
    }
    if (wanted.count == 0)
        return wanted;
    qsort(wanted.items, wanted.count, sizeof *wanted.items, by_subject);
    size_t kept = 1;
    for (size_t i = 1; i < wanted.count; i++)
        if (by_subject(&wanted.items[kept - 1], &wanted.items[i]) != 0)
            wanted.items[kept++] = wanted.items[i];
    wanted.count = kept;
    return wanted;
}

static void keep(struct setters *setters, struct setter setter)
{
    if (ARENA_ROOM(&setters->arena, setters))
        setters->items[setters->count++] = setter;
}

static const char *where_now(struct search *search)
{
    struct buffer where = { 0 };
    walk_where(&search->walker, &where);
    return arena_take(&search->found.arena, &where);
}

/* Keeps the command being walked for each wanted subject from the setter's own up to id last. */
static void offer(struct search *search, struct setter setter, int last)
{
    const struct subjects *wanted = search->wanted;
    struct subject end = setter.subject;
    end.id = last;
    size_t at = count_before(wanted->items, wanted->count, sizeof end, setter.subject);
    for (; at < wanted->count && by_subject(&wanted->items[at], &end) <= 0; at++) {
        if (!setter.where)
            setter.where = where_now(search);
        setter.subject = wanted->items[at];
        setter.map = search->walker.map_id;
        setter.is_here = setter.map == search->request->map_id;
        setter.sequence = search->found.count;
        keep(&search->found, setter);
    }
}

/* A parameter that is 0 for one effect, and anything else for its opposite. */
static struct setter setter_by_parameter(const struct command *command, size_t parameter,
                                         const char *does, const char *undoes)
{
    bool is_opposite = json_int(command_parameter(command, parameter), 1) != 0;
    return (struct setter){ .effect = is_opposite ? undoes : does, .undoes = is_opposite };
}

static struct setter switch_setter(const struct walker *walker, const struct reference *reference)
{
    if (reference->origin != ORIGIN_DATA)
        return (struct setter){ .effect = "changed" };
    if (walker->command.code == CODE_SWITCHES)
        return setter_by_parameter(&walker->command, 2, "turned on", "turned off");
    for (size_t depth = walker->depth; depth-- > 0;) {
        int code = json_int(json_get(walker->steps[depth].value, "code"), 0);
        if (code == STEP_SWITCH_OFF)
            return (struct setter){ .effect = "turned off", .undoes = true };
        if (code == STEP_SWITCH_ON)
            break;
    }
    return (struct setter){ .effect = "turned on" };
}

static void visit_reference(struct walker *walker, const struct reference *reference)
{
    bool writes = reference->access == ACCESS_WRITE;
    int code = reference->origin == ORIGIN_DATA ? walker->command.code : 0;
    struct setter setter = { .effect = "changed" };
    if (walker->skipped)
        return;
    if (reference->to == RPG_SWITCHES && writes) {
        setter = switch_setter(walker, reference);
        setter.subject.kind = SUBJECT_SWITCH;
    } else if (reference->to == RPG_VARIABLES && writes) {
        setter.subject.kind = SUBJECT_VARIABLE;
    } else if (reference->to == RPG_ITEMS && writes) {
        if (code == CODE_ITEMS)
            setter = setter_by_parameter(&walker->command, 1, "given", "taken");
        setter.subject.kind = SUBJECT_ITEM;
    } else if (reference->to == RPG_ACTORS && code == CODE_PARTY) {
        setter = setter_by_parameter(&walker->command, 1, "added", "removed");
        setter.subject.kind = SUBJECT_ACTOR;
    } else {
        return;
    }
    setter.subject.id = reference->id;
    offer(walker->context, setter, reference->last);
}

static void visit_local(struct walker *walker, const struct local_use *use)
{
    struct search *search = walker->context;
    if (walker->command.code != CODE_SELF_SWITCH || walker->skipped)
        return;
    struct setter setter = setter_by_parameter(&walker->command, 1, "turned on", "turned off");
    setter.subject =
        (struct subject){ SUBJECT_SELF_SWITCH, walker->list.id, json_spelling(use->at) };
    if (walker->list.kind == OWNER_COMMON_EVENT) {
        setter.where = where_now(search);
        keep(&search->for_callers, setter);
    } else if (walker->map_id == search->request->map_id) {
        offer(search, setter, walker->list.id);
    }
}

/* Game_Interpreter.command117: a common event runs with the event id of its caller. */
static void offer_common_self_switches(struct search *search, struct json event, int id)
{
    struct exit_finder calls = { .game = search->walker.game };
    exits_of_pages(&calls, event_pages(event), (struct exit){ 0 });
    for (size_t i = 0; i < search->for_callers.count; i++) {
        struct setter setter = search->for_callers.items[i];
        if (!exits_reached(&calls, setter.subject.id))
            continue;
        setter.subject.id = id;
        offer(search, setter, id);
    }
    search->found.arena.failed |= calls.arena.failed;
    arena_free(&calls.arena);
}

static void add_unread(struct setters *setters, const char *file)
{
    const char *copy = arena_text(&setters->arena, slice_of(file));
    if (copy && ARENA_ROOM(&setters->arena, &setters->unread))
        setters->unread.items[setters->unread.count++] = copy;
}

static void search_table(struct search *search, rpg_table table)
{
    if (game_knows(search->walker.game, table))
        walk_table(&search->walker, table);
    else
        add_unread(&search->found, game_file_name(search->walker.game, table));
}

static void search_nearby(void *context)
{
    struct search *search = context;
    walk_map(&search->walker, search->request->map_id, search->request->map);
    search_table(search, RPG_COMMON_EVENTS);
    int id = 0;
    if (search->for_callers.count > 0)
        JSON_EACH (event, map_events(search->request->map))
            offer_common_self_switches(search, event, id++);
    if (search->request->everywhere)
        search_table(search, RPG_TROOPS);
}

static void search_map(void *context, size_t index, int id, const struct data_file *file)
{
    (void)index;
    struct search *search = context;
    search->found.arena.failed |= file->status == RPG_ERR_NOMEM;
    if (!json_is(data_file_root(file), JSON_OBJECT))
        add_unread(&search->found, schema_map_file(search->walker.schema, id).name);
    else if (id != search->request->map_id)
        walk_map(&search->walker, id, data_file_root(file));
}

/* Hands over what a worker found. */
static void search_finish(struct search *search, struct setters *all)
{
    const struct setters *found = &search->found;
    all->arena.failed |= found->arena.failed || search->for_callers.arena.failed;
    for (size_t i = 0; i < found->count && !all->arena.failed; i++) {
        struct setter setter = found->items[i];
        setter.where = arena_text(&all->arena, slice_of(setter.where));
        keep(all, setter);
    }
    for (size_t i = 0; i < found->unread.count; i++)
        add_unread(all, found->unread.items[i]);
    setters_free(&search->found);
    setters_free(&search->for_callers);
}

static const struct visitor visitor = {
    .reference = visit_reference,
    .local = visit_local,
    .ignores_gear = true,
};

static rpg_status search_game(rpg_game *game, const struct setter_search *request,
                              const struct subjects *wanted, struct setters *out, rpg_error *err)
{
    struct map_pass pass = {
        .context_size = sizeof(struct search),
        .workers = 1,
        .first = search_nearby,
        .visit = search_map,
    };
    if (request->everywhere) {
        TRY(map_list_take(game, &out->arena, &pass.maps, err));
        pass.workers = workers_for(request->jobs, pass.maps.count);
    }
    struct search *searches = arena_alloc(&out->arena, pass.workers, sizeof *searches);
    if (!searches)
        return fail_memory(err);
    pass.contexts = searches;
    for (size_t i = 0; i < pass.workers; i++) {
        searches[i] = (struct search){ .request = request, .wanted = wanted };
        if (request->everywhere)
            walker_start(&searches[i].walker, game, &visitor, &searches[i]);
        else
            walker_start_lazily(&searches[i].walker, game, &visitor, &searches[i]);
    }
    rpg_status status = map_pass_run(game, &pass, err);
    for (size_t i = 0; i < pass.workers; i++)
        search_finish(&searches[i], out);
    return status;
}

static int by_name(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

rpg_status setters_find(rpg_game *game, const struct setter_search *request, struct setters *out,
                        rpg_error *err)
{
    *out = (struct setters){ 0 };
    struct subjects wanted = wanted_by(request, &out->arena);
    if (wanted.count > 0)
        TRY(search_game(game, request, &wanted, out, err));
    TRY(arena_status(&out->arena, err));
    if (out->count > 0)
        qsort(out->items, out->count, sizeof *out->items, by_use);
    if (out->unread.count > 0)
        qsort((void *)out->unread.items, out->unread.count, sizeof *out->unread.items, by_name);
    return RPG_OK;
}

void setters_free(struct setters *setters)
{
    arena_free(&setters->arena);
    *setters = (struct setters){ 0 };
}

const struct setter *setters_of(const struct setters *setters, struct subject subject,
                                size_t *count)
{
    size_t first = count_before(setters->items, setters->count, sizeof *setters->items, subject);
    size_t end = first;
    while (end < setters->count && by_subject(&setters->items[end].subject, &subject) == 0)
        end++;
    *count = end - first;
    return *count > 0 ? &setters->items[first] : NULL;
}
