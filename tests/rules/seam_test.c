#include <rpgkit/turns.h>

#include "rpgmaker/save/model.h"
#include "save/fixture.h"

static struct model *model_for(rpg_save *save)
{
    struct model *model;
    ck_assert_int_eq(model_of(save, &model, NULL), RPG_OK);
    return model;
}

static const struct battler_facts *facts_of(struct model *model, int id)
{
    const struct battler_facts *facts;
    ck_assert_int_eq(model->rules->actor(model, id, &facts, NULL), RPG_OK);
    return facts;
}

static void act(struct model *model, struct action action)
{
    ck_assert_int_eq(model->rules->apply(model, &action, NULL), RPG_OK);
}

TEST(seam, facts_follow_each_action_of_one_edit)
{
    struct model *model = model_for(open_sample("save1.json"));
    int id = model->party.members.items[0];
    struct unit_facts unit;
    double attack = facts_of(model, id)->params[PARAM_ATK];
    double bonus = facts_of(model, id)->bonuses[PARAM_ATK];
    ck_assert_int_eq(model->rules->unit(model, &unit, NULL), RPG_OK);
    act(model,
        (struct action){ ACTION_ADD_PARAM, .actor = id, .param = PARAM_ATK, .value = bonus + 7 });
    ck_assert_double_eq(facts_of(model, id)->params[PARAM_ATK], attack + 7);
    act(model, (struct action){ ACTION_CHANGE_LEVEL, .actor = id, .value = 50 });
    ck_assert_int_eq(model->rules->unit(model, &unit, NULL), RPG_OK);
    ck_assert_double_eq(unit.highest_level, 50);
    ck_assert_ptr_null(facts_of(model, 9999));
    close_saves();
}

TEST(seam, trying_gear_on_changes_nothing)
{
    struct model *model = model_for(open_sample("save1.json"));
    struct action change = { ACTION_CHANGE_EQUIP, .actor = model->party.members.items[0] };
    struct worn weapon = facts_of(model, change.actor)->slots[0].worn;
    double held = party_held(&model->party, RPG_WEAPONS, weapon.id);
    struct arena arena = { 0 };
    struct battler_facts bare;
    ck_assert_int_eq(model->rules->try_on(model, &change, &arena, &bare, NULL), RPG_OK);
    ck_assert_int_eq(bare.slots[0].worn.id, 0);
    ck_assert_double_lt(bare.params[PARAM_ATK], facts_of(model, change.actor)->params[PARAM_ATK]);
    ck_assert_int_eq(model_actor(model, change.actor)->equips[0].id, weapon.id);
    ck_assert_double_eq(party_held(&model->party, RPG_WEAPONS, weapon.id), held);
    arena_free(&arena);
    close_saves();
}

static rpg_status fail_actor(struct model *model, int id, const struct battler_facts **out,
                             rpg_error *err)
{
    (void)model;
    *out = NULL;
    error_set(err, RPG_ERR_IO, "no answer for actor %d", id);
    return RPG_ERR_IO;
}

TEST(seam, a_failure_of_the_rules_reaches_the_caller)
{
    rpg_save *save = open_sample("save1.json");
    struct model *model = model_for(save);
    struct rules failing = *model->rules;
    failing.actor = fail_actor;
    model->rules = &failing;
    rpg_doc *doc;
    rpg_error err;
    ck_assert_int_eq(rpg_turn_order(save->game, save, "1", NULL, &doc, &err), RPG_ERR_IO);
    ck_assert_ptr_nonnull(strstr(err.message, "no answer for actor"));
    close_saves();
}

TEST(seam, a_member_whose_record_is_gone_has_no_speed)
{
    rpg_save *save = open_sample("save1.json");
    struct jsonex *ex = &save->ex;
    ex_put_json(ex, ex_find(ex, AT_ACTOR_DATA), "40", "{\"_classId\":1,\"_level\":1}");
    ex_put_json(ex, ex_find(ex, AT_PARTY), KEY_ACTORS, "[40]");
    model_drop(save);
    rpg_doc *doc;
    ck_assert_int_eq(rpg_turn_order(save->game, save, "1", NULL, &doc, NULL), RPG_OK);
    ck_assert_str_eq(rpg_doc_text(doc, "battlers/0/idle"), "speed unknown");
    rpg_doc_free(doc);
    close_saves();
}
