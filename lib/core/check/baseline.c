#include "core/check/baseline.h"

#include <stdlib.h>

#include "core/check/fingerprint.h"
#include "io/file.h"
#include "json/value.h"

static rpg_status append(struct baseline *baseline, struct known known, rpg_error *err)
{
    if (!ARRAY_ROOM(baseline))
        return fail_memory(err);
    baseline->items[baseline->count++] = known;
    return RPG_OK;
}

static const char *text_at(struct json finding, const char *key, struct buffer *scratch)
{
    buffer_truncate(scratch, 0);
    json_unescape(json_spelling(json_get(finding, key)), scratch);
    return buffer_text(scratch);
}

/* The texts lie one after another in the scratch buffer. */
static uint64_t saved_key(struct json finding, uint64_t fingerprint, struct buffer *scratch)
{
    static const char *const keys[] = { "rule", "file", "pointer" };
    size_t starts[COUNT_OF(keys)];
    buffer_truncate(scratch, 0);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        starts[i] = scratch->size;
        json_unescape(json_spelling(json_get(finding, keys[i])), scratch);
        buffer_add(scratch, (struct slice){ "", 1 });
    }
    if (scratch->failed)
        return fingerprint;
    const char *text = buffer_text(scratch);
    return baseline_key(fingerprint, text + starts[0], text + starts[1], text + starts[2]);
}

static rpg_status add_saved(struct baseline *baseline, struct json report, struct buffer *scratch,
                            rpg_error *err)
{
    struct json findings = json_get(report, "findings");
    if (!json_is(findings, JSON_ARRAY))
        return fail(err, RPG_ERR_FORMAT, "not a baseline, which is dbcheck's report in JSON");
    JSON_EACH (finding, findings) {
        struct known known = { .pointer = hash_of_text(text_at(finding, "pointer", scratch)) };
        if (json_truthy(json_get(finding, "folder")))
            known.folder = hash_of_text(text_at(finding, "folder", scratch));
        bool valid =
            fingerprint_parse(text_at(finding, "fingerprint", scratch), &known.fingerprint);
        known.fingerprint = saved_key(finding, known.fingerprint, scratch);
        TRY(buffer_status(scratch, err));
        if (!valid)
            return fail(err, RPG_ERR_FORMAT,
                        "a finding has no fingerprint; a baseline is dbcheck's report in JSON");
        TRY(append(baseline, known, err));
    }
    return RPG_OK;
}

rpg_status baseline_read(struct baseline *baseline, const char *path, rpg_error *err)
{
    struct buffer text = { 0 };
    struct buffer scratch = { 0 };
    struct json_index index = { 0 };
    rpg_status status = file_read(path, &text, err);
    if (status == RPG_OK)
        status = json_parse(&index, buffer_slice(&text), err);
    if (status == RPG_OK)
        status = add_saved(baseline, json_root(&index), &scratch, err);
    json_index_free(&index);
    buffer_free(&scratch);
    buffer_free(&text);
    return error_at(err, status, path);
}

static struct known known_of(const rpg_doc *finding)
{
    const char *pointer = rpg_doc_text(finding, "pointer");
    uint64_t key = baseline_key(finding_fingerprint(finding), rpg_doc_text(finding, "rule"),
                                rpg_doc_text(finding, "file"), pointer);
    return (struct known){ .fingerprint = key, .pointer = hash_of_text(pointer) };
}

rpg_status baseline_add(struct baseline *baseline, const rpg_doc *report, rpg_error *err)
{
    RPG_DOC_EACH (finding, rpg_doc_get(report, "findings"))
        TRY(append(baseline, known_of(finding), err));
    return RPG_OK;
}

/* A finding of either side. */
struct entry {
    struct known known;
    size_t index;
    bool is_old;
};

/* The old come first among equals. */
static int by_fingerprint(const void *first, const void *second)
{
    const struct entry *a = first;
    const struct entry *b = second;
    if (a->known.fingerprint != b->known.fingerprint)
        return COMPARE(a->known.fingerprint, b->known.fingerprint);
    if (a->known.pointer != b->known.pointer)
        return COMPARE(a->known.pointer, b->known.pointer);
    return a->is_old != b->is_old ? b->is_old - a->is_old : COMPARE(a->index, b->index);
}

/* Pairs old entries with equal new ones. Keeps and counts the rest, without their pointers. */
static size_t pair_off(struct entry *entries, size_t count, bool *matched)
{
    qsort(entries, count, sizeof *entries, by_fingerprint);
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        const struct entry *last = left > 0 ? &entries[left - 1] : NULL;
        if (last && last->is_old && !entries[i].is_old &&
            last->known.fingerprint == entries[i].known.fingerprint &&
            last->known.pointer == entries[i].known.pointer) {
            matched[entries[i].index] = true;
            left--;
        } else {
            entries[left++] = entries[i];
        }
    }
    for (size_t i = 0; i < left; i++)
        entries[i].known.pointer = 0;
    return left;
}

bool *baseline_match(const struct baseline *baseline, const rpg_doc *report)
{
    const rpg_doc *findings = rpg_doc_get(report, "findings");
    size_t fresh = rpg_doc_count(findings);
    bool *matched = calloc(fresh + 1, sizeof *matched);
    if (!matched || baseline->count == 0)
        return matched;
    struct entry *entries = calloc(fresh + baseline->count, sizeof *entries);
    if (!entries) {
        free(matched);
        return NULL;
    }
    size_t count = 0;
    RPG_DOC_EACH (finding, findings) {
        entries[count] = (struct entry){ .known = known_of(finding), .index = count };
        count++;
    }
    uint64_t folder = hash_of_text(rpg_doc_text(report, "folder"));
    for (size_t i = 0; i < baseline->count; i++)
        if (baseline->items[i].folder == 0 || baseline->items[i].folder == folder)
            entries[count++] = (struct entry){ .known = baseline->items[i], .is_old = true };

    /* Those that have not moved pair first, so that the repeat that is reported is the new one. */
    count = pair_off(entries, count, matched);
    pair_off(entries, count, matched);
    free(entries);
    return matched;
}

rpg_status refuse_new_errors(const rpg_doc *before, const rpg_doc *after, const char *subject,
                             const struct doc *notes, rpg_error *err)
{
    struct baseline baseline = { 0 };
    bool *known = NULL;
    if (baseline_add(&baseline, before, err) == RPG_OK)
        known = baseline_match(&baseline, after);
    free(baseline.items);
    if (!known)
        return fail_memory(err);
    rpg_status status = RPG_OK;
    size_t index = 0;
    RPG_DOC_EACH (finding, rpg_doc_get(after, "findings")) {
        const char *severity = rpg_doc_text(finding, "severity");
        const char *message = rpg_doc_text(finding, "message");
        if (known[index++] || status != RPG_OK)
            continue;
        if (strcmp(severity, "error") == 0)
            status = refuse(err, "this would break the %s: %s", subject, message);
        else if (notes && strcmp(severity, "warning") == 0)
            doc_text(*notes, NULL, message);
    }
    free(known);
    return status;
}
