#include "rpgmaker/engines/engine.h"

#include <math.h>

#include "codec/codec.h"
#include "rpgmaker/db/tables.h"

const struct engine engine_mv = {
    .name = "MV",
    .codec = &codec_mv,
    .save_extension = ".rpgsave",
    .last_slot = 20,
    .global_id = "RPGMV",
    .schema = &json_schema,
    .edition = IN_MV,
    .images = { { ".png" }, { ".rpgmvp" } },
    .audio = { { ".ogg", ".m4a" }, { ".rpgmvo", ".rpgmvm" } },
    .unencrypted_image = "img/system/Window",
    .script = "../js/rpg_objects.js",
    .battler_key = "_animations",
    .caps_params = true,
    .least_agility = -INFINITY,
    .last_friendly_scope = 11,
    .bars_removed_states = true,
    .missing_gear_breaks_menu = true,
    .stable_sort = 10,
    .battler_fields = "\"_animations\":[],\"_damagePopup\":false,\"_effectType\":null,"
                      "\"_motionType\":null,\"_weaponImageId\":0,\"_motionRefresh\":false,"
                      "\"_selected\":false,",
};

const struct engine engine_mz = {
    .name = "MZ",
    .codec = &codec_mz,
    .save_extension = ".rmmzsave",
    .last_slot = 19,
    .has_autosave = true,
    .schema = &json_schema,
    .edition = IN_MZ,
    .system_keys = { "advanced", "battleSystem" },
    .images = { { ".png" }, { ".png_" } },
    .audio = { { ".ogg" }, { ".ogg_" } },
    .script = "../js/rmmz_objects.js",
    .battler_key = "_tpbState",
    .least_agility = 1,
    .has_attack_skill_trait = true,
    .class_change_relearns = true,
    .last_friendly_scope = 14,
    .drops_missing_members = true,
    .battler_fields = "\"_damagePopup\":false,\"_effectType\":null,\"_motionType\":null,"
                      "\"_weaponImageId\":0,\"_motionRefresh\":false,\"_selected\":false,"
                      "\"_tpbState\":\"\",\"_tpbChargeTime\":0,\"_tpbCastTime\":0,"
                      "\"_tpbIdleTime\":0,\"_tpbTurnCount\":0,\"_tpbTurnEnd\":false,",
};

const struct engine engine_vxace = {
    .name = "VX Ace",
    .codec = &codec_vxace,
    .save_extension = ".rvdata2",
    .last_slot = 16,
    .slot_digits = 2,
    .schema = &vxace_schema,
    .edition = IN_ACE,
    .caps_params = true,
    .least_agility = -INFINITY,
    .last_friendly_scope = 11,
    .bars_removed_states = true,
    .truncates = true,
    .merges_skills = true,
    .returns_unfit_gear = true,
    .weighs_gear = true,
    .rates_only_opponents = true,
    .buffs_cancel = true,
    .stable_sort = 1,
};

const struct engine engine_vx = {
    .name = "VX",
    .codec = &codec_vx,
    .save_extension = ".rvdata",
    .last_slot = 4,
    .slot_digits = 1,
    .schema = &vx_schema,
    .edition = IN_VX,
    .stored_only = true,
};

const struct engine engine_xp = {
    .name = "XP",
    .codec = &codec_xp,
    .save_extension = ".rxdata",
    .last_slot = 4,
    .slot_digits = 1,
    .schema = &xp_schema,
    .edition = IN_XP,
    .stored_only = true,
};

const struct engine *const engines[ENGINE_COUNT] = {
    &engine_mv, &engine_mz, &engine_vxace, &engine_vx, &engine_xp,
};
