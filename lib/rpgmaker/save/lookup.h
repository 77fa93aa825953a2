/* Finding what a typed name stands for in a save. Each function refuses one that names nothing. */
#pragma once

#include "core/names.h"
#include "rpgmaker/save/model.h"

/* Without a database, any id is taken. */
rpg_status lookup_record(rpg_game *game, rpg_table table, struct name name, int *id,
                         rpg_error *err);

/* The party's names come first, then the rest of the save's, then the database's. */
rpg_status lookup_actor(struct model *model, const char *name, struct match *out, rpg_error *err);

/* Which tables of the bag a name may be in. */
struct goods {
    rpg_table first;
    rpg_table last;
    bool prefer_held; /* Of several matches, those in the bag win. */
};

rpg_status lookup_goods(struct model *model, struct name name, struct goods goods,
                        struct match *out, rpg_error *err);
