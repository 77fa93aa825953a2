/* A record's values in words. What a value is, what it refers to and what it is called come from
 * the field tables. Each function appends to out. */
#pragma once

#include "rpgmaker/db/troop.h"
#include "rpgmaker/engines/record_fields.h"
#include "schema/diff/match.h"

/* NULL for a list of names, which has no records. */
static inline const struct field *record_field(rpg_game *game, rpg_table table)
{
    return (int)table < TABLE_FILE_COUNT ? game_schema(game)->tables[table].element : NULL;
}

/* A member's value; absent if a gate, such as a common event's trigger, makes it stale. */
struct json member_value(const struct field *object, const struct field *member,
                         struct json holder);

/* The length of a list, without the command that only ends a list of commands. */
size_t entry_count(const struct field *field, struct json list);

/* Whether the editor made a record and nobody filled it in. It must exist. */
bool record_is_blank(rpg_game *game, rpg_table table, int id);

/* Poison (#4), or what is wrong with the id. */
void word_reference(rpg_game *game, rpg_table table, int id, struct buffer *out);

/* "requiredWtypeId1" as "required wtype id 1". */
void word_key(const char *key, struct buffer *out);

/* Any value. What is not set, such as a reference to none, adds nothing. */
void word_value(rpg_game *game, const struct field *field, struct json value, struct buffer *out);

/* False if it has none, and so never runs. member, if not NULL, describes the one that it tests. */
bool word_page_conditions(rpg_game *game, const struct troop_page *page, const char *member,
                          struct buffer *out);

/* Each of these takes one object and the field that describes it. */
typedef void wording(rpg_game *game, const struct field *field, struct json row,
                     struct buffer *out);
wording word_trait;
wording word_effect;
wording word_damage;
wording word_learning;
wording word_drop;
wording word_action;
wording word_member;
wording word_troop_page;
