/* One difference between two saves, as data. Only wording.c makes English and documents of it. */
#pragma once

#include "base/arena.h"
#include "base/doc.h"

/* Something that a game numbers, such as an item or a map. */
struct named {
    int id;
    const char *name;  /* NULL if it has none. */
    const char *label; /* What a sentence calls it. */
    const char *noun;  /* NULL where the kind of change says what it is. */
};

/* Somewhere on a map. The type of the value says which members count. */
struct map_place {
    struct named map;
    struct named area;
    double x, y, z;
    int event;
    const char *key;
};

struct change_value {
    enum value_type {
        VALUE_NONE,
        VALUE_NUMBER,
        VALUE_FLAG,
        VALUE_TEXT,
        VALUE_JSON,        /* text */
        VALUE_POINTER,     /* text */
        VALUE_RECORD,      /* record */
        VALUE_ID,          /* record, of which a document has only the id */
        VALUE_RECORDS,     /* list */
        VALUE_TALLY,       /* list, sorted by id; a sentence counts the repeats */
        VALUE_TILE,        /* place: map, x and y */
        VALUE_POSITION,    /* place: map, area, x, y and z */
        VALUE_EVENT,       /* place: map and event, which is 0 for a common event */
        VALUE_SELF_SWITCH, /* place: key, and map and event if the map has a label */
    } type;
    union {
        double number;
        bool flag;
        const char *text;
        struct named record;
        struct {
            struct named *items;
            size_t count;
        } list;
        const struct map_place *place;
    };
};

#define NO_VALUE ((struct change_value){ .type = VALUE_NONE })
#define NUMBER_VALUE(x) ((struct change_value){ .type = VALUE_NUMBER, .number = (x) })
#define FLAG_VALUE(x) ((struct change_value){ .type = VALUE_FLAG, .flag = (x) })
#define TEXT_VALUE(x) ((struct change_value){ .type = VALUE_TEXT, .text = (x) })
#define RECORD_VALUE(x) ((struct change_value){ .type = VALUE_RECORD, .record = (x) })
#define ID_VALUE(x) ((struct change_value){ .type = VALUE_ID, .record = (x) })

/* Each family defines its own kinds, and tells them apart by their addresses. */
struct change_kind {
    const char *name; /* The document's "kind". */
    /* Has {subject}, {id}, {detail}, {old} and {new}, and {values} for "old -> new". */
    const char *sentence;
    const char *none;   /* The word for VALUE_NONE, if it is not "absent". */
    const char *detail; /* The detail's key in the document, if it has a detail. */
    bool detail_first;  /* That key comes before "subject". */
    const char *verb;   /* The edit that takes the subject's id and the new value, if any. */
};

/* Names are borrowed from the two saves, and last until their save is edited. */
struct change {
    const struct change_kind *kind;
    struct change_value subject;
    struct change_value detail; /* Which part of the subject, such as a slot. */
    struct change_value old;
    struct change_value new;
    const char *pointer; /* To what holds it in the new save. Optional. */
    struct change *next;
};

void change_sentence(const struct change *change, struct buffer *out);
/* Adds {"kind", "text", "old", "new", "subject"} to an array, for this change and each after it. */
void changes_write(const struct change *first, struct doc list);
