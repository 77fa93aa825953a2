/* Event commands, and the steps of a move route. */
#pragma once

#include "rpgmaker/db/tables.h"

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
    CODE_IF_END = 412,
    CODE_REPEAT = 413,
    CODE_BATTLE_END = 604,
    CODE_SCRIPT_LINE = 655,
};

extern const struct command_table event_commands;
extern const struct command_table route_steps;

static inline const struct command_info *command_info_of(int code)
{
    return command_find(&event_commands, code);
}

static inline struct command command_read(struct json value, int index)
{
    struct command command;
    command_fill(&command, &event_commands, value, index);
    return command;
}

#define COMMAND_EACH(name, list)                                                                   \
    for (struct command(name) = command_read(json_first(list), 0); json_exists((name).value);      \
         (name) = command_read(json_next((name).value), (name).index + 1))
