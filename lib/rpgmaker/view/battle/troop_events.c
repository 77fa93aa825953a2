/* A troop's battle event pages, and which of them runs at a moment. */
#include <math.h>

#include "core/names.h"
#include "rpgmaker/view/battle/battle.h"
#include "rpgmaker/view/db/wording.h"

enum { LAST_TURN_LISTED = 12, UNHURT = 100 };

static const char *const span_words[] = { "battle", "turn", "moment" };
static const char *const state_words[] = { "unmet", "spent", "runs", "follows", "blocked" };

static bool has_enemy(const struct troop *troop, const struct troop_page *page)
{
    return page->enemy_place >= 0 && (size_t)page->enemy_place < troop->member_count;
}

/* From the save, with every enemy unhurt. */
static rpg_status read_subjects(struct battle *battle, const struct troop_page *page,
                                struct page_subjects *out, rpg_error *err)
{
    struct model *model = battle->model;
    const struct battler_facts *actor = NULL;
    if (page->tests_actor)
        TRY(model->rules->actor(model, page->actor_id, &actor, err));
    struct node *value =
        ex_at(model->ex, ex_find(model->ex, AT_SWITCH_DATA), (size_t)page->switch_id);
    *out = (struct page_subjects){
        .enemy_percent = has_enemy(&battle->troop, page) ? UNHURT : NAN,
        .actor_percent = actor ? actor->hp / actor->params[PARAM_MHP] * 100 : NAN,
        .switch_is_on = page->switch_id > 0 && json_truthy(node_json(value)),
    };
    return RPG_OK;
}

/* Gives a member, or else an actor, the HP rate that was asked for. */
static rpg_status override_hp(struct battle *battle, rpg_troop_hp hp,
                              struct page_subjects *subjects, rpg_error *err)
{
    if (!(hp.percent >= 0 && hp.percent <= UNHURT))
        return fail(err, RPG_ERR_USAGE, "the HP of '%s' must be from 0 to 100 percent", hp.who);
    size_t place = 0;
    int id;
    rpg_status status = battle_find_member(battle, hp.who, &place, err);
    struct name name = name_read(&battle->arena, slice_of(hp.who));
    bool is_actor =
        status == RPG_ERR_NOT_FOUND && name.text && (name.has_table || !name_is_id(name, &id));
    /* For a bare name, the list of members is the better message. */
    rpg_error unused;
    TRY(is_actor ? game_lookup(battle->game, RPG_ACTORS, name, &id, name.has_table ? err : &unused)
                 : status);
    for (size_t i = 0; i < battle->troop.page_count; i++) {
        const struct troop_page *page = &battle->troop.pages[i];
        if (is_actor && page->actor_id == id)
            subjects[i].actor_percent = hp.percent;
        if (!is_actor && (size_t)page->enemy_place == place)
            subjects[i].enemy_percent = hp.percent;
    }
    return RPG_OK;
}

static rpg_status judge(struct battle *battle, const rpg_troop_moment *asked,
                        enum page_verdict *states, rpg_error *err)
{
    const struct troop *troop = &battle->troop;
    if (asked->turn < 0 || asked->turn > RPG_TROOP_LAST_TURN)
        return fail(err, RPG_ERR_USAGE, "the turn must be from 0 to %d", RPG_TROOP_LAST_TURN);
    struct page_subjects *subjects =
        arena_alloc(&battle->arena, troop->page_count + 1, sizeof *subjects);
    bool *spent = arena_alloc(&battle->arena, troop->page_count + 1, sizeof *spent);
    if (!subjects || !spent)
        return fail_memory(err);
    for (size_t i = 0; i < troop->page_count; i++)
        TRY(read_subjects(battle, &troop->pages[i], &subjects[i], err));
    struct battle_moment moment = { asked->turn, asked->turn_end, subjects };
    pages_replay(troop, &moment, spent);
    for (size_t i = 0; i < asked->ran_count; i++) {
        if (asked->ran[i] < 1 || (size_t)asked->ran[i] > troop->page_count)
            return fail(err, RPG_ERR_NOT_FOUND, "the troop has no page %d", asked->ran[i]);
        spent[asked->ran[i] - 1] = true;
    }
    for (size_t i = 0; i < asked->hp_count; i++)
        TRY(override_hp(battle, asked->hp[i], subjects, err));
    pages_judge(troop, &moment, spent, states);
    return RPG_OK;
}

static void add_page(struct battle *battle, const struct troop_page *page, struct doc entry)
{
    const struct troop *troop = &battle->troop;
    struct buffer words = { 0 };
    word_page_conditions(
        battle->game, page,
        has_enemy(troop, page) ? troop->members[page->enemy_place].name : "missing", &words);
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
    enum page_verdict *states = arena_alloc(&battle->arena, troop->page_count + 1, sizeof *states);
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
