/* Event pages that are never active, or that never stop being so. */
#include "rpgmaker/check/flow/flow.h"

enum { TRIGGER_AUTORUN = 3, TRIGGER_PARALLEL = 4, COMMON_PARALLEL = 2, MOVE_CUSTOM = 3 };

/* Pages are compared in pairs. The editor allows 20, and an event with more is not checked. */
enum { MOST_PAGES = 64 };

/* An id is 0 where its condition is off. */
struct page {
    struct json value;
    int switches[2];
    int variable;
    double least;
    int item;
    int actor;
    struct slice letter;
};

struct pages {
    const struct json_span *event; /* Whose pages these are. */
    size_t count;
    struct page items[MOST_PAGES];
    bool knows_common;
    unsigned common_effects; /* Of the parallel common events. */
    bool knows_map;
    unsigned map_effects;     /* Of the map's parallel pages and routes. */
    unsigned autorun_effects; /* Of the autorun pages of the events surveyed so far. */
    int surveyed_events;
    struct json next_event;
};

static int id_if(struct json conditions, const char *gate, const char *key)
{
    return json_truthy(json_get(conditions, gate)) ? json_int(json_get(conditions, key), -1) : 0;
}

static struct page page_read(struct json value)
{
    struct json conditions = json_get(value, "conditions");
    struct page page = {
        .value = value,
        .switches = { id_if(conditions, "switch1Valid", "switch1Id"),
                      id_if(conditions, "switch2Valid", "switch2Id") },
        .variable = id_if(conditions, "variableValid", "variableId"),
        .item = id_if(conditions, "itemValid", "itemId"),
        .actor = id_if(conditions, "actorValid", "actorId"),
    };
    if (page.variable)
        page.least = json_number(json_get(conditions, "variableValue"), 0);
    if (json_truthy(json_get(conditions, "selfSwitchValid")))
        page.letter = json_source(json_get(conditions, "selfSwitchCh"));
    return page;
}

static void read_pages(struct pages *pages, struct json event)
{
    pages->event = event.span;
    pages->count = 0;
    struct json list = json_get(event, "pages");
    if (json_count(list) <= MOST_PAGES)
        JSON_EACH (page, list)
            pages->items[pages->count++] = page_read(page);
}

static bool needs_switch(const struct page *page, int id)
{
    return id == 0 || page->switches[0] == id || page->switches[1] == id;
}

/* Whether the later page's conditions hold whenever the page's do. */
static bool implies(const struct page *page, const struct page *later)
{
    return needs_switch(page, later->switches[0]) && needs_switch(page, later->switches[1]) &&
           (!later->variable ||
            (later->variable == page->variable && later->least <= page->least)) &&
           (!later->item || later->item == page->item) &&
           (!later->actor || later->actor == page->actor) &&
           (later->letter.size == 0 || slice_equal(later->letter, page->letter));
}

/* Plugins read further conditions from a page's comments, or from a branch that opens it. */
static bool may_have_more_conditions(const struct page *page)
{
    COMMAND_EACH (command, json_get(page->value, "list"))
        if (command.code == CODE_COMMENT ||
            (command.index == 0 && command.code == CODE_IF && command_effects(&command)))
            return true;
    return false;
}

/* Game_Event.findProperPageIndex takes the last page whose conditions hold. Returns the last that
 * always wins over this one, or 0 if none does. */
static size_t hiding_page(const struct pages *pages, size_t index)
{
    for (size_t later = pages->count - 1; later > index; later--)
        if (implies(&pages->items[index], &pages->items[later]))
            return later;
    return 0;
}

static void check_hidden(struct checker *checker, const struct pages *pages, size_t index)
{
    size_t later = hiding_page(pages, index);
    if (later == 0 || may_have_more_conditions(&pages->items[later]))
        return;
    checker_report(checker, RULE_HIDDEN_PAGE, SEVERITY_NOTE, pages->items[index].value,
                   in_walk(checker),
                   CAUSE("whenever its conditions hold so do those of page {}, which wins",
                         AS_POSITION(later + 1)),
                   "its commands never run", "give that page a further condition, or reorder them");
}

