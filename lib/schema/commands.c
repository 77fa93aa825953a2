#include "schema/commands.h"

void command_read_members(struct command *command)
{
    command->code = -1;
    command->indent = 0;
    command->parameters = (struct json){ 0 };
    JSON_EACH (member, command->value) {
        if (json_key_is(member, "code"))
            command->code = json_int(member, -1);
        else if (json_key_is(member, "indent"))
            command->indent = json_int(member, 0);
        else if (json_key_is(member, "parameters"))
            command->parameters = member;
    }
}
