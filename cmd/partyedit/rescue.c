/* Keeping unsaved edits when there is no longer a user to ask, and telling the next one. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"
#include "common/saves.h"
#include "widgets/terminal.h"

enum { MOST_SOUGHT = 50 };

static char *script_path(const struct app *app, int number)
{
    return text_format("%s.unsaved-%d", app->path, number);
}

/* For a shell, within a comment that a line end would break out of. */
static void put_argument(FILE *file, const char *before, const char *text)
{
    const struct quoting *quoting = &terminal_quoting;
    fprintf(file, " %s%c", before, quoting->mark);
    for (; *text; text++) {
        if (*text == quoting->mark)
            fputs(quoting->escaped_mark, file);
        else
            fputc((unsigned char)*text < ' ' ? '?' : *text, file);
    }
    fputc(quoting->mark, file);
}

static void put_script(FILE *file, const struct app *app, const char *path, const rpg_doc *unsaved)
{
    fputs("# Edits that partyedit had not saved when it was ended.\n"
          "# To apply them, run this once in this folder, and then delete this file:\n"
          "#   saveedit",
          file);
    if (rpg_doc_flag(unsaved, "force"))
        fputs(" --force", file);
    if (app->settings.opening.has_slot)
        fprintf(file, " --slot %d", app->settings.opening.slot);
    if (app->settings.rules)
        fprintf(file, " --rules %s", app->settings.rules);
    if (app->settings.data) {
        char *data = real_path_of(app->settings.data);
        put_argument(file, "--data ", data ? data : app->settings.data);
        free(data);
    }
    put_argument(file, "-f ./", file_name(path));
    put_argument(file, "./", file_name(app->path));
    fprintf(file, "\n%s", rpg_doc_text(unsaved, "script"));
}

static bool keep_script(const struct app *app, const rpg_doc *unsaved)
{
    char *path = NULL;
    FILE *file;
    int number = 0;
    do {
        free(path);
        path = script_path(app, ++number);
        file = file_create(path);
    } while (!file && errno == EEXIST);
    bool kept = file != NULL;
    if (file) {
        put_script(file, app, path, unsaved);
        kept = fflush(file) == 0 && !ferror(file) && file_sync(file);
        kept &= fclose(file) == 0;
    }
    if (kept) {
        cli_warn("%s: not saved; your edits are in %s", app->path, path);
    } else {
        cli_warn("%s: %s", path, strerror(errno));
        if (file)
            file_remove(path);
    }
    free(path);
    return kept;
}

static void keep_copy(const struct app *app)
{
    char *path = NULL;
    for (int number = 1; !path || file_exists(path); number++) {
        free(path);
        path = script_path(app, number);
    }
    rpg_error err;
    if (rpg_save_write(app->save, &(rpg_write_options){ .path = path }, &err) == RPG_OK)
        cli_warn("%s: not saved; a copy with your changes is in %s", app->path, path);
    else
        cli_warn("%s: your changes could not be kept: %s", path, err.message);
    free(path);
}

void app_rescue(struct app *app)
{
    if (!app_modified(app) || app->copied)
        return;
    rpg_doc *unsaved;
    bool exact =
        rpg_report_unsaved(app->save, &unsaved, NULL) == RPG_OK && rpg_doc_flag(unsaved, "exact");
    if (!exact || !keep_script(app, unsaved))
        keep_copy(app);
    rpg_doc_free(unsaved);
}

void app_mention_rescue(struct app *app)
{
    int found = 0;
    for (int number = 1; number <= MOST_SOUGHT; number++) {
        char *path = script_path(app, number);
        if (file_exists(path) && found++ == 0)
            app_say(app, INK_ACCENT, "Edits from an interrupted run: see %s", file_name(path));
        free(path);
    }
    if (found > 1)
        text_append(app->status, sizeof app->status, " and %d more", found - 1);
}
