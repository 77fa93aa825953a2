/* What the parts of the walk share, a schema's own parts among them. */
#pragma once

#include "schema/walk.h"

/* What the earlier rows of a shape have decided for the later ones. */
struct siblings {
    struct json holder;
    struct json gate;
    const struct variant *variant;
};

/* True for most values: those that are sound at a glance, and of which no visitor is told. */
static inline bool walk_can_pass(const struct field *field, struct json value)
{
    int number;
    switch (field->type) {
    case FIELD_INT:
    case FIELD_NUMBER:
        return json_plain_int(value, &number) &&
               (field->min >= field->max || (number >= field->min && number <= field->max));
    case FIELD_FLAG:
        return json_is(value, JSON_BOOL);
    case FIELD_TEXT:
        return json_is(value, JSON_STRING) && !(field->flags & FIELD_FOR_PLUGINS);
    default:
        return false;
    }
}

/* Picks the variant for a FIELD_CODE, if its value is plain and known. */
static inline bool walk_can_pick(const struct field *field, struct json value,
                                 struct siblings *siblings)
{
    int code;
    if (field->type != FIELD_CODE || !json_plain_int(value, &code))
        return false;
    siblings->variant = variant_find(field->variants, code);
    return siblings->variant != NULL;
}

/* The index of the object whose member is being visited. */
static inline int walk_holder_index(const struct walker *walker)
{
    return walker->steps[walker->depth - 2].index;
}

void walk_value(struct walker *walker, const struct field *field, struct json value, int index,
                struct siblings *siblings);
void walk_report(struct walker *walker, struct flaw flaw);

void walk_commands(struct walker *walker, struct json list);
void walk_route_steps(struct walker *walker, struct json list);

/* NULL unless the walk's step is a known command, or a known step of a route. */
const struct command_info *walk_step_command(const struct walker *walker,
                                             const struct walk_step *step);
