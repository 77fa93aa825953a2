/* Opening a draft, holding it against the database check, and writing it. */
#include "schema/draft/draft.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/doc.h"
#include "base/hash.h"
#include "core/check/baseline.h"
#include "io/backup.h"
#include "io/file.h"
#include "schema/diff/match.h"
#include "schema/walk.h"

/* The editor picks a version below this. */
enum { VERSION_LIMIT = 100000000 };

static const char *data_path(rpg_draft *draft)
{
    return source_data_path(game_source(draft->game));
}

static rpg_status start(rpg_draft *draft, rpg_error *err)
{
    TRY(game_require_fields(draft->game, err));
    if (source_is_archive(game_source(draft->game)))
        return fail(err, RPG_ERR_USAGE, "an archive cannot be edited in place; unpack it first");
    const char *real_data = "";
    TRY(path_resolve(data_path(draft), &draft->arena, &real_data, err));
    draft->backup_subject = path_name(real_data);
    draft->backup_beside = path_folder(&draft->arena, real_data);
    TRY(arena_status(&draft->arena, err));
    return lock_folder(real_data, &draft->lock, err);
}

rpg_status draft_open(rpg_game *game, game_checker *check, rpg_draft **out, rpg_error *err)
{
    *out = calloc(1, sizeof **out);
    if (!*out) {
        rpg_game_free(game);
        return fail_memory(err);
    }
    (*out)->game = game;
    (*out)->check = check;
    rpg_status status = start(*out, err);
    if (status != RPG_OK) {
        rpg_draft_free(*out);
        *out = NULL;
    }
    return status;
}

