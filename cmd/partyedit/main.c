#include "app.h"
#include "common/saves.h"
#include "widgets/terminal.h"

/* A file that holds several saves is listed as a folder is, unless --slot chose one. */
static rpg_status open_file(struct app *app, const char *path, rpg_error *err)
{
    rpg_status status = app_open_save(app, path, err);
    if (status != RPG_ERR_USAGE || app->settings.opening.has_slot)
        return status;
    app->folder = path;
    return RPG_OK;
}

static rpg_status open_target(struct app *app, const char *path, rpg_error *err)
{
    rpg_status status = app_open_game(app, path, err);
    if (status != RPG_OK)
        return status;
    if (!is_folder(path))
        return open_file(app, path, err);

    rpg_doc *slots = NULL;
    status = rpg_save_list(path, &slots, err);
    if (status == RPG_OK && !rpg_doc_first(slots)) {
        status = RPG_ERR_NOT_FOUND;
        *err = (rpg_error){ status, .message = "no saves here; name a save or its folder" };
        snprintf(err->where, sizeof err->where, "%s", path);
    }
    rpg_doc_free(slots);
    app->folder = path;
    return status;
}

static enum exit_status run(struct app *app)
{
    if (!terminal_start())
        return EXIT_TROUBLE;
    canvas_start();
    app_run(app);
    terminal_hold_at_exit(false);
    if (!terminal_stop())
        return EXIT_CLEAN;
    wait_begin(&app->wait, WAIT_NOT_AT_ALL);
    app_rescue(app);
    app_free(app); /* This ends the game's scripts. */
    terminal_pass_on_ending();
    return EXIT_TROUBLE;
}

int main(int argc, char **argv)
{
    struct app app = { 0 };
    const struct cli_option options[] = {
        { "data", 0, "GAME", "the game's database, if it is not near the save",
          .value = &app.settings.data },
        OPTION_RULES(app.settings.rules),
        OPTION_SLOT(app.settings.opening),
        { "force", 0, NULL, "lift caps, locks and wearability", .flag = &app.settings.force },
        { "no-backup", 0, NULL, "keep no copy of what saving replaces",
          .flag = &app.settings.no_backup },
        { 0 },
    };
    const struct cli_spec spec = {
        .name = "partyedit",
        .operands = "[SAVE | FOLDER]",
        .summary = "Edit a save on a full screen. ? shows the keys.",
        .options = options,
        .examples = "partyedit save/file1.rmmzsave\n"
                    "partyedit --data game.zip file3.rpgsave\n"
                    "partyedit www/save/",
    };
    terminal_hold_at_exit(true);
    struct cli_operands operands = file_operands(cli_parse(&spec, argc, argv));
    if (operands.count > 1)
        cli_misuse("name one save or folder");
    if (!terminal_is_there()) {
        cli_warn("this needs a terminal; in a script or a pipe, use saveedit");
        return EXIT_TROUBLE;
    }

    app_start(&app);
    rpg_error err;
    rpg_status status = open_target(&app, operands.count > 0 ? operands.items[0] : ".", &err);
    enum exit_status result = status == RPG_OK ? run(&app) : cli_report(status, &err);
    app_free(&app);
    return cli_finish(result);
}
