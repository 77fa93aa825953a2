#include <rpgkit/report.h>
#include <stdlib.h>

#include "common/print.h"
#include "common/saves.h"
#include "text.h"

static struct opener opener;
static bool as_json;
static bool with_flags;
static bool new_game;
static const char *pointer;

static const struct cli_spec spec = {
    .name = "saveinfo",
    .operands = "SAVE...",
    .summary =
        "Show a save as the game sees it. A folder stands for its slots; - is standard input.",
    .options =
        (const struct cli_option[]){
            { "json", 0, NULL, "print one JSON object a save", .flag = &as_json },
            { "flags", 0, NULL, "also list switches, variables and self switches",
              .flag = &with_flags },
            { "get", 0, "POINTER", "print one raw value as JSON", .value = &pointer },
            { "new-game", 0, NULL, "take games, and show their starting parties",
              .flag = &new_game },
            OPTION_DATA(opener),
            OPTION_LIMIT(opener),
            { 0 },
        },
    .examples = "saveinfo save/file1.rmmzsave\n"
                "saveinfo --json save/ | jq .gold\n"
                "saveinfo --get /party/_actors file1.rpgsave\n"
                "saveinfo --new-game data/",
};

static rpg_status show_value(rpg_save *save, rpg_error *err)
{
    char *json;
    rpg_status status = rpg_save_get(save, pointer, &json, err);
    if (status == RPG_OK)
        puts(json);
    free(json);
    return status;
}

static rpg_status show(rpg_save *save, rpg_error *err)
{
    static bool is_first = true;
    if (pointer)
        return show_value(save, err);
    rpg_doc *report;
    rpg_status status = rpg_report_save(save, with_flags ? RPG_REPORT_FLAGS : 0, &report, err);
    if (status != RPG_OK)
        return status;
    if (as_json) {
        print_json(report);
    } else {
        fputs(is_first ? "" : "\n", stdout);
        print_summary(report);
    }
    is_first = false;
    opener_tell(&opener, report);
    rpg_doc_free(report);
    return RPG_OK;
}

static enum exit_status show_save(const char *path, void *context)
{
    (void)context;
    rpg_save *save;
    rpg_error err;
    rpg_status status = opener_open(&opener, path, &save, &err);
    if (status == RPG_OK)
        status = show(save, &err);
    rpg_save_free(save);
    return cli_report(status, &err);
}

static enum exit_status show_start(const char *path)
{
    rpg_game *game;
    rpg_save *save = NULL;
    rpg_error err;
    rpg_status status = rpg_game_open(path, &game, &err);
    if (status == RPG_OK)
        status = rpg_save_new_game(game, &save, &err);
    if (status == RPG_OK)
        status = show(save, &err);
    rpg_save_free(save);
    rpg_game_free(game);
    return cli_report(status, &err);
}

int main(int argc, char **argv)
{
    struct cli_operands operands = cli_parse(&spec, argc, argv);
    if (operands.count == 0)
        cli_misuse(new_game ? "give a game" : "give a save, or a folder of saves");
    opener.options.any_contents = pointer != NULL;
    enum exit_status status = EXIT_CLEAN;
    for (size_t i = 0; i < operands.count; i++) {
        const char *path = operands.items[i];
        status = worse(status, new_game ? show_start(path) : for_each_save(path, show_save, NULL));
    }
    opener_close(&opener);
    return cli_finish(status);
}
