/* A finding of a report, for callers. */
#include <rpgkit/findings.h>

#include <string.h>

static const char *text_or_null(const rpg_doc *finding, const char *key)
{
    return rpg_doc_has(finding, key) ? rpg_doc_text(finding, key) : NULL;
}

void rpg_finding_read(const rpg_doc *finding, rpg_finding *out)
{
    const char *severity = rpg_doc_text(finding, "severity");
    *out = (rpg_finding){
        .rule = rpg_doc_text(finding, "rule"),
        .severity = strcmp(severity, "warning") == 0 ? RPG_SEVERITY_WARNING : RPG_SEVERITY_NOTE,
        .message = rpg_doc_text(finding, "message"),
        .file = rpg_doc_text(finding, "file"),
        .pointer = rpg_doc_text(finding, "pointer"),
        .line = rpg_doc_int(finding, "line"),
        .column = rpg_doc_int(finding, "column"),
        .fingerprint = text_or_null(finding, "fingerprint"),
        .fix = text_or_null(finding, "fix"),
    };
    if (strcmp(severity, "error") == 0)
        out->severity = RPG_SEVERITY_ERROR;
}
