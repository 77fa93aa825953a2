/* A table's records, with the columns that suit it. */
#include <math.h>
#include <rpgkit/info.h>

#include "base/doc.h"
#include "rpgmaker/view/db/wording.h"

enum { MOST_COLUMNS = 4 };

struct column {
    const char *key; /* In the report. */
    const char *field;
    const char *heading; /* Where the field's own label does not suit. */
};

static const struct column columns[TABLE_COUNT][MOST_COLUMNS + 1] = {
    [RPG_ACTORS] = { { "class", "classId", NULL },
                     { "level", "initialLevel", "Level" },
                     { "max_level", "maxLevel", "Max" },
                     { "nickname", "nickname", NULL } },
    [RPG_CLASSES] = { { "skills", "learnings", "Skills" }, { "traits", "traits", NULL } },
    [RPG_SKILLS] = { { "type", "stypeId", NULL },
                     { "mp_cost", "mpCost", "MP" },
                     { "tp_cost", "tpCost", "TP" },
                     { "scope", "scope", NULL } },
    [RPG_ITEMS] = { { "type", "itypeId", NULL },
                    { "price", "price", NULL },
                    { "scope", "scope", NULL },
                    { "occasion", "occasion", NULL } },
    [RPG_WEAPONS] = { { "type", "wtypeId", NULL }, { "price", "price", NULL } },
    [RPG_ARMORS] = { { "slot", "etypeId", NULL },
                     { "type", "atypeId", NULL },
                     { "price", "price", NULL } },
    [RPG_ENEMIES] = { { "exp", "exp", "Exp" }, { "gold", "gold", NULL } },
    [RPG_TROOPS] = { { "members", "members", NULL }, { "pages", "pages", NULL } },
    [RPG_STATES] = { { "priority", "priority", NULL },
                     { "restriction", "restriction", NULL },
                     { "wears_off", "autoRemovalTiming", NULL } },
    [RPG_ANIMATIONS] = { { "image", "animation1Name", "Image" },
                         { "effect", "effectName", "Effect" } },
    [RPG_TILESETS] = { { "mode", "mode", "Mode" } },
    [RPG_COMMON_EVENTS] = { { "commands", "list", "Commands" },
                            { "trigger", "trigger", NULL },
                            { "switch", "switchId", NULL } },
    [RPG_MAPS] = { { "parent", "parentId", NULL } },
};

static const char *const param_labels[PARAM_COUNT] = {
    "HP", "MP", "ATK", "DEF", "MAT", "MDF", "AGI", "LUK",
};

static bool has_params(rpg_table table)
{
    return table == RPG_WEAPONS || table == RPG_ARMORS || table == RPG_ENEMIES;
}

static bool is_numeric(const struct field *field)
{
    if (field->type == FIELD_LIST || field->type == FIELD_COMMANDS)
        return true;
    return field->type == FIELD_INT && !field->choices;
}

static void add_column(struct doc list, const char *key, const char *label, bool numeric)
{
    struct doc column = doc_object(list, NULL);
    doc_text(column, "key", key);
    doc_text(column, "label", label);
    doc_flag(column, "numeric", numeric);
}

static void add_columns(rpg_game *game, struct doc list, rpg_table table)
{
    const struct field *record = record_field(game, table);
    add_column(list, "id", "Id", true);
    add_column(list, "name", "Name", false);
    for (const struct column *column = columns[table]; column->key; column++) {
        const struct field *field = field_for_key(record, slice_of(column->field));
        const char *heading = column->heading ? column->heading : field->shown->label;
        add_column(list, column->key, heading, is_numeric(field));
    }
    for (size_t param = 0; has_params(table) && param < PARAM_COUNT; param++)
        add_column(list, param_names[param], param_labels[param], true);
}

static void add_cell(rpg_game *game, struct doc row, const char *key, const struct field *field,
                     struct json value)
{
    const char *choice = choice_word(field, json_int(value, -1));
    int id = json_int(value, 0);
    if (choice) {
        doc_text(row, key, choice);
    } else if (field->type == FIELD_REF && id >= game_first_id(game, field->to)) {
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
    const struct field *record = record_field(game, table);
    struct json entry = game_entry(game, table, id);
    struct doc row = doc_reference(list, NULL, id, rpg_game_name(game, table, id));
    for (const struct column *column = columns[table]; column->key; column++) {
        const struct field *field = field_for_key(record, slice_of(column->field));
        add_cell(game, row, column->key, field, member_value(record, field, entry));
    }
    for (size_t param = 0; has_params(table) && param < PARAM_COUNT; param++)
        doc_number(row, param_names[param],
                   json_number(json_at(json_get(entry, "params"), param), NAN));
}

rpg_status rpg_info_list(rpg_game *game, rpg_table table, unsigned flags, rpg_doc **out,
                         rpg_error *err)
{
    *out = NULL;
    TRY(game_require_fields(game, err));
    TRY(game_require(game, table, err));
    struct doc_builder builder;
    struct doc report = doc_start_object(&builder);
    doc_text(report, "kind", rpg_table_noun(table));
    add_columns(game, doc_array(report, "columns"), table);
    struct doc records = doc_array(report, "records");
    for (int id = game_first_id(game, table); id < game_count(game, table); id++) {
        if (!json_exists(game_entry(game, table, id)))
            continue;
        if (flags & RPG_LIST_BLANK || !record_is_blank(game, table, id))
            add_row(game, records, table, id);
    }
    return doc_finish(&builder, game_status(game, err), out, err);
}
