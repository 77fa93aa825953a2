/* What the pages of a map's event wait for. */
#pragma once

#include "rpgmaker/db/game.h"

enum subject_kind {
    SUBJECT_SWITCH,
    SUBJECT_VARIABLE,
    SUBJECT_SELF_SWITCH,
    SUBJECT_ITEM,
    SUBJECT_ACTOR,
};

/* The part of a game's state that a condition tests. */
struct subject {
    enum subject_kind kind;
    int id;              /* For a self switch, its event's. */
    struct slice letter; /* A self switch's, as it is spelt. */
};

struct page_condition {
    struct subject subject;
    double least; /* For a variable. */
};

enum { PAGE_CONDITIONS = 6 };

struct page_conditions {
    struct page_condition items[PAGE_CONDITIONS];
    size_t count;
};

/* Those that are switched on, in the editor's order. */
struct page_conditions page_conditions_of(struct json page, int event);

/* An event's pages; absent unless they are a list. */
struct json event_pages(struct json event);
/* A map's events, null holes included; absent unless they are a list. */
struct json map_events(struct json map);

/* The table of any kind but a self switch. */
rpg_table subject_table(enum subject_kind kind);
