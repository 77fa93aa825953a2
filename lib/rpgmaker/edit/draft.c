/* dbedit's language, and the files that its scripts have open. */
#include "rpgmaker/edit/draft.h"

#include <limits.h>
#include <math.h>

#include "core/edit/script.h"
#include "rpgmaker/check/reach.h"
#include "rpgmaker/db/tables.h"
#include "rpgmaker/edit/draft_record.h"
#include "json/print.h"

#define JSON_PREFIX "json:"

/* Printing and parsing a file for each line would be slow, so files stay open, and the game is
 * given only the records that a line has changed. */
struct open_files {
    rpg_draft *draft;
    struct draft_file files[TABLE_FILE_COUNT + 1]; /* By table, with System.json's last. */
    struct draft_file map;
    struct draft_file *current;
};

struct draft_file *edited_file(const struct edit *edit)
{
    return ((struct open_files *)edit->context)->current;
}

static rpg_status close_file(struct draft_file *file, rpg_status status)
{
    if (file->draft)
        status = draft_file_close(file, status);
    file->draft = NULL;
    return status;
}

rpg_status edited_map(const struct edit *edit, int id, struct draft_file **out)
{
    struct open_files *open = edit->context;
    *out = &open->map;
    if (open->map.draft && open->map.map == id)
        return RPG_OK;
    TRY(close_file(&open->map, RPG_OK));
    rpg_status status = draft_map_open(&open->map, open->draft, id, edit->err);
    return status == RPG_OK ? RPG_OK : close_file(&open->map, status);
}

rpg_game *draft_game(const struct edit *edit)
{
    return edited_file(edit)->draft->game;
}

rpg_status draft_record(struct edit *edit, size_t place, rpg_table table, int *id)
{
    TRY(game_require(draft_game(edit), table, edit->err));
    return game_lookup(draft_game(edit), table, edit->words.items[place], id, edit->err);
}

static rpg_status read_record(struct edit *edit, size_t place, struct match *out)
{
    out->table = verb_argument(edit->verb, place)->type->table;
    return draft_record(edit, place, out->table, &out->id);
}

static rpg_status read_integer(struct edit *edit, size_t place, struct match *out)
{
    const char *text = edit->words.items[place].text;
    double value;
    if (!word_integer(text, &value) || fabs(value) > INT_MAX)
        return refuse(edit->err, "'%s' is not a whole number", text);
    out->id = (int)value;
    return RPG_OK;
}

/* The text of json:"...", or NULL. It is how a value can hold a line break. */
static const char *read_json_text(struct arena *arena, struct slice value)
{
    if (!slice_starts(value, JSON_PREFIX "\""))
        return NULL;
    const char *json = arena_text(arena, value);
    struct json_index index = { 0 };
    if (json && json_parse(&index, slice_of(json + strlen(JSON_PREFIX)), NULL) == RPG_ERR_NOMEM)
        arena->failed = true;
    const char *text = json_text(json_root(&index), arena);
    json_index_free(&index);
    return text;
}

static void spell_value(struct buffer *out, const char *text)
{
    if (strpbrk(text, "\r\n")) {
        buffer_add_text(out, JSON_PREFIX);
        json_print_string(out, slice_of(text));
    } else {
        word_quote(out, text);
    }
}

struct name draft_rest(struct edit *edit, size_t place)
{
    struct name name = edit->words.items[place];
    struct slice all = slice_of(name.text);
    struct slice rest = all;
    struct slice word;
    const char *spelt_in_json = read_json_text(edit->arena, all);
    if (spelt_in_json)
        return (struct name){ .text = spelt_in_json, .quoted = true };
    if (slice_starts(all, "\"") && line_next_word(&rest, &word, NULL) == RPG_OK && rest.size == 0)
        name = name_read(edit->arena, all);
    return name.text ? name : (struct name){ .text = "" };
}

rpg_status draft_put_number(struct edit *edit, int id, const char *path, double value)
{
    struct field_value target;
    TRY(field_value_find(edited_file(edit), id, path, &target));
    return field_value_set_number(edited_file(edit), &target, value);
}

