/* Who acts when, by each model. */
#include <math.h>
#include <string.h>

#include "rpgmaker/live/questions.h"
#include "rpgmaker/rules/turn_order.h"
#include "rpgmaker/view/battle/battle.h"
#include "rpgmaker/view/save/member.h"

enum battle_system { SYSTEM_ROUNDS, SYSTEM_TPB_ACTIVE, SYSTEM_TPB_WAIT };

struct forecast {
    struct battle battle;
    rpg_turn_options options;
    struct battlers battlers;
    struct doc root;
    struct doc turns;
    struct doc notes;
};

static void identify(struct doc entry, const struct combatant *battler)
{
    doc_text(entry, "tag", battler->tag);
    doc_text(entry, "side", battler->is_enemy ? "troop" : "party");
    doc_text(entry, "name", battler->name);
}

static struct doc add_turn(const struct forecast *forecast, size_t acting)
{
    const struct combatant *battler = forecast->battlers.acting[acting];
    struct doc turn = doc_object(forecast->turns, NULL);
    doc_number(turn, "battler", (double)(battler - forecast->battlers.items));
    identify(turn, battler);
    return turn;
}

static void add_chances(const struct forecast *forecast, const struct speed_range *ranges,
                        size_t own)
{
    struct doc chances = doc_array(forecast->battlers.acting[own]->row, "before");
    for (size_t other = 0; other < forecast->battlers.acting_count; other++) {
        if (forecast->battlers.acting[other]->is_enemy == forecast->battlers.acting[own]->is_enemy)
            continue;
        struct doc entry = doc_object(chances, NULL);
        doc_text(entry, "tag", forecast->battlers.acting[other]->tag);
        doc_text(entry, "name", forecast->battlers.acting[other]->name);
        doc_number(entry, "chance", chance_before(ranges, own, other));
    }
}

/* For those who act. */
static rpg_status find_speeds(struct forecast *forecast, struct speed_range *ranges, rpg_error *err)
{
    struct battle *battle = &forecast->battle;
    const struct battlers *battlers = &forecast->battlers;
    struct speed_range *asked = NULL;
    bool in_rounds = true;
    if (session_is_wanted(battle->game) && battlers->acting_count > 0) {
        asked = arena_alloc(&battle->arena, battlers->count, sizeof *asked);
        TRY(arena_status(&battle->arena, err));
        TRY(live_speeds(battle->model, battle->troop.id, asked, battlers->count, &in_rounds, err));
    }
    if (!in_rounds)
        doc_text(forecast->notes, NULL,
                 "the game's battles are not fought in rounds, so this shows only who is faster");
    for (size_t i = 0; i < battlers->acting_count; i++) {
        const struct combatant *battler = battlers->acting[i];
        ranges[i] =
            asked ? asked[battler - battlers->items]
                  : speed_range_of(battler->agility, battler->skill_speed + battler->attack_speed);
    }
    return RPG_OK;
}

static rpg_status forecast_rounds(struct forecast *forecast, const struct engine *engine,
                                  rpg_error *err)
{
    size_t count = forecast->battlers.acting_count;
    doc_text(forecast->root, "system", "turn");
    doc_text(forecast->root, "assumes", "Everyone attacks, and neither side is surprised.");
    struct speed_range *ranges = arena_alloc(&forecast->battle.arena, count, sizeof(*ranges));
    if (!ranges)
        return fail_memory(err);
    TRY(find_speeds(forecast, ranges, err));
    for (size_t i = 0; i < count; i++) {
        const struct combatant *battler = forecast->battlers.acting[i];
        doc_number(battler->row, "min_speed", ranges[i].lowest);
        doc_number(battler->row, "max_speed", ranges[i].lowest + ranges[i].rolls - 1);
    }
    for (size_t i = 0; i < count; i++)
        add_chances(forecast, ranges, i);
    if (count == 0)
        return RPG_OK;
    struct likely_order order = most_likely_order(&forecast->battle.arena, ranges, count);
    if (!order.places)
        return fail_memory(err);
    doc_number(forecast->root, "order_chance", order.chance);
    doc_flag(forecast->root, "order_proven", order.proven);
    for (size_t turn = 0; turn < (size_t)forecast->options.turns; turn++) {
        size_t round = turn / count + 1;
        doc_number(add_turn(forecast, order.places[turn % count]), "round", (double)round);
    }
    if (engine->stable_sort > 0 && forecast->battlers.count > engine->stable_sort)
        doc_printf(forecast->notes, NULL,
                   "with over %zu battlers, %s's runtime may break ties in another order",
                   engine->stable_sort, engine->name);
    return RPG_OK;
}

