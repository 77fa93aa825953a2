/* A troop's members, rewards and first strikes. */
#include <math.h>

#include "rpgmaker/view/battle/battle.h"

#include "core/names.h"
#include "rpgmaker/view/save/member.h"

static rpg_status fail_member(const struct troop *troop, const char *typed, rpg_error *err)
{
    enum { MOST_LISTED = 8 };
    struct buffer list = { 0 };
    for (size_t i = 0; i < troop->member_count && i < MOST_LISTED; i++)
        buffer_printf(&list, "%s%zu %s", i > 0 ? ", " : "", i + 1, troop->members[i].name);
    error_set(err, RPG_ERR_NOT_FOUND, "'%s' is not the name or number of one member; there are: %s",
              typed, list.size > 0 ? buffer_text(&list) : "none");
    buffer_free(&list);
    return RPG_ERR_NOT_FOUND;
}

rpg_status battle_find_member(struct battle *battle, const char *typed, size_t *place,
                              rpg_error *err)
{
    const struct troop *troop = &battle->troop;
    struct name name = name_read(&battle->arena, slice_of(typed));
    TRY(arena_status(&battle->arena, err));
    struct match match = { 0 };
    if (name.has_table)
        return fail_member(troop, typed, err);
    if (!name_is_id(name, &match.id)) {
        struct name_search search;
        name_search_start(&search, name.text);
        for (size_t i = 0; i < troop->member_count; i++)
            name_search_offer(&search, RPG_ENEMIES, (int)i + 1, troop->members[i].name);
        rpg_status status = name_search_finish(&search, "member", &match, err);
        if (status != RPG_OK)
            return status == RPG_ERR_NOT_FOUND ? fail_member(troop, typed, err) : status;
    }
    if (match.id < 1 || (size_t)match.id > troop->member_count)
        return fail_member(troop, typed, err);
    *place = (size_t)match.id - 1;
    return RPG_OK;
}

static void add_members(const struct battle *battle, struct doc root)
{
    const struct troop *troop = &battle->troop;
    struct doc list = doc_array(root, "members");
    for (size_t i = 0; i < troop->member_count; i++) {
        const struct troop_member *member = &troop->members[i];
        struct doc entry = doc_reference(list, NULL, member->enemy->id, battle->members[i].name);
        doc_flag(entry, "hidden", member->hidden);
        const struct battler_facts *facts = &battle->members[i];
        report_params(entry, "params", facts, param_names, facts->params, PARAM_COUNT);
        doc_number(entry, "exp", battle->encounter.spoils[i].exp);
        doc_number(entry, "gold", battle->encounter.spoils[i].gold);
    }
    struct doc names = doc_array(root, "enemy_names");
    for (size_t i = 0; i < troop->member_count; i++)
        if (!troop->members[i].hidden && troop->members[i].namesakes_before == 0)
            doc_text(names, NULL, troop->members[i].enemy->name);
}

/* Where the game's total is not the sum, what only some members pay cannot be known. */
static double reward(const struct encounter *encounter, double share, double sum, double total,
                     bool is_whole)
{
    if (!encounter->has_totals || sum == total)
        return share;
    return is_whole ? total : NAN;
}

/* What the members whose flags are set pay. */
static void add_rewards(struct battle *battle, const bool *fallen, struct doc parent)
{
    const struct troop *troop = &battle->troop;
    const struct encounter *encounter = &battle->encounter;
    const struct spoils *spoils = encounter->spoils;
    struct spoils share = { 0 };
    struct spoils sum = { 0 };
    bool is_whole = true;
    for (size_t i = 0; i < troop->member_count; i++) {
        share.exp += fallen[i] ? spoils[i].exp : 0;
        share.gold += fallen[i] ? spoils[i].gold : 0;
        sum.exp += spoils[i].exp;
        sum.gold += spoils[i].gold;
        is_whole &= fallen[i];
    }
    double rate = encounter->gold_rate;
    doc_number(parent, "exp",
               reward(encounter, share.exp, sum.exp, encounter->exp_total, is_whole));
    doc_number(
        parent, "gold",
        reward(encounter, share.gold * rate, sum.gold * rate, encounter->gold_total, is_whole));
    if (!model_rules_name(battle->model) || encounter->has_other_drops) {
        doc_null(parent, "drops");
        return;
    }
    struct doc drops = doc_array(parent, "drops");
    for (size_t i = 0; i < troop->member_count; i++) {
        for (size_t row = 0; fallen[i] && row < spoils[i].drop_count; row++) {
            const struct likely_drop *drop = &spoils[i].drops[row];
            struct doc entry = report_goods(battle->model, drops, NULL, drop->table, drop->id);
            doc_number(entry, "member", (double)i + 1);
            doc_text(entry, "from", battle->members[i].name);
            doc_number(entry, "chance", drop->chance);
        }
    }
}

