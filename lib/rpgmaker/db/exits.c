#include "rpgmaker/db/exits.h"

#include "rpgmaker/db/commands.h"

/* What one list does by itself. */
struct common_exits {
    bool is_read;
    size_t search; /* The last that came through here. */
    struct exits transfers;
    struct ids calls;
};

/* Game_Interpreter.command201 transfers, and command117 calls a common event. */
static void read_list(struct arena *arena, struct json list, struct common_exits *out)
{
    int skipped_below = INT_MAX;
    COMMAND_EACH (command, list) {
        if (command.indent > skipped_below)
            continue;
        skipped_below = command.code == CODE_SKIP ? command.indent : INT_MAX;
        if (command.code == CODE_CALL)
            ids_add(arena, &out->calls, json_int(command_parameter(&command, 0), 0));
        if (command.code != CODE_TRANSFER || !ARENA_ROOM(arena, &out->transfers))
            continue;
        struct exit exit = { .by_variable = json_int(command_parameter(&command, 0), 0) != 0 };
        if (!exit.by_variable) {
            exit.to = json_int(command_parameter(&command, 1), 0);
            exit.x = json_int(command_parameter(&command, 2), 0);
            exit.y = json_int(command_parameter(&command, 3), 0);
        }
        out->transfers.items[out->transfers.count++] = exit;
    }
    out->is_read = true;
}

/* NULL if there is no such event, or this search has been there. */
static const struct common_exits *enter_common(struct exit_finder *finder, int id)
{
    struct json event = game_entry(finder->game, RPG_COMMON_EVENTS, id);
    if (json_exists(event) && !finder->commons)
        finder->commons =
            arena_alloc(&finder->arena, (size_t)game_count(finder->game, RPG_COMMON_EVENTS),
                        sizeof *finder->commons);
    if (!json_exists(event) || !finder->commons || finder->commons[id].search == finder->search)
        return NULL;
    struct common_exits *common = &finder->commons[id];
    common->search = finder->search;
    if (!common->is_read)
        read_list(&finder->arena, json_get(event, "list"), common);
    return common;
}

/* Branches often end in the same transfer. Looking only a little way back keeps this linear. */
static bool is_repeat(const struct exits *found, size_t first, struct exit exit)
{
    enum { LOOK_BACK = 32 };
    for (size_t i = found->count; i > first && found->count - i < LOOK_BACK; i--) {
        const struct exit *other = &found->items[i - 1];
        if (other->by_variable == exit.by_variable && other->to == exit.to && other->x == exit.x &&
            other->y == exit.y)
            return true;
    }
    return false;
}

static void add_exits(struct exit_finder *finder, const struct exits *transfers, size_t first,
                      struct exit origin)
{
    for (size_t i = 0; i < transfers->count; i++) {
        struct exit exit = transfers->items[i];
        exit.from = origin.from;
        exit.event = origin.event;
        exit.page = origin.page;
        exit.common_event = origin.common_event;
        if (!is_repeat(&finder->found, first, exit) && ARENA_ROOM(&finder->arena, &finder->found))
            finder->found.items[finder->found.count++] = exit;
    }
}

void exits_of_list(struct exit_finder *finder, struct json list, struct exit origin)
{
    struct arena scratch = { 0 };
    struct common_exits own = { 0 };
    size_t first = finder->found.count;
    finder->search++;
    read_list(&scratch, list, &own);
    add_exits(finder, &own.transfers, first, origin);
    /* The calls of each common event join the end of the queue. */
    for (size_t i = 0; i < own.calls.count; i++) {
        origin.common_event = own.calls.items[i];
        const struct common_exits *common = enter_common(finder, origin.common_event);
        if (!common)
            continue;
        add_exits(finder, &common->transfers, first, origin);
        for (size_t k = 0; k < common->calls.count; k++)
            ids_add(&scratch, &own.calls, common->calls.items[k]);
    }
    finder->arena.failed |= scratch.failed;
    arena_free(&scratch);
}

void exits_of_pages(struct exit_finder *finder, struct json pages, struct exit origin)
{
    JSON_EACH (page, pages) {
        origin.page++;
        exits_of_list(finder, json_get(page, "list"), origin);
    }
}

void exits_of_map(struct exit_finder *finder, int id, struct json map)
{
    struct exit origin = { .from = id };
    JSON_EACH (event, json_get(map, "events")) {
        exits_of_pages(finder, json_get(event, "pages"), origin);
        origin.event++;
    }
}

bool exits_reached(const struct exit_finder *finder, int common_event)
{
    return finder->commons && finder->commons[common_event].search != 0;
}