static rpg_status forecast_gauges(struct forecast *forecast, bool active, rpg_error *err)
{
    size_t count = forecast->battlers.acting_count;
    doc_text(forecast->root, "system", active ? "tpb_active" : "tpb_wait");
    doc_text(forecast->root, "assumes",
             "Gauges start at their mean; everyone attacks at once; nobody is surprised.");
    struct gauge *gauges = arena_alloc(&forecast->battle.arena, count, sizeof(*gauges));
    if (!gauges)
        return fail_memory(err);
    struct gauge_rules rules = { forecast->battlers.base_agility, active };
    for (size_t i = 0; i < count; i++) {
        const struct combatant *battler = forecast->battlers.acting[i];
        gauges[i] = gauge_start(rules, battler->agility, battler->skill_speed, battler->restricted);
        doc_number(battler->row, "first_frame", gauges[i].next);
        doc_number(battler->row, "fill_frames", gauges[i].fill);
        doc_number(battler->row, "cast_frames", gauges[i].cast);
    }
    for (int turn = 0; count > 0 && turn < forecast->options.turns; turn++) {
        double frame;
        size_t acting = gauge_take_turn(gauges, count, &frame);
        doc_number(add_turn(forecast, acting), "frame", frame);
    }
    return RPG_OK;
}

static void derive_units(const struct forecast *forecast, rpg_queue_unit *units)
{
    size_t count = forecast->battlers.acting_count;
    int maximum = forecast->options.maximum;
    double best = 0;
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        best = fmax(best, forecast->battlers.acting[i]->agility);
        total += forecast->battlers.acting[i]->agility;
    }
    uint64_t state = forecast->options.seed;
    for (size_t i = 0; i < count; i++) {
        double agility = forecast->battlers.acting[i]->agility;
        units[i].id = (int)i;
        units[i].speed = queue_speed(agility, total, maximum);
        units[i].priority = forecast->options.has_seed ? queue_roll(&state, maximum)
                                                       : queue_priority(agility, best, maximum);
    }
}

static rpg_status read_numbers(const char *text, int maximum, rpg_queue_unit *unit, rpg_error *err)
{
    const char *comma = strchr(text, ',');
    struct slice priority = comma ? slice_between(text, comma) : slice_of(text);
    struct slice speed = slice_of(comma ? comma + 1 : "");
    if (priority.size + speed.size == 0)
        return fail(err, RPG_ERR_USAGE, "give a priority, a speed or both, as in P1=3,20");
    if (priority.size > 0 && (!number_parse_id(priority, &unit->priority) || unit->priority < 1 ||
                              unit->priority > maximum))
        return fail(err, RPG_ERR_USAGE, "the priority must be a whole number from 1 to %d",
                    maximum);
    if (speed.size > 0 && !number_parse_id(speed, &unit->speed))
        return fail(err, RPG_ERR_USAGE, "the speed must be a whole number, 0 or more");
    return RPG_OK;
}

static rpg_status override_unit(struct forecast *forecast, const char *setting,
                                rpg_queue_unit *units, rpg_error *err)
{
    const char *equals = strrchr(setting, '=');
    if (!equals)
        return fail(err, RPG_ERR_USAGE, "expected UNIT=PRIORITY,SPEED, as in P1=3,20");
    const char *name = arena_text(&forecast->battle.arena, slice_between(setting, equals));
    if (!name)
        return fail_memory(err);
    size_t place;
    TRY(battlers_find(&forecast->battlers, name, &place, err));
    const struct combatant *battler = &forecast->battlers.items[place];
    for (size_t i = 0; i < forecast->battlers.acting_count; i++)
        if (forecast->battlers.acting[i] == battler)
            return read_numbers(equals + 1, forecast->options.maximum, &units[i], err);
    return fail(err, RPG_ERR_USAGE, "%s takes no turns (%s)", battler->name, battler->idle);
}

