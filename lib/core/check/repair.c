/* Applying the fixes that the save check proposes. */
#include <rpgkit/check.h>
#include <rpgkit/edit.h>
#include <stdlib.h>

#include "base/doc.h"
#include "core/edit/script.h"
#include "core/save.h"

/* One fix can bring another fault to light: without its missing member, a party may be all dead. */
enum { MOST_ROUNDS = 8 };

static bool is_fixable_error(const rpg_doc *finding)
{
    return strcmp(rpg_doc_text(finding, "severity"), "error") == 0 && rpg_doc_has(finding, "fix");
}

static bool has_fixable_error(const rpg_doc *report)
{
    RPG_DOC_EACH (finding, rpg_doc_get(report, "findings"))
        if (is_fixable_error(finding))
            return true;
    return false;
}

/* A fix that is refused leaves its finding in the next report. */
static rpg_status apply_each(rpg_save *save, const rpg_doc *findings, unsigned flags, bool *applied,
                             rpg_error *err)
{
    RPG_DOC_EACH (finding, findings) {
        size_t step = save->history.applied;
        rpg_status status = is_fixable_error(finding)
                                ? rpg_edit(save, rpg_doc_text(finding, "fix"), flags, err)
                                : RPG_OK;
        if (status != RPG_OK && status != RPG_ERR_REFUSED)
            return status;
        *applied++ = save->history.applied != step;
    }
    return RPG_OK;
}

/* The save is checked once for all the fixes, and after each only if together they add an error. */
static rpg_status apply_all(rpg_save *save, const rpg_doc *findings, bool *applied, rpg_error *err)
{
    size_t step = save->history.applied;
    size_t mark = save->ex.tree.applied;
    rpg_status status = apply_each(save, findings, RPG_EDIT_FORCE | EDIT_UNCHECKED, applied, err);
    if (status == RPG_OK)
        status = edit_check_loadable(save, mark, err);
    if (status == RPG_OK || status == RPG_ERR_NOMEM)
        return status;
    while (save->history.applied != step)
        rpg_edit_undo(save);
    return apply_each(save, findings, RPG_EDIT_FORCE, applied, err);
}

static rpg_status apply_fixes(rpg_save *save, const rpg_doc *report, struct doc fixed,
                              rpg_error *err)
{
    const rpg_doc *findings = rpg_doc_get(report, "findings");
    bool *applied = calloc(rpg_doc_count(findings) + 1, sizeof *applied);
    if (!applied)
        return fail_memory(err);
    rpg_status status = apply_all(save, findings, applied, err);
    size_t index = 0;
    RPG_DOC_EACH (finding, findings)
        if (applied[index++])
            doc_copy(fixed, NULL, finding);
    free(applied);
    return status;
}

/* *report is the latest check, which the caller frees in any case. */
static rpg_status repair(rpg_save *save, unsigned flags, struct doc fixed, rpg_doc **report,
                         rpg_error *err)
{
    TRY(rpg_check_save(save, report, err));
    if (has_fixable_error(*report) && !(flags & RPG_REPAIR_TRUST_GAME))
        TRY(rpg_repair_confirm(save, err));
    for (int round = 0; round < MOST_ROUNDS; round++) {
        size_t steps = save->history.applied;
        TRY(apply_fixes(save, *report, fixed, err));
        if (save->history.applied == steps)
            break;
        rpg_doc_free(*report);
        *report = NULL;
        TRY(rpg_check_save(save, report, err));
    }
    return RPG_OK;
}

rpg_status rpg_repair_save(rpg_save *save, unsigned flags, rpg_doc **out, rpg_error *err)
{
    static const char *const keys[] = { "findings", "summary", "notes", "rules" };
    struct doc_builder builder;
    struct doc result = doc_start_object(&builder);
    rpg_doc *report = NULL;
    rpg_status status = repair(save, flags, doc_array(result, "fixed"), &report, err);
    for (size_t i = 0; status == RPG_OK && i < COUNT_OF(keys); i++)
        if (rpg_doc_get(report, keys[i]))
            doc_copy(result, keys[i], rpg_doc_get(report, keys[i]));
    rpg_doc_free(report);
    return doc_finish(&builder, error_at(err, status, save->path), out, err);
}

rpg_status rpg_repair_confirm(rpg_save *save, rpg_error *err)
{
    return save->family->confirm_game ? save->family->confirm_game(save, err) : RPG_OK;
}
