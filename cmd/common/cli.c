#include "cli.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "heap.h"
#include "platform.h"
#include "print.h"
#include "progress.h"

enum { MOST_OPTIONS = 40, FIRST_LONG = 256, HELP_COLUMN = 26, OPERAND = 1 };

static const char *command = "rpgkit";
static struct cli_option used[MOST_OPTIONS]; /* The options given, by their index. */

void *cli_need(void *memory)
{
    if (memory)
        return memory;
    fprintf(stderr, "%s: out of memory\n", command);
    exit(EXIT_TROUBLE);
}

VPRINTF_LIKE(1) static void complain(const char *format, va_list arguments)
{
    progress_clear();
    fflush(stdout);
    fprintf(stderr, "%s: ", command);
    print_safely_to(stderr, format, arguments);
    fputc('\n', stderr);
}

void cli_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
}

static _Noreturn void point_to_help(void)
{
    fprintf(stderr, "Try '%s --help'.\n", command);
    exit(EXIT_TROUBLE);
}

void cli_misuse(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    point_to_help();
}

static bool is_in_scope(const char *scope, const char *subcommand)
{
    while (*scope) {
        size_t length = strcspn(scope, ", ");
        if (length == strlen(subcommand) && strncmp(scope, subcommand, length) == 0)
            return true;
        scope += length + strspn(scope + length, ", ");
    }
    return false;
}

void cli_check_scope(const char *subcommand)
{
    for (size_t i = 0; i < COUNT_OF(used); i++)
        if (used[i].scope && !is_in_scope(used[i].scope, subcommand))
            cli_misuse("--%s goes with %s, not with %s", used[i].name, used[i].scope, subcommand);
}

const char *way_out(const rpg_error *err)
{
#define CAP(name) "; if the game allows it, use --limit " name "=N or --force"
    static const char *const hints[] = {
        [RPG_REFUSAL_NONE] = "",
        [RPG_REFUSAL_NEEDS_FORCE] = "; --force does it anyway",
        [RPG_REFUSAL_NEEDS_GAME] = "; name the game with --data",
        [RPG_REFUSAL_NEEDS_SLOT] = "; choose one with --slot",
        [RPG_REFUSAL_GOLD_CAP] = CAP("gold"),
        [RPG_REFUSAL_ITEM_CAP] = CAP("items"),
        [RPG_REFUSAL_WEAPON_CAP] = CAP("weapons"),
        [RPG_REFUSAL_ARMOR_CAP] = CAP("armors"),
        [RPG_REFUSAL_LEVEL_CAP] = CAP("level"),
        [RPG_REFUSAL_TP_CAP] = CAP("tp"),
        [RPG_REFUSAL_NEEDS_STOCK_RULES] = ("; " STOCK_RULES_HINT),
    };
    return (size_t)err->refusal < COUNT_OF(hints) ? hints[err->refusal] : "";
}

enum exit_status cli_report(rpg_status status, const rpg_error *err)
{
    if (status == RPG_OK)
        return EXIT_CLEAN;
    cli_warn("%s%s%s%s", err->where, err->where[0] ? ": " : "", err->message, way_out(err));
    return status == RPG_ERR_REFUSED ? EXIT_FINDINGS : EXIT_TROUBLE;
}

void cli_require(rpg_status status, const rpg_error *err)
{
    if (cli_report(status, err) != EXIT_CLEAN)
        exit(EXIT_TROUBLE);
}

int cli_finish(enum exit_status status)
{
    if (platform_finish())
        return (int)status;
    cli_warn("cannot write the output: %s", strerror(errno));
    return EXIT_TROUBLE;
}

static _Noreturn void fail_to_read(const char *path)
{
    cli_warn("%s: cannot read: %s", path, strerror(errno));
    exit(EXIT_TROUBLE);
}

char *cli_read_text(const char *path)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : file_open(path);
    if (!file)
        fail_to_read(path);
    char *text = NULL;
    size_t size = 0;
    for (size_t capacity = BUFSIZ; !text || !feof(file); capacity *= 2) {
        text = cli_need(realloc(text, capacity + 1));
        size += fread(text + size, 1, capacity - size, file);
        if (ferror(file))
            fail_to_read(path);
        if (memchr(text, '\0', size)) {
            cli_warn("%s: not UTF-8 text; if it is UTF-16, save it again as UTF-8", path);
            exit(EXIT_TROUBLE);
        }
    }
    if (file != stdin)
        fclose(file);
    text[size] = '\0';
    return text;
}

static void print_option(const struct cli_option *option)
{
    int width = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
    width += printf("--%s", option->name);
    if (option->argument)
        width += printf(" %s", option->argument);
    printf("%*s ", width < HELP_COLUMN ? HELP_COLUMN - width : 1, "");
    if (option->scope)
        printf("%s: ", option->scope);
    puts(option->help);
}

