/* Cloning and clearing whole records. */
#include "rpgmaker/edit/draft_record.h"

#include <stdio.h>

static rpg_status read_record(struct edit *edit, int *id)
{
    if (edited_file(edit)->table >= RPG_MAPS)
        return refuse(edit->err, "this works on the database's records, and not on %s",
                      table_infos[edited_file(edit)->table].plural);
    return draft_record(edit, 1, edited_file(edit)->table, id);
}

rpg_status draft_clone(struct edit *edit)
{
    struct draft_file *file = edited_file(edit);
    int id;
    TRY(read_record(edit, &id));
    int new_id = game_count(draft_game(edit), file->table);
    struct node *copy =
        tree_parse(&file->ex.tree, json_source(game_entry(draft_game(edit), file->table, id)));
    ex_put_number(&file->ex, copy, "id", new_id);
    if (edit->words.count > 2)
        ex_put_text(&file->ex, copy, "name", draft_rest(edit, 2).text);
    ex_put_at(&file->ex, ex_root(&file->ex), (size_t)new_id, copy);
    draft_note(file, (struct draft_change){ DRAFT_COPIED, id, .number = new_id });
    return RPG_OK;
}

/* A record may refer to itself. */
static bool is_own(const struct draft_file *file, int id, const struct use *use)
{
    char prefix[sizeof "/-2147483648/"];
    snprintf(prefix, sizeof prefix, "/%d/", id);
    return strcmp(use->file, game_file_name(file->draft->game, file->table)) == 0 &&
           slice_starts(slice_of(use->pointer), prefix);
}

static rpg_status require_no_certain_use(struct draft_file *file, int id, const struct uses *uses)
{
    const struct use *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < uses->count; i++) {
        const struct use *use = &uses->items[i];
        if (use->id == id && !use->is_inferred && !is_own(file, id, use) && count++ == 0)
            first = use;
    }
    if (first)
        return refuse(file->err, "%s is used in %zu place%s, first by %s; dbinfo uses lists them",
                      record_title(file, id), count, count == 1 ? "" : "s", first->where);
    return RPG_OK;
}

/* What a record says of itself goes when it is cleared, but not when it moves. */
static rpg_status refuse_uncertain(struct draft_file *file, int id, const struct uses *uses,
                                   bool own_counts)
{
    if (uses->unread.count > 0)
        return refuse(file->err, "%s cannot be read, and may use %s", uses->unread.items[0].file,
                      record_title(file, id));
    enum { MOST_LISTED = 5 };
    const char *list = "";
    size_t count = 0;
    for (size_t i = 0; list && !file->draft->forced && i < uses->count; i++) {
        const struct use *use = &uses->items[i];
        if (use->id == id && use->is_inferred && (own_counts || !is_own(file, id, use)) &&
            count++ < MOST_LISTED)
            list = arena_printf(&file->arena, "%s%s%s", list, *list ? "; " : "", use->where);
    }
    TRY(arena_status(&file->arena, file->err));
    if (count == 0)
        return RPG_OK;
    return refuse(file->err, "%s may be used in %zu place%s (--force goes ahead): %s%s",
                  record_title(file, id), count, count == 1 ? "" : "s", list,
                  count > MOST_LISTED ? "; dbinfo uses lists the rest" : "");
}

rpg_status require_no_uncertain_use(struct draft_file *file, int id, const struct uses *uses)
{
    return refuse_uncertain(file, id, uses, true);
}

rpg_status require_no_use(struct draft_file *file, int id, const struct uses *uses)
{
    TRY(require_no_certain_use(file, id, uses));
    return refuse_uncertain(file, id, uses, false);
}

rpg_status require_no_engine_use(struct draft_file *file, int id)
{
    if (engine_use(file->table, id))
        return refuse(file->err, "the engine uses %s as %s", record_title(file, id),
                      engine_use(file->table, id));
    return RPG_OK;
}

