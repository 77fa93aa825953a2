/* Self switches that an event tests and never turns on. Whether a script could do so is known only
 * at the end, so the maps with such an event are walked again. */
#include <stdlib.h>

#include "rpgmaker/check/flow/flow.h"

struct event_letters {
    int map;
    int event;
    unsigned tested;
    unsigned set;
    bool calls; /* A common event sets the self switches of its caller. */
};

struct self_switches {
    struct event_letters *items;
    size_t count;
    size_t capacity;
    struct event_letters current;
    size_t before_map; /* How many items there were as this map began. */
    bool map_has_code; /* A script or plugin command, which may act on any of its events. */
    unsigned set_by_common_events;
};

static const struct walk_step *event_step(const struct walker *walker)
{
    return &walker->steps[2]; /* Below the map and its list of events. */
}

static void keep(struct checker *checker, struct self_switches *all, struct event_letters letters)
{
    if (ARENA_ROOM(&checker->findings.arena, all))
        all->items[all->count++] = letters;
}

static void end_event(struct checker *checker)
{
    struct self_switches *all = checker->facts[TOPIC_SELF_SWITCHES];
    if (all->current.tested & ~all->current.set)
        keep(checker, all, all->current);
    all->current = (struct event_letters){ 0 };
}

static void end_map(struct checker *checker, struct json root)
{
    (void)root;
    struct self_switches *all = checker->facts[TOPIC_SELF_SWITCHES];
    end_event(checker);
    if (all->map_has_code)
        all->count = all->before_map;
    all->before_map = all->count;
    all->map_has_code = false;
}

static struct event_letters *current_event(struct walker *walker)
{
    struct self_switches *all = topic_facts(walker, TOPIC_SELF_SWITCHES);
    const struct walk_step *event = event_step(walker);
    if (all->current.map != walker->map_id || all->current.event != event->index) {
        end_event(walker->context);
        all->current.map = walker->map_id;
        all->current.event = event->index;
        /* Plugins turn on the self switches of an event that a note marks. */
        all->current.set = event_has_tags(walker, event->value) ? ALL_LETTERS : 0;
    }
    return &all->current;
}

static void note_use(struct walker *walker, const struct local_use *use)
{
    if (use->field->type != FIELD_SELF_SWITCH || walker->skipped)
        return;
    struct self_switches *all = topic_facts(walker, TOPIC_SELF_SWITCHES);
    bool turns_on = use->access == ACCESS_WRITE && !json_truthy(json_next(use->at));
    if (turns_on && walker->map_id == 0)
        all->set_by_common_events |= letter_bit(use->at);
    else if (turns_on)
        current_event(walker)->set |= letter_bit(use->at);
    else if (use->access == ACCESS_READ && walker->map_id != 0)
        current_event(walker)->tested |= letter_bit(use->at);
}

static void note_command(struct walker *walker, const struct command *command)
{
    int code = command->code;
    if (walker->map_id == 0)
        return;
    struct self_switches *all = topic_facts(walker, TOPIC_SELF_SWITCHES);
    all->map_has_code |= code == CODE_SCRIPT || code == CODE_PLUGIN_MV || code == CODE_PLUGIN_MZ;
    if (code == CODE_CALL)
        current_event(walker)->calls = true;
    else if (code == CODE_COMMENT)
        current_event(walker)->set = ALL_LETTERS;
}

static int by_event(const void *first, const void *second)
{
    const struct event_letters *a = first;
    const struct event_letters *b = second;
    return a->map != b->map ? a->map - b->map : a->event - b->event;
}

static void finish(struct checker *checkers, size_t count)
{
    struct self_switches *all = checkers->facts[TOPIC_SELF_SWITCHES];
    const struct hints *hints = hints_of(checkers);
    if (hints->reach & REACH_SELF_SWITCHES)
        return;
    for (size_t i = 1; i < count; i++) {
        const struct self_switches *other = checkers[i].facts[TOPIC_SELF_SWITCHES];
        all->set_by_common_events |= other->set_by_common_events;
        for (size_t k = 0; k < other->count; k++)
            keep(checkers, all, other->items[k]);
    }
    for (size_t i = 0; i < all->count; i++) {
        struct event_letters *event = &all->items[i];
        event->set |= hints->letters | (event->calls ? all->set_by_common_events : 0);
        if (hints_name(hints, event->event))
            event->set = ALL_LETTERS;
        if (event->tested & ~event->set)
            checker_revisit(checkers, TOPIC_SELF_SWITCHES, event->map);
    }
    if (all->count > 0)
        qsort(all->items, all->count, sizeof *all->items, by_event);
}

static void report_test(struct walker *walker, const struct local_use *use)
{
    if (use->field->type != FIELD_SELF_SWITCH || use->access != ACCESS_READ || walker->skipped)
        return;
    struct checker *checker = walker->context;
    struct self_switches *all = checker->facts[TOPIC_SELF_SWITCHES];
    struct event_letters key = { .map = walker->map_id, .event = event_step(walker)->index };
    struct event_letters *event = bsearch(&key, all->items, all->count, sizeof key, by_event);
    if (!event || !(letter_bit(use->at) & ~event->set))
        return;
    event->set |= letter_bit(use->at); /* Only its first test is reported. */
    checker_report(
        checker, RULE_UNSET_SELF_SWITCH, SEVERITY_NOTE, use->at, in_walk(checker),
        CAUSE("this event never turns on self switch {}", AS_SLICE(json_spelling(use->at))),
        "it is always off", "add a Control Self Switch command, or correct the letter");
}

const struct topic self_switch_topic = {
    .facts_size = sizeof(struct self_switches),
    .visitor = { .local = note_use, .command = note_command },
    .codes = { CODE_SCRIPT, CODE_PLUGIN_MV, CODE_PLUGIN_MZ, CODE_CALL, CODE_COMMENT },
    .map_end = end_map,
    .finish = finish,
    .revisitor = { .local = report_test },
};
