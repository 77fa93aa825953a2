#include <rpgkit/edit.h>
#include <rpgkit/report.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/editing.h"
#include "common/print.h"
#include "common/saves.h"

static struct opener opener;
static rpg_write_options writing;
static struct cli_list scripts;
static const char *new_game;
static int to_slot = -1;
static bool dry_run;
static bool force;
static struct backup_request request;

static void print_verbs(void)
{
    rpg_doc *verbs;
    if (rpg_edit_verbs(NULL, &verbs, NULL) != RPG_OK)
        cli_need(NULL);
    const char *heading = "";
    RPG_DOC_EACH (verb, verbs) {
        const char *family = rpg_doc_text(verb, "family");
        if (strcmp(family, heading) != 0)
            print("\nEdits for %s (AMOUNT is N, +N, -N or max; more in %s):\n", family,
                  MANUAL_PAGE("rpgkit-edits", 5));
        heading = family;
        print_verb(verb);
    }
    rpg_doc_free(verbs);
}

static const struct cli_spec spec = {
    .name = "saveedit",
    .operands = "SAVE... [EDIT...]",
    .summary = "Change saves by the game's rules. All edits apply, or none does.\n"
               "A folder stands for its slots.",
    .options =
        (const struct cli_option[]){
            { "dry-run", 'n', NULL, "print the changes and write nothing", .flag = &dry_run },
            { "output", 'o', "FILE", "write there, and leave SAVE alone", .value = &writing.path },
            { "file", 'f', "SCRIPT", "read edits from a file, one a line", .list = &scripts },
            { "to-slot", 0, "N", "write to that slot, and list it in the global file",
              .number = &to_slot },
            { "new-game", 0, "GAME",
              "start from a new game, in place of SAVE; needs -o or --to-slot",
              .value = &new_game },
            { "force", 0, NULL, "lift caps, locks and wearability", .flag = &force },
            OPTION_DATA(opener),
            OPTION_RULES(opener.rules),
            OPTION_SLOT(opener.options),
            OPTION_LIMIT(opener),
            { "no-backup", 0, NULL, "do not back up what is replaced", .flag = &writing.no_backup },
            OPTIONS_BACKUPS(request),
            { 0 },
        },
    .examples = "saveedit file1.rpgsave 'gold +500' 'item Potion 50' 'leader Bram'\n"
                "saveedit file1.rpgsave weapon \"Hero's Sword\" 1\n"
                "saveedit -n file1.rpgsave 'equip Bram \"Long Sword\"'\n"
                "saveedit --to-slot 5 file1.rpgsave\n"
                "saveedit --new-game game/ --to-slot 9 'level Ada 20'\n"
                "saveedit -f cheats.txt save/\n"
                "saveedit --undo file1.rpgsave",
    .more_help = print_verbs,
    .negative_numbers = true,
};

static enum exit_status use_backups(const char *path)
{
    rpg_error err;
    if (request.list) {
        rpg_doc *backups;
        rpg_status status = rpg_save_backups(path, &backups, &err);
        print_backups(backups);
        rpg_doc_free(backups);
        return cli_report(status, &err);
    }
    rpg_status status =
        rpg_save_use_backups(path, backup_action(&request), (size_t)request.number, &err);
    return backup_report(&request, path, status, &err);
}

/* The editing of one save. */
struct job {
    const char *path;
    bool writes;
    bool prints;
    bool is_one_of_many;
    bool changed;
    rpg_save *save;
    rpg_doc *report;
    char *slot_path;
    bool slot_was_taken;
};

static void print_changes(const struct job *job)
{
    const char *indent = job->is_one_of_many ? "  " : "";
    const rpg_doc *changes = rpg_doc_get(job->report, "changes");
    if (job->is_one_of_many)
        print_styled(STYLE_BOLD, "%s\n", job->path);
    RPG_DOC_EACH (change, changes)
        print("%s%s\n", indent, rpg_doc_text(change, "text"));
    if (job->changed && !rpg_doc_first(changes))
        print("%sraw values changed\n", indent);
    if (job->slot_path)
        print("%s slot %d, %s%s\n", job->writes ? "wrote" : "would write", to_slot, job->slot_path,
              job->slot_was_taken ? ", over the save that was there" : "");
    else if (new_game)
        print("%s %s\n", job->writes ? "wrote" : "would write", writing.path);
    else if (!job->changed)
        print("%snothing to change\n", indent);
    opener_show_notes(&opener, job->report);
}

