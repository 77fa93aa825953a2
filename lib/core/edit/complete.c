/* What the word at the end of a half-typed edit could be. A verb's synopsis says what it takes. */
#include <rpgkit/edit.h>

#include "bugfables/edit/edit.h"
#include "bugfables/family.h"
#include "core/edit/candidates.h"
#include "rpgmaker/family.h"
#include "json/locate.h"

enum { MOST_WORDS = 32 };

struct request {
    rpg_save *save;
    struct model *model; /* NULL unless it is an RPG Maker saved game. */
    const struct verb *verb;
    struct arena arena;
    struct slice words[MOST_WORDS]; /* The verb first. The last is being typed, and may be empty. */
    size_t count;
    struct candidates found;
};

static bool is(struct slice word, const char *text)
{
    return slice_equal(word, slice_of(text));
}

/* Whether the verb is in a list such as " use sell ". */
static bool verb_among(struct request *request, const char *list)
{
    const char *spaced = arena_printf(&request->arena, " %s ", request->verb->name);
    return spaced && strstr(list, spaced);
}

static void offer_table(struct request *request, rpg_table table)
{
    rpg_game *game = request->save->game;
    for (int id = 1; id < game_count(game, table); id++)
        candidates_name(&request->found, table, id, rpg_game_name(game, table, id));
}

static void offer_actors(struct request *request)
{
    struct model *model = request->model;
    const struct ids *members = &model->party.members;
    for (size_t i = 0; !verb_among(request, " join ") && i < members->count; i++)
        candidates_name(&request->found, RPG_ACTORS, members->items[i],
                        model_label(model, RPG_ACTORS, members->items[i]));
    if (verb_among(request, " leave swap leader order use menuactor targetactor "))
        return;
    for (int id = 1; id < game_count(request->save->game, RPG_ACTORS); id++) {
        const char *name =
            ex_text(model->ex, model_actor_node(model, id), "_name", &request->arena);
        if (!ids_has(members, id))
            candidates_name(&request->found, RPG_ACTORS, id,
                            name ? name : model_name(model, RPG_ACTORS, id));
    }
}

static void offer_goods(struct request *request)
{
    struct model *model = request->model;
    rpg_table first = verb_among(request, " equip ") ? RPG_WEAPONS : RPG_ITEMS;
    rpg_table last = verb_among(request, " use ") ? RPG_ITEMS : RPG_ARMORS;
    for (rpg_table table = first; table <= last; table++) {
        if (!verb_among(request, " equip use sell ")) {
            offer_table(request, table);
            continue;
        }
        const struct bag *bag = &model->party.bags[bag_place(table)];
        for (size_t i = 0; i < bag->count; i++)
            if (bag->items[i].count > 0)
                candidates_name(&request->found, table, bag->items[i].id,
                                model_name(model, table, bag->items[i].id));
    }
}

/* The actor of the first argument, or NULL. */
static struct actor *subject(struct request *request)
{
    struct name name = name_read(&request->arena, request->words[1]);
    struct edit edit = { .save = request->save,
                         .ex = &request->save->ex,
                         .model = request->model,
                         .party = &request->model->party,
                         .arena = &request->arena,
                         .words = { &name, 1, 1 } };
    struct actor *actor;
    return name.text && edit_actor(&edit, 0, &actor) == RPG_OK ? actor : NULL;
}

/* What is to be taken away must be something that the actor has. */
static void offer_actors_own(struct request *request, rpg_table table)
{
    const struct actor *actor = verb_among(request, " forget cure ") ? subject(request) : NULL;
    if (!actor) {
        offer_table(request, table);
        return;
    }
    for (int id = 1; id < game_count(request->save->game, table); id++)
        if (ids_has(table == RPG_SKILLS ? &actor->skills : &actor->states, id))
            candidates_name(&request->found, table, id,
                            rpg_game_name(request->save->game, table, id));
}

static void offer_keywords(struct request *request, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        candidates_keyword(&request->found, words[i], "");
}

static void offer_rpg_maker(struct request *request, struct slice kind)
{
    static const char *const self_switches[] = { "A", "B", "C", "D" };
    const char *noun = is(kind, "NAME") ? request->verb->name : arena_text(&request->arena, kind);
    rpg_table table = RPG_ITEMS;
    if (is(kind, "ACTOR"))
        offer_actors(request);
    else if (is(kind, "ITEM"))
        offer_goods(request);
    else if (is(kind, "SKILL") || is(kind, "STATE"))
        offer_actors_own(request, is(kind, "SKILL") ? RPG_SKILLS : RPG_STATES);
    else if (is(kind, "SLOT"))
        offer_table(request, RPG_EQUIP_TYPES);
    else if (is(kind, "PARAM"))
        offer_keywords(request, param_names, PARAM_COUNT);
    else if (is(kind, "KEY"))
        offer_keywords(request, self_switches, COUNT_OF(self_switches));
    else if (noun &&
             (strcmp(noun, "keyitem") == 0 || rpg_table_parse(noun, &table, NULL) == RPG_OK))
        offer_table(request, table);
}

static void offer_fable_table(struct request *request, enum bugfables_table table)
{
    for (int id = 0; id < bugfables_count(table); id++)
        candidates_name(&request->found, RPG_ITEMS, id, bugfables_name(table, id));
}

