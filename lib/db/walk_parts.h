/* What the two halves of the walk, walk.c and walk_commands.c, share. */
#ifndef RPG_DB_WALK_PARTS_H
#define RPG_DB_WALK_PARTS_H

#include "db/walk.h"

/* What the earlier rows of a shape have decided for the later ones. */
struct siblings {
    struct json holder;
    struct json gate;
    const struct variant *variant;
};

void walk_value(struct walker *walker, const struct field *field, struct json value, int index,
                struct siblings *siblings);
void walk_report(struct walker *walker, struct flaw flaw);

/* The equipment type of a slot as the actor starts out, or 0 if there is no telling. */
int walk_slot_type(const struct walker *walker, int wearer, size_t slot);

void walk_commands(struct walker *walker, struct json list);
void walk_route_steps(struct walker *walker, struct json list);

/* NULL unless the walk's step is a known command, or a known step of a route. */
const struct command_info *walk_step_command(const struct walk_step *step);

#endif