static rpg_status finish_job(struct job *job, rpg_error *err)
{
    rpg_write_options options = writing;
    if (to_slot >= 0) {
        rpg_status status = rpg_save_slot_path(job->save, to_slot, force, &job->slot_path, err);
        if (status != RPG_OK)
            return status;
        job->slot_was_taken = file_exists(job->slot_path);
        options.path = job->slot_path;
        options.as_slot = true;
    }
    job->changed = rpg_edit_pending(job->save);
    rpg_status status = job->prints ? rpg_report_changes(job->save, &job->report, err) : RPG_OK;
    /* A global or plugin file has no party to describe. */
    if (status != RPG_OK && status != RPG_ERR_FORMAT)
        return status;
    return job->writes ? rpg_save_write(job->save, &options, err) : RPG_OK;
}

static enum exit_status edit_save(struct job job, const char *script)
{
    rpg_error err;
    opener.options.lock = job.writes && !writing.path;
    rpg_status status = new_game ? opener_start(&opener, job.path, false, &job.save, &err)
                                 : opener_open(&opener, job.path, &job.save, &err);
    if (status == RPG_OK)
        status = rpg_edit(job.save, script, force ? RPG_EDIT_FORCE : 0, &err);
    bool edit_was_refused = status == RPG_ERR_REFUSED;
    if (status == RPG_OK)
        status = finish_job(&job, &err);
    if (status == RPG_OK && job.prints)
        print_changes(&job);
    free(job.slot_path);
    rpg_doc_free(job.report);
    rpg_save_free(job.save);
    if (!edit_was_refused)
        return cli_report(status, &err);
    cli_warn("%s: %s: %s%s", job.path, err.where, err.message, way_out(&err));
    return EXIT_FINDINGS;
}

struct batch {
    struct batch_file {
        char *path;
        char *real_path; /* NULL if there is no such file. */
    } * files;
    size_t count;
    size_t capacity;
    void *real_paths; /* A tree for tsearch. */
};

