/* Reading the answers of facts.js. They are untrusted: a value of the wrong type is unknown. */
#pragma once

#include "rpgmaker/live/live.h"
#include "rpgmaker/rules/troop.h"

/* A record that the game has and its database lacks, such as an independent copy. */
struct live_record {
    const char *name;
    int base; /* The id of the original, or 0. */
};

/* NULL unless an answer about this save has told of one. */
const struct live_record *live_record(struct model *model, rpg_table table, int id);

/* What these read lives in the model's arena. */
struct ids live_read_ids(struct json list, struct arena *arena);
void live_read_numbers(struct json list, double *numbers, size_t count);
/* Puts each record's number under a key into a bag. */
void live_read_bag(struct model *model, struct json list, const char *key, struct bag *bag);
void live_read_party(struct model *model, struct json party, struct party_facts *out);
void live_read_unit(struct model *model, struct json unit, struct unit_facts *out);
/* out has room for what each of the troop's members pays. */
void live_read_encounter(struct json troop, struct arena *arena, struct encounter *out);

/* The user's limit if one was given, and otherwise the game's. */
static inline double live_limit(double given, double own)
{
    return given > 0 ? given : own;
}
