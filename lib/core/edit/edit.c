/* Running scripts, and undoing them. */
#include <rpgkit/edit.h>

#include <stdint.h>
#include <stdio.h>
#include <strings.h>

#include "base/doc.h"
#include "base/utf8.h"
#include "bugfables/edit/edit.h"
#include "bugfables/family.h"
#include "core/family.h"
#include "rpgmaker/edit/outcome.h"
#include "rpgmaker/family.h"

#define LISTS(...) ((const struct verb *const[]){ __VA_ARGS__, NULL })

struct language {
    const struct verb *const *lists;
    bool has_model;
};

const struct language rpgmaker_language = { LISTS(bag_verbs, formation_verbs, gear_verbs,
                                                  actor_verbs, menu_verbs, world_verbs, raw_verbs),
                                            true };
const struct language bugfables_language = { LISTS(bugfables_goods_verbs, bugfables_medal_verbs,
                                                   bugfables_stat_verbs, bugfables_party_verbs,
                                                   bugfables_flag_verbs, raw_verbs),
                                             false };

/* NULL past the last. */
static const struct verb *verb_at(const struct language *language, size_t index)
{
    for (const struct verb *const *list = language->lists; *list; list++)
        for (const struct verb *verb = *list; verb->name; verb++)
            if (index-- == 0)
                return verb;
    return NULL;
}

static const struct verb *verb_named(const struct language *language, const char *word)
{
    const struct verb *verb;
    for (size_t i = 0; (verb = verb_at(language, i)); i++)
        if (strcasecmp(verb->name, word) == 0)
            break;
    return verb;
}

const struct verb *edit_verb_at(const rpg_save *save, size_t index)
{
    return verb_at(save->family->language, index);
}

const struct verb *edit_verb_named(const rpg_save *save, const char *word)
{
    return verb_named(save->family->language, word);
}

static rpg_status find_verb(const struct family *family, const char *word, const struct verb **out,
                            rpg_error *err)
{
    const struct language *language = family->language;
    if ((*out = verb_named(language, word)))
        return RPG_OK;
    for (size_t other = 0; families[other]; other++)
        if (verb_named(families[other]->language, word))
            return fail(err, RPG_ERR_NOT_FOUND, "'%s' is an edit for %s saves, not for %s", word,
                        families[other]->name, family->name);
    struct name_search search;
    struct match match;
    name_search_start(&search, word);
    for (size_t i = 0; verb_at(language, i); i++)
        name_search_offer(&search, RPG_ACTORS, (int)i, verb_at(language, i)->name);
    TRY(name_search_finish(&search, "verb", &match, err));
    *out = verb_at(language, (size_t)match.id);
    return RPG_OK;
}

static rpg_status read_arguments(struct edit *edit, const struct verb *verb, struct slice line)
{
    while (line.size > 0 && ARENA_ROOM(edit->arena, &edit->words)) {
        struct name *name = &edit->words.items[edit->words.count++];
        if (verb->takes_rest && edit->words.count == verb->most) {
            *name = (struct name){ .text = arena_text(edit->arena, line) };
            break;
        }
        struct slice word;
        TRY(line_next_word(&line, &word, edit->err));
        *name = name_read(edit->arena, word);
    }
    TRY(arena_status(edit->arena, edit->err));
    if (edit->words.count >= verb->least && edit->words.count <= verb->most)
        return RPG_OK;
    return refuse(edit->err, "write it as: %s %s%s", verb->name, verb->arguments,
                  edit->words.count > verb->most ? " (a name with spaces goes in double quotes)"
                                                 : "");
}

static rpg_status run_verb(struct edit *edit, const struct verb *verb)
{
    if (verb->any_file || !edit->save->family->language->has_model) {
        model_drop(edit->save);
        TRY(verb->apply(edit));
        model_drop(edit->save);
        return save_status(edit->save, edit->err);
    }
    TRY(model_of(edit->save, &edit->model, edit->err));
    edit->party = &edit->model->party;
    if (verb->needs_stats && !model_knows_stats(edit->model)) {
        const rpg_error *trouble = rpg_game_trouble(edit->save->game);
        if (trouble)
            return refuse(edit->err, "this needs %s: %s", trouble->where, trouble->message);
        return refuse(edit->err, "this needs the game's database; name it with --data");
    }
    TRY(verb->apply(edit));
    TRY(edit_conclude(edit));
    return model_commit(edit->save, edit->force, edit->err);
}

static rpg_status run_line(struct edit *edit, struct slice line)
{
    struct slice word;
    const struct verb *verb;
    if (!utf8_valid(line))
        return refuse(edit->err, "this is not UTF-8 text; save the script as UTF-8");
    TRY(line_next_word(&line, &word, edit->err));
    const char *name = arena_text(edit->arena, word);
    if (!name)
        return fail_memory(edit->err);
    TRY(find_verb(edit->save->family, name, &verb, edit->err));
    TRY(read_arguments(edit, verb, line));
    return run_verb(edit, verb);
}

