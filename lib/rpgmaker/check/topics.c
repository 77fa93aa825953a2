#include "rpgmaker/check/checker.h"

#define TOPIC_ADDRESS(id, topic) &(topic),
const struct topic *const topics[TOPIC_COUNT] = { EACH_TOPIC(TOPIC_ADDRESS) };

/* clang-format off */
/* Defines on_HOOK, which calls that hook of each topic that has one. */
#define FORWARD(hook, parameters, ...)                      \
    static void on_##hook parameters                        \
    {                                                       \
        _Pragma("GCC unroll 32")                            \
        for (size_t id = 0; id < TOPIC_COUNT; id++)         \
            if (topics[id]->visitor.hook)                   \
                topics[id]->visitor.hook(__VA_ARGS__);      \
    }

FORWARD(reference, (struct walker *walker, const struct reference *reference), walker, reference)
FORWARD(string, (struct walker *walker, const struct field *row, struct json at), walker, row, at)
FORWARD(script, (struct walker *walker, const struct field *row, const struct script_summary *code),
        walker, row, code)
FORWARD(plugin_file, (struct walker *walker, const struct plugin_file *file), walker, file)
FORWARD(plugin_text, (struct walker *walker, const struct field *row, struct json at), walker, row,
        at)
FORWARD(flaw, (struct walker *walker, const struct flaw *flaw), walker, flaw)
FORWARD(local, (struct walker *walker, const struct local_use *use), walker, use)
FORWARD(list, (struct walker *walker, const struct command_list *list), walker, list)
FORWARD(list_end, (struct walker *walker, const struct command_list *list), walker, list)
/* clang-format on */

void topics_subscribe(struct checker *checker)
{
    for (size_t id = 0; id < TOPIC_COUNT; id++) {
        const int *codes = topics[id]->codes;
        for (size_t i = 0; i < TOPIC_CODES && codes[i]; i++)
            checker->listeners[codes[i]] |= 1U << id;
        if (topics[id]->visitor.command && !codes[0])
            for (size_t code = 0; code < LISTED_CODES; code++)
                checker->listeners[code] |= 1U << id;
    }
}

static void on_command(struct walker *walker, const struct command *command)
{
    const struct checker *checker = walker->context;
    /* No topic can list code 0, so it stands for those beyond the table. */
    int code = command->code > 0 && command->code < LISTED_CODES ? command->code : 0;
    for (unsigned rest = checker->listeners[code]; rest; rest &= rest - 1)
        topics[__builtin_ctz(rest)]->visitor.command(walker, command);
}

const struct visitor all_topics = {
    .reference = on_reference,
    .string = on_string,
    .script = on_script,
    .plugin_file = on_plugin_file,
    .plugin_text = on_plugin_text,
    .flaw = on_flaw,
    .local = on_local,
    .list = on_list,
    .list_end = on_list_end,
    .command = on_command,
};
