/* What Bug Fables' verbs share. They work on the save's tree, with no model between. */
#ifndef RPG_BUGFABLES_EDIT_EDIT_H
#define RPG_BUGFABLES_EDIT_EDIT_H

#include "bugfables/rules/names.h"
#include "bugfables/save/stats.h"
#include "core/edit/verb.h"

extern const struct verb bugfables_flag_verbs[];
extern const struct verb bugfables_goods_verbs[];
extern const struct verb bugfables_medal_verbs[];
extern const struct verb bugfables_party_verbs[];
extern const struct verb bugfables_stat_verbs[];

enum { MEDAL_HP_PLUS, MEDAL_TP_PLUS };
enum { HP_PLUS_GAIN = 2 };

/* The line that has the rank, TP, berries, MP and caps. */
struct node *fable_global(struct edit *edit);
/* NaN if it cannot be read. */
double fable_get(struct edit *edit, struct node *record, const char *key);

/* These refuse a field that the save lacks, and a number that the game could not read back. */
rpg_status fable_put(struct edit *edit, struct node *record, const char *key, double value);
rpg_status fable_add(struct edit *edit, struct node *record, const char *key, double change);
rpg_status fable_put_flag(struct edit *edit, int id, bool on);
/* Sets a field to the AMOUNT at a place. The quantity needs no value. */
rpg_status fable_set_amount(struct edit *edit, size_t place, struct node *record, const char *key,
                            struct quantity quantity);
/* Adds JSON, which may be NULL for want of memory, to the end of a list. */
void fable_append(struct edit *edit, struct node *list, const char *json);

/* Its name, or its noun and id. */
const char *fable_label(struct edit *edit, enum bugfables_table table, int id);
/* The argument at a place as a name of the table, or as any id. */
rpg_status fable_id(struct edit *edit, size_t place, enum bugfables_table table, int *id);

/* The names that flags, or flagvars, can be given by. NULL past the last. */
const char *fable_flag_name(bool of_flagvar, size_t index);

/* The trueids, in stored order. */
struct ids fable_members(struct edit *edit);
/* NULL for one who is not in the party. */
struct node *fable_record(struct edit *edit, int member);
/* A name, an id or @N, of one who is in the party. */
rpg_status fable_member(struct edit *edit, size_t place, int *id);
/* The same, or "party" for TARGET_PARTY. */
rpg_status fable_target(struct edit *edit, size_t place, int *target);

/* How many of a medal have this target. */
size_t fable_medal_count(struct edit *edit, int id, int target);
/* Lowers HP and TP to their maximums, as loading does. */
rpg_status fable_clamp_hp(struct edit *edit, struct node *record);
rpg_status fable_clamp_tp(struct edit *edit);

#endif
