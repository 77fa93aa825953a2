/* A checker's report as people read it: paths, and repeats folded. */
#include <ctype.h>
#include <rpgkit/findings.h>
#include <stdlib.h>

#include "base/doc_list.h"
#include "base/hash.h"
#include "core/check/fingerprint.h"
#include "os/os.h"

/* Adds the steps of a path to one that is empty or ends in a slash. GitHub matches paths as text,
 * so "." and ".." are resolved. */
static void add_steps(struct buffer *path, const char *steps)
{
    for (; *steps; steps += *steps == '/') {
        struct slice step = { steps, strcspn(steps, "/") };
        steps += step.size;
        if (step.size == 0 || slice_equal(step, slice_of(".")))
            continue;
        size_t last = path->size > 0 ? path->size - 1 : 0;
        while (last > 0 && path->data[last - 1] != '/')
            last--;
        bool can_rise = path->size > last + 1 && strcmp(path->data + last, "../") != 0;
        if (can_rise && slice_equal(step, slice_of(".."))) {
            buffer_truncate(path, last);
        } else {
            buffer_add(path, step);
            buffer_add_char(path, '/');
        }
    }
}

static size_t root_size(const char *path)
{
    return os_root_size(slice_of(path));
}

static const char *from_here(const char *here, const char *path)
{
    if (!here || strlen(path) < strlen(here) ||
        !os_same_name((struct slice){ path, strlen(here) }, slice_of(here)))
        return path;
    const char *rest = path + strlen(here);
    if (*rest == '\0')
        return ".";
    return *rest == '/' ? rest + strspn(rest, "/") : path;
}

char *rpg_findings_path(const rpg_doc *report, const rpg_doc *finding)
{
    const rpg_doc *owner = rpg_doc_has(finding, "folder") ? finding : report;
    const char *folder = rpg_doc_text(owner, "folder");
    const char *file = rpg_doc_text(finding, "file");
    char *here = root_size(folder) > 0 || root_size(file) > 0 ? os_real_path(".") : NULL;
    folder = from_here(here, folder);
    file = from_here(here, file);
    free(here);
    const char *first = *folder ? folder : file;
    struct buffer steps = { 0 };
    add_steps(&steps, first + root_size(first));
    add_steps(&steps, *folder ? file : "");
    struct buffer path = { .failed = steps.failed };
    buffer_add(&path, (struct slice){ first, root_size(first) });
    buffer_add(&path, (struct slice){ buffer_text(&steps), steps.size - (steps.size > 0) });
    buffer_free(&steps);
    return buffer_take(&path);
}

/* A rule that takes more lines than this for one field of a table has one cause: see table_key. */
enum { MOST_LINES_OF_A_TABLE = 10 };

static uint64_t mix_without_digits(uint64_t hash, const char *text)
{
    for (; *text; text++)
        if (!isdigit((unsigned char)*text))
            hash = hash_add(hash, (unsigned char)*text);
    return hash_add(hash, 0);
}

/* The same for findings of one rule and severity in one field of a table's records, and for those
 * about numbered files as a whole. Any other is left with those of its own kind. */
static uint64_t table_key(const rpg_doc *finding)
{
    const char *pointer = rpg_doc_text(finding, "pointer");
    bool is_in_record = pointer[0] == '/' && isdigit((unsigned char)pointer[1]);
    if (*pointer && !is_in_record)
        return finding_kind(finding);
    static const char *const keys[] = { "rule", "severity", "file", "pointer" };
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        hash = mix_without_digits(hash, rpg_doc_text(finding, keys[i]));
    return hash;
}

static size_t more_of(struct repeat kind, size_t keep)
{
    return kind.rank + 1 == keep ? kind.total - keep : 0;
}

/* The entries that share a table_key. */
struct run {
    size_t leader;
    size_t lines;
    size_t findings;
};

static void add_entries(struct doc_list *list, size_t count, size_t keep,
                        const struct repeat *kinds, const struct repeat *tables, struct run *runs)
{
    for (size_t i = 0; i < count; i++) {
        if (kinds[i].rank >= keep)
            continue;
        struct run *run = &runs[tables[i].first];
        if (run->lines++ == 0)
            run->leader = i;
        run->findings += 1 + more_of(kinds[i], keep);
    }
    for (size_t i = 0; i < count; i++) {
        if (kinds[i].rank >= keep)
            continue;
        struct doc shown = doc_list_object(list);
        doc_number(shown, "index", (double)i);
        doc_number(shown, "more", (double)more_of(kinds[i], keep));
        const struct run *run = &runs[tables[i].first];
        if (run->lines > MOST_LINES_OF_A_TABLE)
            doc_number(shown, "alike", run->leader == i ? (double)run->findings : 0);
    }
}

rpg_status rpg_findings_fold(const rpg_doc *report, size_t keep, rpg_doc **out, rpg_error *err)
{
    const rpg_doc *findings = rpg_doc_get(report, "findings");
    size_t count = rpg_doc_count(findings);
    struct doc_builder builder;
    struct doc_list list = doc_list_start(doc_start_array(&builder), doc_is_packed(findings));
    struct repeat *kinds = findings_repeats(findings, finding_kind);
    struct repeat *tables = findings_repeats(findings, table_key);
    struct run *runs = calloc(count + 1, sizeof *runs);
    bool has_room = kinds && tables && runs;
    if (has_room)
        add_entries(&list, count, keep, kinds, tables, runs);
    doc_list_end(&list);
    free(runs);
    free(tables);
    free(kinds);
    return doc_finish(&builder, has_room ? RPG_OK : fail_memory(err), out, err);
}
