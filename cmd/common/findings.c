#include "findings.h"

#include <string.h>

#include "print.h"

static const struct {
    const char *name;
    const char *total; /* Its path in a report. */
    enum style style;
} grades[] = {
    [GRADE_ERROR] = { "error", "summary/errors", STYLE_RED },
    [GRADE_WARNING] = { "warning", "summary/warnings", STYLE_YELLOW },
    [GRADE_NOTE] = { "note", "summary/notes", STYLE_CYAN },
};

enum grade findings_parse_grade(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(grades); i++)
        if (strcmp(word, grades[i].name) == 0)
            return (enum grade)i;
    cli_misuse("--fail-on takes error, warning or note, not '%s'", word);
}

static void print_finding(const char *folder, const rpg_doc *finding)
{
    size_t length = strlen(folder);
    const char *slash = length > 0 && folder[length - 1] != '/' ? "/" : "";
    print_styled(STYLE_BOLD, "%s%s%s:", folder, slash, rpg_doc_text(finding, "file"));
    if (rpg_doc_has(finding, "line"))
        print_styled(STYLE_BOLD, "%d:%d:", rpg_doc_int(finding, "line"),
                     rpg_doc_int(finding, "column"));
    enum grade grade = findings_parse_grade(rpg_doc_text(finding, "severity"));
    print_styled(grades[grade].style, " %s:", grades[grade].name);
    print(" %s ", rpg_doc_text(finding, "message"));
    print_styled(STYLE_DIM, "[%s]", rpg_doc_text(finding, "rule"));
    print("\n");
}

static void print_count(int count, const char *noun)
{
    print("%d %s%s", count, noun, count == 1 ? "" : "s");
}

void findings_print(const rpg_doc *report)
{
    RPG_DOC_EACH (finding, rpg_doc_get(report, "findings"))
        print_finding(rpg_doc_text(report, "folder"), finding);
    bool any = false;
    for (size_t i = 0; i < COUNT_OF(grades); i++) {
        int count = rpg_doc_int(report, grades[i].total);
        if (count == 0)
            continue;
        print("%s", any ? ", " : "");
        print_count(count, grades[i].name);
        any = true;
    }
    print("%s in ", any ? "" : "Nothing wrong");
    print_count(rpg_doc_int(report, "summary/files"), "file");
    print("\n");
}

enum exit_status findings_status(const rpg_doc *report, enum grade fail_on)
{
    for (size_t i = 0; i <= fail_on; i++)
        if (rpg_doc_int(report, grades[i].total) > 0)
            return EXIT_FINDINGS;
    return EXIT_CLEAN;
}
