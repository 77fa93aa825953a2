#include "rules.h"

#include <rpgkit/check.h>
#include <string.h>

#include "common/print.h"

static void print_rule(const rpg_doc *rule)
{
    print("%-24s%-9s%s\n", rpg_doc_text(rule, "id"), rpg_doc_text(rule, "severity"),
          rpg_doc_text(rule, "summary"));
}

static enum exit_status explain_rule(const rpg_doc *rules, const char *id, bool json)
{
    RPG_DOC_EACH (rule, rules) {
        if (strcmp(rpg_doc_text(rule, "id"), id) != 0)
            continue;
        if (json) {
            print_json(rule);
        } else {
            print_rule(rule);
            print("\n%s\n", rpg_doc_text(rule, "explanation"));
            print("%s\n", rpg_doc_text(rule, "remedy"));
        }
        return EXIT_CLEAN;
    }
    cli_warn("there is no rule called '%s'; --list-rules names them", id);
    return EXIT_TROUBLE;
}

enum exit_status show_rules(const char *id, bool json)
{
    rpg_doc *rules;
    rpg_error err;
    cli_require(rpg_check_rules(&rules, &err), &err);
    enum exit_status result = EXIT_CLEAN;
    if (id)
        result = explain_rule(rules, id, json);
    else if (json)
        print_json(rules);
    else
        RPG_DOC_EACH (rule, rules)
            print_rule(rule);
    rpg_doc_free(rules);
    return result;
}
