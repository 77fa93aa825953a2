#include <rpgkit/save.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/saves.h"

static rpg_convert_options options;

static const struct cli_spec spec = {
    .name = "saveconv",
    .operands = "--to FORMAT SAVE",
    .summary = "Convert a save, a global file or a config file, byte for byte.",
    .options =
        (const struct cli_option[]){
            { "to", 't', "FORMAT",
              "json, mv, mz, vxace, vx, xp, or bugfables-pc, -switch, -store or -text",
              .value = &options.format },
            { "output", 'o', "FILE", "write there, not to standard output",
              .value = &options.path },
            OPTION_SLOT(options),
            { "pretty", 0, NULL, "indent the JSON", .flag = &options.pretty },
            { "no-backup", 0, NULL, "do not back up what -o replaces", .flag = &options.no_backup },
            { 0 },
        },
    .examples = "saveconv --to json --pretty file1.rpgsave -o save1.json\n"
                "saveconv --to mv save1.json -o file1.rpgsave\n"
                "saveconv --to json global.rmmzsave | jq .",
};

int main(int argc, char **argv)
{
    struct cli_operands operands = file_operands(cli_parse(&spec, argc, argv));
    if (!options.format)
        cli_misuse("say which format you want, as in --to json");
    if (operands.count != 1)
        cli_misuse("give one file to convert");
    if (options.path && strcmp(options.path, "-") == 0)
        options.path = NULL;
    if (!options.path && strcmp(options.format, "json") != 0 && !strstr(options.format, "text") &&
        is_terminal(stdout))
        cli_misuse("this format is not for a terminal; use -o FILE");

    char *bytes;
    size_t size;
    rpg_error err;
    rpg_status status = rpg_save_convert(operands.items[0], &options, &bytes, &size, &err);
    if (status == RPG_OK && !options.path)
        stream_write(stdout, bytes, size);
    free(bytes);
    return cli_finish(cli_report(status, &err));
}