static const struct argument_type actor = { "ACTOR", read_record, .table = RPG_ACTORS };
static const struct argument_type enemy = { "ENEMY", read_record, .table = RPG_ENEMIES };
static const struct argument_type map = { "MAP", read_record, .table = RPG_MAPS };
static const struct argument_type troop = { "TROOP", read_record, .table = RPG_TROOPS };
static const struct argument_type map_x = { "X", .read = read_integer };
static const struct argument_type map_y = { "Y", .read = read_integer };
static const struct argument_type member_place = { "PLACE", .read = read_integer };
static const struct argument_type any_table = { .name = "TABLE" };
static const struct argument_type record_name = { .name = "NAME" };
static const struct argument_type old_id = { .name = "FROM" };
static const struct argument_type new_id = { .name = "TO" };
static const struct argument_type field_path = { .name = "FIELD" };
static const struct argument_type gear = { .name = "ITEM" };
static const struct argument_type event = { .name = "EVENT" };
static const struct argument_type goods = { .name = "KIND:NAME" };
static const struct argument_type price = { "PRICE", .read = read_integer };
static const struct argument_type slot = { .name = "SLOT" };
static const struct argument_type new_value = { "VALUE", .spell = spell_value };
static const struct argument_type new_name = { "NEW-NAME", .spell = spell_value };

static const struct verb verbs[] = {
    { "set",
      "set a field; numbers take +N, -N, *X and expr:",
      draft_set,
      { ARG(any_table), ARG(record_name, "all"), ARG(field_path),
        ARG(new_value, .takes_rest = true) },
      .last_place = draft_set_value_place },
    { "party",
      "set the starting party",
      draft_party,
      { ARG(actor, .repeats = true) },
      .table = SYSTEM_TABLE },
    { "start",
      "set the starting position",
      draft_start,
      { ARG(map), ARG(map_x), ARG(map_y) },
      .table = SYSTEM_TABLE },
    { "equip",
      "set starting equipment",
      draft_equip,
      { ARG(actor), ARG(gear), ARG(slot, .optional = true) },
      .table = RPG_ACTORS },
    { "unequip",
      "empty a starting slot",
      draft_unequip,
      { ARG(actor), ARG(slot) },
      .table = RPG_ACTORS },
    { "addmember",
      "add an enemy to a troop",
      draft_add_member,
      { ARG(troop), ARG(enemy), ARG(map_x, .optional = true), ARG(map_y) },
      .table = RPG_TROOPS },
    { "removemember",
      "take one out, counted from 1",
      draft_remove_member,
      { ARG(troop), ARG(member_place) },
      .table = RPG_TROOPS },
    { "addgoods",
      "add a row to an event's shop",
      draft_add_goods,
      { ARG(map), ARG(event), ARG(goods), ARG(price, .optional = true) },
      .table = RPG_MAPS },
    { "clone", "copy a record to the table's end", draft_clone,
      .arguments = { ARG(any_table), ARG(record_name),
                     ARG(new_name, .optional = true, .takes_rest = true) } },
    { "clear", "blank a record that nothing uses", draft_clear,
      .arguments = { ARG(any_table), ARG(record_name) } },
    { "renumber", "move an id, with all that uses it", draft_renumber,
      .arguments = { ARG(any_table), ARG(old_id), ARG(new_id) } },
    { 0 },
};

static const struct language language = { .lists = VERB_LISTS(verbs) };

static bool names_table(const struct verb *verb)
{
    return verb->arguments[0].type == &any_table;
}

static rpg_status find_table(struct edit *edit, rpg_table *table)
{
    *table = names_table(edit->verb) ? SYSTEM_TABLE : edit->verb->table;
    if (!names_table(edit->verb) || edit_says(edit, 0, "system"))
        return RPG_OK;
    if (edit->verb->apply == draft_set && edit_says(edit, 0, "event")) {
        *table = RPG_MAPS;
        return RPG_OK;
    }
    if (edit->words.count == 0)
        return edit_refuse_usage(edit);
    rpg_status status = rpg_table_parse(edit->words.items[0].text, table, edit->err);
    return status == RPG_ERR_USAGE ? RPG_ERR_REFUSED : status;
}