void rpg_draft_free(rpg_draft *draft)
{
    if (!draft)
        return;
    for (size_t i = 0; i < draft->originals.count; i++)
        buffer_free(&draft->originals.items[i].text);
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

/* The first change to a file keeps what it held: the text that was seen, or else the disk's. */
static rpg_status keep_original(rpg_draft *draft, const char *name, const struct slice *seen,
                                rpg_error *err)
{
    const struct buffer *put;
    if (source_was_put(game_source(draft->game), name, &put))
        return RPG_OK;
    const char *kept = arena_text(&draft->arena, slice_of(name));
    if (!kept || !ARENA_ROOM(&draft->arena, &draft->originals))
        return fail_memory(err);
    struct draft_original *original = &draft->originals.items[draft->originals.count++];
    *original = (struct draft_original){ .name = kept, .existed = true };
    if (seen) {
        buffer_add(&original->text, *seen);
        return buffer_status(&original->text, err);
    }
    rpg_status status = source_read(game_source(draft->game), name, &original->text, err);
    original->existed = status != RPG_ERR_NOT_FOUND;
    return original->existed ? status : RPG_OK;
}

rpg_status draft_put_file(rpg_draft *draft, const char *name, struct buffer *text, rpg_error *err)
{
    draft->reviewed = false;
    rpg_status status = keep_original(draft, name, NULL, err);
    if (status == RPG_OK)
        status = game_put_file(draft->game, name, text, err);
    if (text)
        buffer_free(text);
    return status;
}

rpg_status draft_put_json(rpg_draft *draft, const char *name, struct buffer *json, rpg_error *err)
{
    const struct schema *schema = game_schema(draft->game);
    if (!schema->encode)
        return draft_put_file(draft, name, json, err);
    struct buffer old = { 0 };
    rpg_status status = source_read(game_source(draft->game), name, &old, err);
    const struct slice original = buffer_slice(&old);
    if (status == RPG_OK)
        status = data_text_encode(schema, json, &original, 1, err);
    if (status == RPG_OK)
        status = draft_put_file(draft, name, json, err);
    buffer_free(&old);
    buffer_free(json);
    return error_at(err, status, name);
}

rpg_status draft_rename_file(rpg_draft *draft, const char *from, const char *to, rpg_error *err)
{
    struct buffer text = { 0 };
    rpg_status status = source_read(game_source(draft->game), from, &text, err);
    if (status == RPG_OK)
        status = draft_put_file(draft, from, NULL, err);
    if (status == RPG_OK)
        status = draft_put_file(draft, to, &text, err);
    buffer_free(&text);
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

rpg_status draft_map_open(struct draft_file *file, rpg_draft *draft, int map, rpg_error *err)
{
    *file = (struct draft_file){ .draft = draft, .table = RPG_MAPS, .map = map, .err = err };
    struct map_file name = schema_map_file(game_schema(draft->game), map);
    rpg_status status = game_read(draft->game, name.name, &file->read);
    if (status != RPG_OK)
        return fail(err, status, "%s: %s", name.name, file->read.err.message);
    if (!json_is(data_file_root(&file->read), JSON_OBJECT))
        return fail(err, RPG_ERR_FORMAT, "%s holds no map", name.name);
    ex_start(&file->ex, &file->read.index);
    return RPG_OK;
}

static rpg_status keep_changes(struct draft_file *file)
{
    TRY(arena_status(&file->arena, file->err));
    TRY(tree_status(&file->ex.tree, file->err));
    if (file->ex.tree.applied == 0)
        return RPG_OK;
    rpg_game *game = file->draft->game;
    struct map_file map = schema_map_file(game_schema(game), file->map);
    const char *name = file->map ? map.name : game_file_name(game, file->table);
    struct buffer text = { 0 };
    struct slice seen = data_file_bytes(file->map ? &file->read : game_file(game, file->table));
    TRY(keep_original(file->draft, name, &seen, file->err));
    tree_print(&file->ex.tree, &text);
    return draft_put_json(file->draft, name, &text, file->err);
}

rpg_status draft_file_close(struct draft_file *file, rpg_status status)
{
    if (status == RPG_OK || file->arena.failed || file->ex.tree.arena.failed)
        status = keep_changes(file);
    ex_free(&file->ex);
    data_file_free(&file->read);
    arena_free(&file->arena);
    return status;
}

struct node *draft_file_record(struct draft_file *file, int id)
{
    struct node *root = ex_root(&file->ex);
    if (file->map)
        return id > 0 ? ex_at(&file->ex, ex_get(&file->ex, root, MAP_EVENTS), (size_t)id) : root;
    return table_infos[file->table].system_key ? root : ex_at(&file->ex, root, (size_t)id);
}

int draft_file_count(struct draft_file *file)
{
    if (!file->map)
        return game_count(file->draft->game, file->table);
    return (int)ex_length(&file->ex, ex_get(&file->ex, ex_root(&file->ex), MAP_EVENTS));
}

const char *draft_file_name(struct draft_file *file, int id)
{
    if (!file->map)
        return rpg_game_name(file->draft->game, file->table, id);
    return ex_text(&file->ex, draft_file_record(file, id), "name", &file->arena);
}

const char *record_title(struct draft_file *file, int id)
{
    struct buffer words = { 0 };
    int record = file->map ? file->map : id;
    if (record > 0)
        record_words(file->draft->game, file->table, record, &words);
    if (file->map && id > 0) {
        const char *name = draft_file_name(file, id);
        buffer_printf(&words, " event %d \"%s\"", id, name ? name : "");
    }
    const char *text = arena_take(&file->arena, &words);
    return record > 0 && text ? text : "system";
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

void draft_say(rpg_draft *draft, const char *format, ...)
{
    struct buffer words = { 0 };
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&words, format, arguments);
    va_end(arguments);
    struct draft_change change = { DRAFT_SAID, .after = arena_take(&draft->arena, &words) };
    if (change.after && ARENA_ROOM(&draft->arena, &draft->changes))
        draft->changes.items[draft->changes.count++] = change;
}

static void word_change(const struct draft_change *change, struct buffer *out)
{
    if (change->record)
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
    case DRAFT_MOVED:
        buffer_printf(out, "moved to %s %d, with %s; existing saves keep the old id",
                      table_infos[change->table].noun, change->number, change->after);
        break;
    case DRAFT_SAID:
        buffer_add_text(out, change->after);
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

/* A move takes every use along, and so adds no error. */
static bool only_moves(const rpg_draft *draft)
{
    for (size_t i = 0; i < draft->changes.count; i++)
        if (draft->changes.items[i].kind != DRAFT_MOVED)
            return false;
    return draft->changes.count > 0;
}

static rpg_status review(rpg_draft *draft, struct doc notes, rpg_error *err)
{
    TRY(draft_require_usable(draft, err));
    if (draft->originals.count == 0 || only_moves(draft))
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

/* NULL if the draft removes the file. */
static const struct buffer *new_text(rpg_draft *draft, const struct draft_original *original)
{
    const struct buffer *text = NULL;
    source_was_put(game_source(draft->game), original->name, &text);
    return text;
}

/* Whether any map differs from the disk's, and a hash of those that do. */
static bool hash_changed_maps(rpg_draft *draft, uint64_t *hash)
{
    bool any = false;
    *hash = HASH_START;
    for (size_t i = 0; i < draft->originals.count; i++) {
        const struct draft_original *original = &draft->originals.items[i];
        const struct buffer *text = new_text(draft, original);
        int id;
        if (!text || !schema_map_id(game_schema(draft->game), original->name, &id) ||
            slice_equal(buffer_slice(text), buffer_slice(&original->text)))
            continue;
        any = true;
        for (size_t at = 0; at < text->size; at++)
            *hash = hash_add(*hash, (unsigned char)text->data[at]);
    }
    return any;
}

/* A save holds the events of its map, and Scene_Load.reloadMapIfUpdated builds them anew only if
 * the game has another version. */
static rpg_status renew_version(rpg_draft *draft, rpg_error *err)
{
    uint64_t hash;
    if (!hash_changed_maps(draft, &hash) || !game_knows(draft->game, SYSTEM_TABLE))
        return game_status(draft->game, err);
    const struct shape *system = game_schema(draft->game)->system->shape;
    struct draft_file file;
    rpg_status status = draft_file_open(&file, draft, SYSTEM_TABLE, err);
    for (size_t i = 0; status == RPG_OK && i < system->count; i++) {
        const char *key = system->fields[i].name;
        struct node *root = ex_root(&file.ex);
        if (!(system->fields[i].flags & FIELD_VERSION) || !ex_get(&file.ex, root, key))
            continue;
        uint64_t old = (uint32_t)ex_int(&file.ex, root, key);
        uint64_t step = 1 + hash % (VERSION_LIMIT - 1);
        ex_put_number(&file.ex, root, key, (double)((old + step) % VERSION_LIMIT));
    }
    return draft_file_close(&file, status);
}

rpg_status rpg_draft_write(rpg_draft *draft, bool no_backup, rpg_error *err)
{
    TRY(draft_require_usable(draft, err));
    if (!draft->reviewed) {
        rpg_doc *report;
        TRY(rpg_draft_review(draft, &report, err));
        rpg_doc_free(report);
    }
    TRY(renew_version(draft, err));
    size_t count = draft->originals.count;
    struct replacement *files = arena_alloc(&draft->arena, count, sizeof *files);
    struct slice *expected = arena_alloc(&draft->arena, count, sizeof *expected);
    for (size_t i = 0; files && expected && i < count; i++) {
        const struct draft_original *original = &draft->originals.items[i];
        const struct buffer *text = new_text(draft, original);
        expected[i] = buffer_slice(&original->text);
        files[i] = (struct replacement){
            .path = source_file_path(game_source(draft->game), &draft->arena, original->name),
            .content = text ? buffer_slice(text) : slice_of(""),
            .remove = !text,
            .expected = original->existed ? &expected[i] : NULL,
        };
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
static const char *changeable_path(rpg_draft *draft, const char *name)
{
    const struct schema *schema = game_schema(draft->game);
    const struct layout *layout = schema->layout;
    const char *extension = strrchr(name, '.');
    bool is_conflicts = extension && strcmp(extension, CONFLICTS_SUFFIX) == 0;
    const char *plugins = layout->plugin_file;
    if (plugins &&
        (strcmp(name, plugins) == 0 || (is_conflicts && slice_starts(slice_of(name), plugins))))
        name = arena_printf(&draft->arena, "../%s/%s", layout->script_folder, name);
    else if (!is_conflicts && (!extension || strcmp(extension, schema->extension) != 0))
        return NULL;
    return name ? source_file_path(game_source(draft->game), &draft->arena, name) : NULL;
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
        const char *expected = changeable_path(draft, path_name(backup.files[i].path));
        TRY(backup_require_at(&backup.files[i], expected, false, &draft->arena, err));
        /* Nothing is lost where the step would only remove a file that is gone already. */
        if (backup.files[i].existed || path_exists(backup.files[i].path))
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
