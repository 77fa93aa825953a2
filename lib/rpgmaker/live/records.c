#include "rpgmaker/live/records.h"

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
