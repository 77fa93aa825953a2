/* The edits that a save's file lacks, as a script. Each script is tried before it is given out. */
#include <rpgkit/edit.h>
#include <rpgkit/report.h>

#include "base/doc.h"
#include "core/diff/values.h"
#include "core/edit/words.h"
#include "core/save.h"

struct rescue {
    rpg_save *save;
    rpg_save *filed;
    struct arena arena;
    struct buffer script;
    /* Written last and backwards, because each one shifts the rest of its list. */
    struct {
        const char **items;
        size_t count;
        size_t capacity;
    } removals;
    bool force;
    bool exact;
    rpg_error *err;
};

/* The file's save after the script. *out is NULL if the script is refused. */
static rpg_status run(struct rescue *rescue, bool force, rpg_save **out)
{
    struct buffer text = { 0 };
    *out = NULL;
    TRY(buffer_status(&rescue->script, rescue->err));
    tree_print(&rescue->filed->ex.tree, &text);
    TRY(save_like(rescue->filed, &text, out, rescue->err));
    rpg_status status =
        rpg_edit(*out, buffer_text(&rescue->script), force ? RPG_EDIT_FORCE : 0, rescue->err);
    if (status != RPG_OK) {
        rpg_save_free(*out);
        *out = NULL;
    }
    return status == RPG_ERR_NOMEM ? status : RPG_OK;
}

static struct value_diff against(struct rescue *rescue, rpg_save *result)
{
    return (struct value_diff){
        .old = &result->ex, .new = &rescue->save->ex, .arena = &rescue->arena, .err = rescue->err
    };
}

static rpg_status try_with(struct rescue *rescue, bool force)
{
    rpg_save *result;
    rescue->force = force;
    TRY(run(rescue, force, &result));
    if (!result)
        return RPG_OK;
    struct value_diff diff = against(rescue, result);
    rpg_status status = values_equal(&diff, pair_find(&diff, ""), &rescue->exact);
    return save_close(result, status, rescue->err);
}

/* Force holds for a whole script, and can change what a step that was not forced does. */
static rpg_status try_script(struct rescue *rescue)
{
    TRY(try_with(rescue, false));
    return rescue->exact ? RPG_OK : try_with(rescue, true);
}

static rpg_status patch(void *context, const char *pointer, struct pair values)
{
    struct rescue *rescue = context;
    if (!values.new) {
        const char *kept = arena_text(&rescue->arena, slice_of(pointer));
        if (kept && ARENA_ROOM(&rescue->arena, &rescue->removals))
            rescue->removals.items[rescue->removals.count++] = kept;
        return RPG_OK;
    }
    buffer_add_text(&rescue->script, "set ");
    word_quote(&rescue->script, pointer);
    buffer_add_char(&rescue->script, ' ');
    TRY(ex_print(&rescue->save->ex, values.new, &rescue->script, rescue->err));
    buffer_add_char(&rescue->script, '\n');
    return RPG_OK;
}

/* Adds raw edits for whatever the script leaves different. */
static rpg_status add_patches(struct rescue *rescue)
{
    rpg_save *result;
    TRY(run(rescue, true, &result));
    if (!result)
        buffer_truncate(&rescue->script, 0);
    struct value_diff diff = against(rescue, result ? result : rescue->filed);
    rpg_status status = values_compare(&diff, pair_find(&diff, ""), patch, rescue);
    status = save_close(result, status, rescue->err);
    while (rescue->removals.count > 0) {
        buffer_add_text(&rescue->script, "unset ");
        word_quote(&rescue->script, rescue->removals.items[--rescue->removals.count]);
        buffer_add_char(&rescue->script, '\n');
    }
    return status;
}

static bool written_is_in_force(const struct history *history)
{
    size_t step = history->applied;
    while (step > history->written)
        step = history->items[step - 1].previous;
    return step == history->written;
}

static rpg_status write_script(struct rescue *rescue)
{
    const struct history *history = &rescue->save->history;
    TRY(save_baseline(rescue->save, &rescue->filed, rescue->err));
    if (written_is_in_force(history)) {
        for (size_t step = history->written; step != history->applied;) {
            step = step > 0 ? history->items[step - 1].redo : history->first_redo;
            buffer_printf(&rescue->script, "%s\n", history->items[step - 1].script);
        }
        TRY(try_script(rescue));
    }
    if (rescue->exact)
        return RPG_OK;

    rpg_doc *replay = NULL;
    buffer_truncate(&rescue->script, 0);
    /* A file that is no saved game has no replay, and gets raw edits alone. */
    if (rpg_report_replay(rescue->filed, rescue->save, &replay, NULL) == RPG_OK) {
        RPG_DOC_EACH (edit, rpg_doc_get(replay, "edits"))
            buffer_printf(&rescue->script, "%s\n", rpg_doc_text(edit, "edit"));
    }
    rpg_doc_free(replay);
    TRY(add_patches(rescue));
    return try_script(rescue);
}

rpg_status rpg_report_unsaved(rpg_save *save, rpg_doc **out, rpg_error *err)
{
    struct rescue rescue = { .save = save, .err = err };
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    rpg_status status = write_script(&rescue);
    if (status == RPG_OK)
        status = arena_status(&rescue.arena, err);
    doc_buffer(root, "script", &rescue.script);
    doc_flag(root, "force", rescue.force);
    doc_flag(root, "exact", rescue.exact);
    buffer_free(&rescue.script);
    arena_free(&rescue.arena);
    return doc_finish(&builder, status, out, err);
}
