/* Running scripts on a save, and undoing them. */

#include <rpgkit/edit.h>

#include "core/check/baseline.h"
#include "core/check/save_checker.h"
#include "core/edit/script.h"
#include "core/save.h"

static rpg_status check_at(rpg_save *save, size_t mark, rpg_doc **report, rpg_error *err)
{
    size_t now = save->ex.tree.applied;
    tree_seek(&save->ex.tree, mark);
    save_drop_model(save);
    rpg_status status = save_check_quickly(save, report, err);
    tree_seek(&save->ex.tree, now);
    save_drop_model(save);
    return status;
}

/* A family whose own text is not JSON cannot store every tree, and has no file but a saved game. */
static rpg_status check_storable(rpg_save *save, rpg_error *err)
{
    const struct family *family = save->family;
    struct json root = tree_snapshot(&save->ex.tree, ex_root(&save->ex));
    TRY(save_status(save, err));
    struct buffer text = { 0 };
    rpg_status status = family->from_json(root, slice_of(""), &text, err);
    buffer_free(&text);
    if (status == RPG_OK && family->require_game(save, NULL) != RPG_OK)
        return refuse(err, "the game could not load the save after that");
    return status;
}

rpg_status edit_check_loadable(rpg_save *save, size_t mark, rpg_error *err)
{
    if (save->ex.tree.applied == mark)
        return RPG_OK;
    if (save->family->from_json)
        TRY(check_storable(save, err));
    else if (save->family->require_game(save, NULL) != RPG_OK)
        return RPG_OK;
    rpg_doc *before = NULL;
    rpg_doc *after = NULL;
    rpg_status status = save_check_quickly(save, &after, err);
    if (status == RPG_OK && rpg_doc_int(after, "summary/errors") > 0)
        status = check_at(save, mark, &before, err);
    if (status == RPG_OK && before)
        status = refuse_new_errors(before, after, "save", NULL, err);
    rpg_doc_free(before);
    rpg_doc_free(after);
    return status;
}

/* The context is the last line that leaves the save to be checked. */
static rpg_status run_line(struct edit *edit)
{
    rpg_status status;
    if (edit->language->run && !edit->verb->is_raw) {
        status = edit->language->run(edit);
    } else {
        *(struct slice *)edit->context = edit->line;
        save_drop_model(edit->save);
        status = edit_apply(edit);
        save_drop_model(edit->save);
    }
    TRY(save_status(edit->save, edit->err));
    return status;
}

static rpg_status run_script(rpg_save *save, const char *text, unsigned flags, rpg_error *err)
{
    size_t mark = save->ex.tree.applied;
    struct slice unchecked = { 0 };
    struct edit edit = { .language = save->family->language,
                         .save = save,
                         .ex = &save->ex,
                         .context = &unchecked,
                         .force = (flags & RPG_EDIT_FORCE) != 0,
                         .err = err };
    TRY(script_run(&edit, text, run_line));
    if (!unchecked.data || flags & EDIT_UNCHECKED)
        return RPG_OK;
    /* Raw edits may need several lines to get from one sound save to another. */
    rpg_status status = edit_check_loadable(save, mark, err);
    TRY(save_status(save, err));
    return status == RPG_OK ? status : error_at(err, status, arena_text(&save->arena, unchecked));
}

static void seek(rpg_save *save, size_t step)
{
    save->history.applied = step;
    save->history.costs = step > 0 ? save->history.items[step - 1].costs : NULL;
    tree_seek(&save->ex.tree,
              step > 0 ? save->history.items[step - 1].mark : save->history.first_mark);
    save_drop_model(save);
}

/* The step that was last made from the present one, or 0. */
static size_t *redo_step(struct history *history)
{
    return history->applied > 0 ? &history->items[history->applied - 1].redo : &history->first_redo;
}

rpg_status rpg_edit(rpg_save *save, const char *script, unsigned flags, rpg_error *err)
{
    struct history *history = &save->history;
    struct tree *tree = &save->ex.tree;
    size_t mark = tree->applied;
    const char *kept = arena_text(&save->arena, slice_of(script));
    if (!kept || !ARENA_ROOM(&save->arena, history))
        return fail_memory(err);
    rpg_status status = run_script(save, script, flags, err);
    bool is_step = status == RPG_OK && tree->applied != mark;
    if (is_step) {
        history->items[history->count++] = (struct step){ .script = kept,
                                                          .mark = tree->applied,
                                                          .previous = history->applied,
                                                          .costs = history->costs };
        *redo_step(history) = history->count;
    }
    seek(save, is_step ? history->count : history->applied);
    return status;
}

const char *rpg_edit_undo(rpg_save *save)
{
    if (save->history.applied == 0)
        return NULL;
    const struct step *step = &save->history.items[save->history.applied - 1];
    seek(save, step->previous);
    return step->script;
}

const char *rpg_edit_redo(rpg_save *save)
{
    size_t step = *redo_step(&save->history);
    if (step == 0)
        return NULL;
    seek(save, step);
    return save->history.items[step - 1].script;
}

bool rpg_edit_pending(const rpg_save *save)
{
    return save->history.applied != save->history.written;
}

/* Verbs of one name take the rest of the line at the same place, so any family's will do. */
static const struct verb *verb_of_any_family(struct slice word)
{
    const struct verb *verb = NULL;
    for (size_t i = 0; !verb && families[i]; i++)
        verb = verb_named(families[i]->language, word);
    return verb;
}

char *rpg_edit_join(const char *const *words, size_t count)
{
    return script_join((struct joiner){ .verb_named = verb_of_any_family }, words, count);
}

rpg_status rpg_edit_verbs(const rpg_save *save, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    for (size_t family = 0; families[family]; family++)
        if (!save || save->family == families[family])
            language_list(list, families[family]->language, families[family]->name);
    return doc_finish(&builder, RPG_OK, out, err);
}