static _Noreturn void print_help(const struct cli_spec *spec, const struct cli_option *options)
{
    printf("Usage: %s [OPTION...] %s\n%s\n\nOptions:\n", spec->name, spec->operands, spec->summary);
    for (; options->name; options++)
        print_option(options);
    if (spec->more_help)
        spec->more_help();
    printf("\nExamples:\n");
    print_indented(2, spec->examples);
    printf("\nThe manual has more: " MANUAL_PAGE("%s", 1) "\n", spec->name);
    exit(cli_finish(EXIT_CLEAN));
}

static void check_choice(const struct cli_option *option, const char *argument)
{
    struct label all = { "" };
    for (const char *const *choice = option->choices; *choice; choice++) {
        if (strcmp(*choice, argument) == 0)
            return;
        text_append(all.text, sizeof all.text, "%s%s", all.text[0] ? " or " : "", *choice);
    }
    cli_misuse("--%s takes %s, not '%s'", option->name, all.text, argument);
}

static void store(const struct cli_option *option, const char *argument)
{
    if (option->choices)
        check_choice(option, argument);
    if (option->given)
        *option->given = true;
    if (option->flag) {
        *option->flag = true;
    } else if (option->value) {
        *option->value = argument;
    } else if (option->list) {
        if (option->list->count == COUNT_OF(option->list->items))
            cli_misuse("--%s is given too many times", option->name);
        option->list->items[option->list->count++] = argument;
    } else {
        char *end;
        long long number = strtoll(argument, &end, 10);
        if (end == argument || *end != '\0' || number < 0 || number > INT_MAX)
            cli_misuse("--%s takes a whole number, not '%s'", option->name, argument);
        *option->number = (int)number;
    }
}

/* A command's options, as getopt_long wants them. */
struct grammar {
    struct cli_option options[MOST_OPTIONS + 1];
    struct option long_options[MOST_OPTIONS + 1];
    char letters[2 * MOST_OPTIONS + 2];
    size_t count;
};

static void add_option(struct grammar *grammar, struct cli_option option)
{
    int code = option.letter ? option.letter : FIRST_LONG + (int)grammar->count;
    int takes = option.flag ? no_argument : required_argument;
    grammar->long_options[grammar->count] = (struct option){ option.name, takes, NULL, code };
    grammar->options[grammar->count++] = option;
    char *end = strchr(grammar->letters, '\0');
    end[0] = option.letter;
    end[1] = option.letter && !option.flag ? ':' : '\0';
}

static void take_option(const struct grammar *grammar, int code)
{
    for (size_t i = 0; i < grammar->count; i++) {
        if (grammar->long_options[i].val == code) {
            if (used[i].value || used[i].number)
                cli_misuse("--%s can be given only once", used[i].name);
            used[i] = grammar->options[i];
            store(&grammar->options[i], optarg);
            return;
        }
    }
    point_to_help();
}

struct cli_operands cli_parse(const struct cli_spec *spec, int argc, char **argv)
{
    command = spec->name;
    struct arguments arguments = platform_start(command, (struct arguments){ argc, argv });
    argc = arguments.count;
    argv = arguments.items;
    heap_prepare();

    bool help = false;
    bool version = false;
    struct grammar grammar = { .letters = "-" };
    for (const struct cli_option *option = spec->options; option->name; option++)
        add_option(&grammar, *option);
    add_option(&grammar, (struct cli_option){
                             .name = "help", .letter = 'h', .help = "show this", .flag = &help });
    add_option(&grammar, (struct cli_option){
                             .name = "version", .help = "show the version", .flag = &version });

    /* Operands are gathered at the front of argv, which getopt_long has already passed. */
    int end = 1;
    while (optind < argc) {
        const char *next = argv[optind];
        if (spec->negative_numbers && next[0] == '-' &&
            (isdigit((unsigned char)next[1]) || next[1] == '=')) {
            argv[end++] = argv[optind++];
            continue;
        }
        int code = getopt_long(argc, argv, grammar.letters, grammar.long_options, NULL);
        if (code == -1)
            break;
        if (code == OPERAND)
            argv[end++] = optarg;
        else
            take_option(&grammar, code);
    }
    while (optind < argc)
        argv[end++] = argv[optind++];

    if (help)
        print_help(spec, grammar.options);
    if (version) {
        printf("%s (rpgkit) %s\n", spec->name, PACKAGE_VERSION);
        exit(cli_finish(EXIT_CLEAN));
    }
    return (struct cli_operands){ (const char *const *)argv + 1, (size_t)end - 1 };
}
