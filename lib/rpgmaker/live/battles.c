#include "rpgmaker/live/battles.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/os.h"
#include "rpgmaker/db/troop.h"
#include "rpgmaker/live/session.h"
#include "rpgmaker/rules/turn_order.h"

enum {
    MOST_SEED = 2147483646, /* Of the generator in game.js. */
    WAIT_MILLISECONDS = 20,
    MOST_NAME_BYTES = 1000,
};

static rpg_status settle_options(rpg_battles *battles, rpg_error *err)
{
    rpg_battle_options *options = &battles->options;
    if (options->runs == 0)
        options->runs = RPG_BATTLE_DEFAULT_RUNS;
    if (options->turns == 0)
        options->turns = RPG_BATTLE_DEFAULT_TURNS;
    if (options->last_level == 0)
        options->last_level = options->first_level;
    if (options->jobs <= 0)
        options->jobs = (int)os_processor_count();
    if (options->runs < 0)
        return fail(err, RPG_ERR_USAGE, "the number of battles cannot be negative");
    if (options->turns < 0 || options->turns > RPG_BATTLE_MOST_TURNS)
        return fail(err, RPG_ERR_USAGE, "the cap on turns must be from 1 to %d",
                    RPG_BATTLE_MOST_TURNS);
    if (options->last_level < options->first_level || options->last_level > RPG_BATTLE_MOST_LEVEL ||
        (options->last_level != 0 && options->first_level < 1))
        return fail(err, RPG_ERR_USAGE, "the levels must be from 1 to %d, the lower first",
                    RPG_BATTLE_MOST_LEVEL);
    long long total = (long long)options->runs * (options->last_level - options->first_level + 1);
    if (total > RPG_BATTLE_MOST_RUNS)
        return fail(err, RPG_ERR_LIMIT, "that makes %lld battles; the limit is %d", total,
                    RPG_BATTLE_MOST_RUNS);
    battles->total = (size_t)total;
    return RPG_OK;
}

static rpg_status copy_save(rpg_battles *battles, rpg_game *game, rpg_save *save, rpg_error *err)
{
    struct model *model;
    TRY(model_of(save, &model, err));
    if (save->game != game)
        return fail(err, RPG_ERR_USAGE, "the save was not opened with this game");
    if (save->why_partial)
        return refuse(err, "%s", save->why_partial);
    struct buffer text = { 0 };
    node_print(model->ex->tree.root, &text);
    battles->save.size = text.size;
    battles->save.data = arena_take(&battles->arena, &text);
    battles->load_request = session_load_request(save, &battles->arena);
    return battles->save.data ? RPG_OK : fail_memory(err);
}

static rpg_status prepare(rpg_battles *battles, rpg_game *game, rpg_save *save, const char *name,
                          rpg_error *err)
{
    struct troop troop;
    TRY(settle_options(battles, err));
    TRY(troop_read(game, name, &battles->arena, &troop, err));
    if (!game_engine(game)->script)
        return refuse(err, "battles are fought by the game's own scripts, and " RUBY_IS_NOT_RUN);
    if (!session_is_wanted(game))
        return refuse(err, "battles are fought by the game's own scripts, but js/ does not hold "
                           "them or stock rules were chosen");
    battles->source = game_source(game);
    battles->troop = troop.id;
    battles->troop_name = troop.name ? arena_text(&battles->arena, slice_of(troop.name)) : NULL;
    battles->load_request = "{\"op\":\"newGame\"}";
    if (save)
        TRY(copy_save(battles, game, save, err));
    battles->results = arena_alloc(&battles->arena, battles->total, sizeof *battles->results);
    return arena_status(&battles->arena, err);
}

rpg_status rpg_battles_start(rpg_game *game, rpg_save *save, const char *troop,
                             const rpg_battle_options *options, rpg_battles **out, rpg_error *err)
{
    *out = NULL;
    rpg_battles *battles = calloc(1, sizeof *battles);
    if (!battles)
        return fail_memory(err);
    if (options)
        battles->options = *options;
    rpg_status status = prepare(battles, game, save, troop, err);
    if (status == RPG_OK)
        *out = battles;
    else
        rpg_battles_free(battles);
    return status;
}

static void stop_worker(struct battle_worker *worker)
{
    host_stop(worker->host);
    worker->host = NULL;
}

static void stop_workers(rpg_battles *battles)
{
    for (size_t i = 0; i < battles->worker_count; i++)
        stop_worker(&battles->workers[i]);
}

void rpg_battles_free(rpg_battles *battles)
{
    if (!battles)
        return;
    stop_workers(battles);
    host_answer_free(&battles->answer);
    arena_free(&battles->arena);
    free(battles);
}

size_t rpg_battles_done(const rpg_battles *battles)
{
    return battles->done;
}

