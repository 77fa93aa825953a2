#pragma once

#include <rpgkit/findings.h>

#include "base/arena.h"
#include "core/check/baseline.h"
#include "core/check/findings.h"
#include "io/file.h"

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
        struct level {
            const char *rule;
            const char *severity; /* NULL turns the rule off. */
        } * items;
        size_t count;
        size_t capacity;
    } levels;
    struct {
        struct suppression *items;
        size_t count;
        size_t capacity;
    } suppressions;
    struct paths files;
    struct baseline baseline;
    struct arena arena;
};

/* Finds a rule by its id, or fails with a message that suggests the nearest. */
rpg_status rule_parse(const char *id, const struct rule_info **out, rpg_error *err);

/* As rpg_filter_find_config, from a data folder. */
rpg_status filter_find_config(rpg_filter *filter, const char *folder, rpg_error *err);
