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

/* Whether a record or a command is of VX Ace, VX or XP, where each names its Ruby class. */
static inline bool is_rgss_object(struct json object)
{
    return slice_starts(json_spelling(json_get(object, "@")), "RPG::");
}

/* Whatever is missing or of the wrong type reads as empty. NULL when out of memory. */
const struct record *record_read(const struct record_reader *reader, rpg_table table, int id,
                                 struct json json);

/* The name that a Ruby engine's System gives an equipment type, from 0. Absent past the last. */
struct json rgss_equip_type_name(struct json system, int id);