size_t rpg_battles_total(const rpg_battles *battles)
{
    return battles->total;
}

int battles_level(const rpg_battles *battles, size_t battle)
{
    return battles->options.first_level + (int)battle / battles->options.runs;
}

static rpg_status fail_garbage(rpg_error *err)
{
    return fail(err, RPG_ERR_FORMAT, "rpgkit-host sent an answer that makes no sense");
}

static rpg_status enrol(rpg_battles *battles, size_t battle, struct json member, size_t *place,
                        rpg_error *err)
{
    int id = json_int(json_get(member, "id"), 0);
    struct json name = json_get(member, "name");
    if (id <= 0 || json_spelling(name).size > MOST_NAME_BYTES)
        return fail_garbage(err);
    *place = 0;
    while (*place < battles->roster_count && battles->roster[*place].id != id)
        (*place)++;
    if (*place == BATTLES_MOST_ACTORS)
        return fail(err, RPG_ERR_LIMIT, "more than %d actors took part", BATTLES_MOST_ACTORS);
    if (*place == battles->roster_count)
        battles->roster_count++;
    else if (battles->roster[*place].named_by <= battle)
        return RPG_OK;
    battles->roster[*place] = (struct roster_actor){ id, json_text(name, &battles->arena), battle };
    return arena_status(&battles->arena, err);
}

static rpg_status read_member(rpg_battles *battles, size_t battle, struct json member,
                              struct member_result *out, rpg_error *err)
{
    TRY(enrol(battles, battle, member, &out->actor, err));
    out->level = json_int(json_get(member, "level"), 0);
    out->fell = json_truthy(json_get(member, "fell"));
    out->hp = json_number(json_get(member, "hp"), NAN);
    out->mhp = json_number(json_get(member, "mhp"), NAN);
    if (!isfinite(out->hp + out->mhp) || out->hp < 0 || out->mhp < 0)
        return refuse(err, "the HP of actor %d is not a number of 0 or more",
                      battles->roster[out->actor].id);
    return RPG_OK;
}

static enum battle_outcome outcome_named(struct json name)
{
    static const char *const names[] = { "win", "loss", "draw" };
    enum battle_outcome outcome = BATTLE_WIN;
    while (outcome < BATTLE_OUTCOME_COUNT &&
           !slice_equal(json_spelling(name), slice_of(names[outcome])))
        outcome++;
    return outcome;
}

static rpg_status read_result(rpg_battles *battles, size_t battle, rpg_error *err)
{
    struct json answer = battles->answer.value;
    struct json members = list_under(answer, "members");
    struct battle_result *result = &battles->results[battle];
    size_t count = json_count(members);
    result->outcome = outcome_named(json_get(answer, "outcome"));
    result->turns = json_int(json_get(answer, "turns"), -1);
    if (result->outcome == BATTLE_OUTCOME_COUNT || result->turns < 0 || count == 0 ||
        count > BATTLES_MOST_ACTORS)
        return fail_garbage(err);
    result->members = arena_alloc(&battles->arena, count, sizeof *result->members);
    if (!result->members)
        return fail_memory(err);
    JSON_EACH (member, members)
        TRY(read_member(battles, battle, member, &result->members[result->member_count++], err));
    result->is_aborted = result->outcome == BATTLE_DRAW && json_truthy(json_get(answer, "aborted"));
    battles->done++;
    return RPG_OK;
}

static rpg_status read_load(rpg_battles *battles, rpg_error *err)
{
    struct json thrown = json_get(battles->answer.value, "loadError");
    if (!json_exists(thrown))
        return fail_garbage(err);
    const char *cause = json_text(thrown, &battles->arena);
    if (cause)
        return refuse(err, "%s", cause);
    battles->map_error = json_text(json_get(battles->answer.value, "mapError"), &battles->arena);
    return arena_status(&battles->arena, err);
}

/* Battles go out in order, so a run's seed does not depend on who fights it. Every level gets the
 * same seeds, so its figures do not depend on the other levels either. */
static rpg_status send_battle(rpg_battles *battles, struct battle_worker *worker, rpg_error *err)
{
    if (battles->sent == 0)
        battles->first_sent_at = os_milliseconds();
    if (battles->sent % (size_t)battles->options.runs == 0)
        battles->dice = battles->options.seed;
    worker->stage = WORKER_FIGHTING;
    worker->battle = battles->sent++;
    char request[128];
    snprintf(request, sizeof request,
             "{\"op\":\"battle\",\"troop\":%d,\"seed\":%d,\"turns\":%d,\"level\":%d}",
             battles->troop, queue_roll(&battles->dice, MOST_SEED), battles->options.turns,
             battles_level(battles, worker->battle));
    return host_send(worker->host, slice_of(request), (struct slice){ 0 }, err);
}

