/* The annotations in a plugin's header, read as the editor reads them. All slices point into the
 * plugin's source. */
#pragma once

#include "base/arena.h"

/* What a setting or an argument belongs to. */
struct scope {
    enum { SCOPE_SETTINGS, SCOPE_COMMAND, SCOPE_STRUCT } kind;
    struct slice name; /* Of the command or the struct. */
};

/* A @param or an @arg that has a @type. */
struct declaration {
    struct scope scope;
    struct slice name;
    struct slice type;
    struct slice dir;
};

struct dependency {
    enum { DEPENDS_BASE, DEPENDS_AFTER, DEPENDS_BEFORE } kind;
    struct slice plugin;
};

/* Zeroed, it is empty. A translation repeats what the first header says. */
struct plugin_header {
    struct {
        struct declaration *items; /* Sorted for header_find. */
        size_t count;
        size_t capacity;
    } declarations;
    struct {
        struct dependency *items;
        size_t count;
        size_t capacity;
    } dependencies;
};

void header_read(struct slice source, struct arena *arena, struct plugin_header *out);

/* The first declaration of a name, or NULL. */
const struct declaration *header_find(const struct plugin_header *header, struct scope scope,
                                      struct slice name);
