/* A checker's report as SARIF 2.1.0, with what GitHub code scanning requires. */
#include <rpgkit/findings.h>
#include <stdlib.h>

#include "base/doc_list.h"

#include "core/check/findings.h"
#include "core/check/fingerprint.h"
#include "os/os.h"

enum { MOST_RESULTS = 25000 }; /* GitHub rejects a run that has more. */

static void add_message(struct doc parent, const char *key, const char *text)
{
    doc_text(doc_object(parent, key), "text", text);
}

static void add_rules(struct doc rules)
{
    const struct rule_info *info;
    for (size_t i = 0; (info = rule_at(i)); i++) {
        struct doc rule = doc_object(rules, NULL);
        doc_text(rule, "id", info->id);
        add_message(rule, "shortDescription", info->summary);
        add_message(rule, "fullDescription", info->explanation);
        add_message(rule, "help", info->remedy);
        doc_text(doc_object(rule, "defaultConfiguration"), "level", severity_names[info->severity]);
    }
}

/* In a SARIF message {0} is a placeholder and [text](target) is a link. */
static void add_game_text(struct doc message, const char *text)
{
    struct buffer plain = { 0 };
    for (; *text; text++) {
        buffer_add_char(&plain, *text);
        if (*text == '{' || *text == '}')
            buffer_add_char(&plain, *text);
        else if (text[0] == ']' && text[1] == '(')
            buffer_add_char(&plain, ' ');
    }
    doc_buffer(message, "text", &plain);
    buffer_free(&plain);
}

static void add_uri(struct doc artifact, const char *path)
{
    static const char unreserved[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
    struct buffer uri = { 0 };
    size_t root = os_root_size(slice_of(path));
    if (root > 0 && *path != '/') { /* A drive, whose colon stays. */
        buffer_printf(&uri, "file:///%.2s", path);
        path += 2;
    } else if (root > 0) { /* A share names its own host. */
        buffer_add_text(&uri, root > 1 ? "file:" : "file://");
    }
    for (; *path; path++) {
        if (strchr(unreserved, *path))
            buffer_add_char(&uri, *path);
        else
            buffer_printf(&uri, "%%%02X", (unsigned char)*path);
    }
    doc_buffer(artifact, "uri", &uri);
    buffer_free(&uri);
}

static void add_location(struct doc location, const rpg_doc *report, const rpg_doc *finding)
{
    struct doc physical = doc_object(location, "physicalLocation");
    char *path = rpg_findings_path(report, finding);
    location.builder->failed |= !path;
    add_uri(doc_object(physical, "artifactLocation"), path ? path : "");
    free(path);
    bool has_line = rpg_doc_has(finding, "line");
    struct doc region = doc_object(physical, "region");
    doc_number(region, "startLine", has_line ? rpg_doc_number(finding, "line") : 1);
    doc_number(region, "startColumn", has_line ? rpg_doc_number(finding, "column") : 1);
}

static void add_result(struct doc result, const rpg_doc *report, const rpg_doc *finding,
                       size_t repeat)
{
    const char *rule = rpg_doc_text(finding, "rule");
    doc_text(result, "ruleId", rule);
    doc_text(result, "level", rpg_doc_text(finding, "severity"));
    add_game_text(doc_object(result, "message"), rpg_doc_text(finding, "message"));
    add_location(doc_object(doc_array(result, "locations"), NULL), report, finding);
    /* GitHub computes primaryLocationLineHash itself, and warns of any other value. */
    doc_printf(doc_object(result, "partialFingerprints"), "rpgkitFinding/v1",
               FINGERPRINT_FORMAT ":%zu", finding_fingerprint(finding), repeat + 1);
    doc_text(doc_object(result, "properties"), "pointer", rpg_doc_text(finding, "pointer"));
}

/* The gravest first, so that any that are left out matter least. */
static void add_results(struct doc results, const rpg_doc *report)
{
    const rpg_doc *findings = rpg_doc_get(report, "findings");
    struct repeat *repeats = findings_repeats(findings, finding_fingerprint);
    if (!repeats) {
        results.builder->failed = true;
        return;
    }
    struct doc_list list = doc_list_start(results, doc_is_packed(findings));
    size_t room = MOST_RESULTS;
    for (int severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; severity--) {
        const struct repeat *repeat = repeats;
        RPG_DOC_EACH (finding, findings) {
            size_t rank = repeat++->rank;
            if (room == 0 ||
                strcmp(rpg_doc_text(finding, "severity"), severity_names[severity]) != 0)
                continue;
            add_result(doc_list_object(&list), report, finding, rank);
            room--;
        }
    }
    doc_list_end(&list);
    free(repeats);
}

static void add_overflow(struct doc run, size_t count)
{
    struct doc invocation = doc_object(doc_array(run, "invocations"), NULL);
    doc_flag(invocation, "executionSuccessful", true);
    struct doc notice = doc_object(doc_array(invocation, "toolExecutionNotifications"), NULL);
    doc_text(notice, "level", "warning");
    doc_printf(doc_object(notice, "message"), "text",
               "only the gravest %d of %zu findings are listed; the JSON format has them all",
               MOST_RESULTS, count);
}

rpg_status rpg_findings_sarif(const rpg_doc *report, const char *tool, rpg_doc **out,
                              rpg_error *err)
{
    struct doc_builder builder;
    struct doc log = doc_start_object(&builder);
    doc_text(log, "$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    doc_text(log, "version", "2.1.0");
    struct doc run = doc_object(doc_array(log, "runs"), NULL);
    struct doc driver = doc_object(doc_object(run, "tool"), "driver");
    doc_text(driver, "name", tool);
    doc_text(driver, "version", PACKAGE_VERSION);
    add_rules(doc_array(driver, "rules"));
    doc_text(run, "columnKind", "unicodeCodePoints");
    add_results(doc_array(run, "results"), report);
    size_t count = rpg_doc_count(rpg_doc_get(report, "findings"));
    if (count > MOST_RESULTS)
        add_overflow(run, count);
    return doc_finish(&builder, RPG_OK, out, err);
}