static void add_share(struct battle *battle, const bool *fallen, struct doc root, const char *key)
{
    struct doc share = doc_object(root, key);
    struct doc members = doc_array(share, "members");
    for (size_t i = 0; i < battle->troop.member_count; i++)
        if (fallen[i])
            doc_number(members, NULL, (double)i + 1);
    add_rewards(battle, fallen, share);
}

static rpg_status add_all_rewards(struct battle *battle, const rpg_troop_options *options,
                                  struct doc root, rpg_error *err)
{
    const struct troop *troop = &battle->troop;
    bool *fallen = arena_alloc(&battle->arena, troop->member_count + 1, sizeof *fallen);
    if (!fallen)
        return fail_memory(err);
    for (size_t i = 0; i < troop->member_count; i++)
        fallen[i] = true;
    add_rewards(battle, fallen, root);
    for (size_t i = 0; i < troop->member_count; i++)
        fallen[i] = !troop->members[i].hidden;
    add_share(battle, fallen, root, "in_view");

    memset(fallen, 0, troop->member_count * sizeof *fallen);
    for (size_t i = 0; i < options->defeated_count; i++) {
        size_t place = 0;
        TRY(battle_find_member(battle, options->defeated[i], &place, err));
        fallen[place] = true;
    }
    if (options->defeated_count > 0)
        add_share(battle, fallen, root, "defeated");
    else
        doc_null(root, "defeated");
    return RPG_OK;
}

static void add_ability(const struct unit_facts *party, struct doc root, const char *key,
                        enum ability ability)
{
    if (party->abilities[ability] || party->has_stats)
        doc_flag(root, key, party->abilities[ability]);
    else
        doc_null(root, key);
}

static void add_party(const struct battle *battle, struct doc root)
{
    add_ability(&battle->party, root, "gold_double", ABILITY_GOLD_DOUBLE);
    add_ability(&battle->party, root, "drop_item_double", ABILITY_DROP_ITEM_DOUBLE);
    doc_number(root, "agility", battle->encounter.agility);
    doc_number(root, "party_agility", battle->party.agility);
    doc_number(root, "preemptive", battle->encounter.preemptive);
    doc_number(root, "surprise", battle->encounter.surprise);
}

static rpg_status meet(struct battle *battle, rpg_error *err)
{
    struct model *model = battle->model;
    if (model->rules->encounter)
        return model->rules->encounter(model, &battle->troop, &battle->arena, &battle->encounter,
                                       err);
    battle->encounter =
        troop_encounter(&battle->arena, &battle->troop, battle->members, &battle->party);
    return arena_status(&battle->arena, err);
}

static rpg_status add_battle(struct battle *battle, const rpg_troop_options *options,
                             struct doc root, rpg_error *err)
{
    rpg_save *save = battle->model->save;
    if (save->game != battle->game)
        return fail(err, RPG_ERR_USAGE, "the save was not opened with this game");
    TRY(meet(battle, err));
    doc_number(root, "id", battle->troop.id);
    doc_text(root, "name", battle->troop.name);
    add_members(battle, root);
    TRY(add_all_rewards(battle, options, root, err));
    add_party(battle, root);
    TRY(report_troop_pages(battle, options->moment, root, err));
    if (options->where_met) {
        TRY(report_troop_places(battle, options->jobs, root, err));
    } else {
        doc_null(root, "met");
        doc_null(root, "unreadable");
    }
    report_rules(battle->model, root);
    report_script_notes(battle->model, doc_array(root, "notes"));
    TRY(arena_status(&battle->arena, err));
    return save_status(save, err);
}

rpg_status rpg_info_troop(rpg_game *game, rpg_save *save, const char *name,
                          const rpg_troop_options *options, rpg_doc **out, rpg_error *err)
{
    static const rpg_troop_options defaults = { 0 };
    struct battle battle = { 0 };
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    rpg_status status = battle_start(&battle, game, save, name, err);
    if (status == RPG_OK)
        status = add_battle(&battle, options ? options : &defaults, root, err);
    return doc_finish(&builder, battle_end(&battle, status, err), out, err);
}
