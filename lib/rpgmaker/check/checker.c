#include "rpgmaker/check/checker.h"

#include "rpgmaker/db/command_words.h"
#include "rpgmaker/db/tables.h"

_Static_assert(RULE_MISSING_EQUIPMENT_TYPE - RULE_MISSING_ACTOR + 1 == TABLE_COUNT,
               "each table needs a rule");

const struct rule_info rpgmaker_rules[RULE_COUNT + 1] = {
#define RULE(name, ...) { __VA_ARGS__ },
#include "rpgmaker/check/rule_list.h"
#undef RULE
};

const char *in_walk(struct checker *checker)
{
    buffer_truncate(&checker->subject, 0);
    checker->command = checker->walker.command.value;
    walk_where(&checker->walker, &checker->subject);
    return buffer_text(&checker->subject);
}

const char *in_command(struct checker *checker, const struct command *command)
{
    buffer_truncate(&checker->subject, 0);
    checker->command = command->value;
    walk_where_command(&checker->walker, command, &checker->subject);
    return buffer_text(&checker->subject);
}

const char *in_record(struct checker *checker, rpg_table table, int id)
{
    buffer_truncate(&checker->subject, 0);
    checker->command = (struct json){ 0 };
    record_words(checker->game, table, id, &checker->subject);
    return buffer_text(&checker->subject);
}

struct term as_record(rpg_game *game, rpg_table table, int id)
{
    struct json entry = game_entry(game, table, id);
    struct json name = table_infos[table].system_key ? entry : json_get(entry, "name");
    return (struct term){ TERM_RECORD, slice_of(table_infos[table].noun), id, json_spelling(name),
                          NULL };
}

void checker_report(struct checker *checker, enum rule rule, enum severity severity, struct json at,
                    const char *subject, const struct cause *cause, const char *outcome,
                    const char *remedy)
{
    struct finding finding = { rule, severity, { 0 }, at, subject, cause, outcome, remedy, NULL };
    findings_add(&checker->findings, &finding);
    checker->findings.arena.failed |= checker->subject.failed;
    if (subject && subject == checker->subject.data && checker->walker.list.kind != OWNER_NONE) {
        struct buffer words = { 0 };
        word_walked_command(&checker->walker, checker->command, &words);
        findings_quote(&checker->findings, &words);
        buffer_free(&words);
    }
}

void checker_report_outcome(struct checker *checker, enum rule rule, struct json at,
                            const char *subject, const struct cause *cause,
                            const struct outcome *outcome)
{
    outcome = outcome_for(outcome, checker->walker.edition);
    checker_report(checker, rule, severity_of(outcome->harm), at, subject, cause, outcome->text,
                   NULL);
}

void checker_report_file(struct checker *checker, enum rule rule, enum severity severity,
                         const char *file, const struct cause *cause, const char *outcome,
                         const char *remedy)
{
    struct finding finding = { rule, severity, { .file = file }, .cause = cause, outcome, remedy };
    findings_add(&checker->findings, &finding);
}

void checker_settle(struct checker *checker, rpg_table table)
{
    struct json root = data_file_root(game_file(checker->game, table));
    findings_settle(&checker->findings, game_file_name(checker->game, table), root);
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
