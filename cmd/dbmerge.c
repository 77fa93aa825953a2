#include <rpgkit/merge.h>
#include <string.h>

#include "common/print.h"

enum { MOST_LISTED = 40 };

static const char *real_path;
static bool as_json;

static const struct cli_spec spec = {
    .name = "dbmerge",
    .operands = "BASE OURS THEIRS",
    .summary = "Merge three versions of a data file into OURS. Exits 1 on a conflict.",
    .options =
        (const struct cli_option[]){
            { "path", 'p', "NAME", "the file's real name; conflicts go beside it",
              .value = &real_path },
            { "json", 'j', NULL, "print JSON", .flag = &as_json },
            { 0 },
        },
    .examples = "dbmerge old/Items.json data/Items.json mod/Items.json\n"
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

int main(int argc, char **argv)
{
    struct cli_operands operands = cli_parse(&spec, argc, argv);
    if (operands.count != 3)
        cli_misuse("give three files: the base, ours and theirs");
    if (strcmp(operands.items[1], "-") == 0)
        cli_misuse("OURS takes the result, and cannot be standard input");

    rpg_doc *report = NULL;
    rpg_error err;
    rpg_status status = rpg_merge_files(operands.items[0], operands.items[1], operands.items[2],
                                        real_path, &report, &err);
    cli_require(status, &err);
    if (as_json)
        print_json(report);
    else
        print_conflicts(report);
    bool conflicted = rpg_doc_has(report, "conflicts_file");
    rpg_doc_free(report);
    return cli_finish(conflicted ? EXIT_FINDINGS : EXIT_CLEAN);
}