static rpg_status forecast_queue(struct forecast *forecast, rpg_error *err)
{
    const rpg_turn_options *options = &forecast->options;
    size_t count = forecast->battlers.acting_count;
    size_t turns = count > 0 ? (size_t)options->turns : 0;
    doc_text(forecast->root, "system", "queue");
    doc_text(forecast->root, "assumes",
             "The lowest priority acts. This model is not the engine's own.");
    doc_number(forecast->root, "maximum", options->maximum);
    rpg_queue_unit *units = arena_alloc(&forecast->battle.arena, count, sizeof(*units));
    int *order = arena_alloc(&forecast->battle.arena, turns, sizeof(*order));
    if (!units || !order)
        return fail_memory(err);
    derive_units(forecast, units);
    for (size_t i = 0; i < options->override_count; i++) {
        const char *setting = options->overrides[i];
        TRY(error_at(err, override_unit(forecast, setting, units, err), setting));
    }
    for (size_t i = 0; i < count; i++) {
        doc_number(forecast->battlers.acting[i]->row, "priority", units[i].priority);
        doc_number(forecast->battlers.acting[i]->row, "speed", units[i].speed);
    }
    TRY(rpg_queue_play(units, count, options->maximum, order, turns, err));
    for (size_t turn = 0; turn < turns; turn++)
        add_turn(forecast, (size_t)order[turn]);
    return RPG_OK;
}

static rpg_status settle_options(rpg_turn_options *options, rpg_error *err)
{
    if (options->turns == 0)
        options->turns = RPG_TURNS_DEFAULT;
    if (options->maximum == 0)
        options->maximum = RPG_QUEUE_DEFAULT_MAXIMUM;
    if (options->turns < 0 || options->turns > RPG_TURNS_MOST)
        return fail(err, RPG_ERR_USAGE, "the number of turns must be from 1 to %d, not %d",
                    RPG_TURNS_MOST, options->turns);
    if (options->maximum < 0)
        return fail(err, RPG_ERR_USAGE, "the maximum priority must be 1 or more, not %d",
                    options->maximum);
    return RPG_OK;
}

static void list_battlers(struct battlers *battlers, struct doc list)
{
    for (size_t i = 0; i < battlers->count; i++) {
        struct combatant *battler = &battlers->items[i];
        battler->row = doc_object(list, NULL);
        identify(battler->row, battler);
        doc_number(battler->row, "id", battler->id);
        doc_number(battler->row, "agility", battler->agility);
        doc_text(battler->row, "idle", battler->idle);
    }
}

static rpg_status fill(struct forecast *forecast, rpg_game *game, rpg_save *save, const char *name,
                       rpg_error *err)
{
    struct battle *battle = &forecast->battle;
    TRY(settle_options(&forecast->options, err));
    TRY(battle_start(battle, game, save, name, err));
    TRY(battlers_gather(battle, &forecast->battlers, err));
    bool is_queue = forecast->options.model == RPG_TURNS_QUEUE;
    doc_reference(forecast->root, "troop", battle->troop.id, battle->troop.name);
    doc_text(forecast->root, "model", is_queue ? "queue" : "engine");
    list_battlers(&forecast->battlers, doc_array(forecast->root, "battlers"));
    forecast->turns = doc_array(forecast->root, "turns");
    forecast->notes = doc_array(forecast->root, "notes");
    int system = json_int(json_get(game_system(game), "battleSystem"), SYSTEM_ROUNDS);
    if (is_queue)
        TRY(forecast_queue(forecast, err));
    else if (system >= SYSTEM_TPB_ACTIVE)
        TRY(forecast_gauges(forecast, system == SYSTEM_TPB_ACTIVE, err));
    else
        TRY(forecast_rounds(forecast, battle->troop.engine, err));
    report_rules(battle->model, forecast->root);
    report_notes(battle->model, forecast->notes);
    TRY(arena_status(&battle->model->arena, err));
    return game_status(game, err);
}

rpg_status rpg_turn_order(rpg_game *game, rpg_save *save, const char *troop,
                          const rpg_turn_options *options, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct forecast forecast = { .root = doc_start_object(&builder) };
    if (options)
        forecast.options = *options;
    rpg_status status = fill(&forecast, game, save, troop, err);
    return doc_finish(&builder, battle_end(&forecast.battle, status, err), out, err);
}
