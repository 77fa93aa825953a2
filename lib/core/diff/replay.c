#include "core/diff/replay.h"

#include <rpgkit/edit.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/utf8.h"
#include "core/edit/script.h"
#include "core/edit/words.h"

const char *replay_keep(struct replay *replay, struct buffer *text)
{
    const char *kept = arena_take(&replay->arena, text);
    return kept ? kept : "";
}

const char *replay_text(struct replay *replay, const char *format, ...)
{
    struct buffer text = { 0 };
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return replay_keep(replay, &text);
}

const char *replay_sentence(struct replay *replay, const struct change *change)
{
    struct buffer text = { 0 };
    change_sentence(change, &text);
    return replay_keep(replay, &text);
}

const char *replay_word(struct replay *replay, const char *text)
{
    struct buffer word = { 0 };
    /* Quoting would turn a line break into a space. Left in, it gets the edit refused. */
    if (strpbrk(text, "\r\n"))
        return "\n";
    word_add_quoted(&word, text);
    return replay_keep(replay, &word);
}

/* Whether plain JSON would lose something, as it turns a symbol into a string. The value must be
 * one that ex_print can write in full. */
static bool has_ruby_type(struct jsonex *ex, struct node *value)
{
    struct node *holder = value ? value->parent : NULL;
    if (tree_get(&ex->tree, holder, "@a") == value && tree_get(&ex->tree, holder, "@ruby"))
        return true;
    for (size_t i = 0; i < tree_count(&ex->tree, value); i++)
        if (slice_starts(tree_key(&ex->tree, value, i), "@ruby") ||
            has_ruby_type(ex, ex_at(ex, value, i)))
            return true;
    return false;
}

const char *replay_json(struct replay *replay, struct node *value)
{
    struct buffer json = { 0 };
    struct buffer safe = { 0 };
    rpg_status status = ex_print(&replay->target->ex, value, &json, NULL);
    replay->arena.failed |= status == RPG_ERR_NOMEM;
    /* A value that contains itself keeps a reference, which means nothing in another save. */
    if (status == RPG_OK && !strstr(buffer_text(&json), "{\"@r\":") &&
        !(replay->target->ex.is_ruby && has_ruby_type(&replay->target->ex, value)))
        utf8_add_safe_json(&safe, buffer_slice(&json));
    buffer_free(&json);
    return replay_keep(replay, &safe);
}

/* Whatever a game's text holds, an edit is one printable line. */
static rpg_status apply(struct replay *replay, const char *line)
{
    TRY(arena_status(&replay->arena, replay->err));
    char *printable = rpg_text_printable(line);
    if (!printable)
        return fail_memory(replay->err);
    bool is_plain = strcmp(printable, line) == 0;
    free(printable);
    return is_plain ? rpg_edit(replay->copy, line, replay->flags, replay->err) : RPG_ERR_REFUSED;
}

bool replay_try(struct replay *replay, const char *format, ...)
{
    struct buffer text = { 0 };
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    struct replay_edit edit = { replay_keep(replay, &text), replay->comment };
    rpg_status status = replay->status == RPG_OK ? apply(replay, edit.line) : replay->status;
    if (status == RPG_ERR_NOMEM)
        replay->status = status;
    if (status == RPG_OK && ARENA_ROOM(&replay->arena, &replay->edits))
        replay->edits.items[replay->edits.count++] = edit;
    return status == RPG_OK;
}

struct change *replay_changes_left(struct replay *replay)
{
    struct change *first = NULL;
    if (replay->status == RPG_OK)
        replay->status = diff_saves(&replay->arena, replay->copy, replay->target, DIFF_NAMED,
                                    &first, replay->err);
    return replay->status == RPG_OK ? first : NULL;
}

static rpg_status find_edits(struct replay *replay, rpg_save *old, rpg_save *new, unsigned flags,
                             rpg_error *err)
{
    struct buffer text = { 0 };
    *replay = (struct replay){ .target = new, .flags = flags, .comment = "", .err = err };
    TRY(diff_saves(&replay->arena, old, new, DIFF_NAMED, &replay->changes, err));
    tree_print(&old->ex.tree, &text);
    TRY(save_like(old, &text, &replay->copy, err));
    TRY(new->family->differ->replay(replay));
    if (flags & EDIT_UNCHECKED)
        TRY(edit_check_loadable(replay->copy, 0, err));
    replay->missed = replay_changes_left(replay);
    return replay->status;
}

/* The copy is checked once at the end, and after each edit only if together they add an error. */
rpg_status replay_saves(struct replay *replay, rpg_save *old, rpg_save *new, rpg_error *err)
{
    rpg_status status = find_edits(replay, old, new, EDIT_UNCHECKED, err);
    if (status == RPG_OK)
        return RPG_OK;
    status = replay_end(replay, status);
    return status == RPG_ERR_NOMEM ? status : find_edits(replay, old, new, 0, err);
}

rpg_status replay_end(struct replay *replay, rpg_status status)
{
    status = save_close(replay->copy, status, replay->err);
    replay->copy = NULL;
    arena_free(&replay->arena);
    return status;
}
