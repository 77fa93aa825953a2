#include "rpgmaker/live/session.h"

#include "rpgmaker/live/host.h"
#include "rpgmaker/save/slots.h"

enum { POLL_MILLISECONDS = 2 };

/* The helper, and where it stands. Zeroed, there is none. */
struct helper {
    struct host *host;
    bool booted;
    const char *boot_error; /* What a script threw on the way, or NULL. */
    rpg_error failure;      /* Why it is of no more use, if its code is not RPG_OK. */
    bool is_busy;           /* The request below has not been answered yet. */
    struct buffer request;
    struct buffer text;
    struct host_answer answer;
    struct buffer save; /* The JSON of the save that it holds, if it holds one. */
    bool is_edited;     /* It came to that save by an edit, and not by loading it. */
    struct arena arena; /* For what the game threw on that save. */
    const char *load_error;
    const char *map_error;
};

/* Who was asking when a helper failed. It gets the same cause from then on. */
struct casualty {
    size_t asker;
    rpg_error failure;
    struct casualty *next;
};

struct session {
    rpg_game *game;
    bool is_chosen;
    rpg_rules rules;
    rpg_wait_callback *keep_waiting;
    void *context;
    size_t load_count; /* Grows whenever the helper lets go of a save. */
    size_t model_count;
    size_t asker; /* The number of the model that asked last, or 0 for the game itself. */
    struct casualty *casualties;
    struct helper helper;
};

static void helper_stop(struct helper *helper)
{
    host_stop(helper->host);
    host_answer_free(&helper->answer);
    buffer_free(&helper->request);
    buffer_free(&helper->text);
    buffer_free(&helper->save);
    arena_free(&helper->arena);
    *helper = (struct helper){ 0 };
}

static void release(void *data)
{
    struct session *session = data;
    helper_stop(&session->helper);
}

/* NULL when out of memory, which the game remembers. */
static struct session *session_of(rpg_game *game)
{
    struct memo *memo = game_session_memo(game);
    struct session *session = memo->data;
    if (!session && (session = arena_alloc(game_arena(game), 1, sizeof *session))) {
        session->game = game;
        *memo = (struct memo){ session, release };
    }
    return session;
}

/* A file that is there and cannot be read counts, so that its cause comes to light. */
static bool has_scripts(rpg_game *game)
{
    struct buffer script = { 0 };
    bool found = false;
    for (size_t i = 0; !found && i < ENGINE_COUNT; i++) {
        if (!engines[i]->script)
            continue;
        rpg_status status = source_read(game_source(game), engines[i]->script, &script, NULL);
        game_arena(game)->failed |= status == RPG_ERR_NOMEM;
        found = status == RPG_OK ? slice_trim(buffer_slice(&script)).size > 0
                                 : status != RPG_ERR_NOT_FOUND;
    }
    buffer_free(&script);
    return found;
}

rpg_rules rpg_game_rules(rpg_game *game)
{
    struct session *session = game ? session_of(game) : NULL;
    if (session && !session->is_chosen) {
        session->rules = has_scripts(game) ? RPG_RULES_GAME : RPG_RULES_STOCK;
        session->is_chosen = true;
    }
    return session ? session->rules : RPG_RULES_STOCK;
}

rpg_status rpg_game_use_rules(rpg_game *game, rpg_rules rules, rpg_error *err)
{
    struct session *session = session_of(game);
    if (!session)
        return fail_memory(err);
    if (rules != RPG_RULES_GAME && rules != RPG_RULES_STOCK)
        return fail(err, RPG_ERR_USAGE, "the rules are the game's or the stock ones");
    if (rules == RPG_RULES_GAME && !has_scripts(game)) {
        error_set(err, RPG_ERR_NOT_FOUND, "the game's own rules need its scripts, and %s",
                  game_engine(game)->script ? "js/ holds neither rpg_objects.js nor rmmz_objects.js"
                                            : RUBY_IS_NOT_RUN);
        return error_at(err, RPG_ERR_NOT_FOUND, source_data_path(game_source(game)));
    }
    if (rules == RPG_RULES_STOCK || session->helper.failure.code != RPG_OK) {
        helper_stop(&session->helper);
        session->load_count++;
    }
    session->casualties = NULL;
    session->rules = rules;
    session->is_chosen = true;
    return game_status(game, err);
}

void rpg_game_on_wait(rpg_game *game, rpg_wait_callback *keep_waiting, void *context)
{
    struct session *session = session_of(game);
    if (session) {
        session->keep_waiting = keep_waiting;
        session->context = context;
    }
}

bool session_is_wanted(rpg_game *game)
{
    return rpg_game_rules(game) == RPG_RULES_GAME;
}

bool session_has_started(rpg_game *game)
{
    struct session *session = game ? session_of(game) : NULL;
    return session && (session->helper.host || session->casualties);
}

static rpg_status refuse_for(rpg_error *err, const char *what, const char *cause)
{
    return refuse_as(err, RPG_REFUSAL_NEEDS_STOCK_RULES, "the game's scripts %s: %s", what, cause);
}

