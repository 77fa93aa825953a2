/* What differs between the versions of RPG Maker. Other code reads a row, and never asks which. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The extensions that the engine tries for one kind of asset. */
struct asset_forms {
    const char *plain[2];
    const char *encrypted[2];
};

/* The bits by which a row of a field table names the engines that it is for. */
enum { IN_MV = 1 << 0, IN_MZ = 1 << 1, IN_ACE = 1 << 2, IN_VX = 1 << 3, IN_XP = 1 << 4 };

struct engine {
    const char *name;
    const struct codec *codec; /* Of its saves. */
    const char *save_extension;
    int last_slot;   /* On the load screen: see DataManager.maxSavefiles. */
    int slot_digits; /* Slots are "Save" and at least so many digits, with no global file; or 0. */
    bool has_autosave;     /* In slot 0. */
    const char *global_id; /* DataManager._globalId, which marks its global entries; or NULL. */

    const struct schema *schema; /* Of its data files. */
    unsigned edition;
    const char *system_keys[3]; /* Any of these in System.json shows it. NULL ends them. */

    struct asset_forms images;
    struct asset_forms audio;
    const char *unencrypted_image; /* One that it loads as it is, or NULL. */

    const char *script;         /* One of its files, from the data folder; NULL for Ruby. */
    const char *battler_fields; /* The JSON members that only this engine gives a new battler. */
    const char *battler_key;    /* One of them, by which its saves are known. */

    bool stored_only; /* Its rules are not implemented: see stored/stored.h. */
    /* Game_BattlerBase.param caps a parameter, and floors all but Max MP at 1. */
    bool caps_params;
    double least_agility;        /* Game_Unit.agility */
    bool has_attack_skill_trait; /* Game_BattlerBase.attackSkillId */
    bool class_change_relearns;  /* Game_Actor.changeClass climbs again from level 0. */
    int last_friendly_scope;     /* Game_Action.isForFriend */
    /* Game_Battler.isStateAddable bars a state that the same action removed. */
    bool bars_removed_states;
    bool drops_missing_members; /* Game_Party.removeInvalidMembers */
    bool missing_gear_breaks_menu;
    bool truncates;            /* Ruby's to_i and integer division, where JavaScript rounds. */
    bool merges_skills;        /* Game_Actor#skills sorts the learnt and the granted together. */
    bool returns_unfit_gear;   /* Game_Actor#init_equips puts in the bag what cannot be worn. */
    bool weighs_gear;          /* Optimize counts attack or defence twice. */
    bool rates_only_opponents; /* Game_Battler#item_effect_add_state_normal */
    bool buffs_cancel;         /* Game_Battler#add_buff ends a debuff at once, and the reverse. */
    size_t stable_sort;        /* Its runtime sorts longer arrays unstably; 0 if it never does. */
};

extern const struct engine engine_mv;
extern const struct engine engine_mz;
extern const struct engine engine_vxace;
extern const struct engine engine_vx;
extern const struct engine engine_xp;

/* The first is assumed where nothing shows which. */
enum { ENGINE_COUNT = 5 };
extern const struct engine *const engines[ENGINE_COUNT];

extern const struct codec codec_mv;
extern const struct codec codec_mz;
extern const struct codec codec_vxace;
extern const struct codec codec_vx;
extern const struct codec codec_xp;
