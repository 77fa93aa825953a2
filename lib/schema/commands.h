/* The one description of event commands and of the steps of a move route, for MV and MZ. */
#ifndef RPG_SCHEMA_COMMANDS_H
#define RPG_SCHEMA_COMMANDS_H

#include "schema/fields.h"
#include "json/value.h"

/* The codes that some code asks for by name. */
enum command_code {
    CODE_END = 0,
    CODE_TEXT = 101,
    CODE_CHOICES = 102,
    CODE_COMMENT = 108,
    CODE_SKIP = 109,
    CODE_IF = 111,
    CODE_LOOP = 112,
    CODE_BREAK = 113,
    CODE_EXIT = 115,
    CODE_CALL = 117,
    CODE_LABEL = 118,
    CODE_JUMP = 119,
    CODE_SWITCHES = 121,
    CODE_VARIABLES = 122,
    CODE_SELF_SWITCH = 123,
    CODE_TRANSFER = 201,
    CODE_PLACE_VEHICLE = 202,
    CODE_PLACE_EVENT = 203,
    CODE_ROUTE = 205,
    CODE_ERASE = 214,
    CODE_BATTLE = 301,
    CODE_EQUIP = 319,
    CODE_SCRIPT = 355,
    CODE_PLUGIN_MV = 356,
    CODE_PLUGIN_MZ = 357,
    CODE_WHEN = 402,
    CODE_WHEN_CANCEL = 403,
    CODE_CHOICES_END = 404,
    CODE_SKIP_END = 409,
    CODE_ELSE = 411,
    CODE_IF_END = 412,
    CODE_REPEAT = 413,
    CODE_IF_WIN = 601,
    CODE_IF_ESCAPE = 602,
    CODE_IF_LOSE = 603,
    CODE_BATTLE_END = 604,
    CODE_SCRIPT_LINE = 655,
};

enum command_role {
    ROLE_PLAIN,
    ROLE_LINE,   /* Continues its head, or another line of it. */
    ROLE_BRANCH, /* Starts a further body of its head's block. */
    ROLE_CLOSER,
};

struct command_info {
    const char *name;               /* As in the editor. */
    const struct shape *parameters; /* By position. NULL if the engine reads none. */
    enum command_role role;
    int head;   /* What a line, branch or closer belongs to. */
    int closer; /* For the head of a block. */
    bool body;  /* Deeper commands follow it. */
};

/* NULL for a code that the stock engines do not know. */
const struct command_info *command_info_of(int code);
const struct command_info *step_info_of(int code);

/* One element of a list. Zeroed, it is absent. */
struct command {
    struct json value;
    struct json parameters;
    const struct command_info *info; /* NULL if the code is unknown. */
    int code;                        /* -1 if it has none. */
    int indent;
    int index;
};

/* Filling in place spares the walk a copy, which stalls on the fields just written. */
void command_fill(struct command *command, struct json value, int index);

static inline struct command command_read(struct json value, int index)
{
    struct command command;
    command_fill(&command, value, index);
    return command;
}

#define COMMAND_EACH(name, list)                                                                   \
    for (struct command(name) = command_read(json_first(list), 0); json_exists((name).value);      \
         (name) = command_read(json_next((name).value), (name).index + 1))

static inline struct json command_parameter(const struct command *command, size_t index)
{
    return json_at(command->parameters, index);
}

/* Adds the text of a script or comment and of the lines that continue it, joined by line feeds. */
void command_lines(const struct command *head, struct buffer *out);

#endif