/* What a look-up does not find is, to an edit, a refusal; unless it ran out of memory. */
static rpg_status explain(struct edit *edit, rpg_status status, struct slice line)
{
    TRY(arena_status(edit->arena, edit->err));
    TRY(save_status(edit->save, edit->err));
    if (status == RPG_ERR_NOT_FOUND)
        status = RPG_ERR_REFUSED;
    if (status != RPG_OK && edit->err)
        edit->err->code = status;
    return status == RPG_OK ? status : error_at(edit->err, status, arena_text(edit->arena, line));
}

static rpg_status run_script(rpg_save *save, const char *text, unsigned flags, rpg_error *err)
{
    struct slice script = utf8_skip_bom(slice_of(text));
    struct slice line;
    size_t number = 0;
    size_t mark = save->ex.tree.applied;
    struct slice last_raw = { 0 };
    rpg_status status = RPG_OK;
    while (status == RPG_OK && script_next_line(&script, &line, &number)) {
        struct arena arena = { 0 };
        struct edit edit = { .save = save,
                             .ex = &save->ex,
                             .arena = &arena,
                             .force = (flags & RPG_EDIT_FORCE) != 0,
                             .err = err };
        status = explain(&edit, run_line(&edit, line), line);
        last_raw = edit.model ? last_raw : line;
        arena_free(&arena);
    }
    if (status != RPG_OK || !last_raw.data || flags & EDIT_UNCHECKED)
        return status;
    /* Raw edits may need several lines to get from one sound save to another. */
    status = edit_check_loadable(save, mark, err);
    TRY(save_status(save, err));
    return status == RPG_OK ? status : error_at(err, status, arena_text(&save->arena, last_raw));
}

static void seek(rpg_save *save, size_t step)
{
    save->history.applied = step;
    tree_seek(&save->ex.tree,
              step > 0 ? save->history.items[step - 1].mark : save->history.first_mark);
    model_drop(save);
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
        history->items[history->count++] =
            (struct step){ .script = kept, .mark = tree->applied, .previous = history->applied };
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

static void join_words(struct buffer *out, const struct verb *verb, const char *const *words,
                       size_t count)
{
    buffer_add_text(out, words[0]);
    for (size_t i = 1; i < count; i++) {
        buffer_add_char(out, ' ');
        if (!verb->takes_rest || i < verb->most) {
            word_quote(out, words[i]);
            continue;
        }
        for (const char *at = words[i]; *at; at++)
            buffer_add(out, *at == '\n' || *at == '\r' ? slice_of(" ") : (struct slice){ at, 1 });
    }
}

/* Verbs of one name take the rest of the line at the same place, so any family's will do. */
static const struct verb *verb_of_any_family(struct slice word)
{
    char name[32];
    snprintf(name, sizeof name, "%.*s", (int)word.size, word.data);
    const struct verb *verb = NULL;
    for (size_t i = 0; !verb && families[i]; i++)
        verb = verb_named(families[i]->language, name);
    return verb;
}

static bool is_whole_edit(const char *text)
{
    const char *space = strchr(text, ' ');
    return space && verb_of_any_family(slice_between(text, space));
}

char *rpg_edit_join(const char *const *words, size_t count)
{
    struct buffer script = { 0 };
    const struct verb *verb = count > 1 ? verb_of_any_family(slice_of(words[0])) : NULL;
    size_t used = 0;
    buffer_add_text(&script, "");
    if (verb && verb->most > 0) {
        while (used < count && (used <= verb->most || !is_whole_edit(words[used])))
            used++;
        join_words(&script, verb, words, used);
    }
    for (size_t i = used; i < count; i++)
        buffer_printf(&script, "%s%s", i > 0 ? "\n" : "", words[i]);
    return buffer_take(&script);
}

static void list_verbs(struct doc list, const struct family *family)
{
    const struct verb *verb;
    for (size_t i = 0; (verb = verb_at(family->language, i)); i++) {
        struct doc entry = doc_object(list, NULL);
        doc_text(entry, "family", family->name);
        doc_text(entry, "verb", verb->name);
        doc_text(entry, "arguments", verb->arguments);
        doc_text(entry, "help", verb->help);
    }
}

rpg_status rpg_edit_verbs(const rpg_save *save, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    for (size_t family = 0; families[family]; family++)
        if (!save || save->family == families[family])
            list_verbs(list, families[family]);
    return doc_finish(&builder, RPG_OK, out, err);
}
