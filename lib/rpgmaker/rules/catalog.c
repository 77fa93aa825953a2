#include "rpgmaker/rules/catalog.h"

const char *const param_names[PARAM_COUNT] = {
    "mhp", "mmp", "atk", "def", "mat", "mdf", "agi", "luk",
};

const char *const xparam_names[XPARAM_COUNT] = {
    "hit", "eva", "cri", "cev", "mev", "mrf", "cnt", "hrg", "mrg", "trg",
};

const char *const sparam_names[SPARAM_COUNT] = {
    "tgr", "grd", "rec", "pha", "mcr", "tcr", "pdr", "mdr", "fdr", "exr",
};

const char *const ability_names[ABILITY_COUNT] = {
    "encounter_half",   "encounter_none", "cancel_surprise",
    "raise_preemptive", "gold_double",    "drop_item_double",
};
