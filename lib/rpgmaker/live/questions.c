#include "rpgmaker/live/questions.h"

#include <math.h>

#include "rpgmaker/live/facts.h"

static rpg_status ask_about(rpg_game *game, const char *question, rpg_table table, int id,
                            struct arena *arena, struct json *answer, rpg_error *err)
{
    TRY(session_ask_game(game, "{\"op\":\"newGame\"}", arena, answer, err));
    const char *cause = json_text(json_get(*answer, "loadError"), arena);
    if (cause)
        return refuse_as(err, RPG_REFUSAL_NEEDS_STOCK_RULES,
                         "the game's scripts cannot start a new game: %s", cause);
    const char *request = arena_printf(arena, "{\"op\":\"%s\",\"kind\":\"%s\",\"id\":%d}", question,
                                       rpg_table_noun(table), id);
    return session_ask_game(game, request, arena, answer, err);
}

rpg_status live_starting_params(rpg_game *game, rpg_table table, int id, struct arena *arena,
                                double *params, rpg_error *err)
{
    struct json answer;
    TRY(ask_about(game, "startingParams", table, id, arena, &answer, err));
    live_read_numbers(answer, params, PARAM_COUNT);
    return RPG_OK;
}

rpg_status live_wearers(rpg_game *game, rpg_table table, int id, struct arena *arena,
                        struct ids *actors, struct ids *classes, rpg_error *err)
{
    struct json answer;
    TRY(ask_about(game, "wearers", table, id, arena, &answer, err));
    *actors = live_read_ids(json_get(answer, "actors"), arena);
    *classes = live_read_ids(json_get(answer, "classes"), arena);
    return arena_status(arena, err);
}

rpg_status live_misfits(struct model *model, int actor, struct misfits *out, rpg_error *err)
{
    enum { MOST_SLOTS = 1000 };
    struct json answer;
    TRY(session_ask(model, arena_printf(&model->arena, "{\"op\":\"misfits\",\"id\":%d}", actor),
                    &answer, err));
    int needed = json_int(json_get(answer, "needed"), -1);
    if (needed < 0 || needed > MOST_SLOTS)
        return session_reject(model->save->game, err);
    out->slots = live_read_ids(json_get(answer, "slots"), &model->arena);
    out->needed = (size_t)needed;
    live_read_battler(model, json_get(answer, "stats"), &model->arena, &out->stats);
    return arena_status(&model->arena, err);
}

rpg_status live_speeds(struct model *model, int troop, struct speed_range *ranges, size_t count,
                       bool *in_rounds, rpg_error *err)
{
    struct json answer;
    TRY(session_ask(model, arena_printf(&model->arena, "{\"op\":\"speeds\",\"id\":%d}", troop),
                    &answer, err));
    *in_rounds = json_truthy(json_get(answer, "inRounds"));
    struct json range = json_first(json_get(answer, "ranges"));
    for (size_t i = 0; i < count; i++, range = json_next(range)) {
        double ends[2];
        live_read_numbers(range, ends, COUNT_OF(ends));
        if (!isfinite(ends[1] - ends[0]))
            return refuse_as(err, RPG_REFUSAL_NEEDS_STOCK_RULES,
                             "the game's scripts give a speed that is not a number");
        ranges[i] =
            (struct speed_range){ fmin(ends[0], ends[1]), round(fabs(ends[1] - ends[0])) + 1 };
    }
    return RPG_OK;
}