rpg_status session_reject(rpg_game *game, rpg_error *err)
{
    struct session *session = session_of(game);
    if (!session)
        return fail_memory(err);
    rpg_error *failure = &session->helper.failure;
    error_set(failure, RPG_ERR_FORMAT, "rpgkit-host sent an answer that makes no sense");
    return refuse_for(err, "failed", failure->message);
}

static rpg_status check_patience(const struct session *session, rpg_error *err)
{
    if (session->keep_waiting && !session->keep_waiting(session->context))
        return refuse(err, "the game's scripts have not answered yet");
    return RPG_OK;
}

static rpg_status refuse_failure(rpg_error *err, const char *what, const rpg_error *why)
{
    return refuse_as(err, RPG_REFUSAL_NEEDS_STOCK_RULES, "the game's scripts %s: %s%s%s", what,
                     why->where, why->where[0] ? ": " : "", why->message);
}

/* Words a failure of the helper's. One that it cannot get over is kept. */
static rpg_status explain(struct helper *helper, rpg_status status, const rpg_error *why,
                          rpg_error *err)
{
    if (status == RPG_OK)
        return RPG_OK;
    if (status == RPG_ERR_NOMEM)
        return fail_memory(err);
    if (!helper->booted || host_has_failed(helper->host))
        helper->failure = *why;
    return refuse_failure(err, helper->booted ? "failed" : "did not start", why);
}

/* Returns the state of the wait. What the request came to is left in outcome. */
static rpg_status await(struct session *session, rpg_error *outcome, rpg_error *err)
{
    struct helper *helper = &session->helper;
    for (int wait = 0; !host_poll(helper->host, wait); wait = POLL_MILLISECONDS)
        TRY(check_patience(session, err));
    helper->is_busy = false;
    outcome->code = host_receive(helper->host, &helper->answer, outcome);
    return RPG_OK;
}

static rpg_status send_request(struct helper *helper, struct slice request, struct slice text,
                               rpg_error *err)
{
    rpg_error why = { 0 };
    buffer_free(&helper->request);
    buffer_free(&helper->text);
    buffer_add(&helper->request, request);
    if (text.data)
        buffer_add(&helper->text, text);
    TRY(buffer_status(&helper->request, err));
    TRY(buffer_status(&helper->text, err));
    TRY(explain(helper, host_send(helper->host, request, text, &why), &why, err));
    helper->is_busy = true;
    return RPG_OK;
}

/* A request that the caller gave up on goes on, and asking the same again takes it up. */
static rpg_status exchange(struct session *session, const char *request, struct slice text,
                           rpg_error *err)
{
    struct helper *helper = &session->helper;
    rpg_error outcome = { 0 };
    if (!request)
        return fail_memory(err);
    if (helper->is_busy && !(slice_equal(slice_of(request), buffer_slice(&helper->request)) &&
                             slice_equal(text, buffer_slice(&helper->text))))
        TRY(await(session, &outcome, err));
    if (!helper->is_busy) {
        TRY(check_patience(session, err));
        TRY(send_request(helper, slice_of(request), text, err));
    }
    TRY(await(session, &outcome, err));
    return explain(helper, outcome.code, &outcome, err);
}

const char *session_boot_error(struct json answer, struct arena *arena)
{
    struct json errors = list_under(answer, "errors");
    const char *file = json_text(json_get(json_first(errors), "file"), arena);
    const char *message = json_text(json_get(json_first(errors), "message"), arena);
    size_t count = json_count(errors);
    if (!file || !message)
        return NULL;
    return count > 1 ? arena_printf(arena, "%s: %s (and %zu more)", file, message, count - 1)
                     : arena_printf(arena, "%s: %s", file, message);
}

static rpg_status boot(struct session *session, rpg_error *err)
{
    struct helper *helper = &session->helper;
    struct arena *arena = game_arena(session->game);
    TRY(exchange(session, "{\"op\":\"boot\"}", (struct slice){ 0 }, err));
    if (!json_is(json_get(helper->answer.value, "engine"), JSON_STRING))
        return session_reject(session->game, err);
    helper->boot_error = session_boot_error(helper->answer.value, arena);
    helper->booted = true;
    return arena_status(arena, err);
}

/* A failure after booting costs only the save that met it: the others get a new helper. */
static rpg_status replace_failed(struct session *session, size_t asker, rpg_error *err)
{
    struct helper *helper = &session->helper;
    if (helper->booted && helper->failure.code != RPG_OK) {
        struct casualty *casualty = arena_alloc(game_arena(session->game), 1, sizeof *casualty);
        if (!casualty)
            return fail_memory(err);
        *casualty = (struct casualty){ session->asker, helper->failure, session->casualties };
        session->casualties = casualty;
        helper_stop(helper);
        session->load_count++;
    }
    for (const struct casualty *each = session->casualties; each; each = each->next)
        if (each->asker == asker)
            return refuse_failure(err, "failed", &each->failure);
    session->asker = asker;
    return RPG_OK;
}

