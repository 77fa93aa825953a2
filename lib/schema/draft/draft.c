/* Opening a draft, holding it against the database check, and writing it. */
#include "schema/draft/draft.h"

#include <stdlib.h>

#include "base/doc.h"
#include "core/check/baseline.h"
#include "io/backup.h"
#include "io/file.h"
#include "schema/walk.h"

static const char *data_path(rpg_draft *draft)
{
    return source_data_path(game_source(draft->game));
}

static rpg_status start(rpg_draft *draft, const struct schema *schema, game_checker *check,
                        const char *path, rpg_error *err)
{
    draft->check = check;
    TRY(game_open(schema, path, &draft->game, err));
    if (source_is_archive(game_source(draft->game)))
        return fail(err, RPG_ERR_USAGE, "an archive cannot be edited in place; unpack it first");
    const char *real_data = "";
    TRY(path_resolve(data_path(draft), &draft->arena, &real_data, err));
    draft->backup_subject = path_name(real_data);
    draft->backup_beside = path_folder(&draft->arena, real_data);
    TRY(arena_status(&draft->arena, err));
    return lock_folder(real_data, &draft->lock, err);
}

rpg_status draft_open(const struct schema *schema, game_checker *check, const char *path,
                      rpg_draft **out, rpg_error *err)
{
    *out = calloc(1, sizeof **out);
    rpg_status status = *out ? start(*out, schema, check, path, err) : fail_memory(err);
    if (status != RPG_OK) {
        rpg_draft_free(*out);
        *out = NULL;
    }
    return error_at(err, status, path);
}

void rpg_draft_free(rpg_draft *draft)
{
    if (!draft)
        return;
    for (size_t i = 0; i < COUNT_OF(draft->originals); i++)
        buffer_free(&draft->originals[i]);
    lock_release(&draft->lock);
    rpg_game_free(draft->game);
    arena_free(&draft->arena);
    free(draft);
}

void rpg_draft_force(rpg_draft *draft, bool force)
{
    draft->forced = force;
}

rpg_status draft_require_usable(const rpg_draft *draft, rpg_error *err)
{
    return draft->finished ? fail(err, RPG_ERR_USAGE, "this draft has failed or been written")
                           : RPG_OK;
}

rpg_status draft_conclude(rpg_draft *draft, rpg_status status, rpg_error *err)
{
    if (draft->arena.failed || game_status(draft->game, NULL) != RPG_OK)
        status = fail_memory(err);
    if (status == RPG_ERR_NOT_FOUND)
        status = RPG_ERR_REFUSED;
    if (status != RPG_OK && err)
        err->code = status;
    draft->finished |= status != RPG_OK;
    return status;
}

rpg_status draft_file_open(struct draft_file *file, rpg_draft *draft, rpg_table table,
                           rpg_error *err)
{
    *file = (struct draft_file){ .draft = draft, .table = table, .err = err };
    rpg_status status = game_require(draft->game, table, err);
    if (status != RPG_OK)
        return status == RPG_ERR_NOT_FOUND ? RPG_ERR_IO : status;
    ex_start(&file->ex, &game_file(draft->game, table)->index);
    return RPG_OK;
}

static rpg_status keep_changes(struct draft_file *file)
{
    TRY(arena_status(&file->arena, file->err));
    TRY(tree_status(&file->ex.tree, file->err));
    if (file->ex.tree.applied == 0)
        return RPG_OK;
    size_t place = table_infos[file->table].system_key ? TABLE_FILE_COUNT : (size_t)file->table;
    struct buffer *original = &file->draft->originals[place];
    struct buffer text = { 0 };
    if (original->size == 0)
        buffer_add(original, file->ex.tree.text);
    TRY(buffer_status(original, file->err));
    tree_print(&file->ex.tree, &text);
    file->draft->reviewed = false;
    return game_replace_text(file->draft->game, file->table, &text, file->err);
}

rpg_status draft_file_close(struct draft_file *file, rpg_status status)
{
    if (status == RPG_OK || file->arena.failed || file->ex.tree.arena.failed)
        status = keep_changes(file);
    ex_free(&file->ex);
    arena_free(&file->arena);
    return status;
}

struct node *draft_file_record(struct draft_file *file, int id)
{
    struct node *root = ex_root(&file->ex);
    return table_infos[file->table].system_key ? root : ex_at(&file->ex, root, (size_t)id);
}

const char *record_title(struct draft_file *file, int id)
{
    struct buffer words = { 0 };
    if (id > 0)
        record_words(file->draft->game, file->table, id, &words);
    const char *text = arena_take(&file->arena, &words);
    return id > 0 && text ? text : "system";
}

void draft_note(struct draft_file *file, struct draft_change change)
{
    rpg_draft *draft = file->draft;
    change.record = record_title(file, change.id);
    const char **strings[] = { &change.record, &change.subject, &change.before, &change.after };
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        if (*strings[i])
            *strings[i] = arena_text(&draft->arena, slice_of(*strings[i]));
    if (!draft->arena.failed && ARENA_ROOM(&draft->arena, &draft->changes)) {
        change.table = file->table;
        draft->changes.items[draft->changes.count++] = change;
    }
}

