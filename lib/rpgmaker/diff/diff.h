/* What the parts of a comparison, and of a replay, of two RPG Maker saves share. */
#pragma once

#include "core/diff/replay.h"
#include "rpgmaker/stored/stored.h"

/* The kinds of change that the replay goes by. */
extern const struct change_kind switch_change, variable_change, self_switch_change;
extern const struct change_kind location_change, event_change;

static inline bool is_stored_only(const struct model *model)
{
    return model->catalog.engine->stored_only;
}

/* A record, by the name that this save gives it. */
struct named diff_named(struct model *model, rpg_table table, int id);
/* An actor, under the name that the game shows. */
struct named diff_actor(struct comparison *both, struct model *model, int id);
/* The same with its noun. */
struct change_value diff_subject(struct model *model, rpg_table table, int id);
struct change_value diff_list(struct comparison *both, struct model *model, rpg_table table,
                              const struct ids *ids);

/* A quick test that values are unchanged, which avoids the scan of the whole save that following a
 * reference needs. If it misses an edit to a shared object, that edit is listed by its pointer. */
static inline bool is_unedited(const struct comparison *both, struct pair stored)
{
    return !both->values.new->surveyed &&pair_is_untouched(&both->values, stored);
}

/* These values are bookkeeping for a named change, which only DIFF_ALL shows. */
void imply(struct comparison *both, struct pair values);
/* The same for members of two objects. keys ends with NULL. */
void imply_keys(struct comparison *both, struct pair objects, const char *const *keys);
void imply_refresh(struct comparison *both);
/* The independent items that only the new save has. */
void imply_copies(struct comparison *both, rpg_table table);

/* What is in a slot, with one spelling for nothing. */
struct worn diff_worn(const struct actor *actor, size_t slot);
/* Independent copies are alike if they have the same original and name. */
bool diff_worn_alike(struct model *a, struct worn first, struct model *b, struct worn second);

/* The engine reads any other value as 0. */
bool diff_variable_is_set(const struct model *model, const struct node *value);

/* The ids that are in one list and not in the other. */
struct ids diff_without(struct arena *arena, const struct ids *in, const struct ids *not_in);
/* Whether two lists differ in more than order and repeats. */
bool diff_sets(struct arena *arena, const struct ids *old, const struct ids *new);

void compare_party(struct comparison *both);
rpg_status compare_actors(struct comparison *both);
void compare_bags(struct comparison *both);
rpg_status compare_world(struct comparison *both);

/* Adds a note that says where the data of plugins differs, if it does. */
rpg_status note_plugin_data(rpg_save *old, rpg_save *new, struct doc notes, rpg_error *err);

/* The copy's model, which lasts until the next edit. After a failure it is the goal. */
struct model *replay_model(struct replay *replay);
/* A pointer, formatted with JavaScript's names, as the saves spell it. */
#define replay_pointer(replay, ...)                                                                \
    ex_spell(&(replay)->copy->ex, replay_text(replay, __VA_ARGS__), &(replay)->arena)
void replay_actor(struct replay *replay, int id);
void replay_world(struct replay *replay);
rpg_status replay_rpgmaker(struct replay *replay);
