/* Shorthand for writing field tables. */
#pragma once

#include "schema/fields.h"

#define INT(key) .name = (key), .type = FIELD_INT
#define RANGE(key, low, high) INT(key), .min = (low), .max = (high)
#define COUNT(key) RANGE(key, 0, INT_MAX)
#define NUMBER(key) .name = (key), .type = FIELD_NUMBER
#define FLAG(key) .name = (key), .type = FIELD_FLAG
#define GATE(key) FLAG(key), .flags = FIELD_GATE
#define TEXT(key) .name = (key), .type = FIELD_TEXT
#define MESSAGE(key) .name = (key), .type = FIELD_MESSAGE
#define ASSET(key, where) .name = (key), .type = FIELD_ASSET, .folder = (where)
#define ID(result) .name = "id", .type = FIELD_ID, .outcome = &(result)
#define REF_OR_NONE(key, table, result)                                                            \
    .name = (key), .type = FIELD_REF, .to = (table), .outcome = &(result)
#define REF(key, table, result) REF_OR_NONE(key, table, result), .min = 1
#define CODE(key, kinds) .name = (key), .type = FIELD_CODE, .variants = (kinds)
#define VARIANT(key) .name = (key), .type = FIELD_VARIANT
#define OBJECT(key, rows)                                                                          \
    .name = (key), .type = FIELD_OBJECT, .shape = &(const struct shape)                            \
    {                                                                                              \
        (rows), COUNT_OF(rows)                                                                     \
    }
#define SHAPE(...)                                                                                 \
    (&(const struct shape){ (const struct field[]){ __VA_ARGS__ },                                 \
                            sizeof((const struct field[]){ __VA_ARGS__ }) /                        \
                                sizeof(struct field) })
#define GROUP(...) .type = FIELD_GROUP, .shape = SHAPE(__VA_ARGS__)
#define SCRIPT(key) .name = (key), .type = FIELD_SCRIPT
#define SELF_SWITCH(key) .name = (key), .type = FIELD_SELF_SWITCH
#define UNUSED .type = FIELD_ANY
#define LIST(key) .name = (key), .type = FIELD_LIST
#define LIST_OF(key, ...) LIST(key), .element = (&(const struct field){ __VA_ARGS__ })

#define VITAL .flags = FIELD_VITAL
#define GATED .flags = FIELD_GATED
#define OPTIONAL .flags = FIELD_OPTIONAL
#define NOISE .flags = (FIELD_NOISE | FIELD_OPTIONAL)

/* A list of objects that the engine goes through without looking first. */
#define ROWS(key, rows, noun) LIST_OF(key, OBJECT(NULL, rows), VITAL, .label = (noun)), VITAL
#define RECORD(rows, noun)                                                                         \
    OBJECT(NULL, rows), .flags = FIELD_RECORD | FIELD_NULLABLE, .label = (noun)
#define RECORDS(key, rows, noun) LIST_OF(key, RECORD(rows, noun)), VITAL
#define SPARSE_RECORDS(key, rows, noun)                                                            \
    LIST_OF(key, RECORD(rows, noun)), .flags = FIELD_VITAL | FIELD_SPARSE