static rpg_status close_files(struct open_files *open, rpg_status status)
{
    for (size_t i = 0; i < COUNT_OF(open->files); i++)
        status = close_file(&open->files[i], status);
    return close_file(&open->map, status);
}

/* Gives the game the records that changed after a mark. False if something else changed too. */
static bool share_records(struct draft_file *file, size_t mark)
{
    struct tree *tree = &file->ex.tree;
    const char *key = table_infos[file->table].system_key;
    struct node *list = key ? tree_get(tree, tree->root, key) : tree->root;
    size_t shared = SIZE_MAX;
    while (mark < tree->applied) {
        size_t id = tree_changed_member(tree, ++mark, list);
        if (id == SIZE_MAX || id == 0)
            return false;
        if (id == shared)
            continue;
        game_put_entry(file->draft->game, file->table, (int)id,
                       tree_snapshot(tree, tree_at(tree, list, id)));
        name_index_update(file->draft->game, file->table, (int)id);
        shared = id;
    }
    return true;
}

static rpg_status run_line(struct edit *edit)
{
    struct open_files *open = edit->context;
    rpg_error *err = edit->err;
    rpg_table table;
    TRY(find_table(edit, &table));
    TRY(game_require_own_list(open->draft->game, table, err));
    struct draft_file *file =
        &open->files[table_infos[table].system_key ? TABLE_FILE_COUNT : table];
    /* The search for a record's uses reads whole files. */
    if (edit->verb->apply == draft_clear || edit->verb->apply == draft_renumber)
        TRY(close_files(open, RPG_OK));
    if (table != RPG_MAPS) /* Other verbs read maps from the game. */
        TRY(close_file(&open->map, RPG_OK));
    if (!file->draft)
        TRY(draft_file_open(file, open->draft, table, err));
    TRY(game_require(open->draft->game, table, err));
    file->table = table;
    open->current = file;
    size_t mark = file->ex.tree.applied;
    rpg_status status = edit_apply(edit);
    TRY(arena_status(&file->arena, err));
    TRY(tree_status(&file->ex.tree, err));
    TRY(arena_status(&open->map.arena, err));
    TRY(draft_conclude(open->draft, status, err));
    arena_free(&open->map.arena);
    arena_free(&file->arena);
    return share_records(file, mark) ? tree_status(&file->ex.tree, err) : close_files(open, RPG_OK);
}

rpg_status rpg_draft_open(const char *path, rpg_draft **out, rpg_error *err)
{
    rpg_game *game;
    *out = NULL;
    TRY(rpg_game_open(path, &game, err));
    return error_at(err, draft_open(game, check_game_strictly, out, err), path);
}

rpg_status rpg_draft_edit(rpg_draft *draft, const char *text, rpg_error *err)
{
    TRY(draft_require_usable(draft, err));
    struct open_files open = { .draft = draft };
    struct edit edit = { .language = &language, .context = &open, .err = err };
    return draft_conclude(draft, close_files(&open, script_run(&edit, text, run_line)), err);
}

static const struct verb *find_verb(struct slice word)
{
    return verb_named(&language, word);
}

static bool interrupts(const struct verb *verb, size_t place, const struct verb *next)
{
    const struct argument *argument = verb_argument(verb, place);
    /* A copy may be named "party hat". */
    if (argument->type == &new_name)
        return names_table(next);
    return argument->optional || (argument->repeats && place > 0);
}

char *rpg_draft_join(const char *const *words, size_t count)
{
    return script_join((struct joiner){ find_verb, interrupts }, words, count);
}

rpg_status rpg_draft_verbs(rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    language_list(doc_start_array(&builder), &language, NULL);
    return doc_finish(&builder, RPG_OK, out, err);
}
