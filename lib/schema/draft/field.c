#include "schema/draft/field.h"

#include <math.h>
#include <strings.h>

#include "base/number.h"
#include "schema/diff/match.h"
#include "schema/walk.h"
#include "json/locate.h"

enum { LONGEST_SHOWN = 70 };

const struct field *game_record_field(rpg_game *game, rpg_table table)
{
    const struct schema *schema = game_schema(game);
    return table_infos[table].system_key ? schema->system : schema->tables[table].element;
}

rpg_status game_require_own_list(rpg_game *game, rpg_table table, rpg_error *err)
{
    if (game_first_id(game, table) > 0)
        return RPG_OK;
    return refuse(err, "this game's %s are fixed; their names are the system's terms/etypes/0 to 4",
                  table_infos[table].plural);
}

static const struct field *record_field(const struct draft_file *file, int id)
{
    const struct field *map = game_schema(file->draft->game)->map;
    if (!file->map)
        return game_record_field(file->draft->game, file->table);
    return id > 0 ? field_for_key(map, slice_of(MAP_EVENTS))->element : map;
}

/* The path that an alias such as type or atk stands for; any other as it is. */
static const char *expand_alias(const struct shape *record, const char *path, struct arena *arena)
{
    for (const struct field *row = record->fields; row < record->fields + record->count; row++) {
        if (row->alias && strcasecmp(path, row->alias) == 0)
            return row->name;
        for (int i = 0; row->element_names && i < row->min; i++)
            if (strcasecmp(path, row->element_names[i]) == 0)
                return arena_printf(arena, "%s/%d", row->name, i);
    }
    return path;
}

/* A variant is whatever the code in the same object picks. */
static const struct field *field_in(struct draft_file *file, const struct field *outer,
                                    struct node *holder, const char *key)
{
    if (!outer || outer->type != FIELD_OBJECT)
        return outer ? outer->element : NULL;
    const struct field *row = field_for_key(outer, slice_of(key));
    const struct field *code = field_selector(outer, row);
    if (!code)
        return row;
    const struct variant *variant =
        variant_find(code->variants, ex_int(&file->ex, holder, code->name));
    return variant ? &variant->as : NULL;
}

/* The tables' name for a field and Ruby's are both taken. An object's class is no field. */
static const char *ruby_key_for(struct draft_file *file, const struct field_value *target,
                                const char *typed)
{
    struct tree *tree = &file->ex.tree;
    rpg_game *game = file->draft->game;
    const struct field *row =
        field_for_typed(target->field, slice_of(typed), game_schema(game)->edition(game));
    if (row && ex_get(&file->ex, target->holder, row->name))
        return row->name;
    for (size_t i = 0; i < tree_count(tree, target->holder); i++) {
        struct slice key = tree_key(tree, target->holder, i);
        if (!ruby_key_is_reserved(key) && key_is_typed_as(key, slice_of(typed)))
            return arena_text(&file->arena, key);
    }
    return NULL;
}

static rpg_status spell_key(struct draft_file *file, struct field_value *target, const char *typed)
{
    struct tree *tree = &file->ex.tree;
    struct node *holder = target->holder;
    const char **key = &target->key;
    *key = typed;
    if (draft_is_ruby(file) && node_is(holder, JSON_OBJECT)) {
        *key = ruby_key_for(file, target, typed);
        return *key ? RPG_OK
                    : fail(file->err, RPG_ERR_NOT_FOUND, "no field is called \"%s\"", typed);
    }
    if (ex_get(&file->ex, holder, typed))
        return RPG_OK;
    if (!node_is(holder, JSON_OBJECT))
        return fail(file->err, RPG_ERR_NOT_FOUND, "there is no entry %s; lists count from 0",
                    typed);
    struct name_search search;
    struct match match = { 0 };
    name_search_start(&search, typed);
    for (size_t i = 0; i < tree_count(tree, holder); i++)
        name_search_offer(&search, file->table, (int)i,
                          arena_text(&file->arena, tree_key(tree, holder, i)));
    TRY(name_search_finish(&search, "field", &match, file->err));
    *key = arena_text(&file->arena, tree_key(tree, holder, (size_t)match.id));
    return arena_status(&file->arena, file->err);
}

static void note_place(struct field_value *target, const struct field *outer, size_t place)
{
    target->place = place;
    if (target->commands.list || !outer ||
        (outer->type != FIELD_COMMANDS && outer->type != FIELD_STEPS))
        return;
    target->commands.list = target->holder;
    target->commands.field = outer;
    target->commands.place = place;
}

