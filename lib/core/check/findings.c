#include "core/check/findings.h"

#include <stdlib.h>

#include "base/doc_list.h"
#include "core/check/fingerprint.h"

enum { MOST_UNCOMPRESSED = 4096 };

static const char *keep(struct findings *findings, const char *text)
{
    const char *copy = arena_text(&findings->texts, slice_of(text ? text : ""));
    findings->arena.failed |= !copy;
    return copy;
}

static const char *take(struct findings *findings, struct buffer *text)
{
    const char *copy = arena_take(&findings->texts, text);
    findings->arena.failed |= !copy;
    return copy;
}

static void compress_items(struct findings *findings)
{
    if (!findings->arena.failed)
        findings->arena.failed = !batches_add(&findings->batches, findings->items, findings->count);
    findings->count = 0;
    arena_free(&findings->texts);
}

static void append(struct findings *findings, struct kept_finding finding)
{
    if (ARRAY_ROOM(findings))
        findings->items[findings->count++] = finding;
    else
        findings->arena.failed = true;
}

const char *findings_printf(struct findings *findings, const char *format, ...)
{
    struct buffer words = { 0 };
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&words, format, arguments);
    va_end(arguments);
    const char *text = take(findings, &words);
    return text ? text : "";
}

static void add_clause(struct buffer *out, const char *joint, const char *words)
{
    buffer_add_text(out, words ? joint : "");
    buffer_add_text(out, words ? words : "");
}

static void finding_message(const struct finding *finding, struct buffer *out)
{
    if (finding->subject)
        add_clause(out, finding->subject, ": ");
    cause_add(out, finding->cause, false);
    add_clause(out, ", so ", finding->outcome);
    add_clause(out, "; ", finding->remedy);
}

void findings_add(struct findings *findings, const struct finding *finding)
{
    struct kept_finding kept = {
        .rule = finding->rule, .severity = finding->severity, .at = finding->at, .fix = finding->fix
    };
    if (finding->place.file)
        kept.place =
            (struct place){ keep(findings, finding->place.file),
                            keep(findings, finding->place.pointer), finding->place.position };
    struct buffer *text = &findings->scratch;
    buffer_truncate(text, 0);
    cause_add(text, finding->cause, true);
    kept.kind = keep(findings, buffer_text(text));
    buffer_truncate(text, 0);
    finding_message(finding, text);
    kept.message = keep(findings, buffer_text(text));
    findings->arena.failed |= text->failed;
    append(findings, kept);
}

void findings_quote(struct findings *findings, const struct buffer *command)
{
    findings->arena.failed |= command->failed;
    if (!findings->arena.failed && command->size > 0)
        findings->items[findings->count - 1].command = keep(findings, buffer_text(command));
}

static uint64_t offset_of(const struct kept_finding *finding)
{
    return json_exists(finding->at) ? finding->at.span->start : 0;
}

static int by_offset(const void *a, const void *b)
{
    return COMPARE(offset_of(a), offset_of(b));
}

void findings_settle(struct findings *findings, const char *file, struct json root)
{
    size_t count = findings->count - findings->settled;
    if (count == 0)
        return;
    struct kept_finding *fresh = &findings->items[findings->settled];
    qsort(fresh, count, sizeof *fresh, by_offset);
    struct json_locator locator;
    json_locator_start(&locator, root);
    const char *name = keep(findings, file);
    for (size_t i = 0; i < count; i++) {
        if (fresh[i].place.file)
            continue;
        struct buffer pointer = { 0 };
        struct json_position position = json_locate(&locator, fresh[i].at);
        json_locator_pointer(&locator, &pointer);
        fresh[i].place = (struct place){ name, take(findings, &pointer), position };
        fresh[i].at = (struct json){ 0 };
    }
    if (findings->lean && findings->count > MOST_UNCOMPRESSED)
        compress_items(findings);
    findings->settled = findings->count;
}

void findings_merge(struct findings *findings, struct findings *other)
{
    for (size_t i = 0; i < other->count; i++)
        append(findings, other->items[i]);
    findings->arena.failed |= !batches_merge(&findings->batches, &other->batches);
    findings->settled = findings->count;
    findings->files += other->files;
    findings->arena.failed |= other->arena.failed;
}

