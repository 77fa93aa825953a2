#include "findings.h"

#include <rpgkit/check.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "print.h"

enum { SHOWN_OF_A_KIND = 3 };

static const struct {
    const char *name;
    const char *annotation; /* GitHub's name for it. */
    const char *total;      /* Its path in a report. */
    enum style style;
} severities[] = {
    [RPG_SEVERITY_ERROR] = { "error", "error", "summary/errors", STYLE_RED },
    [RPG_SEVERITY_WARNING] = { "warning", "warning", "summary/warnings", STYLE_YELLOW },
    [RPG_SEVERITY_NOTE] = { "note", "notice", "summary/notes", STYLE_CYAN },
};

rpg_severity findings_parse_severity(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(severities); i++)
        if (strcmp(word, severities[i].name) == 0)
            return (rpg_severity)i;
    cli_misuse("--fail-on takes error, warning or note, not '%s'", word);
}

enum format findings_parse_format(const char *word, bool json)
{
    static const char *const names[] = { "text", "json", "sarif", "github" };
    if (!word)
        return json ? FORMAT_JSON : FORMAT_TEXT;
    if (json && strcmp(word, names[FORMAT_JSON]) != 0)
        cli_misuse("give --json or --format, not both");
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(word, names[i]) == 0)
            return (enum format)i;
    cli_misuse("--format takes text, json, sarif or github, not '%s'", word);
}

static void print_finding(const rpg_doc *report, const rpg_doc *entry, rpg_finding *finding)
{
    rpg_finding_read(entry, finding);
    char *path = cli_need(rpg_findings_path(report, entry));
    print_styled(STYLE_BOLD, "%s:", path);
    free(path);
    if (finding->line > 0)
        print_styled(STYLE_BOLD, "%d:%d:", finding->line, finding->column);
    print_styled(severities[finding->severity].style, " %s:", severities[finding->severity].name);
    print(" %s ", finding->message);
    print_styled(STYLE_DIM, "[%s]", finding->rule);
    print("\n");
    if (rpg_doc_has(entry, "command"))
        print_styled(STYLE_DIM, "    | %s\n", rpg_doc_text(entry, "command"));
}

/* Each rule's remedy is printed once; shown has a flag for each rule. */
static void print_remedy(const rpg_doc *rules, bool *shown, const char *id)
{
    RPG_DOC_EACH (rule, rules) {
        if (!*shown && strcmp(rpg_doc_text(rule, "id"), id) == 0) {
            *shown = true;
            print_styled(STYLE_GREEN, "    to mend:");
            print(" %s\n", rpg_doc_text(rule, "remedy"));
        }
        shown++;
    }
}

/* Returns how many were folded away. */
static int print_lines(const rpg_doc *report, const struct presentation *how)
{
    rpg_doc *shown;
    rpg_doc *rules = NULL;
    rpg_error err;
    cli_require(rpg_findings_fold(report, how->fold ? SHOWN_OF_A_KIND : SIZE_MAX, &shown, &err),
                &err);
    if (how->remedies)
        cli_require(rpg_check_rules(&rules, &err), &err);
    bool *remedy_shown = cli_need(calloc(rpg_doc_count(rules) + 1, sizeof *remedy_shown));
    const rpg_doc *finding = rpg_doc_get(report, "findings/0");
    int index = 0;
    int folded = 0;
    RPG_DOC_EACH (entry, shown) {
        for (int wanted = rpg_doc_int(entry, "index"); index < wanted; index++)
            finding = rpg_doc_next(finding);
        bool spans_table = how->fold && rpg_doc_has(entry, "alike");
        int more = spans_table ? rpg_doc_int(entry, "alike") - 1 : rpg_doc_int(entry, "more");
        if (more < 0)
            continue;
        rpg_finding printed;
        print_finding(report, finding, &printed);
        print_remedy(rules, remedy_shown, printed.rule);
        if (more > 0)
            print_styled(STYLE_DIM, "    and %d more %s\n", more,
                         spans_table ? "like it" : "with the same cause");
        folded += more;
    }
    free(remedy_shown);
    rpg_doc_free(rules);
    rpg_doc_free(shown);
    return folded;
}

