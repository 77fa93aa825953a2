/* Choosing which findings of a finished report count. */
#include "core/check/filter.h"

#include <rpgkit/check.h>
#include <stdlib.h>
#include <strings.h>

#include "base/doc_list.h"
#include "base/text.h"
#include "base/wildcard.h"
#include "core/check/fingerprint.h"

enum { NEAR_ENOUGH = 3 };

enum fate { FATE_OFF, FATE_SUPPRESSED, FATE_BASELINE, FATE_OTHER_FILE, FATE_SHOWN, FATE_COUNT };

static const char *const fate_keys[FATE_SHOWN] = { "off", "suppressed", "baseline", "other_files" };
static const char *const summary_keys[] = { "errors", "warnings", "notes", "files" };

rpg_status rule_parse(const char *id, const struct rule_info **out, rpg_error *err)
{
    const char *nearest = NULL;
    size_t least = NEAR_ENOUGH + 1;
    for (size_t i = 0; (*out = rule_at(i)); i++) {
        if (strcmp(id, (*out)->id) == 0)
            return RPG_OK;
        size_t distance = text_distance(slice_of(id), slice_of((*out)->id));
        if (distance < least) {
            least = distance;
            nearest = (*out)->id;
        }
    }
    if (nearest)
        return fail(err, RPG_ERR_USAGE, "there is no rule called '%s'; did you mean '%s'?", id,
                    nearest);
    return fail(err, RPG_ERR_USAGE, "there is no rule called '%s'; rpgkit-rules(5) lists them", id);
}

rpg_status rpg_filter_new(rpg_filter **out, rpg_error *err)
{
    *out = calloc(1, sizeof **out);
    return *out ? RPG_OK : fail_memory(err);
}

void rpg_filter_free(rpg_filter *filter)
{
    if (!filter)
        return;
    free(filter->baseline.items);
    arena_free(&filter->arena);
    free(filter);
}

rpg_status rpg_filter_set_rule(rpg_filter *filter, const char *rule, const char *level,
                               rpg_error *err)
{
    const struct rule_info *found;
    TRY(rule_parse(rule, &found, err));
    const char *severity = NULL;
    for (size_t i = 0; i < SEVERITY_COUNT; i++)
        if (strcmp(level, severity_names[i]) == 0)
            severity = severity_names[i];
    if (!severity && strcmp(level, "off") != 0)
        return fail(err, RPG_ERR_USAGE, "the level of %s must be off, note, warning or error",
                    rule);
    if (!ARENA_ROOM(&filter->arena, &filter->levels))
        return fail_memory(err);
    filter->levels.items[filter->levels.count++] = (struct level){ found->id, severity };
    return RPG_OK;
}

rpg_status rpg_filter_read_baseline(rpg_filter *filter, const char *path, rpg_error *err)
{
    return baseline_read(&filter->baseline, path, err);
}

rpg_status rpg_filter_add_baseline(rpg_filter *filter, const rpg_doc *report, rpg_error *err)
{
    return baseline_add(&filter->baseline, report, err);
}

rpg_status rpg_filter_add_file(rpg_filter *filter, const char *name, rpg_error *err)
{
    const char *copy = arena_text(&filter->arena, slice_of(name));
    return paths_add(&filter->arena, &filter->files, copy) ? RPG_OK : fail_memory(err);
}

static bool is_under(const char *pointer, const char *prefix)
{
    size_t size = strlen(prefix);
    return strncmp(pointer, prefix, size) == 0 && (pointer[size] == '\0' || pointer[size] == '/');
}

/* Marks every suppression that covers the finding. */
static bool suppress(rpg_filter *filter, const rpg_doc *finding)
{
    const char *rule = rpg_doc_text(finding, "rule");
    const char *file = rpg_doc_text(finding, "file");
    const char *pointer = rpg_doc_text(finding, "pointer");
    bool any = false;
    for (size_t i = 0; i < filter->suppressions.count; i++) {
        struct suppression *suppression = &filter->suppressions.items[i];
        if ((!suppression->rule || strcmp(suppression->rule, rule) == 0) &&
            (!suppression->pointer || is_under(pointer, suppression->pointer)) &&
            (!suppression->file || wildcard_matches(suppression->file, file))) {
            suppression->used = true;
            any = true;
        }
    }
    return any;
}