/* A total order, so that the report never depends on the order of discovery. */
static int by_place(const void *first, const void *second)
{
    const struct kept_finding *a = first;
    const struct kept_finding *b = second;
    const int orders[] = {
        strcmp(a->place.file, b->place.file),
        a->place.position.line - b->place.position.line,
        a->place.position.column - b->place.position.column,
        strcmp(a->place.pointer, b->place.pointer),
        COMPARE(a->rule, b->rule),
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return strcmp(a->message, b->message);
}

static void add_finding(const struct findings *findings, struct doc entry,
                        const struct kept_finding *finding)
{
    doc_text(entry, "rule", findings->rules[finding->rule].id);
    doc_text(entry, "severity", severity_names[finding->severity]);
    doc_text(entry, "file", finding->place.file);
    doc_text(entry, "pointer", finding->place.pointer);
    if (finding->place.position.line > 0 && !findings->omits_lines) {
        doc_number(entry, "line", finding->place.position.line);
        doc_number(entry, "column", finding->place.position.column);
    } else {
        doc_null(entry, "line");
        doc_null(entry, "column");
    }
    doc_text(entry, "message", finding->message);
    doc_text(entry, "kind", finding->kind);
    if (finding->command && finding->command[0])
        doc_text(entry, "command", finding->command);
    if (finding->fix)
        doc_text(entry, "fix", finding->fix);
    const char *file = finding->place.file;
    const char *folder =
        findings->folder_of ? findings->folder_of(findings->folder_context, file) : NULL;
    if (folder)
        doc_text(entry, "folder", folder);
}

/* Returns the severity that the entry is left with. */
static enum severity grade(struct findings *findings, struct doc entry,
                           const struct kept_finding *finding)
{
    if (finding->severity != SEVERITY_ERROR || !findings->excuse)
        return finding->severity;
    const char *excuse = findings->excuse(findings->excuse_context, finding);
    if (!excuse)
        return SEVERITY_ERROR;
    doc_printf(entry, "fingerprint", FINGERPRINT_FORMAT, finding_fingerprint(doc_view(entry)));
    struct buffer *message = &findings->scratch;
    buffer_truncate(message, 0);
    buffer_printf(message, "%s (but %s)", finding->message, excuse);
    findings->arena.failed |= message->failed;
    doc_change_text(entry, "message", buffer_text(message));
    doc_change_text(entry, "severity", severity_names[SEVERITY_WARNING]);
    return SEVERITY_WARNING;
}

static void add_items(struct findings *findings, struct doc_list *list, double *counts)
{
    if (findings->count > 0)
        qsort(findings->items, findings->count, sizeof *findings->items, by_place);
    for (size_t i = 0; i < findings->count; i++) {
        const struct kept_finding *finding = &findings->items[i];
        struct doc entry = doc_list_object(list);
        add_finding(findings, entry, finding);
        counts[grade(findings, entry, finding)]++;
    }
}

/* Only one file's findings are expanded at a time. */
static void add_batches(struct findings *findings, struct doc_list *list, double *counts)
{
    compress_items(findings);
    if (!findings->arena.failed)
        batches_sort(&findings->batches);
    struct buffer plain = { 0 };
    while (findings->batches.count > 0 && !findings->arena.failed) {
        findings->arena.failed = !batches_take(&findings->batches, &plain);
        for (struct slice rest = buffer_slice(&plain); rest.size > 0;)
            append(findings, batch_next(&rest));
        add_items(findings, list, counts);
        findings->count = 0;
    }
    buffer_free(&plain);
}

void findings_add_summary(struct doc report, const double *counts, double files)
{
    struct doc summary = doc_object(report, "summary");
    doc_number(summary, "errors", counts[SEVERITY_ERROR]);
    doc_number(summary, "warnings", counts[SEVERITY_WARNING]);
    doc_number(summary, "notes", counts[SEVERITY_NOTE]);
    doc_number(summary, "files", files);
}

rpg_status findings_report(struct findings *findings, struct doc report, rpg_error *err)
{
    TRY(arena_status(&findings->arena, err));
    double counts[SEVERITY_COUNT] = { 0 };
    struct doc_list list = doc_list_start(doc_array(report, "findings"), findings->lean);
    if (findings->batches.count > 0)
        add_batches(findings, &list, counts);
    else
        add_items(findings, &list, counts);
    doc_list_end(&list);
    findings_add_summary(report, counts, (double)findings->files);
    return arena_status(&findings->arena, err);
}

void findings_free(struct findings *findings)
{
    free(findings->items);
    buffer_free(&findings->scratch);
    batches_free(&findings->batches);
    arena_free(&findings->texts);
    arena_free(&findings->arena);
    *findings = (struct findings){ 0 };
}
