#include <rpgkit/merge.h>
#include <string.h>

#include "common/print.h"

enum { MOST_LISTED = 40 };

static const char *real_path;
static bool as_json;

static const struct cli_spec spec = {
    .name = "dbmerge",
    .operands = "BASE OURS THEIRS",
    .summary = "Merge three games or data files into OURS. Exits 1 on a conflict.",
    .options =
        (const struct cli_option[]){
            { "path", 'p', "NAME", "the file's real name; conflicts go beside it",
              .value = &real_path },
            { "json", 'j', NULL, "print JSON", .flag = &as_json },
            { 0 },
        },
    .examples = "dbmerge Original/ MyMod/ their-mod.zip\n"
                "dbmerge old/Items.json data/Items.json mod/Items.json\n"
                "git config merge.rpgkit.driver 'dbmerge %O %A %B --path %P'\n"
                "echo '**/data/*.json merge=rpgkit' >> .gitattributes",
};

static void print_conflicts(const rpg_doc *report)
{
    const char *file = rpg_doc_text(report, "file");
    size_t count = 0;
    RPG_DOC_EACH (conflict, rpg_doc_get(report, "conflicts"))
        if (count++ < MOST_LISTED)
            print("%s: %s\n", file, rpg_doc_text(conflict, "text"));
    if (count > MOST_LISTED)
        print("%s: and %zu more\n", file, count - MOST_LISTED);
    if (count > 0)
        print("%s: kept ours in %zu conflict%s; copy what you want of theirs from %s, then remove "
              "that file\n",
              file, count, plural(count), rpg_doc_text(report, "conflicts_file"));
}

static void print_games(const rpg_doc *report)
{
    RPG_DOC_EACH (move, rpg_doc_get(report, "moved"))
        print("%s\n", rpg_doc_text(move, "text"));
    if (rpg_doc_has(report, "moved/0"))
        print("saves made with theirs keep the old ids\n");
    RPG_DOC_EACH (move, rpg_doc_get(report, "unmoved"))
        print("%s\n", rpg_doc_text(move, "text"));
    RPG_DOC_EACH (file, rpg_doc_get(report, "files")) {
        if (rpg_doc_has(file, "conflicts_file"))
            print_conflicts(file);
        else
            print("%s: %s\n", rpg_doc_text(file, "file"), rpg_doc_text(file, "action"));
    }
}

static bool has_conflicts(const rpg_doc *report)
{
    if (!rpg_doc_has(report, "files"))
        return rpg_doc_has(report, "conflicts_file");
    RPG_DOC_EACH (file, rpg_doc_get(report, "files"))
        if (rpg_doc_has(file, "conflicts_file"))
            return true;
    return rpg_doc_has(report, "unmoved/0");
}

int main(int argc, char **argv)
{
    struct cli_operands operands = file_operands(cli_parse(&spec, argc, argv));
    if (operands.count != 3)
        cli_misuse("give three games or files: the base, ours and theirs");
    if (strcmp(operands.items[1], "-") == 0)
        cli_misuse("OURS takes the result, and cannot be standard input");

    rpg_doc *report = NULL;
    rpg_error err;
    const char *base = operands.items[0];
    const char *ours = operands.items[1];
    const char *theirs = operands.items[2];
    rpg_status status = real_path ? rpg_merge_files(base, ours, theirs, real_path, &report, &err)
                                  : rpg_merge(base, ours, theirs, &report, &err);
    cli_require(status, &err);
    if (as_json)
        print_json(report);
    else if (rpg_doc_has(report, "files"))
        print_games(report);
    else
        print_conflicts(report);
    bool conflicted = has_conflicts(report);
    rpg_doc_free(report);
    return cli_finish(conflicted ? EXIT_FINDINGS : EXIT_CLEAN);
}
