/* The references inside scripts and messages. */
#include "rpgmaker/db/escapes.h"
#include "schema/walk_parts.h"

/* A script may test for the record first, or a plugin may add it, so none of these is fatal. */
static const struct outcome in_script = { HARM_WRONG,
                                          "the script fails or does nothing; correct the id",
                                          NULL };
static const struct outcome unlisted = {
    HARM_SLIGHT, "setValue cannot change it; correct the id, or raise the maximum in the editor",
    NULL
};
static const struct outcome no_name = { HARM_WRONG, "the text has a gap there; correct the id",
                                        NULL };
static const struct outcome no_value = { HARM_WRONG, "the text always shows 0; correct the id",
                                         NULL };

static void refer(struct walker *walker, const struct mention *mention, enum origin origin,
                  const struct outcome *outcome)
{
    if (!walker->visitor->reference)
        return;
    struct field field = { .type = FIELD_REF, .to = mention->to, .outcome = outcome };
    struct reference reference = {
        .field = &field,
        .at = mention->line,
        .to = mention->to,
        .id = mention->id,
        .last = mention->id,
        .access = mention->writes ? ACCESS_WRITE : ACCESS_READ,
        .origin = origin,
    };
    walker->visitor->reference(walker, &reference);
}

static void refer_from_script(void *walker, const struct mention *mention)
{
    bool is_stored = mention->to == RPG_SWITCHES || mention->to == RPG_VARIABLES;
    refer(walker, mention, ORIGIN_SCRIPT, is_stored && !mention->writes ? &unlisted : &in_script);
}

static void refer_from_message(void *walker, const struct mention *mention)
{
    refer(walker, mention, ORIGIN_MESSAGE, mention->to == RPG_ACTORS ? &no_name : &no_value);
}

void walk_text(struct walker *walker, const struct field *field, struct json at)
{
    if (field->type == FIELD_MESSAGE) {
        escapes_scan(at, refer_from_message, walker);
        return;
    }
    /* A further line was read with its head. */
    if (walker->command.code == CODE_SCRIPT_LINE)
        return;
    struct script_text text = { .line = at, .is_formula = field->flags & FIELD_FORMULA };
    if (field->flags & FIELD_LINE)
        text.more = json_next(walker->command.value);
    struct script_summary summary = script_scan(text, refer_from_script, walker);
    if (walker->visitor->script)
        walker->visitor->script(walker, field, &summary);
}
