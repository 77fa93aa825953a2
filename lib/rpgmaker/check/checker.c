#include "rpgmaker/check/checker.h"

struct buffer *checker_begin(struct checker *checker)
{
    buffer_truncate(&checker->message, 0);
    return &checker->message;
}

struct buffer *checker_begin_here(struct checker *checker)
{
    walk_where(&checker->walker, checker_begin(checker));
    buffer_add_text(&checker->message, ": ");
    return &checker->message;
}

struct buffer *checker_begin_command(struct checker *checker, const struct command *command)
{
    walk_where_command(&checker->walker, command, checker_begin(checker));
    buffer_add_text(&checker->message, ": ");
    return &checker->message;
}

struct buffer *checker_begin_record(struct checker *checker, rpg_table table, int id)
{
    record_words(checker->game, table, id, checker_begin(checker));
    buffer_add_text(&checker->message, ": ");
    return &checker->message;
}

void checker_report(struct checker *checker, enum rule rule, enum severity severity, struct json at,
                    const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&checker->message, format, arguments);
    va_end(arguments);
    findings_add_value(&checker->findings, rule, severity, at, &checker->message);
}

void checker_report_outcome(struct checker *checker, enum rule rule, struct json at,
                            const struct outcome *outcome)
{
    outcome = outcome_in(outcome, checker->walker.catalog.engine);
    checker_report(checker, rule, severity_of(outcome->harm), at, ", so %s", outcome->text);
}

void checker_revisit(struct checker *checker, enum topic_id topic, int map_id)
{
    struct inventory *inventory = checker->inventory;
    const struct map_facts *map = inventory_map(inventory, map_id);
    if (map)
        inventory->maps[map - inventory->maps].revisits |= 1U << topic;
    else
        inventory->table_revisits |= 1U << topic;
}
