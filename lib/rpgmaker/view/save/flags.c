/* Switches, variables and self switches. */
#include "base/number.h"
#include "rpgmaker/view/save/member.h"

static rpg_status add_value(struct model *model, struct doc entry, struct node *value,
                            rpg_error *err)
{
    struct buffer json = { 0 };
    rpg_status status = ex_print(model->ex, value, &json, err);
    doc_raw(entry, "value", buffer_slice(&json));
    buffer_free(&json);
    return status;
}

static rpg_status add_table(struct model *model, struct doc root, rpg_table table,
                            const char *pointer, rpg_error *err)
{
    struct doc list = doc_array(root, table_infos[table].plural);
    struct node *values = ex_find(model->ex, pointer);
    for (size_t id = 1; id < ex_length(model->ex, values); id++) {
        struct node *value = ex_at(model->ex, values, id);
        if (table == RPG_SWITCHES ? model_is_on(model, value) : json_truthy(node_json(value)))
            TRY(add_value(model, report_reference(model, list, NULL, table, (int)id), value, err));
    }
    return RPG_OK;
}

/* A key is "map,event,letter", though plugins put other things in each part. */
static void add_key_parts(struct model *model, struct doc entry, const char *key)
{
    const char *event = strchr(key, ',');
    const char *letter = event ? strchr(event + 1, ',') : NULL;
    int id;
    if (letter && number_parse_id(slice_between(key, event), &id))
        report_reference(model, entry, "map", RPG_MAPS, id);
    else
        doc_null(entry, "map");
    if (letter && number_parse_id(slice_between(event + 1, letter), &id))
        doc_number(entry, "event", id);
    else
        doc_null(entry, "event");
    doc_text(entry, "key", letter ? letter + 1 : key);
}

static rpg_status add_self_switches(struct model *model, struct doc root, rpg_error *err)
{
    struct tree *tree = &model->ex->tree;
    struct doc list = doc_array(root, "self_switches");
    struct node *values = ex_find(model->ex, AT_SELF_SWITCH_DATA);
    for (size_t i = 0; i < tree_count(tree, values); i++) {
        struct node *value = ex_at(model->ex, values, i);
        if (ex_is_marker(tree_key(tree, values, i)) || !json_truthy(node_json(value)))
            continue;
        struct buffer spelt = { 0 };
        json_unescape(tree_key(tree, values, i), &spelt);
        const char *key = arena_take(&model->arena, &spelt);
        struct doc entry = doc_object(list, NULL);
        add_key_parts(model, entry, key ? key : "");
        TRY(add_value(model, entry, value, err));
    }
    return RPG_OK;
}

rpg_status report_flags(struct model *model, struct doc root, rpg_error *err)
{
    TRY(add_table(model, root, RPG_SWITCHES, AT_SWITCH_DATA, err));
    TRY(add_table(model, root, RPG_VARIABLES, AT_VARIABLE_DATA, err));
    return add_self_switches(model, root, err);
}