rpg_status field_value_find(struct draft_file *file, int id, const char *path,
                            struct field_value *out)
{
    const char *list = table_infos[file->table].system_key;
    *out = (struct field_value){ id, path, .value = draft_file_record(file, id),
                                 .field = record_field(file, id) };
    if (list && id > 0 && strcasecmp(path, "name") != 0)
        return fail(file->err, RPG_ERR_NOT_FOUND, "%s have only a name",
                    table_infos[file->table].plural);
    const char *rest = list && id > 0 ? arena_printf(&file->arena, "%s/%d", list, id)
                                      : expand_alias(out->field->shape, path, &file->arena);
    TRY(arena_status(&file->arena, file->err));
    for (struct buffer step = { 0 }; json_pointer_next(&rest, &step);) {
        const char *typed = arena_take(&file->arena, &step);
        TRY(arena_status(&file->arena, file->err));
        out->holder = out->value;
        TRY(spell_key(file, out, typed));
        const struct field *outer = out->field;
        out->row = field_for_key(outer, slice_of(out->key));
        out->field = field_in(file, outer, out->holder, out->key);
        out->value = ex_get(&file->ex, out->holder, out->key);
        note_place(out, outer, out->value ? tree_place(out->value) : 0);
    }
    return out->holder ? RPG_OK : fail(file->err, RPG_ERR_NOT_FOUND, "name a field");
}

rpg_status field_value_append(struct draft_file *file, struct field_value *target)
{
    if (!node_is(target->value, JSON_ARRAY))
        return refuse(file->err, "%s is not a list", target->path);
    struct jsonex *ex = &file->ex;
    size_t place = ex_length(ex, target->value);
    /* Commands and a route's steps end with one of code 0. */
    if (place > 0 && strcmp(target->key + (target->key[0] == '@'), "list") == 0 &&
        ex_number(ex, ex_at(ex, target->value, place - 1), "code") == 0)
        place--;
    target->holder = target->value;
    note_place(target, target->field, place);
    target->value = NULL;
    target->field = target->field ? target->field->element : NULL;
    target->is_new = true;
    return RPG_OK;
}

enum json_type field_value_type(const struct field_value *target)
{
    enum json_type type = target->field ? field_json_type(target->field) : JSON_ABSENT;
    return type != JSON_ABSENT ? type : json_type(node_json(target->value));
}

bool field_value_refers(const struct field_value *target, rpg_table *table)
{
    if (target->field)
        *table = target->field->to;
    return target->field && target->field->type == FIELD_REF;
}

static const char *shown(struct draft_file *file, struct node *value)
{
    struct buffer json = { 0 };
    print_briefly(&json, tree_snapshot(&file->ex.tree, value), LONGEST_SHOWN);
    const char *text = arena_take(&file->arena, &json);
    return text ? text : "";
}

static void append(struct draft_file *file, const struct field_value *target, struct node *value)
{
    draft_say(file->draft, "%s: %s/%zu added: %s", record_title(file, target->id), target->path,
              target->place, shown(file, value));
    tree_insert(&file->ex.tree, target->holder, target->place, NULL, value);
}

void field_value_set(struct draft_file *file, const struct field_value *target, struct node *value)
{
    struct tree *tree = &file->ex.tree;
    if (value && target->is_new) {
        append(file, target, value);
        return;
    }
    if (!value || json_equal(tree_snapshot(tree, target->value), tree_snapshot(tree, value)))
        return;
    draft_note(file, (struct draft_change){ DRAFT_SET, target->id, target->path,
                                            .before = shown(file, target->value),
                                            .after = shown(file, value) });
    ex_put(&file->ex, target->holder, target->key, value);
}

/* The engine would take a fraction in a stat, but the editor shows and keeps only whole ones. */
bool field_value_is_whole(const struct field_value *target)
{
    if (field_has(target->field, FIELD_WHOLE))
        return true;
    return target->field && (target->field->type != FIELD_NUMBER || !target->field->name) &&
           target->field->type != FIELD_ANY && target->field->max != 1;
}

rpg_status field_value_set_number(struct draft_file *file, const struct field_value *target,
                                  double value)
{
    const struct field *field = target->field;
    const char *record = record_title(file, target->id);
    struct number_text number = number_text(value);
    if (value == json_number(node_json(target->value), NAN))
        return RPG_OK;
    if (!(fabs(value) <= NUMBER_MAX_EXACT))
        return refuse(file->err, "%s: %s would be more than the game can count", record,
                      target->path);
    if (field && field->type == FIELD_ID)
        return refuse(file->err, "%s: an id is the record's place, and cannot change", record);
    if (field_value_is_whole(target) && value != floor(value))
        return refuse(file->err, "%s: %s takes a whole number, not %s", record, target->path,
                      number.text);
    int most = field ? game_field_max(file->draft->game, field) : 0;
    if (field && field->type == FIELD_REF)
        most = INT_MAX; /* The review finds out whether it exists. */
    if (field && field->min < most && (value < field->min || (value > most && most < INT_MAX)))
        return refuse(file->err, "%s: %s would be %s, %s %d", record, target->path, number.text,
                      value < field->min ? "below" : "above",
                      value < field->min ? field->min : most);
    field_value_set(file, target, tree_number(&file->ex.tree, value));
    return RPG_OK;
}
