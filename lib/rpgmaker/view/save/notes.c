/* What a reader should know about the figures in a report. */
#include "rpgmaker/view/save/member.h"

#include "base/number.h"
#include "base/text.h"
#include "io/file.h"
#include "rpgmaker/save/slots.h"

enum { LISTED_IDS = 8 };

void report_rules(struct model *model, struct doc root)
{
    doc_text(root, "rules", model_rules_name(model));
}

void report_script_notes(struct model *model, struct doc notes)
{
    if (model->live.boot_error)
        doc_printf(notes, NULL, "the game started without a script that threw: %s",
                   model->live.boot_error);
    if (model->live.failure)
        doc_printf(notes, NULL, "%s; computed values are unknown", model->live.failure);
    else if (model->live.map_error)
        doc_printf(notes, NULL,
                   "the game's scripts threw as the map started, so these values are from just "
                   "after loading: %s",
                   model->live.map_error);
}

void report_notes(struct model *model, struct doc notes)
{
    const rpg_error *trouble = rpg_game_trouble(model->save->game);
    if (!model->save->game)
        doc_text(notes, NULL, "no database was found, so names and stats are unknown");
    if (trouble)
        doc_printf(notes, NULL, "%s: %s; what depends on it is unknown", trouble->where,
                   trouble->message);
    const struct data_file *plugins =
        model->save->game ? game_plugin_file(model->save->game) : NULL;
    if (plugins && plugins->was_read && plugins->status != RPG_OK)
        doc_text(notes, NULL,
                 "js/plugins.js is not a plain list, so the plugins' settings are unknown");
    report_script_notes(model, notes);
}

struct sharing {
    struct arena arena;
    rpg_save *save;
    rpg_save *old;
    struct doc out;
    /* Adds to out what a member of a shared file holds of a table. */
    void (*add)(struct sharing *sharing, const char *file, struct json member, rpg_table table);
    rpg_table wanted; /* For add_entries. */
};

static struct node *flag_list(rpg_save *save, rpg_table table)
{
    return ex_find(&save->ex, table == RPG_SWITCHES ? AT_SWITCH_DATA : AT_VARIABLE_DATA);
}

static bool is_of_interest(const struct sharing *sharing, rpg_table table, int id)
{
    if (!sharing->old)
        return true;
    struct node *now = ex_at(&sharing->save->ex, flag_list(sharing->save, table), (size_t)id);
    struct node *was = ex_at(&sharing->old->ex, flag_list(sharing->old, table), (size_t)id);
    return (json_truthy(node_json(now)) || json_truthy(node_json(was))) &&
           !json_equal(node_json(now), node_json(was));
}

/* Plugins keep an object or a list by id, under a key that names the table. */
static bool stores_table(struct sharing *sharing, struct json member, rpg_table table)
{
    const char *key = arena_text(&sharing->arena, json_key(member));
    bool *failed = &sharing->arena.failed;
    return key && text_matches(key, rpg_table_noun(table), failed) &&
           !text_matches(key, "self", failed);
}

static struct json stored_list(struct json member)
{
    return json_exists(json_get(member, "@a")) ? json_get(member, "@a") : member;
}

/* Whether a value is stored. In an object, its key replaces the index that id comes in with. */
static bool is_stored(struct json list, struct json value, int *id)
{
    return (!json_is(list, JSON_OBJECT) || number_parse_id(json_key(value), id)) &&
           !json_is(value, JSON_NULL);
}

static void add_entries(struct sharing *sharing, const char *file, struct json member,
                        rpg_table table)
{
    if (table != sharing->wanted)
        return;
    struct json list = stored_list(member);
    int index = 0;
    JSON_EACH (value, list) {
        int id = index++;
        if (!is_stored(list, value, &id))
            continue;
        struct doc entry = doc_object(sharing->out, NULL);
        doc_number(entry, "id", id);
        doc_text(entry, "file", file);
    }
}

