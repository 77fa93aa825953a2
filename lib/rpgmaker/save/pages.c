#include "rpgmaker/save/pages.h"

#include <math.h>

#include "json/numeric.h"

static struct node *stored(const struct page_state *state, const char *pointer, int id)
{
    if (!state->model || id < 0)
        return NULL;
    return ex_at(state->model->ex, ex_find(state->model->ex, pointer), (size_t)id);
}

double page_variable(const struct page_state *state, int id)
{
    struct node *node = stored(state, AT_VARIABLE_DATA, id);
    if (node_is(node, JSON_ARRAY) && ex_length(state->model->ex, node) <= 1)
        node = ex_at(state->model->ex, node, 0);
    struct json value = node_json(node);
    bool is_blank = json_is(value, JSON_STRING) && slice_trim(json_spelling(value)).size == 0;
    if (is_blank || !json_truthy(value))
        return 0;
    return json_is(value, JSON_BOOL) ? 1 : json_numeric(value, NAN);
}

static bool self_switch_is_on(const struct page_state *state, struct subject subject)
{
    struct model *model = state->model;
    if (!model)
        return false;
    struct buffer key = { 0 };
    buffer_printf(&key, "%d,%d,", state->map_id, subject.id);
    json_unescape(subject.letter, &key);
    struct node *all = ex_find(model->ex, AT_SELF_SWITCH_DATA);
    bool is_on = model_is_on(model, ex_get(model->ex, all, buffer_text(&key)));
    model->arena.failed |= key.failed;
    buffer_free(&key);
    return is_on;
}

/* An independent copy counts as its original, as it does in the plugins that make them. */
static bool is_in_bag(const struct page_state *state, int id)
{
    return state->model && json_exists(game_entry(state->game, RPG_ITEMS, id)) &&
           bag_held(independent_totals(state->model, RPG_ITEMS), id) > 0;
}

static bool is_in_party(const struct page_state *state, int id)
{
    if (state->model)
        return ids_has(&state->model->party.members, id);
    JSON_EACH (member, json_get(game_system(state->game), "partyMembers"))
        if (json_int(member, 0) == id)
            return json_exists(game_entry(state->game, RPG_ACTORS, id));
    return false;
}

bool page_condition_holds(const struct page_state *state, const struct page_condition *condition)
{
    int id = condition->subject.id;
    switch (condition->subject.kind) {
    case SUBJECT_SWITCH:
        return state->model && model_is_on(state->model, stored(state, AT_SWITCH_DATA, id));
    case SUBJECT_VARIABLE:
        /* The engine tests for less, so what is no number passes. */
        return !(page_variable(state, id) < condition->least);
    case SUBJECT_SELF_SWITCH:
        return self_switch_is_on(state, condition->subject);
    case SUBJECT_ITEM:
        return is_in_bag(state, id);
    case SUBJECT_ACTOR:
        return is_in_party(state, id);
    }
    return false;
}

int page_active(const struct page_state *state, struct json event, int id)
{
    int active = 0;
    int number = 0;
    JSON_EACH (page, event_pages(event)) {
        struct page_conditions conditions = page_conditions_of(page, id);
        bool holds = json_is(page, JSON_OBJECT);
        for (size_t i = 0; holds && i < conditions.count; i++)
            holds = page_condition_holds(state, &conditions.items[i]);
        number++;
        active = holds ? number : active;
    }
    return active;
}