static void survey_common_events(struct pages *pages, rpg_game *game)
{
    pages->knows_common = true;
    pages->common_effects = game_knows(game, RPG_COMMON_EVENTS) ? 0 : DOES_ANYTHING;
    JSON_EACH (event, data_file_root(game_file(game, RPG_COMMON_EVENTS)))
        if (json_int(json_get(event, "trigger"), 0) == COMMON_PARALLEL)
            pages->common_effects |= list_effects(json_get(event, "list"));
}

static void survey_map(struct pages *pages, struct json root)
{
    pages->knows_map = true;
    pages->map_effects = 0;
    JSON_EACH (event, json_get(root, "events")) {
        JSON_EACH (page, json_get(event, "pages")) {
            if (json_int(json_get(page, "trigger"), 0) == TRIGGER_PARALLEL)
                pages->map_effects |= list_effects(json_get(page, "list"));
            if (json_int(json_get(page, "moveType"), 0) == MOVE_CUSTOM)
                pages->map_effects |= route_effects(json_get(page, "moveRoute"));
        }
    }
}

/* Game_Map.setupStartingMapEvent: of the active autorun pages, only the lowest event's runs. */
static unsigned earlier_autorun_effects(struct pages *pages, struct json root, int id)
{
    struct json event = pages->next_event;
    if (pages->surveyed_events == 0)
        event = json_first(json_get(root, "events"));
    for (; pages->surveyed_events < id; pages->surveyed_events++, event = json_next(event))
        JSON_EACH (page, json_get(event, "pages"))
            if (json_int(json_get(page, "trigger"), 0) == TRIGGER_AUTORUN)
                pages->autorun_effects |= list_effects(json_get(page, "list"));
    pages->next_event = event;
    return pages->autorun_effects;
}

/* The effects that could make the page inactive. */
static unsigned endings_of(const struct pages *pages, size_t index)
{
    unsigned endings = ERASES_EVENT | LEAVES_MAP;
    for (const struct page *page = &pages->items[index]; page < pages->items + pages->count;
         page++) {
        if (page->switches[0] || page->switches[1] || page->variable || page->item || page->actor)
            endings |= CHANGES_SHARED;
        if (page->letter.size > 0)
            endings |= CHANGES_OWN;
    }
    return endings;
}

static void check_autorun(struct checker *checker, struct pages *pages,
                          const struct command_list *list)
{
    size_t index = (size_t)list->page;
    unsigned endings = endings_of(pages, index);
    if (list_effects(list->commands) & endings || hiding_page(pages, index) > 0)
        return;
    struct json root = checker->walker.steps[0].value;
    if (!pages->knows_common)
        survey_common_events(pages, checker->game);
    if (!pages->knows_map)
        survey_map(pages, root);
    unsigned others =
        pages->common_effects | pages->map_effects | earlier_autorun_effects(pages, root, list->id);
    /* Another event erases only itself, and sets only its own self switches. */
    if (others & endings & (CHANGES_SHARED | LEAVES_MAP))
        return;
    checker_report(checker, RULE_ENDLESS_AUTORUN, SEVERITY_WARNING,
                   json_get(list->owner, "trigger"), in_walk(checker),
                   CAUSE("nothing ends this autorun page"), "it repeats and the player cannot move",
                   "end it with Erase Event, or with a self switch that a later page waits for");
}

static void check_page(struct walker *walker, const struct command_list *list)
{
    /* A page with nothing but its terminator never starts. */
    if (list->kind != OWNER_PAGE || !json_exists(json_next(json_first(list->commands))))
        return;
    bool is_autorun = json_int(json_get(list->owner, "trigger"), 0) == TRIGGER_AUTORUN;
    if (!is_autorun && !json_exists(json_next(list->owner)))
        return;
    struct checker *checker = walker->context;
    struct pages *pages = checker->facts[TOPIC_PAGES];
    if (pages->event != list->record.span)
        read_pages(pages, list->record);
    if ((size_t)list->page >= pages->count || event_has_tags(walker, list->record))
        return;
    check_hidden(checker, pages, (size_t)list->page);
    if (is_autorun)
        check_autorun(checker, pages, list);
}

static void start_map(struct checker *checker, struct json root)
{
    (void)root;
    struct pages *pages = checker->facts[TOPIC_PAGES];
    pages->event = NULL;
    pages->knows_map = false;
    pages->surveyed_events = 0;
    pages->autorun_effects = 0;
}

const struct topic page_topic = {
    .facts_size = sizeof(struct pages),
    .visitor = { .list = check_page },
    .map = start_map,
};
