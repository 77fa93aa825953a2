/* What edits have changed, and what differs between two saves. */
#include <rpgkit/report.h>
#include <stdlib.h>

#include "base/text.h"
#include "core/diff/replay.h"

static rpg_status report(rpg_save *old, rpg_save *new, enum diff_scope scope, rpg_doc **out,
                         rpg_error *err)
{
    struct arena arena = { 0 };
    struct change *changes;
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    rpg_status status = diff_saves(&arena, old, new, scope, &changes, err);
    if (status == RPG_OK) {
        changes_write(changes, doc_array(root, "changes"));
        status = new->family->differ->add_notes(old, new, scope, doc_array(root, "notes"), err);
    }
    if (status == RPG_OK && new->family->differ->add_rules)
        status = new->family->differ->add_rules(new, root, err);
    arena_free(&arena);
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

static rpg_status write_replay(const struct replay *replay, rpg_save *old, struct doc root)
{
    changes_write(replay->changes, doc_array(root, "changes"));
    struct doc edits = doc_array(root, "edits");
    for (size_t i = 0; i < replay->edits.count; i++) {
        char *comment = rpg_text_printable(replay->edits.items[i].comment);
        if (!comment)
            return fail_memory(replay->err);
        struct doc entry = doc_object(edits, NULL);
        doc_text(entry, "edit", replay->edits.items[i].line);
        doc_text(entry, "comment", comment);
        free(comment);
    }
    changes_write(replay->missed, doc_array(root, "missed"));
    struct doc notes = doc_array(root, "notes");
    TRY(old->family->differ->add_notes(old, replay->target, DIFF_NAMED, notes, replay->err));
    if (replay->missed)
        doc_text(notes, NULL, "no edit makes some of the changes; they are listed at the end");
    return RPG_OK;
}

rpg_status rpg_report_replay(rpg_save *old_save, rpg_save *new_save, rpg_doc **out, rpg_error *err)
{
    struct replay replay;
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    rpg_status status = replay_saves(&replay, old_save, new_save, err);
    if (status == RPG_OK)
        status = write_replay(&replay, old_save, root);
    return doc_finish(&builder, replay_end(&replay, status), out, err);
}
