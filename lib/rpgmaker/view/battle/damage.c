/* How hard each side hits, from the answer of damage.js. A value of the wrong type is unknown. */
#include <math.h>
#include <rpgkit/damage.h>

#include "rpgmaker/view/battle/battle.h"

#include "rpgmaker/live/session.h"
#include "rpgmaker/view/save/member.h"

static double number_under(struct json object, const char *key)
{
    double number = json_number(json_get(object, key), NAN);
    return isfinite(number) ? number : NAN;
}

static struct doc add_battler(struct battle *battle, struct doc row, const char *key,
                              struct json hit)
{
    struct json battler = json_get(hit, key);
    bool is_enemy = slice_equal(json_spelling(json_get(battler, "side")), slice_of("troop"));
    struct doc out = doc_object(row, key);
    doc_text(out, "side", is_enemy ? "troop" : "party");
    doc_number(out, "index", number_under(battler, "index"));
    doc_text(out, "name", json_text(json_get(battler, "name"), &battle->arena));
    return out;
}

static void add_hit(struct battle *battle, struct json hit, struct doc row)
{
    struct json skill = json_get(hit, "skill");
    double hp = number_under(json_get(hit, "target"), "hp");
    double base = number_under(hit, "base");
    add_battler(battle, row, "user", hit);
    doc_number(add_battler(battle, row, "target", hit), "hp", hp);
    doc_reference(row, "skill", json_int(json_get(skill, "id"), 0),
                  json_text(json_get(skill, "name"), &battle->arena));
    doc_number(row, "base", base);
    doc_number(row, "min", number_under(hit, "min"));
    doc_number(row, "max", number_under(hit, "max"));
    doc_number(row, "critical", number_under(hit, "critical"));
    doc_number(row, "critical_chance", number_under(hit, "criticalChance"));
    doc_number(row, "hit", number_under(hit, "hit"));
    doc_number(row, "repeats", number_under(hit, "repeats"));
    doc_number(row, "hits_to_kill", base > 0 ? ceil(hp / base) : NAN);
    doc_flag(row, "random", json_truthy(json_get(hit, "isRandom")));
    doc_text(row, "problem", json_text(json_get(hit, "problem"), &battle->arena));
}

static rpg_status add_damage(struct battle *battle, struct doc root, rpg_error *err)
{
    struct model *model = battle->model;
    struct json answer;
    if (model->save->game != battle->game)
        return fail(err, RPG_ERR_USAGE, "the save was not opened with this game");
    if (!game_engine(battle->game)->script)
        return refuse(err, "damage is worked out by the game's own scripts, and " RUBY_IS_NOT_RUN);
    if (!session_is_wanted(battle->game))
        return refuse(err, "damage is worked out by the game's own scripts (its js folder), which "
                           "are absent or turned off");
    const char *request =
        arena_printf(&battle->arena, "{\"op\":\"damage\",\"troop\":%d}", battle->troop.id);
    TRY(session_ask(model, request, &answer, err));
    if (!json_is(json_get(answer, "hits"), JSON_ARRAY))
        return session_reject(battle->game, err);
    doc_reference(root, "troop", battle->troop.id, battle->troop.name);
    report_rules(model, root);
    struct doc rows = doc_array(root, "hits");
    JSON_EACH (hit, json_get(answer, "hits"))
        add_hit(battle, hit, doc_object(rows, NULL));
    struct doc notes = doc_array(root, "notes");
    if (battle->party.fighters.count == 0)
        doc_text(notes, NULL, "nobody has joined the party yet; try a save from later in the game");
    report_script_notes(model, notes);
    TRY(arena_status(&battle->arena, err));
    return save_status(model->save, err);
}

rpg_status rpg_info_damage(rpg_game *game, rpg_save *save, const char *name, rpg_doc **out,
                           rpg_error *err)
{
    struct battle battle = { 0 };
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    rpg_status status = battle_start(&battle, game, save, name, err);
    if (status == RPG_OK)
        status = add_damage(&battle, root, err);
    /* The stock rules have no damage to give. */
    if (status == RPG_ERR_REFUSED && err)
        err->refusal = RPG_REFUSAL_NONE;
    return doc_finish(&builder, battle_end(&battle, status, err), out, err);
}
