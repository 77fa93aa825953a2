/* What RPG Maker keeps in an open save. */
#pragma once

#include "core/save.h"
#include "rpgmaker/db/game.h"
#include "rpgmaker/family.h"
#include "rpgmaker/rules/party.h"

/* What was last read from or stored in a bag, so that each line of a script need not parse it
 * again. It lives in the tree's arena, and holds until that object changes. */
struct bag_memo {
    const struct node *node;
    size_t revision;
    struct bag bag;
};

struct save_state {
    struct limits given_limits; /* Those that the user set; the rest are 0. */
    bool asks_no_scripts;       /* For the length of a quick check. */
    struct bag_memo bag_memos[BAG_COUNT];
    struct model *model; /* NULL until it is needed, and after each change. */
};

/* NULL for a save of another family. */
static inline struct save_state *state_of(const rpg_save *save)
{
    return save->family == &rpgmaker_family ? save->state : NULL;
}