static void offer_bugfables(struct request *request, struct slice kind)
{
    static const char *const stats[] = { "hp", "atk", "def", "tp", "mp" };
    if (is(kind, "MEMBER"))
        offer_fable_table(request, BUGFABLES_MEMBERS);
    else if (is(kind, "MEDAL") || (is(kind, "NAME") && verb_among(request, " medal ")))
        offer_fable_table(request, BUGFABLES_MEDALS);
    else if (is(kind, "NAME"))
        offer_fable_table(request, BUGFABLES_ITEMS);
    else if (is(kind, "STAT"))
        offer_keywords(request, stats, COUNT_OF(stats));
    else if (is(kind, "FLAG") || is(kind, "FLAGVAR"))
        for (size_t i = 0; fable_flag_name(is(kind, "FLAGVAR"), i); i++)
            candidates_keyword(&request->found, fable_flag_name(is(kind, "FLAGVAR"), i), "");
}

/* The members of whatever the pointer names up to its last slash. */
static void offer_pointers(struct request *request)
{
    struct jsonex *ex = &request->save->ex;
    const char *typed = request->found.typed.text;
    const char *slash = strrchr(typed, '/');
    const char *outer = arena_text(&request->arena, slice_between(typed, slash ? slash : typed));
    struct node *container = outer ? ex_find(ex, outer) : NULL;
    struct buffer key = { 0 };
    struct buffer pointer = { 0 };
    candidates_seek(&request->found, slash ? slash + 1 : typed);
    for (size_t i = 0; i < tree_count(&ex->tree, container); i++) {
        buffer_truncate(&key, 0);
        if (node_is(container, JSON_ARRAY))
            buffer_printf(&key, "%zu", i);
        else
            json_unescape(tree_key(&ex->tree, container, i), &key);
        if (ex_is_marker(buffer_slice(&key)))
            continue;
        struct node *member = ex_at(ex, container, i);
        buffer_truncate(&pointer, 0);
        buffer_add_text(&pointer, outer);
        json_pointer_add_on_one_line(&pointer, buffer_slice(&key));
        candidates_step(&request->found, buffer_text(&pointer), buffer_text(&key),
                        node_is(member, JSON_ARRAY) || node_is(member, JSON_OBJECT));
    }
    request->arena.failed |= key.failed || pointer.failed;
    buffer_free(&key);
    buffer_free(&pointer);
}

static void offer_kind(struct request *request, struct slice kind)
{
    if (kind.data[0] >= 'a')
        candidates_keyword(&request->found, arena_text(&request->arena, kind), "");
    else if (is(kind, "AMOUNT"))
        candidates_keyword(&request->found, "max", "");
    else if (is(kind, "POINTER"))
        offer_pointers(request);
    else if (request->save->family == &bugfables_family)
        offer_bugfables(request, kind);
    else if (request->model)
        offer_rpg_maker(request, kind);
}

/* The synopsis of one argument is its kinds, as in [N|all] or ACTOR... */
static void offer_argument(struct request *request, size_t place)
{
    const char *at = request->verb->arguments;
    if (place >= request->verb->most)
        return;
    for (; place > 0 && strchr(at, ' '); place--)
        at = strchr(at, ' ') + 1;
    at += *at == '[';
    do {
        size_t length = strcspn(at, "|]. ");
        offer_kind(request, (struct slice){ at, length });
        at += length;
    } while (*at++ == '|');
}

static void offer_verbs(struct request *request)
{
    const struct verb *verb;
    for (size_t i = 0; (verb = edit_verb_at(request->save, i)); i++)
        candidates_keyword(&request->found, verb->name, verb->help);
}

/* False if there are too many words. */
static bool split(struct request *request, struct slice line)
{
    const char *end = line.data + line.size;
    const char *at = line.data + strspn(line.data, " \t");
    while (request->count < MOST_WORDS) {
        struct slice rest = slice_trim(slice_between(at, end));
        struct slice *word = &request->words[request->count++];
        if (rest.size == 0 || line_next_word(&rest, word, NULL) != RPG_OK)
            *word = slice_between(at, end);
        at = word->data + word->size;
        if (at == end)
            return true;
        at += strspn(at, " \t");
    }
    return false;
}

/* Gives the first word that the candidates replace. When the last word alone matches nothing, it
 * may be the rest of a name that was typed without quotes. */
static size_t gather(struct request *request, const char *end)
{
    size_t first = request->count - 1;
    if (first == 0) {
        candidates_start(&request->found, &request->arena, request->words[0]);
        offer_verbs(request);
    }
    for (size_t word = first; request->verb && word > 0 && request->found.count == 0; word--) {
        first = word;
        candidates_free(&request->found);
        candidates_start(&request->found, &request->arena,
                         slice_between(request->words[word].data, end));
        offer_argument(request, word - 1);
    }
    return first;
}

rpg_status rpg_edit_complete(rpg_save *save, const char *line, rpg_doc **out, rpg_error *err)
{
    struct request request = { .save = save };
    struct doc_builder builder;
    *out = NULL;
    if (save->family == &rpgmaker_family && save_require_game(save, NULL) == RPG_OK)
        TRY(model_of(save, &request.model, err));
    bool readable = split(&request, slice_of(line));
    const char *verb = arena_text(&request.arena, request.words[0]);
    if (verb && request.count > 1)
        request.verb = edit_verb_named(save, verb);
    size_t first = readable ? gather(&request, line + strlen(line)) : 0;

    struct doc root = doc_start_object(&builder);
    doc_number(root, "start", (double)(request.words[first].data - line));
    if (request.verb)
        doc_printf(root, "usage", "%s %s: %s", request.verb->name, request.verb->arguments,
                   request.verb->help);
    else
        doc_null(root, "usage");
    candidates_list(&request.found, doc_array(root, "candidates"));
    candidates_free(&request.found);
    rpg_status status = arena_status(&request.arena, err);
    arena_free(&request.arena);
    return doc_finish(&builder, status == RPG_OK ? save_status(save, err) : status, out, err);
}