static rpg_status require_unused(struct draft_file *file, int id)
{
    TRY(require_no_engine_use(file, id));
    struct uses uses = { 0 };
    rpg_status status =
        uses_find(file->draft->game, (struct use_target){ .table = file->table, .id = id }, 0,
                  &uses, file->err);
    if (status == RPG_OK)
        status = require_no_use(file, id, &uses);
    uses_free(&uses);
    return status;
}

static void blank_object(struct jsonex *ex, struct node *object, const struct shape *shape);

/* The command that ends a list, in the form of the object that holds the list. */
static const char *empty_commands(struct jsonex *ex, struct node *holder)
{
    if (!ex_get(ex, holder, "@"))
        return "[{\"code\":0,\"indent\":0,\"parameters\":[]}]";
    return "[{\"@\":\"RPG::EventCommand\",\"@indent\":0,\"@code\":0,\"@parameters\":[]}]";
}

/* The editor keeps a troop's first page and an enemy's three drops, and empties other lists. */
static void blank_list(struct jsonex *ex, struct node *list, const struct field *field)
{
    const struct field *element = field->element;
    size_t kept = ex_length(ex, list);
    if (element && element->shape && strcmp(field->name, "dropItems") != 0)
        kept = strcmp(field->name, "pages") == 0;
    for (size_t i = ex_length(ex, list); i > kept; i--)
        ex_remove_at(ex, list, i - 1);
    bool zeroed = field->type == FIELD_EQUIPS ||
                  (element && element->type == FIELD_NUMBER && strcmp(field->name, "params") == 0);
    for (size_t i = 0; i < ex_length(ex, list); i++) {
        if (element && element->shape)
            blank_object(ex, ex_at(ex, list, i), element->shape);
        else if (element && element->type == FIELD_ASSET)
            ex_put_at(ex, list, i, tree_string(&ex->tree, ""));
        else if (zeroed)
            ex_put_at(ex, list, i, tree_number(&ex->tree, 0));
    }
}

static bool is_zeroed(const struct field *field)
{
    static const char *const amounts[] = {
        "price", "iconIndex", "exp", "gold", "mpCost", "tpCost"
    };
    for (size_t i = 0; i < COUNT_OF(amounts); i++)
        if (strcmp(field->name, amounts[i]) == 0)
            return true;
    return field->type == FIELD_CODE || field->flags & FIELD_GATE ||
           (field->type == FIELD_REF && field->to == RPG_ANIMATIONS);
}

/* Settings that the engine needs some value for, such as a class's curves, stay as they are. */
static void blank_object(struct jsonex *ex, struct node *object, const struct shape *shape)
{
    for (size_t i = 0; shape && i < shape->count; i++) {
        const struct field *field = &shape->fields[i];
        struct node *value = ex_get(ex, object, field->name);
        if (node_is(value, JSON_STRING))
            ex_put_text(ex, object, field->name, field->type == FIELD_SCRIPT ? "0" : "");
        else if (field->type == FIELD_COMMANDS)
            ex_put_json(ex, object, field->name, empty_commands(ex, object));
        else if (node_is(value, JSON_ARRAY))
            blank_list(ex, value, field);
        else if (node_is(value, JSON_OBJECT))
            blank_object(ex, value, field->shape);
        else if (value && is_zeroed(field))
            ex_put_json(ex, object, field->name, node_is(value, JSON_BOOL) ? "false" : "0");
    }
}

void record_blank(struct draft_file *file, struct node *record)
{
    blank_object(&file->ex, record, game_record_field(file->draft->game, file->table)->shape);
}

rpg_status draft_clear(struct edit *edit)
{
    struct draft_file *file = edited_file(edit);
    int id;
    TRY(read_record(edit, &id));
    TRY(require_unused(file, id));
    record_blank(file, draft_file_record(file, id));
    if (file->ex.tree.applied > 0)
        draft_note(file, (struct draft_change){ DRAFT_CLEARED, .id = id });
    return RPG_OK;
}
