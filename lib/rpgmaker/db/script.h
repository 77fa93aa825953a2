/* What can be told of a game's scripts and messages without running them. */
#pragma once

#include "rpgmaker/db/tables.h"
#include "json/value.h"

/* A script whose brackets nest more deeply is read no further. */
enum { SCRIPT_DEPTH = 128 };

struct script_text {
    struct json line; /* A string. */
    /* For a Script command, the command after it: each 655 from there on is one more line. */
    struct json more;
    bool is_formula; /* v[N] is a variable. */
    bool is_ruby;    /* And not JavaScript. */
};

/* What a script may change without naming it by a literal id. */
enum script_reach {
    REACH_SWITCHES = 1 << 0,
    REACH_SELF_SWITCHES = 1 << 1,
    REACH_MAPS = 1 << 2,
    REACH_ALL = REACH_SWITCHES | REACH_SELF_SWITCHES | REACH_MAPS,
};

struct script_summary {
    struct script_text text;
    bool is_understood; /* If not, its reach is everything. */
    unsigned reach;
};

/* A literal id above 0, in a script or a message. */
struct mention {
    struct json line;
    rpg_table to;
    int id;
    bool writes;
    uint32_t start; /* Of the digits, in the line's spelling. */
    uint32_t size;
};

typedef void mention_fn(void *context, const struct mention *mention);

/* Reports each mention, as far as the script can be split into tokens. */
struct script_summary script_scan(struct script_text text, mention_fn *found, void *context);

/* Moves on to the script's next line. False if there is none. */
bool script_text_advance(struct script_text *text);

/* The escapes in a message that name something: \V[n] and \N[n], in either letter case. Of nested
 * ones, such as \N[\V[3]], only the innermost has a known target. */
void escapes_scan(struct json message, mention_fn *found, void *context);
