#include "rpgmaker/check/checker.h"

const struct topic *const topics[TOPIC_COUNT] = {
    [TOPIC_SHAPES] = &shape_topic,   [TOPIC_REFERENCES] = &reference_topic,
    [TOPIC_BLOCKS] = &block_topic,   [TOPIC_LABELS] = &label_topic,
    [TOPIC_MAPS] = &map_topic,       [TOPIC_TRANSFERS] = &transfer_topic,
    [TOPIC_ASSETS] = &asset_topic,   [TOPIC_TRANSLATION] = &translation_topic,
    [TOPIC_SCRIPTS] = &script_topic, [TOPIC_LISTS] = &list_topic,
    [TOPIC_PAGES] = &page_topic,     [TOPIC_HINTS] = &hint_topic,
    [TOPIC_UNSET] = &unset_topic,    [TOPIC_SELF_SWITCHES] = &self_switch_topic,
};

#define TELL_TOPICS(hook, ...)                                                                     \
    _Pragma("GCC unroll 16") for (size_t id = 0; id < TOPIC_COUNT;                                 \
                                  id++) if (topics[id]->visitor.hook) topics[id]                   \
        ->visitor.hook(__VA_ARGS__)

static void on_reference(struct walker *walker, const struct reference *reference)
{
    TELL_TOPICS(reference, walker, reference);
}

static void on_string(struct walker *walker, const struct field *field, struct json at)
{
    TELL_TOPICS(string, walker, field, at);
}

static void on_script(struct walker *walker, const struct field *field,
                      const struct script_summary *summary)
{
    TELL_TOPICS(script, walker, field, summary);
}

static void on_flaw(struct walker *walker, const struct flaw *flaw)
{
    TELL_TOPICS(flaw, walker, flaw);
}

static void on_local(struct walker *walker, const struct local_use *use)
{
    TELL_TOPICS(local, walker, use);
}

static void on_list(struct walker *walker, const struct command_list *list)
{
    TELL_TOPICS(list, walker, list);
}

static void on_list_end(struct walker *walker, const struct command_list *list)
{
    TELL_TOPICS(list_end, walker, list);
}

static void on_command(struct walker *walker, const struct command *command)
{
    TELL_TOPICS(command, walker, command);
}

const struct visitor all_topics = {
    .reference = on_reference,
    .string = on_string,
    .script = on_script,
    .flaw = on_flaw,
    .local = on_local,
    .list = on_list,
    .list_end = on_list_end,
    .command = on_command,
};
