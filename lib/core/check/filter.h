#ifndef RPG_CORE_CHECK_FILTER_H
#define RPG_CORE_CHECK_FILTER_H

#include <rpgkit/findings.h>

#include "base/arena.h"
#include "core/check/baseline.h"
#include "core/check/rules.h"

/* A rule, file or pointer that is NULL matches every finding. */
struct suppression {
    const char *rule;
    const char *file;    /* A shell pattern. */
    const char *pointer; /* Whole steps from the start. */
    const char *place;   /* Where it is written. */
    bool used;
};

struct rpg_filter {
    struct {
        bool off;
        const char *severity; /* NULL leaves each finding its own. */
    } rules[RULE_COUNT];
    struct {
        struct suppression *items;
        size_t count;
        size_t capacity;
    } suppressions;
    struct {
        const char **items;
        size_t count;
        size_t capacity;
    } files;
    struct baseline baseline;
    struct arena arena;
};

/* The same, with a message that suggests the nearest. */
rpg_status rule_parse(const char *id, enum rule *out, rpg_error *err);

#endif
