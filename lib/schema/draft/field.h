/* One value of a record, found by the FIELD that someone typed, and set by what its row in the
 * field tables says that it is. */
#pragma once

#include "schema/draft/draft.h"

struct field_value {
    int id;           /* The record's; 0 in System.json. */
    const char *path; /* As it was typed. */
    struct node *holder;
    const char *key;
    struct node *value;
    const struct field *field; /* NULL for a plugin's own. */
    const struct field *row;   /* The same, before a code picked its variant. */
    size_t place;              /* In the holder. */
    struct {
        struct node *list;
        const struct field *field;
        size_t place;
    } commands;  /* The outermost command or step that it is, or lies in. */
    bool is_new; /* It is to be added to the holder, and has no value yet. */
};

/* The field that a table's records are. */
const struct field *game_record_field(rpg_game *game, rpg_table table);

/* Refuses a table that is stored as no list of its own, as VX Ace's equipment types are. */
rpg_status game_require_own_list(rpg_game *game, rpg_table table, rpg_error *err);

/* A path such as price, params/2, atk or damage/formula, in any letter case. RPG_ERR_NOT_FOUND if
 * this record has nothing there. */
rpg_status field_value_find(struct draft_file *file, int id, const char *path,
                            struct field_value *out);

/* Moves from a list to a new place at its end, which is before the terminator of commands. */
rpg_status field_value_append(struct draft_file *file, struct field_value *target);

/* The type that a new value should have. */
enum json_type field_value_type(const struct field_value *target);

/* Whether the value names a record, and of which table. */
bool field_value_refers(const struct field_value *target, rpg_table *table);

/* Each of these notes the change, and leaves a value that is equal as it is. */
void field_value_set(struct draft_file *file, const struct field_value *target, struct node *value);
/* Refuses a fraction where the game has whole numbers, and a number outside the field's range. */
rpg_status field_value_set_number(struct draft_file *file, const struct field_value *target,
                                  double value);

bool field_value_is_whole(const struct field_value *target);