static void print_omissions(const rpg_doc *report, int folded)
{
    const struct {
        int count;
        const char *why;
    } omissions[] = {
        { folded, "folded, which --all lists" },
        { rpg_doc_int(report, "hidden/baseline"), "already known" },
        { rpg_doc_int(report, "hidden/suppressed"), "suppressed" },
        { rpg_doc_int(report, "hidden/off"), "turned off" },
        { rpg_doc_int(report, "hidden/other_files"), "in other files" },
    };
    bool any = false;
    for (size_t i = 0; i < COUNT_OF(omissions); i++) {
        if (omissions[i].count == 0)
            continue;
        print("%s%d %s", any ? "; " : " (", omissions[i].count, omissions[i].why);
        any = true;
    }
    print("%s", any ? ")" : "");
}

static void print_summary(const rpg_doc *report, int folded)
{
    bool any = false;
    for (size_t i = 0; i < COUNT_OF(severities); i++) {
        int count = rpg_doc_int(report, severities[i].total);
        if (count == 0)
            continue;
        print("%s%d %s%s", any ? ", " : "", count, severities[i].name, plural((size_t)count));
        any = true;
    }
    bool any_hidden = false;
    RPG_DOC_EACH (count, rpg_doc_get(report, "hidden"))
        any_hidden |= rpg_doc_int(count, "") > 0;
    if (!any)
        print("Nothing %s", any_hidden ? "to report" : "wrong");
    int files = rpg_doc_int(report, "summary/files");
    print(" in %d file%s", files, plural((size_t)files));
    print_omissions(report, folded);
    print("\n");
}

/* GitHub's percent escapes. With line ends escaped, no text can start a workflow command. */
static void print_escaped(const char *text, const char *special)
{
    while (*text) {
        size_t plain = strcspn(text, special);
        print("%.*s", (int)plain, text);
        text += plain;
        if (*text)
            print("%%%02X", (unsigned char)*text++);
    }
}

static void print_annotation(const rpg_doc *report, const rpg_doc *entry)
{
    rpg_finding finding;
    rpg_finding_read(entry, &finding);
    char *path = cli_need(rpg_findings_path(report, entry));
    print("::%s file=", severities[finding.severity].annotation);
    print_escaped(path, "%\r\n:,");
    free(path);
    if (finding.line > 0)
        print(",line=%d,col=%d", finding.line, finding.column);
    print(",title=%s::", finding.rule);
    print_escaped(finding.message, "%\r\n");
    print("\n");
}

static void print_sarif(const rpg_doc *report, const char *tool)
{
    rpg_doc *log;
    rpg_error err;
    cli_require(rpg_findings_sarif(report, tool, &log, &err), &err);
    print_json(log);
    RPG_DOC_EACH (notice, rpg_doc_get(log, "runs/0/invocations/0/toolExecutionNotifications"))
        cli_warn("%s", rpg_doc_text(notice, "message/text"));
    rpg_doc_free(log);
}

void findings_print(const rpg_doc *report, const struct presentation *how)
{
    switch (how->format) {
    case FORMAT_TEXT:
        print_summary(report, print_lines(report, how));
        break;
    case FORMAT_JSON:
        print_json(report);
        break;
    case FORMAT_SARIF:
        print_sarif(report, how->tool);
        break;
    case FORMAT_GITHUB:
        RPG_DOC_EACH (finding, rpg_doc_get(report, "findings"))
            print_annotation(report, finding);
        print_summary(report, 0);
        break;
    }
}

enum exit_status findings_status(const rpg_doc *report, rpg_severity fail_on)
{
    for (size_t i = 0; i <= fail_on; i++)
        if (rpg_doc_int(report, severities[i].total) > 0)
            return EXIT_FINDINGS;
    return EXIT_CLEAN;
}
