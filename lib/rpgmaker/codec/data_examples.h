/* Finding, in the files that an edited view came from, a value that shows how another is stored. */
#pragma once

#include "rpgmaker/codec/data_view.h"

/* A value in one of the views. Zeroed, it is absent. */
struct example {
    const struct data_view *view;
    struct json json;
};

static inline struct marshal_value example_value(struct example example)
{
    if (!json_exists(example.json))
        return (struct marshal_value){ MARSHAL_NIL, 0 };
    return example.view->values[example.json.span - example.view->index.spans];
}

/* The views are indexed at the first search. A failed allocation sticks in the arena. */
struct examples {
    const struct data_view *views;
    size_t view_count;
    struct arena *arena;
    struct example_entry *entries;
    size_t count;
};

/* An object, or an array under the same key, that is spelt just so. */
struct example example_same(struct examples *examples, struct json value);
/* An object with the same class, keys and @code. */
struct example example_alike(struct examples *examples, struct json object);

/* Whether two objects have the same class and @code, which decide what their members mean. */
bool are_of_a_kind(struct json a, struct json b);
