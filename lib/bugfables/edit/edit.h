/* What Bug Fables' verbs share. They work on the save's tree, with no model between. */
#pragma once

#include "bugfables/rules/names.h"
#include "bugfables/save/keys.h"
#include "bugfables/save/stats.h"
#include "core/edit/candidates.h"
#include "core/save.h"

extern const struct verb bugfables_flag_verbs[];
extern const struct verb bugfables_goods_verbs[];
extern const struct verb bugfables_medal_verbs[];
extern const struct verb bugfables_party_verbs[];
extern const struct verb bugfables_stat_verbs[];

/* Each is a name, or any id. One who is in the party can also be given as @N. */
extern const struct argument_type any_member_type, party_member_type;
/* A member, whom a party-wide medal does without: imply_party then puts "party" before it. */
extern const struct argument_type wearer_type;
void imply_party(struct edit *edit);
extern const struct argument_type pocket_item_type, key_item_type, stored_item_type;
extern const struct argument_type medal_name_type, medal_type;

enum { MEDAL_HP_PLUS, MEDAL_TP_PLUS };
enum { HP_PLUS_GAIN = 2 };

/* The line that has the rank, TP, berries, MP and caps. */
struct node *global_line(struct edit *edit);
/* NaN if it cannot be read. */
double stored_number(struct edit *edit, struct node *record, const char *key);

/* These refuse a field that the save lacks, and a number that the game could not read back. */
rpg_status store_number(struct edit *edit, struct node *record, const char *key, double value);
rpg_status store_sum(struct edit *edit, struct node *record, const char *key, double change);
rpg_status store_flag(struct edit *edit, int id, bool on);
/* Sets a field to the AMOUNT at a place. The quantity needs no value. */
rpg_status store_amount(struct edit *edit, size_t place, struct node *record, const char *key,
                        struct quantity quantity);
/* Adds JSON, which may be NULL for want of memory, to the end of a list. */
void append_json(struct edit *edit, struct node *list, const char *json);

/* Whether the game is known to use an id. */
bool is_in_use(enum bugfables_table table, int id);
/* Its name, or its noun and id. */
const char *entry_label(struct edit *edit, enum bugfables_table table, int id);

/* The trueids, in stored order. */
struct ids party_trueids(struct edit *edit);
/* NULL for one who is not in the party. */
struct node *member_record(struct edit *edit, int member);
/* The first argument, where "party" gives TARGET_PARTY. */
int first_target(const struct edit *edit);

/* How many of a medal have this target. */
size_t medals_on(struct edit *edit, int id, int target);
/* Lowers HP and TP to their maximums, as loading does. */
rpg_status clamp_hp(struct edit *edit, struct node *record);
rpg_status clamp_tp(struct edit *edit);
