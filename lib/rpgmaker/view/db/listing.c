/* A table's records, with the columns that suit it. */
#include <math.h>
#include <rpgkit/info.h>

#include "base/doc.h"
#include "rpgmaker/view/db/wording.h"

enum { MOST_COLUMNS = 4 };

struct column {
    const char *key; /* In the report. */
    const char *label;
    const char *field;
};

static const struct column columns[TABLE_COUNT][MOST_COLUMNS + 1] = {
    [RPG_ACTORS] = { { "class", "Class", "classId" },
                     { "level", "Level", "initialLevel" },
                     { "max_level", "Max", "maxLevel" },
                     { "nickname", "Nickname", "nickname" } },
    [RPG_CLASSES] = { { "skills", "Skills", "learnings" }, { "traits", "Traits", "traits" } },
    [RPG_SKILLS] = { { "type", "Type", "stypeId" },
                     { "mp_cost", "MP", "mpCost" },
                     { "tp_cost", "TP", "tpCost" },
                     { "scope", "Scope", "scope" } },
    [RPG_ITEMS] = { { "type", "Type", "itypeId" },
                    { "price", "Price", "price" },
                    { "scope", "Scope", "scope" },
                    { "occasion", "Usable", "occasion" } },
    [RPG_WEAPONS] = { { "type", "Type", "wtypeId" }, { "price", "Price", "price" } },
    [RPG_ARMORS] = { { "slot", "Slot", "etypeId" },
                     { "type", "Type", "atypeId" },
                     { "price", "Price", "price" } },
    [RPG_ENEMIES] = { { "exp", "Exp", "exp" }, { "gold", "Gold", "gold" } },
    [RPG_TROOPS] = { { "members", "Members", "members" }, { "pages", "Pages", "pages" } },
    [RPG_STATES] = { { "priority", "Priority", "priority" },
                     { "restriction", "Restriction", "restriction" },
                     { "wears_off", "Wears off", "autoRemovalTiming" } },
    [RPG_ANIMATIONS] = { { "image", "Image", "animation1Name" },
                         { "effect", "Effect", "effectName" } },
    [RPG_TILESETS] = { { "mode", "Mode", "mode" } },
    [RPG_COMMON_EVENTS] = { { "commands", "Commands", "list" },
                            { "trigger", "Trigger", "trigger" },
                            { "switch", "Switch", "switchId" } },
    [RPG_MAPS] = { { "parent", "Parent", "parentId" } },
};

static const char *const param_labels[PARAM_COUNT] = {
    "HP", "MP", "ATK", "DEF", "MAT", "MDF", "AGI", "LUK",
};

static bool has_params(rpg_table table)
{
    return table == RPG_WEAPONS || table == RPG_ARMORS || table == RPG_ENEMIES;
}

static const struct field *field_of(rpg_table table, const struct column *column)
{
    return field_member(table_fields[table].element, column->field);
}

static bool is_numeric(const struct field *field)
{
    if (field->type == FIELD_LIST || field->type == FIELD_COMMANDS)
        return true;
    return field->type == FIELD_INT && !has_choices(field->name);
}

static void add_column(struct doc list, const char *key, const char *label, bool numeric)
{
    struct doc column = doc_object(list, NULL);
    doc_text(column, "key", key);
    doc_text(column, "label", label);
    doc_flag(column, "numeric", numeric);
}

static void add_columns(struct doc list, rpg_table table)
{
    add_column(list, "id", "Id", true);
    add_column(list, "name", "Name", false);
    for (const struct column *column = columns[table]; column->key; column++)
        add_column(list, column->key, column->label, is_numeric(field_of(table, column)));
    for (size_t param = 0; has_params(table) && param < PARAM_COUNT; param++)
        add_column(list, param_names[param], param_labels[param], true);
}

static void add_cell(rpg_game *game, struct doc row, const char *key, const struct field *field,
                     struct json value)
{
    const char *choice = choice_word(field->name, value);
    int id = json_int(value, 0);
    if (choice) {
        doc_text(row, key, choice);
    } else if (field->type == FIELD_REF && id > 0) {
        doc_reference(row, key, id, rpg_game_name(game, field->to, id));
    } else if (field->type == FIELD_REF) {
        doc_null(row, key);
    } else if (json_is(value, JSON_ARRAY)) {
        doc_number(row, key, (double)entry_count(field, value));
    } else if (json_is(value, JSON_STRING)) {
        struct buffer text = { 0 };
        json_unescape(json_spelling(value), &text);
        doc_buffer(row, key, &text);
        buffer_free(&text);
    } else {
        doc_number(row, key, json_number(value, NAN));
    }
}

static void add_row(rpg_game *game, struct doc list, rpg_table table, int id)
{
    struct json record = game_entry(game, table, id);
    struct doc row = doc_reference(list, NULL, id, rpg_game_name(game, table, id));
    for (const struct column *column = columns[table]; column->key; column++) {
        const struct field *field = field_of(table, column);
        add_cell(game, row, column->key, field,
                 member_value(table_fields[table].element, field, record));
    }
    for (size_t param = 0; has_params(table) && param < PARAM_COUNT; param++)
        doc_number(row, param_names[param],
                   json_number(json_at(json_get(record, "params"), param), NAN));
}

rpg_status rpg_info_list(rpg_game *game, rpg_table table, unsigned flags, rpg_doc **out,
                         rpg_error *err)
{
    *out = NULL;
    TRY(game_require(game, table, err));
    struct doc_builder builder;
    struct doc report = doc_start_object(&builder);
    doc_text(report, "kind", rpg_table_noun(table));
    add_columns(doc_array(report, "columns"), table);
    struct doc records = doc_array(report, "records");
    for (int id = 1; id < game_count(game, table); id++) {
        if (!json_exists(game_entry(game, table, id)))
            continue;
        if (flags & RPG_LIST_BLANK || !record_is_blank(game, table, id))
            add_row(game, records, table, id);
    }
    return doc_finish(&builder, game_status(game, err), out, err);
}
