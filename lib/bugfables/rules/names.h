/* What Bug Fables calls the ids in its saves, and what is known of its medals. */
#pragma once

enum bugfables_table {
    BUGFABLES_MEMBERS,
    BUGFABLES_ITEMS, /* Key items too. Some names repeat. */
    BUGFABLES_MEDALS,
    BUGFABLES_MAPS, /* The game's internal names. */
    BUGFABLES_AREAS,
};

enum { BUGFABLES_PARTY_SIZE = 3, BUGFABLES_UNKNOWN_COST = -1 };

/* Ids count from 0. NULL if the id is unknown. */
const char *bugfables_name(enum bugfables_table table, int id);
int bugfables_count(enum bugfables_table table);

/* In MP, or BUGFABLES_UNKNOWN_COST, as it is for most. */
int bugfables_medal_cost(int id);

enum medal_scope { MEDAL_SCOPE_UNKNOWN, MEDAL_FOR_MEMBER, MEDAL_FOR_PARTY };
enum medal_scope bugfables_medal_scope(int id);

/* The list in which real saves have been seen to hold an item. */
enum item_pocket { POCKET_UNKNOWN, POCKET_BAG, POCKET_KEY };
enum item_pocket bugfables_item_pocket(int id);