static void word_change(const struct draft_change *change, struct buffer *out)
{
    buffer_printf(out, "%s: ", change->record);
    switch (change->kind) {
    case DRAFT_SET:
        buffer_printf(out, "%s %s -> %s", change->subject, change->before, change->after);
        break;
    case DRAFT_ADDED:
        buffer_printf(out, "%s %d added: %s", change->subject, change->number, change->after);
        break;
    case DRAFT_REMOVED:
        buffer_printf(out, "%s %d removed: %s", change->subject, change->number, change->before);
        break;
    case DRAFT_COPIED:
        buffer_printf(out, "copied to %s %d", table_infos[change->table].noun, change->number);
        break;
    case DRAFT_CLEARED:
        buffer_add_text(out, "cleared");
        break;
    }
}

static rpg_status compare_with_disk(rpg_draft *draft, const rpg_doc *report, struct doc notes,
                                    rpg_error *err)
{
    rpg_game *original;
    rpg_doc *before = NULL;
    rpg_status status = game_open(game_schema(draft->game), data_path(draft), &original, err);
    if (status == RPG_OK)
        status = draft->check(original, NULL, &before, err);
    if (status == RPG_OK)
        status = refuse_new_errors(before, report, "game", &notes, err);
    rpg_doc_free(before);
    rpg_game_free(original);
    return status;
}

static rpg_status review(rpg_draft *draft, struct doc notes, rpg_error *err)
{
    TRY(draft_require_usable(draft, err));
    if (draft->changes.count == 0)
        return RPG_OK;
    rpg_doc *report;
    TRY(draft->check(draft->game, NULL, &report, err));
    rpg_status status = RPG_OK;
    if (rpg_doc_int(report, "summary/errors") + rpg_doc_int(report, "summary/warnings") > 0)
        status = compare_with_disk(draft, report, notes, err);
    rpg_doc_free(report);
    return status;
}

rpg_status rpg_draft_review(rpg_draft *draft, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    struct doc changes = doc_array(root, "changes");
    for (size_t i = 0; i < draft->changes.count; i++) {
        struct buffer sentence = { 0 };
        word_change(&draft->changes.items[i], &sentence);
        doc_buffer(changes, NULL, &sentence);
        buffer_free(&sentence);
    }
    rpg_status status = review(draft, doc_array(root, "notes"), err);
    draft->reviewed = status == RPG_OK;
    return doc_finish(&builder, status, out, err);
}

static rpg_status replace_files(rpg_draft *draft, struct write_plan plan, rpg_error *err)
{
    plan.lock = &draft->lock;
    draft->finished = true;
    TRY(arena_status(&draft->arena, err));
    return write_files(&plan, err);
}

static const char *note_of_changes(rpg_draft *draft)
{
    struct buffer lines = { 0 };
    for (size_t i = 0; i < draft->changes.count; i++) {
        word_change(&draft->changes.items[i], &lines);
        buffer_add_char(&lines, '\n');
    }
    return backup_note(&lines, &draft->arena);
}

rpg_status rpg_draft_write(rpg_draft *draft, bool no_backup, rpg_error *err)
{
    TRY(draft_require_usable(draft, err));
    if (!draft->reviewed) {
        rpg_doc *report;
        TRY(rpg_draft_review(draft, &report, err));
        rpg_doc_free(report);
    }
    struct replacement files[COUNT_OF(draft->originals)];
    struct slice expected[COUNT_OF(draft->originals)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(draft->originals); i++) {
        rpg_table table = i < TABLE_FILE_COUNT ? (rpg_table)i : SYSTEM_TABLE;
        if (draft->originals[i].size == 0)
            continue;
        expected[count] = buffer_slice(&draft->originals[i]);
        files[count] = (struct replacement){
            .path = path_join(&draft->arena, data_path(draft), game_file_name(draft->game, table)),
            .content = buffer_slice(&game_file(draft->game, table)->text),
            .expected = &expected[count],
        };
        count++;
    }
    const struct write_plan plan = {
        .files = files,
        .count = count,
        .subject = draft->backup_subject,
        .backup_beside = no_backup ? NULL : draft->backup_beside,
        .note = note_of_changes(draft),
    };
    return replace_files(draft, plan, err);
}

/* NULL unless a draft can change a file of that name. */
static const char *table_path(rpg_draft *draft, const char *name)
{
    for (size_t i = 0; i < TABLE_COUNT; i++)
        if (strcmp(game_file_name(draft->game, (rpg_table)i), name) == 0)
            return path_join(&draft->arena, data_path(draft), name);
    return NULL;
}

rpg_status rpg_draft_use_backups(rpg_draft *draft, rpg_backup_action action, size_t number,
                                 rpg_error *err)
{
    struct backup backup;
    TRY(draft_require_usable(draft, err));
    TRY(error_at(err,
                 backup_use(draft->backup_beside, draft->backup_subject, action, number,
                            &draft->arena, &backup, err),
                 data_path(draft)));
    struct replacement *files = arena_alloc(&draft->arena, backup.count, sizeof *files);
    for (size_t i = 0; files && i < backup.count; i++) {
        const char *expected = table_path(draft, path_name(backup.files[i].path));
        TRY(backup_require_at(&backup.files[i], expected, false, &draft->arena, err));
        TRY(backup_require_untouched(&backup, &backup.files[i], err));
        files[i] = backup_as_it_was(&backup.files[i]);
    }
    backup.plan.files = files;
    backup.plan.count = backup.count;
    return replace_files(draft, backup.plan, err);
}

rpg_status rpg_draft_restore(rpg_draft *draft, rpg_error *err)
{
    return rpg_draft_use_backups(draft, RPG_BACKUP_UNDO, 0, err);
}

rpg_status rpg_draft_backups(rpg_draft *draft, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    rpg_status status = backup_list(draft->backup_beside, draft->backup_subject, list, err);
    return doc_finish(&builder, status, out, err);
}