static int compare_paths(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* A save that is named twice must not gain 500 gold twice. */
static enum exit_status add_to_batch(const char *path, void *context)
{
    struct batch *batch = context;
    if (strcmp(path, "-") == 0)
        cli_misuse("standard input cannot be one of several saves");
    char *real_path = real_path_of(path);
    if (real_path && tfind(real_path, &batch->real_paths, compare_paths)) {
        free(real_path);
        return EXIT_CLEAN;
    }
    if (real_path)
        cli_need(tsearch(real_path, &batch->real_paths, compare_paths));
    if (batch->count == batch->capacity) {
        batch->capacity = batch->capacity * 2 + 1;
        batch->files = cli_need(realloc(batch->files, batch->capacity * sizeof *batch->files));
    }
    batch->files[batch->count++] = (struct batch_file){ cli_need(strdup(path)), real_path };
    return EXIT_CLEAN;
}

/* Stops at the first failure, and names the saves that it did not reach. */
static enum exit_status write_batch(const struct batch *batch, const char *script)
{
    struct job job = { .writes = true, .prints = true, .is_one_of_many = true };
    enum exit_status status = EXIT_CLEAN;
    for (size_t i = 0; i < batch->count; i++) {
        job.path = batch->files[i].path;
        if (status == EXIT_CLEAN)
            status = edit_save(job, script);
        if (status != EXIT_CLEAN)
            cli_warn("%s: not written", job.path);
    }
    return status;
}

/* Tries the script on every save before it writes any. Each is read again under its folder's lock,
 * so only one is in memory at a time. */
static enum exit_status edit_many(struct cli_operands saves, const char *script)
{
    struct batch batch = { 0 };
    enum exit_status status = EXIT_CLEAN;
    for (size_t i = 0; i < saves.count; i++)
        status = worse(status, for_each_save(saves.items[i], add_to_batch, &batch));
    for (size_t i = 0; i < batch.count; i++) {
        struct job trial = { .path = batch.files[i].path,
                             .prints = dry_run,
                             .is_one_of_many = true };
        status = worse(status, edit_save(trial, script));
    }
    if (!dry_run && status == EXIT_CLEAN)
        status = write_batch(&batch, script);
    else if (!dry_run)
        cli_warn("no save was written");
    for (size_t i = 0; i < batch.count; i++) {
        if (batch.files[i].real_path)
            tdelete(batch.files[i].real_path, &batch.real_paths, compare_paths);
        free(batch.files[i].path);
        free(batch.files[i].real_path);
    }
    free(batch.files);
    return status;
}

/* Spelling alone decides, so a command line means the same whatever files there are. */
static bool starts_the_edits(const char *operand)
{
    const char *word = operand + strspn(operand, " \t\r\n");
    size_t length = strcspn(word, " \t\r\n");
    if (word[0] == '#' || (!strpbrk(word, PATH_SEPARATORS ".") && strcmp(word, "-") != 0))
        return true;
    bool is_edit = false;
    rpg_doc *verbs;
    if (rpg_edit_verbs(NULL, &verbs, NULL) != RPG_OK)
        cli_need(NULL);
    RPG_DOC_EACH (verb, verbs) {
        const char *name = rpg_doc_text(verb, "verb");
        is_edit |= strlen(name) == length && strncasecmp(name, word, length) == 0;
    }
    rpg_doc_free(verbs);
    return is_edit;
}

static void check_usage(bool many, bool has_edits, const char *last_save)
{
    bool has_target = writing.path || to_slot >= 0;
    const char *option = backup_option(&request);
    if (option && many)
        cli_misuse("%s takes just one save", option);
    if (option && (has_edits || has_target || dry_run))
        cli_misuse("%s goes with no edit, -n, -o or --to-slot", option);
    if (option && opener.options.has_slot)
        cli_misuse("a backup holds the whole file, so %s takes no --slot", option);
    if (writing.path && strcmp(writing.path, "-") == 0)
        cli_misuse("-o takes a file, since the changes go to standard output");
    if (writing.path && to_slot >= 0)
        cli_misuse("give -o or --to-slot, not both");
    if (many && has_target)
        cli_misuse("-o and --to-slot take one save");
    if (!has_edits && !has_target && !option)
        cli_misuse("give an edit, such as 'gold +500'; '%s' was taken for a save", last_save);
}

static void check_new_game_usage(struct cli_operands edits)
{
    if (edits.count > 0 && !starts_the_edits(edits.items[0]))
        cli_misuse("--new-game takes the place of a save, so '%s' cannot be one", edits.items[0]);
    if (opener.data || opener.options.has_slot || backup_option(&request))
        cli_misuse("--new-game goes with no --data, --slot or option about backups");
    if (!writing.path && to_slot < 0)
        cli_misuse("--new-game needs -o FILE or --to-slot N");
}

static enum exit_status edit(struct cli_operands saves, struct cli_operands edits)
{
    const char *first = saves.items[0];
    bool many = !new_game && (saves.count > 1 || is_folder(first));
    check_usage(many, edits.count > 0 || scripts.count > 0, saves.items[saves.count - 1]);
    if (backup_option(&request))
        return use_backups(first);

    /* So that it is read under the lock, as for any write in place. */
    if (!new_game && writing.path && is_same_file(first, writing.path))
        writing.path = NULL;
    opener.options.any_contents = true;
    char *script = script_gather(&scripts, rpg_edit_join(edits.items, edits.count));
    struct job only = { .path = first, .writes = !dry_run, .prints = true };
    enum exit_status status = many ? edit_many(saves, script) : edit_save(only, script);
    free(script);
    opener_close(&opener);
    return status;
}

int main(int argc, char **argv)
{
    struct cli_operands operands = cli_parse(&spec, argc, argv);
    if (new_game) {
        check_new_game_usage(operands);
        return cli_finish(edit((struct cli_operands){ &new_game, 1 }, operands));
    }
    if (operands.count == 0)
        cli_misuse("give a save");
    struct cli_operands saves = { operands.items, 1 };
    while (saves.count < operands.count && !starts_the_edits(operands.items[saves.count]))
        saves.count++;
    struct cli_operands edits = { operands.items + saves.count, operands.count - saves.count };
    return cli_finish(edit(file_operands(saves), edits));
}