/* The model is NULL for a question about the game itself. */
static rpg_status start(rpg_game *game, struct model *model, struct session **out, rpg_error *err)
{
    struct session *session = *out = session_of(game);
    if (!session)
        return fail_memory(err);
    struct helper *helper = &session->helper;
    if (model && model->live.number == 0)
        model->live.number = ++session->model_count;
    TRY(replace_failed(session, model ? model->live.number : 0, err));
    rpg_error why = helper->failure;
    TRY(explain(helper, why.code, &why, err));
    if (!helper->host) {
        TRY(check_patience(session, err));
        TRY(explain(helper, host_start(game_source(game), &helper->host, &why), &why, err));
    }
    return helper->booted ? RPG_OK : boot(session, err);
}

static rpg_status ask(struct session *session, const char *request, struct arena *arena,
                      struct json *answer, rpg_error *err)
{
    TRY(exchange(session, request, (struct slice){ 0 }, err));
    const struct host_answer *got = &session->helper.answer;
    *answer = (struct json){
        arena_text(arena, buffer_slice(&got->text)),
        arena_copy(arena, got->value.span, json_extent(got->value), sizeof *got->value.span),
    };
    return arena_status(arena, err);
}

static void let_go(struct session *session)
{
    buffer_free(&session->helper.save);
    session->load_count++;
}

rpg_status session_ask_game(rpg_game *game, const char *request, struct arena *arena,
                            struct json *answer, rpg_error *err)
{
    struct session *session;
    TRY(start(game, NULL, &session, err));
    let_go(session);
    return ask(session, request, arena, answer, err);
}

const char *session_load_request(const rpg_save *save, struct arena *arena)
{
    int slot;
    if (!save->path || !slot_of_path(save->path, &slot))
        slot = 1;
    return arena_printf(arena, "{\"op\":\"load\",\"slot\":%d}", slot);
}

/* Takes the text if the helper now holds it. */
static rpg_status load_text(struct session *session, struct model *model, struct buffer *text,
                            rpg_error *err)
{
    struct helper *helper = &session->helper;
    TRY(buffer_status(text, err));
    if (slice_equal(buffer_slice(text), buffer_slice(&helper->save)) &&
        (model->editing || !helper->is_edited))
        return RPG_OK;
    let_go(session);
    TRY(exchange(session, session_load_request(model->save, &model->arena), buffer_slice(text),
                 err));
    if (!json_exists(json_get(helper->answer.value, "loadError")))
        return session_reject(session->game, err);
    arena_free(&helper->arena);
    helper->arena = (struct arena){ 0 };
    helper->load_error = json_text(json_get(helper->answer.value, "loadError"), &helper->arena);
    helper->map_error = json_text(json_get(helper->answer.value, "mapError"), &helper->arena);
    TRY(arena_status(&helper->arena, err));
    helper->save = *text;
    helper->is_edited = false;
    *text = (struct buffer){ 0 };
    return RPG_OK;
}

static const char *copy_of(struct model *model, const char *text)
{
    return text ? arena_text(&model->arena, slice_of(text)) : NULL;
}

static rpg_status hold(struct model *model, struct session **out, rpg_error *err)
{
    struct live_state *live = &model->live;
    TRY(start(model->save->game, model, out, err));
    struct session *session = *out;
    if (model->save->why_partial)
        return refuse_as(err, RPG_REFUSAL_NEEDS_STOCK_RULES, "%s", model->save->why_partial);
    if (!live->load_error && (live->load == 0 || live->load != session->load_count)) {
        if (live->changed)
            return refuse(err, "the game's scripts were asked about another save in mid-edit");
        struct buffer text = { 0 };
        node_print(model->ex->tree.root, &text);
        rpg_status status = load_text(session, model, &text, err);
        buffer_free(&text);
        TRY(status);
        live->load = session->load_count;
        live->boot_error = session->helper.boot_error;
        live->load_error = copy_of(model, session->helper.load_error);
        live->map_error = copy_of(model, session->helper.map_error);
        TRY(arena_status(&model->arena, err));
    }
    return live->load_error ? refuse_for(err, "cannot load this save", live->load_error) : RPG_OK;
}

rpg_status session_load(struct model *model, rpg_error *err)
{
    struct session *session;
    return hold(model, &session, err);
}

rpg_status session_ask(struct model *model, const char *request, struct json *answer,
                       rpg_error *err)
{
    struct session *session;
    TRY(hold(model, &session, err));
    return ask(session, request, &model->arena, answer, err);
}

rpg_status session_change(struct model *model, const char *request, struct json *answer,
                          rpg_error *err)
{
    struct session *session;
    TRY(hold(model, &session, err));
    let_go(session);
    model->live.load = session->load_count;
    model->live.changed = true;
    model->action_count++;
    return ask(session, request, &model->arena, answer, err);
}

rpg_status session_keep(struct model *model, rpg_error *err)
{
    struct session *session;
    TRY(hold(model, &session, err));
    let_go(session);
    node_print(model->ex->tree.root, &session->helper.save);
    session->helper.is_edited = true;
    model->live.changed = false;
    return buffer_status(&session->helper.save, err);
}