static rpg_status send_load(rpg_battles *battles, struct battle_worker *worker, rpg_error *err)
{
    worker->stage = WORKER_LOADING;
    return host_send(worker->host, slice_of(battles->load_request), battles->save, err);
}

/* Takes a worker's answer, and gives it the next thing to do. */
static rpg_status advance(rpg_battles *battles, struct battle_worker *worker, rpg_error *err)
{
    TRY(host_receive(worker->host, &battles->answer, err));
    if (worker->stage == WORKER_BOOTING) {
        battles->boot_error = session_boot_error(battles->answer.value, &battles->arena);
        return send_load(battles, worker, err);
    }
    if (worker->stage == WORKER_LOADING)
        TRY(read_load(battles, err));
    else
        TRY(read_result(battles, worker->battle, err));
    if (battles->sent == battles->total) {
        stop_worker(worker);
        return RPG_OK;
    }
    /* A load is good for the battles of one level. */
    if (worker->stage == WORKER_FIGHTING &&
        battles_level(battles, worker->battle) != battles_level(battles, battles->sent))
        return send_load(battles, worker, err);
    return send_battle(battles, worker, err);
}

/* Says what a worker was doing when it failed. */
static rpg_status explain(const rpg_battles *battles, const struct battle_worker *worker,
                          const rpg_error *why, rpg_error *err)
{
    if (why->code == RPG_ERR_NOMEM)
        return fail_memory(err);
    const char *what = "did not start";
    if (worker->stage == WORKER_LOADING)
        what = battles->save.data ? "cannot load this save" : "cannot start a new game";
    else if (worker->stage == WORKER_FIGHTING)
        what = "cannot fight this battle";
    return refuse(err, "the game's scripts %s: %s%s%s", what, why->where, why->where[0] ? ": " : "",
                  why->message);
}

/* Another helper pays if, at the pace so far, enough battles would be left once it had started. */
static bool wants_worker(const rpg_battles *battles)
{
    size_t count = battles->worker_count;
    if (count == 0)
        return true;
    if (battles->sent == 0 || count == (size_t)battles->options.jobs ||
        count == COUNT_OF(battles->workers))
        return false;
    double start_up = (double)(battles->first_sent_at - battles->started_at);
    double pace = (double)(os_milliseconds() - battles->first_sent_at) / (double)battles->sent;
    return pace * (double)(battles->total - battles->sent) > start_up * (double)count;
}

static rpg_status start_worker(rpg_battles *battles, struct battle_worker *worker, rpg_error *err)
{
    if (worker == battles->workers)
        battles->started_at = os_milliseconds();
    TRY(host_start(battles->source, &worker->host, err));
    return host_send(worker->host, slice_of("{\"op\":\"boot\"}"), (struct slice){ 0 }, err);
}

static rpg_status serve(rpg_battles *battles, int milliseconds, rpg_error *err)
{
    rpg_error why = { 0 };
    if (wants_worker(battles)) {
        struct battle_worker *worker = &battles->workers[battles->worker_count++];
        if (start_worker(battles, worker, &why) != RPG_OK)
            return explain(battles, worker, &why, err);
    }
    struct host *hosts[CHILD_MOST_AWAITED] = { 0 };
    size_t count = 0;
    for (size_t i = 0; i < battles->worker_count; i++)
        if (battles->workers[i].host)
            hosts[count++] = battles->workers[i].host;
    host_await_any(hosts, count, milliseconds);
    for (size_t i = 0; i < battles->worker_count; i++) {
        struct battle_worker *worker = &battles->workers[i];
        if (worker->host && host_poll(worker->host, 0) && advance(battles, worker, &why) != RPG_OK)
            return explain(battles, worker, &why, err);
    }
    return RPG_OK;
}

static bool is_over(const rpg_battles *battles)
{
    return battles->done == battles->total || battles->failure.code != RPG_OK;
}

bool rpg_battles_poll(rpg_battles *battles, int milliseconds)
{
    int64_t left = milliseconds > 0 ? milliseconds : 0;
    int64_t end = os_milliseconds() + left;
    while (!is_over(battles)) {
        serve(battles, left < WAIT_MILLISECONDS ? (int)left : WAIT_MILLISECONDS, &battles->failure);
        left = end - os_milliseconds();
        if (left <= 0 && !is_over(battles))
            return false;
    }
    stop_workers(battles);
    return true;
}

rpg_status battles_finish(rpg_battles *battles, rpg_error *err)
{
    while (!rpg_battles_poll(battles, WAIT_MILLISECONDS))
        continue;
    if (battles->failure.code != RPG_OK)
        return fail(err, battles->failure.code, "%s", battles->failure.message);
    return arena_status(&battles->arena, err);
}
