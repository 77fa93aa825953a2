#include "core/diff/replay.h"

#include <rpgkit/edit.h>
#include <rpgkit/report.h>
#include <stdlib.h>

#include "base/number.h"
#include "base/text.h"
#include "base/utf8.h"
#include "bugfables/diff/diff.h"
#include "rpgmaker/edit/outcome.h"
#include "rpgmaker/save/party.h"
#include "rpgmaker/view/save/notes.h"

static const char *keep(struct replay *replay, struct buffer *text)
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
    return keep(replay, &text);
}

const char *replay_word(struct replay *replay, const char *text)
{
    struct buffer word = { 0 };
    buffer_add_char(&word, '"');
    for (; *text; text++)
        buffer_add(&word, *text == '"' ? slice_of("\"\"") : (struct slice){ text, 1 });
    buffer_add_char(&word, '"');
    return keep(replay, &word);
}

const char *replay_json(struct replay *replay, struct node *value)
{
    struct buffer json = { 0 };
    struct buffer safe = { 0 };
    rpg_status status = ex_print(&replay->target->ex, value, &json, NULL);
    replay->arena.failed |= status == RPG_ERR_NOMEM;
    /* A value that contains itself keeps a reference, which means nothing in another save. */
    if (status == RPG_OK && !strstr(buffer_text(&json), "{\"@r\":"))
        utf8_add_safe_json(&safe, buffer_slice(&json));
    buffer_free(&json);
    return keep(replay, &safe);
}

static rpg_status apply(struct replay *replay, const char *edit)
{
    /* Whatever a game's text holds, an edit is one line and a comment is one line. */
    char *line = rpg_text_printable(edit);
    char *comment = rpg_text_printable(replay->comment);
    rpg_status status = line && comment ? RPG_OK : fail_memory(replay->err);
    if (status == RPG_OK)
        status = strcmp(line, edit) == 0 ? rpg_edit(replay->copy, edit, replay->flags, replay->err)
                                         : RPG_ERR_REFUSED;
    if (status == RPG_OK) {
        struct doc entry = doc_object(replay->edits, NULL);
        doc_text(entry, "edit", edit);
        doc_text(entry, "comment", comment);
    }
    free(line);
    free(comment);
    return status;
}

/* Until reload is called, replay->now is not to be used. */
static bool attempt(struct replay *replay, const char *edit)
{
    rpg_status status = replay->status == RPG_OK ? apply(replay, edit) : replay->status;
    if (status == RPG_ERR_NOMEM)
        replay->status = status;
    return status == RPG_OK;
}

static void reload(struct replay *replay)
{
    if (replay->status == RPG_OK && replay->goal)
        replay->status = model_of(replay->copy, &replay->now, replay->err);
    if (replay->status != RPG_OK)
        replay->now = replay->goal;
}

bool replay_try(struct replay *replay, const char *format, ...)
{
    struct buffer edit = { 0 };
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&edit, format, arguments);
    va_end(arguments);
    if (edit.failed)
        replay->status = fail_memory(replay->err);
    bool applied = attempt(replay, buffer_text(&edit));
    buffer_free(&edit);
    reload(replay);
    return applied;
}

/* The pointer of a plugin's copy of the party, or NULL. */
static const char *party_copy_pointer(struct replay *replay)
{
    struct node *nodes[2];
    model_party_nodes(replay->now, nodes);
    int active = ex_int(replay->now->ex, ex_find(replay->now->ex, "/parties"), "_activeId");
    return nodes[1] ? replay_text(replay, "/parties/_parties/%d", active) : NULL;
}

/* Sets a member of the party, and of its copy. Call reload afterwards. */
static void set_in_party(struct replay *replay, const char *copy, const char *path,
                         const char *json)
{
    const char *verb = json ? "set" : "unset";
    const char *value = json ? replay_text(replay, " %s", json) : "";
    attempt(replay, replay_text(replay, "%s /party/%s%s", verb, path, value));
    if (copy)
        attempt(replay, replay_text(replay, "%s %s/%s%s", verb, copy, path, value));
}

