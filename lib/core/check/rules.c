#include "core/check/rules.h"

#include <rpgkit/check.h>

#include "base/doc.h"
#include "rpgmaker/db/tables.h"

_Static_assert(RULE_MISSING_EQUIPMENT_TYPE - RULE_MISSING_ACTOR + 1 == TABLE_COUNT,
               "each table needs a rule");

const char *const severity_names[SEVERITY_COUNT] = { "note", "warning", "error" };

const struct rule_info *rule_info_of(enum rule rule)
{
    if (record_rule_infos[rule].id)
        return &record_rule_infos[rule];
    return event_rule_infos[rule].id ? &event_rule_infos[rule] : &save_rule_infos[rule];
}

rpg_status rpg_check_rules(rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    for (enum rule i = 0; i < RULE_COUNT; i++) {
        const struct rule_info *info = rule_info_of(i);
        struct doc rule = doc_object(list, NULL);
        doc_text(rule, "id", info->id);
        doc_text(rule, "severity", severity_names[info->severity]);
        doc_text(rule, "summary", info->summary);
        doc_text(rule, "explanation", info->explanation);
        doc_text(rule, "remedy", info->remedy);
    }
    return doc_finish(&builder, RPG_OK, out, err);
}
