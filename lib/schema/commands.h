/* How event commands and the steps of a move route are described, and read. */
#pragma once

#include "schema/fields.h"
#include "json/value.h"

enum command_role {
    ROLE_PLAIN,
    ROLE_LINE,   /* Continues its head, or another line of it. */
    ROLE_BRANCH, /* Starts a further body of its head's block. */
    ROLE_CLOSER,
};

/* A command, a group of parameters or one parameter may have a template for its words:
 *   $0 to $9   a row of the shape; the rows that it does not name follow in brackets
 *   $v         the parameter's own value
 *   $n         that value as a place, counted from 1
 *   $m         the same, with the name of the troop's member in that place
 *   $s         an "s", unless the value is 1
 *   $?         nothing, and the next row is left out too if the value is 0
 * Without one, the rows are listed in order. */
struct command_info {
    const char *name;               /* As in the editor. */
    const struct shape *parameters; /* By position. NULL if the engine reads none. */
    const struct shape *captions;   /* Instead, for words: with what only the editor reads. */
    const char *words;
    enum command_role role;
    int head;          /* What a line, branch or closer belongs to. */
    int closer;        /* For the head of a block. */
    bool body;         /* Deeper commands follow it. */
    unsigned skips_in; /* The editions in which its body never runs. */
};

/* Indexed by code. */
struct command_table {
    const struct command_info *infos;
    size_t count;
};

/* NULL for a code that the stock engines do not know. */
static inline const struct command_info *command_find(const struct command_table *table, int code)
{
    return (size_t)code < table->count && table->infos[code].name ? &table->infos[code] : NULL;
}

/* One element of a list. Zeroed, it is absent. */
struct command {
    struct json value;
    struct json parameters;
    const struct command_info *info; /* NULL if the code is unknown. */
    int code;                        /* -1 if it has none. */
    int indent;
    int index;
};

/* Sets the code, indent and parameters from the command's value, however it is spelt. */
void command_read_members(struct command *command);

/* Filling in place spares the walk a copy, which stalls on the fields just written. */
static inline void command_fill(struct command *command, const struct command_table *table,
                                struct json value, int index)
{
    const struct json_span *span = value.span;
    command->value.text = value.text;
    command->value.span = span;
    command->index = index;
    /* Most of a game is commands, and nearly all are spelt as the editor spells them. */
    bool is_usual = span && span->size & JSON_SPAN_COMMAND && span[3].size & JSON_SPAN_LAST;
    if (is_usual && json_plain_int((struct json){ value.text, span + 1 }, &command->code) &&
        json_plain_int((struct json){ value.text, span + 2 }, &command->indent))
        command->parameters = (struct json){ value.text, span + 3 };
    else
        command_read_members(command);
    command->info = command_find(table, command->code);
}

static inline struct json command_parameter(const struct command *command, size_t index)
{
    return json_at(command->parameters, index);
}
