#include "schema/commands.h"

/* Whether the text from a member's key to its value is exactly this. */
static inline bool led_by(const char *text, const struct json_span *member, const char *lead)
{
    size_t size = strlen(lead);
    return member->start - member->key == size && memcmp(text + member->key, lead, size) == 0;
}

/* Most of a game is commands, and nearly all are spelt as the editor spells them. */
static inline bool is_usual(struct json value)
{
    const struct json_span *span = value.span;
    return json_extent(value) >= 4 && json_is(value, JSON_OBJECT) && span[1].size == 1 &&
           span[2].size == 1 && span[3].size & JSON_SPAN_LAST &&
           led_by(value.text, &span[1], "code\":") && led_by(value.text, &span[2], "indent\":") &&
           led_by(value.text, &span[3], "parameters\":");
}

void command_fill(struct command *command, const struct command_table *table, struct json value,
                  int index)
{
    struct json code = { 0 };
    struct json indent = { 0 };
    struct json parameters = { 0 };
    if (is_usual(value)) {
        code = (struct json){ value.text, value.span + 1 };
        indent = (struct json){ value.text, value.span + 2 };
        parameters = (struct json){ value.text, value.span + 3 };
    } else {
        JSON_EACH (member, value) {
            if (json_key_is(member, "code"))
                code = member;
            else if (json_key_is(member, "indent"))
                indent = member;
            else if (json_key_is(member, "parameters"))
                parameters = member;
        }
    }
    command->value = value;
    command->parameters = parameters;
    command->code = json_int(code, -1);
    command->indent = json_int(indent, 0);
    command->index = index;
    command->info = command_find(table, command->code);
}
