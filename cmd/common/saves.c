#include "saves.h"

#include <stdlib.h>
#include <string.h>

/* Takes the path, which may be NULL for no game. */
static rpg_status use_game(struct opener *opener, char *path, rpg_error *err)
{
    if (path && opener->game && is_same_file(path, opener->game_path)) {
        free(path);
        return RPG_OK;
    }
    rpg_game_free(opener->game);
    free(opener->game_path);
    opener->game = NULL;
    opener->game_path = path;
    return path ? open_with_rules(path, opener->rules, &opener->game, err) : RPG_OK;
}

static rpg_status find_game(struct opener *opener, const char *save_path, rpg_error *err)
{
    char *path = NULL;
    if (opener->data)
        path = cli_need(strdup(opener->data));
    else if (strcmp(save_path, "-") != 0 && rpg_game_locate(save_path, &path, err) == RPG_ERR_NOMEM)
        return RPG_ERR_NOMEM;
    return use_game(opener, path, err);
}

static void set_limits(const struct opener *opener, rpg_save *save)
{
    rpg_error err;
    for (size_t i = 0; i < opener->limits.count; i++)
        if (rpg_save_limit(save, opener->limits.items[i], &err) != RPG_OK)
            cli_misuse("%s", err.message);
}

rpg_status opener_open(struct opener *opener, const char *path, rpg_save **out, rpg_error *err)
{
    *out = NULL;
    rpg_status status = find_game(opener, path, err);
    opener->options.game = opener->game;
    if (status == RPG_OK)
        status = rpg_save_open(path, &opener->options, out, err);
    opener->lacks_game = status == RPG_OK && rpg_save_lacks_game(*out);
    if (status == RPG_OK)
        set_limits(opener, *out);
    return status;
}

rpg_status opener_start(struct opener *opener, const char *game, bool battle_test, rpg_save **out,
                        rpg_error *err)
{
    *out = NULL;
    rpg_status status = use_game(opener, cli_need(strdup(game)), err);
    if (status == RPG_OK)
        status = (battle_test ? rpg_save_battle_test : rpg_save_new_game)(opener->game, out, err);
    if (status == RPG_OK)
        set_limits(opener, *out);
    return status;
}

void opener_show_notes(struct opener *opener, const rpg_doc *report)
{
    RPG_DOC_EACH (note, rpg_doc_get(report, "notes")) {
        const char *text = rpg_doc_text(note, "");
        size_t i = 0;
        while (i < COUNT_OF(opener->notes) && opener->notes[i] &&
               strcmp(opener->notes[i], text) != 0)
            i++;
        if (i < COUNT_OF(opener->notes) && opener->notes[i])
            continue;
        cli_warn("note: %s%s", text, opener->lacks_game ? "; name the game with --data" : "");
        opener->lacks_game = false;
        if (i < COUNT_OF(opener->notes))
            opener->notes[i] = cli_need(strdup(text));
    }
    if (rules_failed(report) && !opener->offered_stock_rules)
        cli_warn("note: " STOCK_RULES_HINT);
    opener->offered_stock_rules |= rules_failed(report);
}

void opener_close(struct opener *opener)
{
    rpg_game_free(opener->game);
    free(opener->game_path);
    for (size_t i = 0; i < COUNT_OF(opener->notes); i++)
        free(opener->notes[i]);
}

bool is_same_file(const char *a, const char *b)
{
    char *real_a = real_path_of(a);
    char *real_b = real_path_of(b);
    bool same = real_a && real_b && strcmp(real_a, real_b) == 0;
    free(real_a);
    free(real_b);
    return same;
}

bool is_folder(const char *path)
{
    struct file_status status;
    return file_status(path, &status) && status.is_folder;
}

bool file_exists(const char *path)
{
    struct file_status status;
    return file_status(path, &status);
}

enum exit_status for_each_save(const char *path,
                               enum exit_status (*visit)(const char *path, void *context),
                               void *context)
{
    if (!is_folder(path))
        return visit(path, context);
    rpg_doc *slots;
    rpg_error err;
    enum exit_status status = cli_report(rpg_save_list(path, &slots, &err), &err);
    RPG_DOC_EACH (slot, slots)
        status = worse(status, visit(rpg_doc_text(slot, ""), context));
    rpg_doc_free(slots);
    return status;
}
