/* What the commands share: options, messages and exit statuses. */
#pragma once

#include <rpgkit/game.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* To MinGW, plain "printf" means Microsoft's, which has no %zu. */
#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_FORMAT __MINGW_PRINTF_FORMAT
#else
#define PRINTF_FORMAT printf
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at) __attribute__((format(PRINTF_FORMAT, format_at, (format_at) + 1)))
#define VPRINTF_LIKE(format_at) __attribute__((format(PRINTF_FORMAT, format_at, 0)))
#define STOCK_RULES_HINT "--rules stock goes by the stock engine instead"

enum exit_status {
    EXIT_CLEAN,
    EXIT_FINDINGS, /* Also differences, a conflict, or a refused edit. */
    EXIT_TROUBLE,  /* The command could not run. */
};

/* Every value of an option that may be repeated. */
struct cli_list {
    const char *items[64];
    size_t count;
};

/* One of flag, value, number and list says where the option goes. */
struct cli_option {
    const char *name;
    char letter;
    const char *argument; /* Its name in --help. */
    const char *help;
    bool *flag;
    const char **value;
    int *number; /* Whole, and not negative. */
    struct cli_list *list;
    const char *const *choices; /* Optional: all that the value may be, and then NULL. */
    const char *scope;          /* Optional: the subcommands that take it, as "a, b". */
    bool *given;                /* Optional: set when the option is used. */
};

struct cli_spec {
    const char *name;
    const char *operands; /* As the usage line shows them. */
    const char *summary;
    const struct cli_option *options; /* Ends with a zeroed one. */
    const char *examples;             /* A line each. */
    void (*more_help)(void);          /* Optional: printed after the options. */
    bool negative_numbers;            /* An operand such as -5 or -= is not an option. */
};

struct cli_operands {
    const char *const *items;
    size_t count;
};

/* Sets the locale and reads the options. Exits after --help, --version or misuse. */
struct cli_operands cli_parse(const struct cli_spec *spec, int argc, char **argv);

/* Exits if an option was used that belongs to another subcommand. */
void cli_check_scope(const char *subcommand);

/* Says what is wrong with the command line, and exits. */
PRINTF_LIKE(1) _Noreturn void cli_misuse(const char *format, ...);

/* "command: message" on standard error. Text from a game is safe to pass. */
PRINTF_LIKE(1) void cli_warn(const char *format, ...);

/* The option that gets past a failure, as a clause to put after its message; or "". */
const char *way_out(const rpg_error *err);

/* Reports a failure, and returns the exit status that it calls for. Says nothing of RPG_OK. */
enum exit_status cli_report(rpg_status status, const rpg_error *err);

/* The same, but exits on a failure. */
void cli_require(rpg_status status, const rpg_error *err);

/* Checks that the output was written, and returns the status to exit with. */
int cli_finish(enum exit_status status);

/* Returns memory, or exits if it is NULL. */
void *cli_need(void *memory);

/* The text of a file, or of standard input for "-". Free it with free(). Exits on failure. */
char *cli_read_text(const char *path);
