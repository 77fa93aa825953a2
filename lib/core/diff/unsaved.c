/* The edits that a save's file lacks, as a script. Each script is tried before it is given out. */
#include <rpgkit/edit.h>
#include <rpgkit/report.h>

#include "core/diff/replay.h"
#include "core/edit/words.h"

struct unsaved {
    rpg_save *save;
    rpg_save *baseline;
    struct arena arena;
    struct buffer script;
    bool force;
    bool exact;
    rpg_error *err;
};

/* The file's save after the script. *out is NULL if the script is refused. */
static rpg_status run(struct unsaved *unsaved, bool force, rpg_save **out)
{
    struct buffer text = { 0 };
    *out = NULL;
    TRY(buffer_status(&unsaved->script, unsaved->err));
    tree_print(&unsaved->baseline->ex.tree, &text);
    TRY(save_like(unsaved->baseline, &text, out, unsaved->err));
    rpg_status status =
        rpg_edit(*out, buffer_text(&unsaved->script), force ? RPG_EDIT_FORCE : 0, unsaved->err);
    if (status != RPG_OK) {
        rpg_save_free(*out);
        *out = NULL;
    }
    return status == RPG_ERR_NOMEM ? status : RPG_OK;
}

static struct value_diff against(struct unsaved *unsaved, rpg_save *result)
{
    return (struct value_diff){
        .old = &result->ex, .new = &unsaved->save->ex, .arena = &unsaved->arena, .err = unsaved->err
    };
}

static rpg_status try_with(struct unsaved *unsaved, bool force)
{
    rpg_save *result;
    unsaved->force = force;
    TRY(run(unsaved, force, &result));
    if (!result)
        return RPG_OK;
    struct value_diff diff = against(unsaved, result);
    rpg_status status = values_equal(&diff, pair_find(&diff, ""), &unsaved->exact);
    return save_close(result, status, unsaved->err);
}

/* Force holds for a whole script, and can change what a step that was not forced does. */
static rpg_status try_script(struct unsaved *unsaved)
{
    TRY(try_with(unsaved, false));
    return unsaved->exact ? RPG_OK : try_with(unsaved, true);
}

static rpg_status add_raw_edit(struct unsaved *unsaved, struct difference difference)
{
    struct node *value = difference.values.new;
    buffer_add_text(&unsaved->script, value ? "set " : "unset ");
    word_quote(&unsaved->script, difference.pointer);
    if (value) {
        buffer_add_char(&unsaved->script, ' ');
        TRY(ex_print(&unsaved->save->ex, value, &unsaved->script, unsaved->err));
    }
    buffer_add_char(&unsaved->script, '\n');
    return RPG_OK;
}

/* Adds raw edits for whatever the script leaves different. */
static rpg_status add_raw_edits(struct unsaved *unsaved)
{
    rpg_save *result;
    struct differences left;
    TRY(run(unsaved, true, &result));
    if (!result)
        buffer_truncate(&unsaved->script, 0);
    struct value_diff diff = against(unsaved, result ? result : unsaved->baseline);
    TRY(save_close(result, values_compare(&diff, pair_find(&diff, ""), &left), unsaved->err));
    for (size_t i = 0; i < left.count; i++)
        if (left.items[i].values.new)
            TRY(add_raw_edit(unsaved, left.items[i]));
    /* Removals go last and backwards, because each one shifts the rest of its list. */
    for (size_t i = left.count; i-- > 0;)
        if (!left.items[i].values.new)
            TRY(add_raw_edit(unsaved, left.items[i]));
    return RPG_OK;
}

/* Whether every step that the file holds is still applied. */
static bool written_is_in_force(const struct history *history)
{
    size_t step = history->applied;
    while (step > history->written)
        step = history->items[step - 1].previous;
    return step == history->written;
}

static rpg_status write_script(struct unsaved *unsaved)
{
    const struct history *history = &unsaved->save->history;
    TRY(save_baseline(unsaved->save, &unsaved->baseline, unsaved->err));
    if (written_is_in_force(history)) {
        for (size_t step = history->written; step != history->applied;) {
            step = step > 0 ? history->items[step - 1].redo : history->first_redo;
            buffer_printf(&unsaved->script, "%s\n", history->items[step - 1].script);
        }
        TRY(try_script(unsaved));
    }
    if (unsaved->exact)
        return RPG_OK;

    struct replay replay;
    buffer_truncate(&unsaved->script, 0);
    /* A file that is no saved game has no replay, and gets raw edits alone. */
    rpg_status status = replay_saves(&replay, unsaved->baseline, unsaved->save, NULL);
    for (size_t i = 0; status == RPG_OK && i < replay.edits.count; i++)
        buffer_printf(&unsaved->script, "%s\n", replay.edits.items[i].line);
    if (replay_end(&replay, status) == RPG_ERR_NOMEM)
        return fail_memory(unsaved->err);
    TRY(add_raw_edits(unsaved));
    return try_script(unsaved);
}

rpg_status rpg_report_unsaved(rpg_save *save, rpg_doc **out, rpg_error *err)
{
    struct unsaved unsaved = { .save = save, .err = err };
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    rpg_status status = write_script(&unsaved);
    if (status == RPG_OK)
        status = arena_status(&unsaved.arena, err);
    doc_buffer(root, "script", &unsaved.script);
    doc_flag(root, "force", unsaved.force);
    doc_flag(root, "exact", unsaved.exact);
    buffer_free(&unsaved.script);
    arena_free(&unsaved.arena);
    return doc_finish(&builder, status, out, err);
}
