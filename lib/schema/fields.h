/* The one description of a game's data: each field's type, range and target, and what the engine
 * does when it is wrong. A key that no table names belongs to a plugin, and is left alone. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "schema/tables.h"

enum field_type {
    FIELD_ANY, /* Unused by the engine, so anything goes. */
    FIELD_INT,
    FIELD_NUMBER,
    FIELD_FLAG,
    FIELD_TEXT,
    FIELD_MESSAGE, /* Text that may hold escapes such as \V[1]. */
    FIELD_SCRIPT,
    FIELD_ASSET, /* The name of a file in a folder. */
    FIELD_ID,    /* A record's own index. */
    FIELD_REF,
    FIELD_CODE,    /* Picks one of its variants. */
    FIELD_VARIANT, /* Is whatever the variant picked by an earlier row says. */
    FIELD_OBJECT,
    FIELD_LIST,
    FIELD_EQUIPS,   /* Weapon or armor ids, as the wearer's slots decide. */
    FIELD_COMMANDS, /* A list of event commands. */
    FIELD_STEPS,    /* A list of a move route's steps. */
    FIELD_GROUP,    /* A command's parameters, or a run of them: its shape's rows, by position. */
    FIELD_GEAR,     /* A weapon or armor id, as the actor and slot before it decide. */
    FIELD_EVENT,    /* -1 for the player, 0 for this event, or an event of the current map. */
    FIELD_LABEL,
    FIELD_SELF_SWITCH,
};

enum field_flag {
    FIELD_VITAL = 1 << 0, /* The engine crashes if it is absent or of another type. */
    FIELD_OPTIONAL = 1 << 1,
    FIELD_NULLABLE = 1 << 2,
    FIELD_GATE = 1 << 3,         /* Decides whether the gated rows after it count. */
    FIELD_GATED = 1 << 4,        /* Stale unless the last gate is true. */
    FIELD_NOISE = 1 << 5,        /* The editor's own state, which changes without an edit. */
    FIELD_RECORD = 1 << 6,       /* An element whose index is its id. */
    FIELD_WRITES = 1 << 7,       /* The game changes the target. */
    FIELD_IN_TREE = 1 << 8,      /* Names an entry of MapInfos, and not a map's file. */
    FIELD_FIRST = 1 << 9,        /* Starts a range of ids, which the next parameter ends. */
    FIELD_LINE = 1 << 10,        /* One line of a script that runs as a whole. */
    FIELD_FORMULA = 1 << 11,     /* A script in which v[N] is a variable. */
    FIELD_WHOLE = 1 << 12,       /* The engine takes a fraction, but the editor keeps none. */
    FIELD_NAMES = 1 << 13,       /* A list of names that is a table: .to says which. */
    FIELD_TILES = 1 << 14,       /* A map's tiles, layer by layer. */
    FIELD_SPARSE = 1 << 15,      /* The editor leaves nulls among its records. */
    FIELD_VERSION = 1 << 16,     /* A number that must change whenever the game does. */
    FIELD_FOR_PLUGINS = 1 << 17, /* Text that only plugins read. */
    FIELD_ARGUMENTS = 1 << 18,   /* A plugin command's, whose types the plugin declares. */
    FIELD_NAMED = 1 << 19,       /* In a "where", its name follows its label. */
    FIELD_KEYED = 1 << 20,       /* In a "where", its key does. */
};

enum harm { HARM_SLIGHT, HARM_WRONG, HARM_FATAL };

/* What follows from a dangling reference, a short list or a wrong id. */
struct outcome {
    enum harm harm;
    const char *text; /* Completes "..., so". */
    const struct other_outcome *other;
};

/* Where some engines differ. */
struct other_outcome {
    unsigned editions;
    const struct outcome *outcome;
    const struct other_outcome *next;
};

struct field {
    const char *name; /* A key, or a parameter's name in words. NULL for a list's element. */
    enum field_type type;
    unsigned flags;
    const char *label;                /* Its name in a message's "where", if it is worth one. */
    const char *alias;                /* What the editor calls it, where the key is obscure. */
    const char *const *element_names; /* Of a list's first min elements. */
    /* A number is bounded if min < max. A reference from min to 0 means "none". A list has at
     * least min elements. */
    int min;
    int max;
    struct {
        unsigned editions;
        int max;
    } wider; /* Where some engines allow more. */
    /* The editions that have it, or 0 for all: see struct schema. In the others a parameter takes
     * no place, so two rows can describe one parameter. */
    unsigned only;
    rpg_table to;
    const char *folder;
    const struct outcome *outcome;
    const struct shape *shape;
    const struct field *element;    /* NULL leaves a list's elements unread. */
    const struct variant *variants; /* Ends with one that has no name. */
    const char *const *choices;     /* A word for each number from min on. NULL ends them. */
    const char *words;              /* A parameter's template: see schema/commands.h. */
    /* For the layer above: how to show it, and where it goes in a record's struct. */
    const struct shown *shown;
    const struct stored *stored;
};

enum { MOST_FIELDS = 64 };

/* An object's fields. They match fastest in the order in which the editor writes them. */
struct shape {
    const struct field *fields;
    size_t count;
};

/* One kind of trait, effect, drop, condition or operand. */
struct variant {
    int code;
    const char *name;
    struct field as;
};

/* NULL for a code that the stock engine does not know. */
const struct variant *variant_find(const struct variant *variants, int code);

static inline bool field_is_in(const struct field *field, unsigned edition)
{
    return !field->only || field->only & edition;
}

/* What a number stands for in a field such as "scope", or NULL. An empty word leaves a gap. */
static inline const char *choice_word(const struct field *field, int number)
{
    for (int i = 0; field->choices && field->choices[i]; i++)
        if (field->min + i == number && field->choices[i][0])
            return field->choices[i];
    return NULL;
}

static inline int field_max(const struct field *field, unsigned edition)
{
    return field->wider.editions & edition ? field->wider.max : field->max;
}

static inline const struct outcome *outcome_for(const struct outcome *outcome, unsigned edition)
{
    const struct other_outcome *other = outcome ? outcome->other : NULL;
    while (other && !(other->editions & edition))
        other = other->next;
    return other ? other->outcome : outcome;
}
