#include "rpgmaker/rules/actor.h"
#include "support.h"

static const struct {
    const struct engine *engine;
    enum param param;
    int buff;
    double base;
    double rate;
    double expected;
} params[] = {
    { &engine_mv, PARAM_ATK, 0, 15, 1.1, 17 },    { &engine_mv, PARAM_ATK, 1, 10, 1, 13 },
    { &engine_mv, PARAM_ATK, 0, 2000, 1, 999 },   { &engine_mz, PARAM_ATK, 0, 2000, 1, 2000 },
    { &engine_mv, PARAM_MHP, 0, 20000, 1, 9999 }, { &engine_mv, PARAM_DEF, 0, -5, 1, 1 },
    { &engine_mz, PARAM_DEF, 0, -5, 1, 0 },       { &engine_mv, PARAM_MMP, 0, -5, 1, 0 },
    { &engine_mz, PARAM_MHP, 0, -5, 1, 1 },       { &engine_vxace, PARAM_ATK, 0, 15, 1.1, 16 },
    { &engine_vxace, PARAM_ATK, 1, 10, 1, 12 },   { &engine_vxace, PARAM_MHP, 0, 20000, 1, 9999 },
};

static const struct record *find_class(void *class, rpg_table table, int id)
{
    return table == RPG_CLASSES && id == 1 ? class : NULL;
}

TEST_ROWS(rules, each_engine_clamps_and_rounds_its_own_way, COUNT_OF(params))
{
    enum param param = params[_i].param;
    const struct trait rate = { TRAIT_PARAM, (int)param, params[_i].rate };
    struct record class = { .traits = &rate, .trait_count = 1, .class = { .level_count = 1 } };
    class.class.params[param] = &params[_i].base;
    struct catalog catalog = { .engine = params[_i].engine, .context = &class, .find = find_class };
    struct actor actor = { .class_id = 1 };
    actor.buffs[param] = params[_i].buff;
    ck_assert_double_eq(actor_param(&catalog, &actor, param), params[_i].expected);
}

TEST(rules, the_default_curve_gives_the_editor_s_table)
{
    const struct record class = { .class = { .exp_params = { 30, 20, 30, 30 } } };
    ck_assert_double_eq(class_exp_for_level(&class, 1), 0);
    ck_assert_double_eq(class_exp_for_level(&class, 2), 50);
    ck_assert_double_eq(class_exp_for_level(&class, 4), 366);
    ck_assert_double_eq(class_exp_for_level(&class, 5), 695);
}
