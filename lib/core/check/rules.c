/* The rules of all families, as one list. */
#include <rpgkit/check.h>

#include "core/check/findings.h"
#include "core/family.h"

const char *const severity_names[SEVERITY_COUNT] = { "note", "warning", "error" };

const struct rule_info *rule_at(size_t index)
{
    for (const struct family *const *family = families; *family; family++)
        for (const struct rule_info *rule = (*family)->rules; rule->id; rule++)
            if (rule->summary && index-- == 0)
                return rule;
    return NULL;
}

rpg_status rpg_check_rules(rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    const struct rule_info *info;
    for (size_t i = 0; (info = rule_at(i)); i++) {
        struct doc rule = doc_object(list, NULL);
        doc_text(rule, "id", info->id);
        doc_text(rule, "severity", severity_names[info->severity]);
        doc_text(rule, "summary", info->summary);
        doc_text(rule, "explanation", info->explanation);
        doc_text(rule, "remedy", info->remedy);
    }
    return doc_finish(&builder, RPG_OK, out, err);
}