/* A game's files are found in any letter case. */
static int by_name(const void *a, const void *b)
{
    return strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

static bool is_wanted(const rpg_filter *filter, const char *file)
{
    return filter->files.count == 0 ||
           bsearch((const void *)&file, (const void *)filter->files.items, filter->files.count,
                   sizeof file, by_name);
}

/* The last one that was set for a rule, or NULL. */
static const struct level *level_of(const rpg_filter *filter, const char *rule)
{
    for (size_t i = filter->levels.count; i-- > 0;)
        if (strcmp(filter->levels.items[i].rule, rule) == 0)
            return &filter->levels.items[i];
    return NULL;
}

static enum fate fate_of(rpg_filter *filter, const rpg_doc *finding, const struct level *level,
                         bool known)
{
    bool suppressed = suppress(filter, finding);
    if (level && !level->severity)
        return FATE_OFF;
    if (suppressed)
        return FATE_SUPPRESSED;
    if (known)
        return FATE_BASELINE;
    return is_wanted(filter, rpg_doc_text(finding, "file")) ? FATE_SHOWN : FATE_OTHER_FILE;
}

static void sift(rpg_filter *filter, const rpg_doc *source, const bool *known, struct doc report)
{
    const rpg_doc *from = rpg_doc_get(source, "findings");
    struct doc_list list = doc_list_start(doc_array(report, "findings"), doc_is_packed(from));
    double fates[FATE_COUNT] = { 0 };
    double counts[SEVERITY_COUNT] = { 0 };
    for (const rpg_doc *finding = rpg_doc_first(from); finding;) {
        const struct level *level = level_of(filter, rpg_doc_text(finding, "rule"));
        enum fate fate = fate_of(filter, finding, level, *known++);
        fates[fate]++;
        if (fate != FATE_SHOWN) {
            finding = rpg_doc_next(finding);
            continue;
        }
        struct doc kept = doc_list_take(&list, from, &finding);
        if (!rpg_doc_has(doc_view(kept), "fingerprint"))
            doc_printf(kept, "fingerprint", FINGERPRINT_FORMAT,
                       finding_fingerprint(doc_view(kept)));
        if (level)
            doc_change_text(kept, "severity", level->severity);
        for (size_t i = 0; i < SEVERITY_COUNT; i++)
            counts[i] += strcmp(rpg_doc_text(doc_view(kept), "severity"), severity_names[i]) == 0;
    }
    doc_list_end(&list);
    findings_add_summary(report, counts,
                         filter->files.count > 0 ? (double)filter->files.count
                                                 : rpg_doc_number(source, "summary/files"));
    struct doc hidden = doc_object(report, "hidden");
    for (size_t i = 0; i < COUNT_OF(fate_keys); i++)
        doc_number(hidden, fate_keys[i], fates[i]);
}

static void add_notes(rpg_filter *filter, const rpg_doc *source, struct doc notes)
{
    RPG_DOC_EACH (note, rpg_doc_get(source, "notes"))
        doc_copy(notes, NULL, note);
    for (size_t i = 0; i < filter->suppressions.count; i++) {
        struct suppression *suppression = &filter->suppressions.items[i];
        if (!suppression->used)
            doc_printf(notes, NULL, "%s: this suppression matches nothing in %s",
                       suppression->place, rpg_doc_text(source, "folder"));
        suppression->used = false;
    }
}

rpg_status rpg_filter_apply(rpg_filter *filter, rpg_doc **report, rpg_error *err)
{
    rpg_doc *source = *report;
    if (filter->files.count > 0)
        qsort((void *)filter->files.items, filter->files.count, sizeof(char *), by_name);
    struct doc_builder builder;
    struct doc filtered = doc_start_object(&builder);
    doc_text(filtered, "folder", rpg_doc_text(source, "folder"));
    bool *known = baseline_match(&filter->baseline, source);
    if (known)
        sift(filter, source, known, filtered);
    else
        builder.failed = true;
    add_notes(filter, source, doc_array(filtered, "notes"));
    free(known);
    rpg_doc_free(source);
    return doc_finish(&builder, RPG_OK, report, err);
}

static void add_totals(struct doc joined, const char *name, const char *const *keys,
                       size_t key_count, rpg_doc *const *reports, size_t count)
{
    struct doc totals = doc_object(joined, name);
    for (size_t key = 0; key < key_count; key++) {
        double sum = 0;
        for (size_t i = 0; i < count; i++)
            sum += rpg_doc_number(rpg_doc_get(reports[i], name), keys[key]);
        doc_number(totals, keys[key], sum);
    }
}

rpg_status rpg_findings_join(rpg_doc *const *reports, size_t count, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc joined = doc_start_object(&builder);
    doc_null(joined, "folder");
    bool lean = false;
    for (size_t i = 0; i < count; i++)
        lean |= doc_is_packed(rpg_doc_get(reports[i], "findings"));
    struct doc_list list = doc_list_start(doc_array(joined, "findings"), lean);
    add_totals(joined, "summary", summary_keys, COUNT_OF(summary_keys), reports, count);
    add_totals(joined, "hidden", fate_keys, COUNT_OF(fate_keys), reports, count);
    struct doc notes = doc_array(joined, "notes");
    for (size_t i = 0; i < count; i++) {
        const rpg_doc *from = rpg_doc_get(reports[i], "findings");
        const char *folder = rpg_doc_text(reports[i], "folder");
        for (const rpg_doc *next = rpg_doc_first(from); next;) {
            struct doc finding = doc_list_take(&list, from, &next);
            if (!rpg_doc_has(doc_view(finding), "folder"))
                doc_text(finding, "folder", folder);
        }
        RPG_DOC_EACH (note, rpg_doc_get(reports[i], "notes"))
            doc_copy(notes, NULL, note);
    }
    doc_list_end(&list);
    return doc_finish(&builder, RPG_OK, out, err);
}

static bool has_text(struct doc list, const char *text)
{
    RPG_DOC_EACH (member, doc_view(list))
        if (strcmp(rpg_doc_text(member, ""), text) == 0)
            return true;
    return false;
}

/* Those of the first report that names any, unless a game's scripts failed for a later one. */
static const rpg_doc *merged_rules(rpg_doc *const *reports, size_t count)
{
    const rpg_doc *merged = NULL;
    for (size_t i = 0; i < count; i++) {
        const rpg_doc *rules = rpg_doc_get(reports[i], "rules");
        if (rules && (!merged || !rpg_doc_has(reports[i], "rules")))
            merged = rules;
    }
    return merged;
}

rpg_status rpg_check_merge(rpg_doc *const *reports, size_t count, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc merged = doc_start_object(&builder);
    struct doc findings = doc_array(merged, "findings");
    struct doc fixed = doc_array(merged, "fixed");
    struct doc notes = doc_array(merged, "notes");
    for (size_t i = 0; i < count; i++) {
        RPG_DOC_EACH (finding, rpg_doc_get(reports[i], "findings"))
            doc_copy(findings, NULL, finding);
        RPG_DOC_EACH (finding, rpg_doc_get(reports[i], "fixed"))
            doc_copy(fixed, NULL, finding);
        RPG_DOC_EACH (note, rpg_doc_get(reports[i], "notes"))
            if (!has_text(notes, rpg_doc_text(note, "")))
                doc_copy(notes, NULL, note);
    }
    const rpg_doc *rules = merged_rules(reports, count);
    if (rules)
        doc_copy(merged, "rules", rules);
    add_totals(merged, "summary", summary_keys, COUNT_OF(summary_keys), reports, count);
    return doc_finish(&builder, RPG_OK, out, err);
}
