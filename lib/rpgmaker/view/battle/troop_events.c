/* A troop's battle event pages, and which of them runs at a moment. */
#include <math.h>

#include "core/names.h"
#include "rpgmaker/rules/troop_pages.h"
#include "rpgmaker/view/battle/troop.h"
#include "rpgmaker/view/db/wording.h"

enum { LAST_TURN_LISTED = 12, UNHURT = 100 };

static const char *const span_words[] = { "battle", "turn", "moment" };
static const char *const state_words[] = { "unmet", "spent", "runs", "follows", "blocked" };

struct given_hp {
    bool is_actor;
    size_t who; /* An actor's id, or a member's place. */
    double percent;
};

/* The save, and the HP rates that override it. */
struct scene {
    struct model *model;
    struct given_hp *given;
    size_t given_count;
};

static const struct given_hp *find_given(const struct scene *scene, bool is_actor, size_t who)
{
    for (size_t i = scene->given_count; i-- > 0;)
        if (scene->given[i].is_actor == is_actor && scene->given[i].who == who)
            return &scene->given[i];
    return NULL;
}

static double member_percent(void *scene, size_t place)
{
    const struct given_hp *given = find_given(scene, false, place);
    return given ? given->percent : UNHURT;
}

static double actor_percent(void *context, int id)
{
    const struct scene *scene = context;
    const struct actor *actor = model_actor(scene->model, id);
    const struct given_hp *given = find_given(scene, true, (size_t)id);
    if (!actor)
        return NAN;
    return given ? given->percent
                 : actor->hp / actor_param(&scene->model->catalog, actor, PARAM_MHP) * 100;
}

static bool switch_is_on(void *context, int id)
{
    struct jsonex *ex = ((struct scene *)context)->model->ex;
    return id > 0 && json_truthy(node_json(ex_at(ex, ex_find(ex, AT_SWITCH_DATA), (size_t)id)));
}

static rpg_status read_hp(struct battle *battle, rpg_troop_hp hp, struct given_hp *out,
                          rpg_error *err)
{
    if (!(hp.percent >= 0 && hp.percent <= UNHURT))
        return fail(err, RPG_ERR_USAGE, "the HP of '%s' must be from 0 to 100 percent", hp.who);
    *out = (struct given_hp){ .percent = hp.percent };
    rpg_status status = battle_find_member(battle, hp.who, &out->who, err);
    struct name name = name_read(&battle->arena, slice_of(hp.who));
    int id;
    if (status != RPG_ERR_NOT_FOUND || !name.text || (!name.has_table && name_is_id(name, &id)))
        return status;
    /* For a bare name, the list of members is the better message. */
    rpg_error unused;
    TRY(game_lookup(battle->game, RPG_ACTORS, name, &id, name.has_table ? err : &unused));
    out->is_actor = true;
    out->who = (size_t)id;
    return RPG_OK;
}

static rpg_status judge(struct battle *battle, const rpg_troop_moment *asked,
                        enum page_state *states, rpg_error *err)
{
    const struct troop *troop = &battle->troop;
    if (asked->turn < 0 || asked->turn > RPG_TROOP_LAST_TURN)
        return fail(err, RPG_ERR_USAGE, "the turn must be from 0 to %d", RPG_TROOP_LAST_TURN);
    struct scene scene = {
        .model = battle->model,
        .given = arena_alloc(&battle->arena, asked->hp_count + 1, sizeof *scene.given),
    };
    bool *spent = arena_alloc(&battle->arena, troop->page_count + 1, sizeof *spent);
    if (!scene.given || !spent)
        return fail_memory(err);
    struct battle_moment moment = {
        .turn = asked->turn,
        .turn_end = asked->turn_end,
        .facts = { &scene, member_percent, actor_percent, switch_is_on },
    };
    pages_replay(troop, &moment, spent);
    for (size_t i = 0; i < asked->ran_count; i++) {
        if (asked->ran[i] < 1 || (size_t)asked->ran[i] > troop->page_count)
            return fail(err, RPG_ERR_NOT_FOUND, "the troop has no page %d", asked->ran[i]);
        spent[asked->ran[i] - 1] = true;
    }
    for (size_t i = 0; i < asked->hp_count; i++)
        TRY(read_hp(battle, asked->hp[i], &scene.given[scene.given_count++], err));
    pages_judge(troop, &moment, spent, states);
    return RPG_OK;
}

static void add_page(struct battle *battle, const struct troop_page *page, struct doc entry)
{
    const struct troop *troop = &battle->troop;
    bool has_member = page->enemy_place >= 0 && (size_t)page->enemy_place < troop->member_count;
    struct buffer words = { 0 };
    word_page_conditions(battle->game, page,
                         has_member ? troop->members[page->enemy_place].name : "missing", &words);
    doc_buffer(entry, "conditions", &words);
    buffer_free(&words);
    doc_text(entry, "span", span_words[page->span]);
    if (!page->tests_turn) {
        doc_null(entry, "turns");
        return;
    }
    struct doc turns = doc_array(entry, "turns");
    for (int turn = 0; turn <= LAST_TURN_LISTED; turn++)
        if (page_fits_turn(page, turn))
            doc_number(turns, NULL, turn);
}

rpg_status report_troop_pages(struct battle *battle, const rpg_troop_moment *moment,
                              struct doc root, rpg_error *err)
{
    const struct troop *troop = &battle->troop;
    enum page_state *states = arena_alloc(&battle->arena, troop->page_count + 1, sizeof *states);
    if (!states)
        return fail_memory(err);
    if (moment)
        TRY(judge(battle, moment, states, err));
    double running = NAN;
    struct doc pages = doc_array(root, "pages");
    for (size_t i = 0; i < troop->page_count; i++) {
        struct doc entry = doc_object(pages, NULL);
        doc_number(entry, "page", (double)i + 1);
        add_page(battle, &troop->pages[i], entry);
        doc_text(entry, "state", moment ? state_words[states[i]] : NULL);
        if (states[i] == PAGE_RUNS)
            running = (double)i + 1;
    }
    if (!moment) {
        doc_null(root, "moment");
        return RPG_OK;
    }
    struct doc answer = doc_object(root, "moment");
    doc_number(answer, "turn", moment->turn);
    doc_flag(answer, "turn_end", moment->turn_end);
    doc_number(answer, "page", running);
    return RPG_OK;
}
