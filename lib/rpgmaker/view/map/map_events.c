/* A map's events: each page's conditions in words, whether they hold, and what sets them. */
#include <math.h>

#include "rpgmaker/view/map/map_parts.h"

/* One switch can have a thousand setters and as many pages that wait for it. */
enum { FEW_SETTERS = 3 };

static const char *const kind_keys[] = {
    [SUBJECT_SWITCH] = "switch",
    [SUBJECT_VARIABLE] = "variable",
    [SUBJECT_SELF_SWITCH] = "self_switch",
    [SUBJECT_ITEM] = "item",
    [SUBJECT_ACTOR] = "actor",
};

const char *trigger_word(struct json page)
{
    static const char *const words[] = { "action button", "player touch", "event touch", "autorun",
                                         "parallel" };
    int trigger = json_int(json_get(page, "trigger"), -1);
    return trigger >= 0 && (size_t)trigger < COUNT_OF(words) ? words[trigger] : NULL;
}

void word_condition(rpg_game *game, const struct page_condition *condition, struct buffer *out)
{
    struct subject subject = condition->subject;
    if (subject.kind == SUBJECT_SELF_SWITCH) {
        buffer_add_text(out, "self switch ");
        json_unescape(subject.letter, out);
        return;
    }
    rpg_table table = subject_table(subject.kind);
    const char *name = rpg_game_name(game, table, subject.id);
    buffer_printf(out, "%s %d", rpg_table_noun(table), subject.id);
    if (name && name[0])
        buffer_printf(out, " %s", name);
    else if (!name && game_knows(game, table))
        buffer_add_text(out, " (missing)");
    if (subject.kind == SUBJECT_VARIABLE)
        buffer_printf(out, " >= %.15g", condition->least);
    else if (subject.kind == SUBJECT_ITEM)
        buffer_add_text(out, " in the bag");
    else if (subject.kind == SUBJECT_ACTOR)
        buffer_add_text(out, " in the party");
}

static void add_setters(const struct map_report *report, struct doc entry, struct subject subject)
{
    size_t count;
    const struct setter *setters = setters_of(&report->setters, subject, &count);
    doc_number(entry, "setter_count", (double)count);
    struct doc list = doc_array(entry, "setters");
    for (size_t i = 0; i < count && (i < FEW_SETTERS || report->options.event != 0); i++) {
        struct doc setter = doc_object(list, NULL);
        doc_text(setter, "effect", setters[i].effect);
        doc_text(setter, "where", setters[i].where);
    }
}

/* Returns whether it holds. */
static bool add_condition(const struct map_report *report, struct doc list,
                          const struct page_condition *condition)
{
    struct subject subject = condition->subject;
    struct doc entry = doc_object(list, NULL);
    struct buffer text = { 0 };
    word_condition(report->state.game, condition, &text);
    bool holds = page_condition_holds(&report->state, condition);
    doc_text(entry, "kind", kind_keys[subject.kind]);
    doc_number(entry, "id", subject.kind == SUBJECT_SELF_SWITCH ? NAN : (double)subject.id);
    doc_buffer(entry, "text", &text);
    doc_flag(entry, "holds", holds);
    if (subject.kind == SUBJECT_VARIABLE)
        doc_number(entry, "value", page_variable(&report->state, subject.id));
    add_setters(report, entry, subject);
    buffer_free(&text);
    return holds;
}

static void add_page(const struct map_report *report, struct doc list, int event, int number,
                     struct json page)
{
    struct doc entry = doc_object(list, NULL);
    doc_number(entry, "number", number);
    doc_text(entry, "trigger", trigger_word(page));
    /* The last command only ends the list. */
    size_t commands = json_count(json_get(page, "list"));
    doc_number(entry, "commands", commands > 0 ? (double)commands - 1 : 0);
    struct page_conditions conditions = page_conditions_of(page, event);
    struct doc entries = doc_array(entry, "conditions");
    bool holds = json_is(page, JSON_OBJECT);
    for (size_t i = 0; i < conditions.count; i++)
        holds &= add_condition(report, entries, &conditions.items[i]);
    const char *otherwise = holds ? "overridden" : "waiting";
    doc_text(entry, "status", number == report->events[event].page ? "active" : otherwise);
}

static void add_event(struct map_report *report, struct doc list, int id)
{
    const struct map_event *event = &report->events[id];
    struct doc entry =
        doc_reference(list, NULL, id, json_text(json_get(event->record, "name"), &report->arena));
    doc_number(entry, "x", json_number(json_get(event->record, "x"), NAN));
    doc_number(entry, "y", json_number(json_get(event->record, "y"), NAN));
    doc_number(entry, "page", event->page > 0 ? (double)event->page : NAN);
    if (event->is_saved) {
        struct doc position = doc_object(entry, "position");
        doc_number(position, "x", event->x);
        doc_number(position, "y", event->y);
    } else {
        doc_null(entry, "position");
    }
    doc_flag(entry, "erased", event->is_erased);
    struct doc pages = doc_array(entry, "pages");
    int number = 0;
    JSON_EACH (page, event_pages(event->record))
        add_page(report, pages, id, ++number, page);
}

void map_add_events(struct map_report *report, struct doc root)
{
    struct doc list = doc_array(root, "events");
    for (size_t id = 0; id < report->event_count; id++)
        if (map_shows_event(report, id))
            add_event(report, list, (int)id);
}