static void copy_party_member(struct replay *replay, const char *key)
{
    struct node *nodes[2];
    model_party_nodes(replay->goal, nodes);
    struct node *value = ex_get(replay->goal->ex, nodes[0], key);
    if (value)
        set_in_party(replay, party_copy_pointer(replay), key, replay_json(replay, value));
    reload(replay);
}

static void replay_gold(struct replay *replay)
{
    double gold = replay->goal->party.gold;
    replay->comment = "gold";
    if (diff_numbers(replay->now->party.gold, gold) &&
        !(gold >= 0 && replay_try(replay, "gold %s", number_text(gold).text)))
        copy_party_member(replay, "_gold");
}

static void replay_order(struct replay *replay, const struct ids *wanted)
{
    struct buffer ids = { 0 };
    struct buffer names = { 0 };
    for (size_t i = 0; i < wanted->count; i++) {
        buffer_printf(&ids, " %d", wanted->items[i]);
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "party: ",
                      model_label(replay->goal, RPG_ACTORS, wanted->items[i]));
    }
    replay->comment = wanted->count > 0 ? keep(replay, &names) : "party: none";
    replay_try(replay, "order%s", keep(replay, &ids));
}

/* The last member cannot leave, so the new ones join first. */
static void replay_party(struct replay *replay)
{
    const struct ids *wanted = &replay->goal->party.members;
    struct ids had = ids_copy(&replay->arena, &replay->now->party.members);
    for (size_t i = 0; i < wanted->count; i++) {
        replay->comment = model_label(replay->goal, RPG_ACTORS, wanted->items[i]);
        if (!ids_has(&had, wanted->items[i]))
            replay_try(replay, "join %d", wanted->items[i]);
    }
    for (size_t i = 0; i < had.count; i++) {
        replay->comment = model_label(replay->goal, RPG_ACTORS, had.items[i]);
        if (!ids_has(wanted, had.items[i]))
            replay_try(replay, "leave %d", had.items[i]);
    }
    if (!ids_equal(&replay->now->party.members, wanted))
        replay_order(replay, wanted);
    if (!ids_equal(&replay->now->party.members, wanted)) {
        copy_party_member(replay, "_actors");
        copy_party_member(replay, "_battleMembers");
    }
}

static void replay_count(struct replay *replay, rpg_table table, int id, double count,
                         struct bag *refused)
{
    replay->comment = model_label(replay->goal, table, id);
    if (count >= 0 &&
        replay_try(replay, "%s %d %s", rpg_table_noun(table), id, number_text(count).text))
        return;
    /* A count under an original's id would not be the copies that the game expects. */
    if (!independent_applies(replay->now, table, id) && ARENA_ROOM(&replay->arena, refused))
        refused->items[refused->count++] = (struct stock){ id, count };
}

/* In one run, since the bag has to be read again after a raw edit. */
static void set_counts(struct replay *replay, rpg_table table, const struct bag *counts)
{
    const char *copy = party_copy_pointer(replay);
    for (size_t i = 0; i < counts->count; i++) {
        struct stock stock = counts->items[i];
        replay->comment = model_label(replay->goal, table, stock.id);
        set_in_party(replay, copy,
                     replay_text(replay, "%s/%d", bag_keys[bag_place(table)], stock.id),
                     stock.count != 0 ? number_text(stock.count).text : NULL);
    }
    reload(replay);
}

static void replay_bag(struct replay *replay, rpg_table table)
{
    struct bag wanted = diff_stock(replay->goal, table);
    struct bag had = diff_stock(replay->now, table);
    struct bag refused = { 0 };
    had = bag_copy(&replay->arena, &had);
    for (size_t i = 0; i < had.count; i++)
        if (had.items[i].count != 0 && bag_held(&wanted, had.items[i].id) == 0)
            replay_count(replay, table, had.items[i].id, 0, &refused);
    for (size_t i = 0; i < wanted.count; i++)
        if (wanted.items[i].count != 0 &&
            wanted.items[i].count != bag_held(&had, wanted.items[i].id))
            replay_count(replay, table, wanted.items[i].id, wanted.items[i].count, &refused);
    set_counts(replay, table, &refused);
}

