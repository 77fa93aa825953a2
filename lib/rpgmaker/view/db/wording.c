#include "rpgmaker/view/db/wording.h"

#include <ctype.h>
#include <rpgkit/text.h>
#include <stdlib.h>

#include "rpgmaker/db/uses.h"

struct json member_value(const struct field *object, const struct field *member, struct json holder)
{
    const struct field *gate = member;
    while (gate > object->shape->fields && !(gate->flags & FIELD_GATE))
        gate--;
    if (member->flags & FIELD_GATED && !json_truthy(json_get(holder, gate->name)))
        return (struct json){ 0 };
    return json_get(holder, member->name);
}

size_t entry_count(const struct field *field, struct json list)
{
    size_t count = json_count(list);
    return field->type == FIELD_COMMANDS && count > 0 ? count - 1 : count;
}

/* Authors leave some working records unnamed, so a name is not the only sign of life. */
bool record_is_blank(rpg_game *game, rpg_table table, int id)
{
    static const char *const signs[] = { "description", "battlerName",    "characterName",
                                         "effectName",  "animation1Name", "note" };
    static const char *const lists[] = { "members", "learnings", "effects" };
    struct json record = game_entry(game, table, id);
    if (table == RPG_MAPS || slice_trim(slice_of(rpg_game_name(game, table, id))).size > 0)
        return false;
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (json_truthy(json_get(record, signs[i])))
            return false;
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        if (json_exists(json_first(json_get(record, lists[i]))))
            return false;
    return json_count(json_get(record, "list")) <= 1;
}

void word_reference(rpg_game *game, rpg_table table, int id, struct buffer *out)
{
    const char *name = rpg_game_name(game, table, id);
    if (!name || !name[0]) {
        bool is_missing = !name && game_knows(game, table);
        buffer_printf(out, "%s %d%s", rpg_table_noun(table), id, is_missing ? " (missing)" : "");
        return;
    }
    char *plain = rpg_text_plain(name);
    if (plain)
        buffer_printf(out, "%s (#%d)", plain, id);
    else
        out->failed = true;
    free(plain);
}

void word_key(const char *key, struct buffer *out)
{
    for (; *key; key++) {
        bool is_capital = *key >= 'A' && *key <= 'Z';
        if (is_capital || isdigit((unsigned char)*key))
            buffer_add_char(out, ' ');
        buffer_add_char(out, (char)(is_capital ? *key - 'A' + 'a' : *key));
    }
}

static void word_target(rpg_game *game, const struct field *field, int id, struct buffer *out)
{
    if (!game_id_is_none(game, field, id))
        word_reference(game, field->to, id, out);
    else if (id < 0)
        buffer_add_text(out, "as the user's attack");
}

/* The members that are set, with commas between. */
static void word_members(rpg_game *game, const struct field *field, struct json value,
                         struct buffer *out)
{
    size_t start = out->size;
    for (size_t row = 0; row < field->shape->count; row++) {
        const struct field *member = &field->shape->fields[row];
        size_t before = out->size;
        buffer_add_text(out, before > start ? ", " : "");
        word_key(member->name, out);
        buffer_add_char(out, ' ');
        size_t labelled = out->size;
        word_value(game, member, member_value(field, member, value), out);
        if (out->size == labelled)
            buffer_truncate(out, before);
    }
}

static void word_count(size_t count, const char *one, const char *many, struct buffer *out)
{
    if (count > 0)
        buffer_printf(out, "%zu %s", count, count == 1 ? one : many);
}

static void word_object(rpg_game *game, const struct field *field, struct json value,
                        struct buffer *out)
{
    const struct field *name = field_for_key(field, slice_of("name"));
    if (name && name->type == FIELD_ASSET)
        word_value(game, name, json_get(value, "name"), out);
    else if (field->shape)
        word_members(game, field, value, out);
    else
        buffer_add(out, json_source(value));
}

void word_value(rpg_game *game, const struct field *field, struct json value, struct buffer *out)
{
    const char *choice = choice_word(field, json_int(value, -1));
    enum json_type type = json_type(value);
    if (choice) {
        buffer_add_text(out, choice);
    } else if (type == JSON_NUMBER && field->type == FIELD_REF) {
        word_target(game, field, json_int(value, 0), out);
    } else if (type == JSON_NUMBER) {
        buffer_add(out, json_source(value));
    } else if (type == JSON_BOOL) {
        buffer_add_text(out, json_truthy(value) ? "yes" : "no");
    } else if (type == JSON_STRING) {
        if (field->type == FIELD_ASSET && json_truthy(value))
            buffer_printf(out, "%s/", asset_folder(game, field));
        json_unescape(json_spelling(value), out);
    } else if (type == JSON_ARRAY && field->type == FIELD_COMMANDS) {
        word_count(entry_count(field, value), "command", "commands", out);
    } else if (type == JSON_ARRAY) {
        word_count(json_count(value), "entry", "entries", out);
    } else if (type == JSON_OBJECT) {
        word_object(game, field, value, out);
    }
}
