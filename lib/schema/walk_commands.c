/* The walk through lists of commands and move routes. */
#include "schema/rows.h"
#include "schema/walk_parts.h"

static const struct field command_rows[] = {
    { INT("code") },
    { LIST("parameters"), VITAL },
};
static const struct field command_field = { OBJECT(NULL, command_rows), VITAL, .label = "command" };
static const struct field step_field = { OBJECT(NULL, command_rows), .label = "step" };

/* The parameter that the next row describes. */
struct cursor {
    struct json list;
    struct json at;
    int index;
};

static void walk_gear(struct walker *walker, const struct field *field, const struct cursor *cursor,
                      struct siblings *siblings)
{
    if (walker->visitor->ignores_gear)
        return;
    struct field gear = *field;
    gear.type = FIELD_REF;
    gear.to = walker->schema->gear_table(walker, cursor->list, json_int(cursor->at, 0));
    walk_value(walker, &gear, cursor->at, cursor->index, siblings);
}

/* False once the meaning of the rest cannot be known. */
static bool walk_parameters(struct walker *walker, const struct shape *shape, struct cursor *cursor)
{
    struct siblings siblings = { .holder = cursor->list };
    for (size_t row = 0; row < shape->count; row++) {
        const struct field *field = &shape->fields[row];
        if (!field_is_in(field, walker->edition))
            continue;
        if (field->type == FIELD_CODE)
            siblings.variant = NULL;
        if (field->type == FIELD_VARIANT && !siblings.variant)
            return false;
        if (field->type == FIELD_VARIANT)
            field = &siblings.variant->as;
        if (field->type == FIELD_GROUP) {
            if (!walk_parameters(walker, field->shape, cursor))
                return false;
            continue;
        }
        if (!json_exists(cursor->at)) {
            if (field->flags & FIELD_OPTIONAL || field->type == FIELD_ANY)
                continue;
            walk_report(walker, (struct flaw){ .kind = FLAW_FEW,
                                               .field = field,
                                               .at = cursor->list,
                                               .index = cursor->index });
            return false;
        }
        if (field->type == FIELD_GEAR)
            walk_gear(walker, field, cursor, &siblings);
        else if (!walk_can_pass(field, cursor->at) && !walk_can_pick(field, cursor->at, &siblings))
            walk_value(walker, field, cursor->at, cursor->index, &siblings);
        cursor->at = json_next(cursor->at);
        cursor->index++;
    }
    return true;
}

static bool is_misshapen(const struct command *command)
{
    bool needs_parameters = command->info && command->info->parameters;
    return command->code < 0 || (needs_parameters && !json_is(command->parameters, JSON_ARRAY));
}

static void walk_command(struct walker *walker, const struct field *field,
                         const struct command *command)
{
    bool misshapen = is_misshapen(command);
    if (misshapen) /* Walking it as a plain object reports what is wrong. */
        walk_value(walker, field, command->value, command->index, &(struct siblings){ 0 });
    walker->steps[walker->depth++] = (struct walk_step){ field, command->value, command->index };
    if (field == &command_field && walker->visitor->command)
        walker->visitor->command(walker, command);
    if (!misshapen && command->info && command->info->parameters) {
        struct cursor cursor = { command->parameters, json_first(command->parameters), 0 };
        walk_parameters(walker, command->info->parameters, &cursor);
    } else if (!misshapen && !command->info) {
        struct json code = json_get(command->value, "code");
        walker->steps[walker->depth++] = (struct walk_step){ &command_rows[0], code, -1 };
        walk_report(walker, (struct flaw){ .kind = FLAW_CODE, .field = field, .at = code });
        walker->depth--;
    }
    walker->depth--;
}

static struct command_list list_here(const struct walker *walker, struct json commands)
{
    const struct walk_step *owner = &walker->steps[walker->depth - 2];
    bool is_common = owner->field->flags & FIELD_RECORD;
    /* Between a page and its record lies the list of pages. */
    const struct walk_step *record = is_common ? owner : owner - 2;
    enum list_owner paged = walker->root == walker->schema->map ? OWNER_PAGE : OWNER_TROOP_PAGE;
    return (struct command_list){
        .kind = is_common ? OWNER_COMMON_EVENT : paged,
        .commands = commands,
        .owner = owner->value,
        .record = record->value,
        .id = record->index,
        .page = is_common ? -1 : owner->index,
    };
}

void walk_commands(struct walker *walker, struct json list)
{
    const struct visitor *visitor = walker->visitor;
    walker->list = list_here(walker, list);
    if (visitor->list)
        visitor->list(walker, &walker->list);
    int skip_indent = INT_MAX;
    int index = 0;
    JSON_EACH (element, list) {
        command_fill(&walker->command, walker->schema->commands, element, index++);
        const struct command *command = &walker->command;
        walker->skipped = command->indent > skip_indent;
        if (!walker->skipped) {
            bool skips = command->info && command->info->skips_in & walker->edition;
            skip_indent = skips ? command->indent : INT_MAX;
        }
        walk_command(walker, &command_field, command);
    }
    walker->command = (struct command){ 0 };
    walker->skipped = false;
    if (visitor->list_end)
        visitor->list_end(walker, &walker->list);
    walker->list = (struct command_list){ 0 };
}

void walk_route_steps(struct walker *walker, struct json list)
{
    int index = 0;
    JSON_EACH (element, list) {
        struct command step;
        command_fill(&step, walker->schema->steps, element, index++);
        walk_command(walker, &step_field, &step);
    }
}

const struct command_info *walk_step_command(const struct walker *walker,
                                             const struct walk_step *step)
{
    if (step->field != &command_field && step->field != &step_field)
        return NULL;
    const struct schema *schema = walker->schema;
    struct command command;
    command_fill(&command, step->field == &step_field ? schema->steps : schema->commands,
                 step->value, step->index);
    return command.info;
}

void walk_where_command(const struct walker *walker, const struct command *command,
                        struct buffer *out)
{
    struct walker there = *walker;
    while (there.depth > 0 && there.steps[there.depth - 1].field->type != FIELD_COMMANDS)
        there.depth--;
    there.steps[there.depth++] =
        (struct walk_step){ &command_field, command->value, command->index };
    walk_where(&there, out);
}
