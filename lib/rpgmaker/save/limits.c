#include "rpgmaker/save/party.h"

#include <math.h>

#include "base/number.h"
#include "rpgmaker/db/plugins.h"
#include "json/numeric.h"

#define LIMIT(field) offsetof(struct limits, field)

/* "items" comes before the two that it also stands for. */
static const struct named_limit {
    const char *name;
    size_t offset;
} named_limits[] = {
    { "gold", LIMIT(gold) },      { "items", LIMIT(held[0]) },   { "weapons", LIMIT(held[1]) },
    { "armors", LIMIT(held[2]) }, { "battle", LIMIT(fighters) }, { "level", LIMIT(level) },
    { "tp", LIMIT(tp) },
};

static const struct plugin_limit {
    const char *plugin;
    const char *parameter;
    const char *inner;
    size_t offset;
} plugin_limits[] = {
    { "YEP_CoreEngine", "Gold Max", NULL, LIMIT(gold) },
    { "YEP_CoreEngine", "Max Level", NULL, LIMIT(level) },
    { "YEP_CoreEngine", "Default Max", NULL, LIMIT(held[0]) },
    { "YEP_CoreEngine", "Default Max", NULL, LIMIT(held[1]) },
    { "YEP_CoreEngine", "Default Max", NULL, LIMIT(held[2]) },
    { "YEP_PartySystem", "Max Battle Members", NULL, LIMIT(fighters) },
    { "VisuMZ_0_CoreEngine", "Gold:struct", "GoldMax:num", LIMIT(gold) },
    { "VisuMZ_1_ItemsEquipsCore", "ItemScene:struct", "MaxItems:num", LIMIT(held[0]) },
    { "VisuMZ_1_ItemsEquipsCore", "ItemScene:struct", "MaxWeapons:num", LIMIT(held[1]) },
    { "VisuMZ_1_ItemsEquipsCore", "ItemScene:struct", "MaxArmors:num", LIMIT(held[2]) },
    { "VisuMZ_2_PartySystem", "General:struct", "MaxBattleMembers:num", LIMIT(fighters) },
};

static double *limit_at(struct limits *limits, size_t offset)
{
    return (double *)(void *)((char *)limits + offset);
}

static void take(double *limit, double value)
{
    if (value >= 1)
        *limit = fmin(floor(value), NUMBER_MAX_EXACT);
}

/* Party plugins also save the size, which events can change. YEP's can be a string. */
static double saved_battle_size(struct model *model)
{
    struct node *nodes[2];
    model_party_nodes(model, nodes);
    struct node *size = ex_get(model->ex, nodes[0], "_BattleMaxSize");
    if (!size)
        size = ex_get(model->ex, nodes[0], "_battleMaxSize");
    return json_numeric(node_json(size), NAN);
}

/* A plugin's Game_Actor.paramMax. */
static void read_actor_caps(struct model *model)
{
    struct json plugin = plugin_find(model->save->game, "YEP_CoreEngine");
    static const char *const pools[] = { "Actor MaxHP", "Actor MaxMP" };
    for (size_t param = 0; param < PARAM_COUNT; param++) {
        const char *name = param < COUNT_OF(pools) ? pools[param] : "Actor Parameter";
        take(&model->catalog.actor_caps[param], plugin_number(&model->arena, plugin, name, NULL));
    }
}

void limits_load(struct model *model)
{
    struct limits limits = stock_limits;
    for (size_t i = 0; i < COUNT_OF(plugin_limits); i++) {
        const struct plugin_limit *row = &plugin_limits[i];
        struct json plugin = plugin_find(model->save->game, row->plugin);
        take(limit_at(&limits, row->offset),
             plugin_number(&model->arena, plugin, row->parameter, row->inner));
    }
    take(&limits.fighters, saved_battle_size(model));
    /* Yanfly's Party System for VX Ace always lists every seat. */
    if (model->ex->is_ruby)
        take(&limits.fighters, (double)model->party.lineup.count);
    struct limits *given = &state_of(model->save)->given_limits;
    take(&limits.held[1], given->held[0]);
    take(&limits.held[2], given->held[0]);
    for (size_t i = 0; i < COUNT_OF(named_limits); i++)
        take(limit_at(&limits, named_limits[i].offset), *limit_at(given, named_limits[i].offset));
    model->party.limits = limits;
    model->catalog.level_by_note = limits.level > 0 && given->level == 0;
    read_actor_caps(model);
}

rpg_status rpg_save_limit(rpg_save *save, const char *setting, rpg_error *err)
{
    const char *equals = strchr(setting, '=');
    double value;
    if (!equals || !number_parse(slice_of(equals + 1), &value) || value < 1)
        return fail(err, RPG_ERR_USAGE, "a limit is written like items=999, not '%s'", setting);
    for (size_t i = 0; i < COUNT_OF(named_limits); i++) {
        if (slice_equal(slice_between(setting, equals), slice_of(named_limits[i].name))) {
            if (state_of(save))
                take(limit_at(&state_of(save)->given_limits, named_limits[i].offset), value);
            model_drop(save);
            return RPG_OK;
        }
    }
    return fail(err, RPG_ERR_USAGE,
                "'%s' sets no limit; there are gold, items, weapons, armors, battle, level and tp",
                setting);
}
