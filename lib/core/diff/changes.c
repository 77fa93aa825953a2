/* What edits have changed, and what differs between two saves. */
#include <rpgkit/report.h>

#include "bugfables/diff/diff.h"
#include "rpgmaker/view/save/notes.h"

rpg_status note_rpg_maker(rpg_save *old, rpg_save *new, enum diff_scope scope, struct doc notes,
                          rpg_error *err)
{
    if (new->model)
        report_notes(new->model, notes);
    return scope == DIFF_EDITS ? report_shared_flags(new, old, notes, err) : RPG_OK;
}

rpg_status note_bugfables(rpg_save *old, rpg_save *new, enum diff_scope scope, struct doc notes,
                          rpg_error *err)
{
    (void)scope;
    note_achievements(old, new, notes);
    TRY(save_status(old, err));
    return save_status(new, err);
}

static rpg_status report(rpg_save *old, rpg_save *new, enum diff_scope scope, rpg_doc **out,
                         rpg_error *err)
{
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    rpg_status status = diff_saves(old, new, scope, doc_array(root, "changes"), err);
    struct doc notes = doc_array(root, "notes");
    if (status == RPG_OK)
        status = new->family->differ->add_notes(old, new, scope, notes, err);
    return doc_finish(&builder, status, out, err);
}

rpg_status rpg_report_diff(rpg_save *old_save, rpg_save *new_save, unsigned flags, rpg_doc **out,
                           rpg_error *err)
{
    return report(old_save, new_save, flags & RPG_DIFF_ALL ? DIFF_ALL : DIFF_NAMED, out, err);
}

rpg_status rpg_report_changes(rpg_save *save, rpg_doc **out, rpg_error *err)
{
    rpg_save *baseline;
    *out = NULL;
    TRY(save_baseline(save, &baseline, err));
    return report(baseline, save, DIFF_EDITS, out, err);
}

size_t rpg_report_mark(const rpg_save *save)
{
    return save->history.applied;
}

rpg_status rpg_report_changes_since(rpg_save *save, size_t mark, rpg_doc **out, rpg_error *err)
{
    const struct history *history = &save->history;
    *out = NULL;
    if (mark > history->count)
        return fail(err, RPG_ERR_USAGE, "that is no mark of this save");
    if (mark == history->written)
        return rpg_report_changes(save, out, err);
    rpg_save *earlier;
    TRY(save_at_step(save, mark, &earlier, err));
    rpg_status status = report(earlier, save, DIFF_EDITS, out, err);
    rpg_save_free(earlier);
    return status;
}
