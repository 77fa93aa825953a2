#include "schema/commands.h"

/* As json_key_is for a word in lower case, but it compiles to a few comparisons. */
#define IS_NAMED(member, name)                                                                     \
    (json_has_ruby_key(member) ? json_key_equals(member, slice_of("@" name))                       \
                               : json_key_equals(member, slice_of(name)))

void command_read_members(struct command *command)
{
    command->code = -1;
    command->indent = 0;
    command->parameters = (struct json){ 0 };
    JSON_EACH (member, command->value) {
        if (IS_NAMED(member, "code"))
            command->code = json_int(member, -1);
        else if (IS_NAMED(member, "indent"))
            command->indent = json_int(member, 0);
        else if (IS_NAMED(member, "parameters"))
            command->parameters = member;
    }
}