/* An actor's changes are listed together. */
static void replay_actors(struct replay *replay, const rpg_doc *changes)
{
    int done = 0;
    RPG_DOC_EACH (change, changes) {
        int id = rpg_doc_int(change, "subject/id");
        if (id != done && strcmp(rpg_doc_text(change, "subject/kind"), "actor") == 0) {
            replay_actor(replay, id);
            done = id;
        }
    }
}

rpg_status replay_changes_left(struct replay *replay, rpg_doc **out)
{
    struct doc_builder builder;
    *out = NULL;
    TRY(replay->status);
    rpg_status status = diff_saves(replay->copy, replay->target, DIFF_NAMED,
                                   doc_start_array(&builder), replay->err);
    return doc_finish(&builder, status, out, replay->err);
}

/* A variable can hold an actor, so the flags are compared only once the actors are done. */
static rpg_status replay_world(struct replay *replay)
{
    rpg_doc *changes;
    TRY(replay_changes_left(replay, &changes));
    replay_flags(replay, changes);
    replay_whereabouts(replay, changes);
    rpg_doc_free(changes);
    return replay->status;
}

rpg_status find_rpg_maker(struct replay *replay, const rpg_doc *changes, struct doc notes)
{
    TRY(model_of(replay->copy, &replay->now, replay->err));
    TRY(model_of(replay->target, &replay->goal, replay->err));
    replay_gold(replay);
    replay_actors(replay, changes);
    replay_party(replay);
    /* After the actors, whose equipment passes through the bag. */
    for (size_t place = 0; place < BAG_COUNT; place++)
        replay_bag(replay, bag_table(place));
    TRY(replay_world(replay));
    report_notes(replay->goal, notes);
    return RPG_OK;
}

rpg_status find_bugfables(struct replay *replay, const rpg_doc *changes, struct doc notes)
{
    note_achievements(replay->copy, replay->target, notes);
    return rpg_doc_first(changes) ? replay_bugfables(replay) : RPG_OK;
}

static rpg_status find_edits(struct replay *replay, rpg_save *old, rpg_save *new, struct doc root)
{
    struct doc changes = doc_array(root, "changes");
    struct buffer text = { 0 };
    TRY(diff_saves(old, new, DIFF_NAMED, changes, replay->err));
    tree_print(&old->ex.tree, &text);
    TRY(save_like(old, &text, &replay->copy, replay->err));
    replay->target = new;
    replay->edits = doc_array(root, "edits");
    struct doc missed = doc_array(root, "missed");
    struct doc notes = doc_array(root, "notes");
    TRY(new->family->differ->replay(replay, doc_view(changes), notes));
    if (replay->flags & EDIT_UNCHECKED)
        TRY(edit_check_loadable(replay->copy, 0, replay->err));
    TRY(diff_saves(replay->copy, new, DIFF_NAMED, missed, replay->err));
    if (rpg_doc_first(doc_view(missed)))
        doc_text(notes, NULL, "no edit makes some of the changes; they are listed at the end");
    return arena_status(&replay->arena, replay->err);
}

static rpg_status report_replay(rpg_save *old_save, rpg_save *new_save, unsigned flags,
                                rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct replay replay = { .flags = flags, .comment = "", .err = err };
    rpg_status status = find_edits(&replay, old_save, new_save, doc_start_object(&builder));
    status = save_close(replay.copy, status, err);
    arena_free(&replay.arena);
    return doc_finish(&builder, status, out, err);
}

/* The copy is checked once at the end, and after each edit only if together they add an error. */
rpg_status rpg_report_replay(rpg_save *old_save, rpg_save *new_save, rpg_doc **out, rpg_error *err)
{
    rpg_status status = report_replay(old_save, new_save, EDIT_UNCHECKED, out, err);
    if (status == RPG_OK || status == RPG_ERR_NOMEM)
        return status;
    return report_replay(old_save, new_save, 0, out, err);
}
