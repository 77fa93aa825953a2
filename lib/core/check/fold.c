/* A checker's report as people read it: paths, and repeats folded. */
#include <rpgkit/findings.h>
#include <stdlib.h>

#include "base/doc_list.h"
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

static const char *from_here(const char *here, const char *path)
{
    if (*path != '/' || !here || !slice_starts(slice_of(path), here))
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
    char *here = *folder == '/' || *file == '/' ? os_real_path(".") : NULL;
    folder = from_here(here, folder);
    file = from_here(here, file);
    free(here);
    struct buffer path = { 0 };
    buffer_add_text(&path, *(*folder ? folder : file) == '/' ? "/" : "");
    add_steps(&path, folder);
    add_steps(&path, file);
    if (path.size > 0)
        buffer_truncate(&path, path.size - 1);
    return buffer_take(&path);
}

rpg_status rpg_findings_fold(const rpg_doc *report, size_t keep, rpg_doc **out, rpg_error *err)
{
    const rpg_doc *findings = rpg_doc_get(report, "findings");
    struct doc_builder builder;
    struct doc_list list = doc_list_start(doc_start_array(&builder), doc_is_packed(findings));
    struct repeat *repeats = findings_repeats(findings, finding_kind);
    if (!repeats)
        return doc_finish(&builder, fail_memory(err), out, err);
    for (size_t i = 0, count = rpg_doc_count(findings); i < count; i++) {
        if (repeats[i].rank >= keep)
            continue;
        struct doc shown = doc_list_object(&list);
        doc_number(shown, "index", (double)i);
        doc_number(shown, "more",
                   repeats[i].rank + 1 == keep ? (double)(repeats[i].total - keep) : 0);
    }
    doc_list_end(&list);
    free(repeats);
    return doc_finish(&builder, RPG_OK, out, err);
}
