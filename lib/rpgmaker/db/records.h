/* Reading a database record into the struct that the rules use. */
#pragma once

#include "rpgmaker/rules/catalog.h"
#include "json/value.h"

struct record_reader {
    struct arena *arena;
    /* Optional, for a record inside a save: the value that a stored one stands for. */
    struct json (*follow)(void *context, struct json stored);
    void *context;
};

/* Whatever is missing or of the wrong type reads as empty. NULL when out of memory. */
const struct record *record_read(const struct record_reader *reader, rpg_table table, int id,
                                 struct json json);