static void add_note(struct sharing *sharing, const char *file, struct json member, rpg_table table)
{
    const char *key = arena_text(&sharing->arena, json_key(member));
    struct json list = stored_list(member);
    struct buffer ids = { 0 };
    int index = 0;
    int count = 0;
    JSON_EACH (value, list) {
        int id = index++;
        if (!is_stored(list, value, &id) || !is_of_interest(sharing, table, id))
            continue;
        if (++count <= LISTED_IDS)
            buffer_printf(&ids, "%s%d", count > 1 ? ", " : "", id);
    }
    const char *listed = arena_take(&sharing->arena, &ids);
    if (key && listed && count > 0)
        doc_printf(sharing->out, NULL,
                   "%s also stores %s %s%s, and may override the save; change it there with "
                   "'set /%s/ID VALUE'",
                   file, count > 1 ? table_infos[table].plural : rpg_table_noun(table), listed,
                   count > LISTED_IDS ? " and more" : "", key);
}

static bool may_be_shared(const char *name, const char *own_name)
{
    /* Whatever the slots are called, they differ only in their numbers. */
    struct file_name parts = file_name_of(name);
    if (parts.digits.size > 0 && slice_equal(parts.stem, file_name_of(own_name).stem))
        return false;
    int slot;
    struct slice prefix;
    return has_save_extension(name) && !slot_of_path(name, &slot) &&
           !global_of_path(name, &prefix) && !slice_starts(slice_of(name), "config.");
}

static rpg_status note_file(struct sharing *sharing, const char *folder, const char *name,
                            rpg_error *err)
{
    const char *path = path_join(&sharing->arena, folder, name);
    const rpg_save_options options = { .any_contents = true };
    rpg_save *shared;
    rpg_status status = path ? rpg_save_open(path, &options, &shared, NULL) : RPG_ERR_NOMEM;
    if (status != RPG_OK)
        return status == RPG_ERR_NOMEM ? fail_memory(err) : RPG_OK;
    if (save_require_game(shared, NULL) != RPG_OK) {
        JSON_EACH (member, json_root(&shared->index)) {
            if (stores_table(sharing, member, RPG_SWITCHES))
                sharing->add(sharing, name, member, RPG_SWITCHES);
            if (stores_table(sharing, member, RPG_VARIABLES))
                sharing->add(sharing, name, member, RPG_VARIABLES);
        }
    }
    return save_close(shared, RPG_OK, err);
}

static rpg_status note_folder(struct sharing *sharing, rpg_error *err)
{
    const char *folder = path_folder(&sharing->arena, sharing->save->path);
    const char **names;
    size_t count;
    if (folder && folder_list(folder, &sharing->arena, &names, &count, NULL) == RPG_OK)
        for (size_t i = 0; i < count; i++)
            if (may_be_shared(names[i], path_name(sharing->save->path)))
                TRY(note_file(sharing, folder, names[i], err));
    return arena_status(&sharing->arena, err);
}

static bool was_edited(rpg_save *save, rpg_table table)
{
    const struct node *list = flag_list(save, table);
    return list && list->revision > 0;
}

static bool has_folder(const rpg_save *save)
{
    return save->path && strcmp(save->path, "-") != 0;
}

rpg_status rpg_save_shared_flags(rpg_save *save, rpg_table table, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct sharing sharing = {
        .save = save, .out = doc_start_array(&builder), .add = add_entries, .wanted = table
    };
    bool may_share = has_folder(save) && ex_find(&save->ex, AT_SWITCH_DATA);
    rpg_status status = may_share ? note_folder(&sharing, err) : RPG_OK;
    arena_free(&sharing.arena);
    return doc_finish(&builder, status, out, err);
}

rpg_status report_shared_flags(rpg_save *save, rpg_save *old, struct doc notes, rpg_error *err)
{
    if (!has_folder(save) ||
        (old && !was_edited(save, RPG_SWITCHES) && !was_edited(save, RPG_VARIABLES)))
        return RPG_OK;
    struct sharing sharing = { .save = save, .old = old, .out = notes, .add = add_note };
    rpg_status status = note_folder(&sharing, err);
    arena_free(&sharing.arena);
    return status;
}
