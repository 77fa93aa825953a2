/* One party member, as plain values and as documents for an editor, which the caller frees with
 * rpg_doc_free. No call changes anything. RPG_ERR_NOT_FOUND if there is no such actor. */
#ifndef RPGKIT_MEMBER_H
#define RPGKIT_MEMBER_H

#include <rpgkit/save.h>

RPG_BEGIN_DECLS

typedef enum { RPG_MHP, RPG_MMP, RPG_ATK, RPG_DEF, RPG_MAT, RPG_MDF, RPG_AGI, RPG_LUK } rpg_param;

/* A number that cannot be known is NaN. */
typedef struct {
    int id;
    const char *name; /* Lasts until the save is next edited, checked or written. */
    int class_id;
    int level;
    double exp;
    double hp;
    double mp;
    double tp;
    double params[RPG_LUK + 1];
    size_t slot_count;
    RPG_RESERVED;
} rpg_member;

/* An RPG Maker actor, in the party or not. RPG_ERR_FORMAT for another game's save. */
RPG_API rpg_status rpg_save_member(rpg_save *save, int actor, rpg_member *out, rpg_error *err);

typedef struct {
    int type;        /* The slot's, of RPG_EQUIP_TYPES. */
    rpg_table table; /* RPG_WEAPONS or RPG_ARMORS. */
    int id;          /* 0 if the slot is empty. */
    bool can_change; /* It is neither locked nor sealed. */
    RPG_RESERVED;
} rpg_equipment;

/* One of such an actor's slots, counted from 0. */
RPG_API rpg_status rpg_save_equipment(rpg_save *save, int actor, size_t slot, rpg_equipment *out,
                                      rpg_error *err);

/* {"rows", "skills", "states"}, the last two only if they are among the save's features.
 * A row is {"name", "value", "edit", "takes"}, and may have "most", "to_next" or "bonus". edit
 * lacks its last argument, which takes names: "amount", "text" or "class". It sets the bonus if the
 * row has one. Skills and states are {"id", "name", "description"}; a skill's "from" is null, or
 * the {"kind", "id", "name"} whose trait gives a skill that was never learnt. */
RPG_API rpg_status rpg_report_member(rpg_save *save, int actor, rpg_doc **out, rpg_error *err);

/* The named classes, skills or states that an actor does not have: an array of {"id", "name",
 * "description"}. RPG_ERR_USAGE for another table. */
RPG_API rpg_status rpg_report_member_choices(rpg_save *save, int actor, rpg_table table,
                                             rpg_doc **out, rpg_error *err);

typedef struct {
    int actor;
    size_t slot;     /* From 0. */
    rpg_table table; /* RPG_WEAPONS or RPG_ARMORS. */
    int id;          /* 0 empties the slot. It need not be in the bag. */
    bool force;      /* As RPG_EDIT_FORCE. */
    RPG_RESERVED;
} rpg_fitting;

/* What an equip edit would do: {"refusal", "stats": [{"key", "name", "old", "new"}], "displaced":
 * [{"kind", "id", "name", "slot"}]}. displaced is what would come off other slots.
 * RPG_ERR_USAGE unless "equipment" is among the save's features. */
RPG_API rpg_status rpg_report_fitting(rpg_save *save, const rpg_fitting *fitting, rpg_doc **out,
                                      rpg_error *err);

RPG_END_DECLS

#endif
