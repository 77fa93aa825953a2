#include "rpgmaker/db/pages.h"

/* Game_Event.meetsConditions */
static const struct {
    const char *gate;
    const char *key;
    enum subject_kind kind;
} slots[PAGE_CONDITIONS] = {
    { "switch1Valid", "switch1Id", SUBJECT_SWITCH },
    { "switch2Valid", "switch2Id", SUBJECT_SWITCH },
    { "variableValid", "variableId", SUBJECT_VARIABLE },
    { "selfSwitchValid", "selfSwitchCh", SUBJECT_SELF_SWITCH },
    { "itemValid", "itemId", SUBJECT_ITEM },
    { "actorValid", "actorId", SUBJECT_ACTOR },
};

struct page_conditions page_conditions_of(struct json page, int event)
{
    struct json stored = json_get(page, "conditions");
    struct page_conditions conditions = { 0 };
    for (size_t i = 0; i < PAGE_CONDITIONS; i++) {
        if (!json_truthy(json_get(stored, slots[i].gate)))
            continue;
        struct json value = json_get(stored, slots[i].key);
        struct page_condition *condition = &conditions.items[conditions.count++];
        condition->subject = (struct subject){ .kind = slots[i].kind, .id = json_int(value, 0) };
        if (slots[i].kind == SUBJECT_SELF_SWITCH)
            condition->subject = (struct subject){ slots[i].kind, event, json_spelling(value) };
        else if (slots[i].kind == SUBJECT_VARIABLE)
            condition->least = json_number(json_get(stored, "variableValue"), 0);
    }
    return conditions;
}

struct json event_pages(struct json event)
{
    return list_under(event, "pages");
}

struct json map_events(struct json map)
{
    return list_under(map, "events");
}

rpg_table subject_table(enum subject_kind kind)
{
    static const rpg_table tables[] = {
        [SUBJECT_SWITCH] = RPG_SWITCHES,
        [SUBJECT_VARIABLE] = RPG_VARIABLES,
        [SUBJECT_ITEM] = RPG_ITEMS,
        [SUBJECT_ACTOR] = RPG_ACTORS,
    };
    return tables[kind];
}
