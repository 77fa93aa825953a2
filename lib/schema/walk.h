/* The one walk over a game's data. It follows the field tables, and tells a visitor of each
 * reference, string and misshapen value. It formats nothing. */
#pragma once

#include <stdint.h>

#include "schema/game.h"

enum access { ACCESS_READ, ACCESS_WRITE };

/* Outside the data's own fields, a reference is at the string that holds it, and has no holder. */
enum origin {
    ORIGIN_DATA,
    ORIGIN_SCRIPT,
    ORIGIN_MESSAGE,
    ORIGIN_PLUGIN,   /* A setting or an argument whose declared type names the table. */
    ORIGIN_INFERRED, /* Not certain: the table is told from a word, as in a note tag. */
};

/* One that is set: "none" and stale ids are not reported. Its target need not exist. */
struct reference {
    const struct field *field;
    struct json at;
    struct json holder; /* The object or list that it is in. */
    rpg_table to;
    int id;
    int last; /* Of a range that starts at id; otherwise id. */
    enum access access;
    bool also_reads; /* A write that builds on the old value. */
    enum origin origin;
    /* In a script, a message or a typed setting: the id in the file's text, at any depth. */
    struct slice digits;
};

/* A file that a plugin's setting or argument names. The texts last only for the visit. */
struct plugin_file {
    struct json at;     /* The string that holds it. */
    const char *folder; /* From the game's root. */
    const char *name;   /* Without an extension. */
    struct slice plugin_source;
};

/* A setting, an argument or a part of one that is not known to be an id or a file's name. */
struct plugin_value {
    struct json at; /* The string that holds it. */
    struct slice name;
    struct json value; /* It may be nested in that string, and lasts only for the visit. */
};

/* A use of something that no table lists. The field's type says what: FIELD_EVENT, FIELD_LABEL or
 * FIELD_SELF_SWITCH. Placing a label counts as a write. */
struct local_use {
    const struct field *field;
    struct json at; /* The event's id, the label's name, or the self switch's letter. */
    int event;      /* Above 0, since the player and "this event" are not reported. */
    enum access access;
};

enum list_owner { OWNER_NONE, OWNER_PAGE, OWNER_COMMON_EVENT, OWNER_TROOP_PAGE };

struct command_list {
    enum list_owner kind;
    struct json commands;
    struct json owner;  /* The page or the common event. */
    struct json record; /* The map's event, the common event or the troop. */
    int id;             /* The record's. */
    int page;           /* From 0; -1 in a common event. */
};

enum flaw_kind { FLAW_ABSENT, FLAW_TYPE, FLAW_RANGE, FLAW_SHORT, FLAW_CODE, FLAW_ID, FLAW_FEW };

struct flaw {
    enum flaw_kind kind;
    const struct field *field;
    struct json at;
    uint64_t absent; /* FLAW_ABSENT: a bit for each row of the shape that the object lacks. */
    int index;       /* FLAW_ID: what the id should be. FLAW_FEW: which parameter is absent. */
};

struct script_memo;
struct script_summary;

/* Any of these may be NULL. */
struct visitor {
    void (*reference)(struct walker *walker, const struct reference *reference);
    /* A message, script or asset name that is not empty. */
    void (*string)(struct walker *walker, const struct field *field, struct json at);
    /* A note, or a plugin command in one line, that is not empty. */
    void (*plugin_text)(struct walker *walker, const struct field *field, struct json at);
    void (*plugin_file)(struct walker *walker, const struct plugin_file *file);
    void (*plugin_value)(struct walker *walker, const struct plugin_value *value);
    /* After the references of a whole script or formula. */
    void (*script)(struct walker *walker, const struct field *field,
                   const struct script_summary *summary);
    void (*flaw)(struct walker *walker, const struct flaw *flaw);
    void (*local)(struct walker *walker, const struct local_use *use);
    /* Before and after the commands of a list. */
    void (*list)(struct walker *walker, const struct command_list *list);
    void (*list_end)(struct walker *walker, const struct command_list *list);
    /* Each command, known or not, before its parameters. Not the steps of a route. */
    void (*command)(struct walker *walker, const struct command *command);
    /* Passes over what Change Equipment names, which takes four tables to tell. */
    bool ignores_gear;
};

/* The tables nest less deeply than this, whatever the data does. */
enum { WALK_DEPTH = 16 };

/* The row that a Ruby key was found to have. */
struct known_key {
    const struct shape *shape;
    char text[22];
    uint8_t size;
    uint8_t row;
};

enum { KNOWN_KEYS = 256 };

/* Each thread needs its own. */
struct walker {
    rpg_game *game;
    const struct schema *schema;
    unsigned edition; /* See struct schema. */
    const struct visitor *visitor;
    void *context;
    struct script_memo *script_memo; /* Optional: spares scanning a script twice. */
    const struct field *root;        /* Of the file that is being walked. */
    int map_id;                      /* 0 outside a map. */
    struct command_list list;        /* Zeroed outside a list of commands. */
    struct command command;          /* Zeroed outside a command. */
    bool skipped;                    /* In the body of a Skip, which never runs. */
    size_t depth;
    struct walk_step {
        const struct field *field;
        struct json value;
        int index;       /* In a list; -1 in an object. */
    } steps[WALK_DEPTH]; /* From the root down to the value being visited. */
    struct known_key known_keys[KNOWN_KEYS];
};

/* Loads all that a walk looks up. After that, walking changes nothing in the game, so copies of
 * the walker can run on other threads. */
void walker_start(struct walker *walker, rpg_game *game, const struct visitor *visitor,
                  void *context);
/* For a walk on one thread, which then loads only the tables that it needs. */
void walker_start_lazily(struct walker *walker, rpg_game *game, const struct visitor *visitor,
                         void *context);

/* A file that could not be read is passed over. */
void walk_table(struct walker *walker, rpg_table table);
void walk_system(struct walker *walker);
void walk_map(struct walker *walker, int id, struct json root);
/* Any of those, by the field that describes its root. map_id is 0 unless it is a map. */
void walk_file(struct walker *walker, const struct field *field, int map_id, struct json root);

/* The type that a field's value should have. */
enum json_type field_json_type(const struct field *field);

/* Adds where a visitor has been called, in words: troop 4 "Bats", page 2, command 3 (Wait). */
void walk_where(const struct walker *walker, struct buffer *out);

/* The same for any command of the list that the walk is in. */
void walk_where_command(const struct walker *walker, const struct command *command,
                        struct buffer *out);

/* Adds a space and a name in quotes, unless it is empty. */
void name_words(struct json name, struct buffer *out);

/* Adds a record's noun, id and name: actor 2 "Bram". It changes nothing in a loaded game. */
void record_words(rpg_game *game, rpg_table table, int id, struct buffer *out);
