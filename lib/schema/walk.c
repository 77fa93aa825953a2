#include "schema/walk.h"

#include <math.h>

#include "schema/walk_parts.h"

void walk_report(struct walker *walker, struct flaw flaw)
{
    if (walker->visitor->flaw)
        walker->visitor->flaw(walker, &flaw);
}

static void flawed(struct walker *walker, enum flaw_kind kind, const struct field *field,
                   struct json at)
{
    walk_report(walker, (struct flaw){ .kind = kind, .field = field, .at = at });
}

static enum access access_of(const struct field *field)
{
    return field->flags & FIELD_WRITES ? ACCESS_WRITE : ACCESS_READ;
}

static void refer(struct walker *walker, const struct field *field, struct json at, int id,
                  struct json holder)
{
    if (game_id_is_none(walker->game, field, id) || !walker->visitor->reference)
        return;
    struct reference reference = { .field = field,
                                   .at = at,
                                   .holder = holder,
                                   .to = field->to,
                                   .id = id,
                                   .last = id,
                                   .access = access_of(field) };
    if (field->flags & FIELD_FIRST) {
        struct json last = json_next(at);
        reference.last = json_int(last, id);
        /* Any operation but "set" starts from what the variable holds. */
        reference.also_reads = field->to == RPG_VARIABLES && json_truthy(json_next(last));
    }
    if (reference.last >= id)
        walker->visitor->reference(walker, &reference);
}

static void use_local(struct walker *walker, const struct field *field, struct json at, int event)
{
    if (walker->visitor->local)
        walker->visitor->local(walker, &(struct local_use){ field, at, event, access_of(field) });
}

/* For a key without escapes. Names are short, so a call to the C library would cost more. */
static bool key_spells(const char *key, const char *name)
{
    for (; *name && *name == *key; name++)
        key++;
    return *name == '\0' && *key == '"';
}

/* The row for a member, or the shape's count. The search starts at the likeliest row. */
static size_t row_of(const struct shape *shape, struct json member, size_t likely)
{
    const char *key = member.text + member.span->key;
    bool escaped = member.span->size & JSON_SPAN_ESCAPED;
    for (size_t tried = 0, row = likely; tried < shape->count; tried++, row++) {
        if (row == shape->count)
            row = 0;
        const char *name = shape->fields[row].name;
        if (escaped ? json_key_is(member, name) : key_spells(key, name))
            return row;
    }
    return shape->count;
}

/* Ruby's keys are slow to match and not in the rows' order, but each class repeats its own. So the
 * walker remembers what it found for the member at each position of a shape. */
static size_t ruby_row_of(struct walker *walker, const struct shape *shape, struct json member,
                          size_t position)
{
    const char *key = member.text + member.span->key;
    size_t size = member.span->start - member.span->key - strlen("\":");
    size_t slot = (uintptr_t)shape->fields / sizeof *shape->fields;
    struct known_key *known = &walker->known_keys[(slot + position) % KNOWN_KEYS];
    if (known->shape == shape && known->size == size && memcmp(known->text, key, size) == 0)
        return known->row;
    size_t row = 0;
    while (row < shape->count && !json_key_is(member, shape->fields[row].name))
        row++;
    if (size <= sizeof known->text) {
        *known = (struct known_key){ shape, .size = (uint8_t)size, .row = (uint8_t)row };
        memcpy(known->text, key, size);
    }
    return row;
}

static bool applies(const struct walker *walker, const struct field *field,
                    const struct siblings *siblings)
{
    if (!field_is_in(field, walker->edition))
        return false;
    return !(field->flags & FIELD_GATED) || json_truthy(siblings->gate);
}

static void walk_object(struct walker *walker, const struct field *field, struct json object)
{
    const struct shape *shape = field->shape;
    const struct json_span *members[MOST_FIELDS];
    uint64_t present = 0;
    size_t likely = 0;
    size_t position = 0;
    bool is_ruby = json_extent(object) > 1 && json_has_ruby_key(json_first(object));
    JSON_EACH (member, object) {
        size_t row = is_ruby ? ruby_row_of(walker, shape, member, position++)
                             : row_of(shape, member, likely);
        if (row < shape->count) {
            members[row] = member.span;
            present |= UINT64_C(1) << row;
            likely = row + 1;
        }
    }

    struct siblings siblings = { .holder = object };
    uint64_t absent = 0;
    for (size_t row = 0; row < shape->count; row++) {
        const struct field *member = &shape->fields[row];
        struct json value = { object.text, present >> row & 1 ? members[row] : NULL };
        if (member->flags & FIELD_GATE)
            siblings.gate = value;
        if (!applies(walker, member, &siblings) || walk_can_pass(member, value))
            continue;
        if (json_exists(value))
            walk_value(walker, member, value, -1, &siblings);
        else if (!(member->flags & FIELD_OPTIONAL))
            absent |= UINT64_C(1) << row;
    }
    if (absent)
        walk_report(
            walker,
            (struct flaw){ .kind = FLAW_ABSENT, .field = field, .at = object, .absent = absent });
}

static void walk_list(struct walker *walker, const struct field *field, struct json list)
{
    if (field->min > 0 && json_count(list) < (size_t)field->min)
        flawed(walker, FLAW_SHORT, field, list);
    if (!field->element)
        return;
    struct siblings siblings = { .holder = list };
    int index = 0;
    JSON_EACH (element, list) {
        if (!walk_can_pass(field->element, element))
            walk_value(walker, field->element, element, index, &siblings);
        index++;
    }
}

static bool in_range(const struct walker *walker, const struct field *field, double number)
{
    int max = field_max(field, walker->edition);
    return field->min >= max || (number >= field->min && (number <= max || max == INT_MAX));
}

static void walk_number(struct walker *walker, const struct field *field, struct json value,
                        struct siblings *siblings)
{
    int plain = 0;
    bool is_plain = json_plain_int(value, &plain);
    double number = is_plain ? plain : json_number(value, 0);
    if (!is_plain && field->type != FIELD_NUMBER && number != floor(number)) {
        flawed(walker, FLAW_TYPE, field, value);
    } else if (field->type == FIELD_REF) {
        refer(walker, field, value, json_int(value, 0), siblings->holder);
    } else if (field->type == FIELD_EVENT) {
        if (number > 0)
            use_local(walker, field, value, json_int(value, 0));
    } else if (field->type == FIELD_CODE) {
        siblings->variant = variant_find(field->variants, json_int(value, 0));
        if (!siblings->variant)
            flawed(walker, FLAW_CODE, field, value);
    } else if (field->type == FIELD_ID) {
        int index = walk_holder_index(walker);
        if (number != index)
            walk_report(walker, (struct flaw){
                                    .kind = FLAW_ID, .field = field, .at = value, .index = index });
    } else if (!in_range(walker, field, number)) {
        flawed(walker, FLAW_RANGE, field, value);
    }
}

static void walk_string(struct walker *walker, const struct field *field, struct json value)
{
    const struct visitor *visitor = walker->visitor;
    if (field->type != FIELD_TEXT && visitor->string && json_truthy(value))
        visitor->string(walker, field, value);
    if (field->flags & FIELD_FOR_PLUGINS && visitor->plugin_text && json_truthy(value))
        visitor->plugin_text(walker, field, value);
    if (field->type == FIELD_MESSAGE || field->type == FIELD_SCRIPT)
        walker->schema->walk_text(walker, field, value);
}

enum json_type field_json_type(const struct field *field)
{
    static const enum json_type types[] = {
        [FIELD_INT] = JSON_NUMBER,     [FIELD_NUMBER] = JSON_NUMBER,
        [FIELD_FLAG] = JSON_BOOL,      [FIELD_TEXT] = JSON_STRING,
        [FIELD_MESSAGE] = JSON_STRING, [FIELD_SCRIPT] = JSON_STRING,
        [FIELD_ASSET] = JSON_STRING,   [FIELD_ID] = JSON_NUMBER,
        [FIELD_REF] = JSON_NUMBER,     [FIELD_CODE] = JSON_NUMBER,
        [FIELD_OBJECT] = JSON_OBJECT,  [FIELD_LIST] = JSON_ARRAY,
        [FIELD_EQUIPS] = JSON_ARRAY,   [FIELD_COMMANDS] = JSON_ARRAY,
        [FIELD_STEPS] = JSON_ARRAY,    [FIELD_GROUP] = JSON_ARRAY,
        [FIELD_GEAR] = JSON_NUMBER,    [FIELD_EVENT] = JSON_NUMBER,
        [FIELD_LABEL] = JSON_STRING,   [FIELD_SELF_SWITCH] = JSON_STRING,
    };
    return types[field->type];
}

void walk_value(struct walker *walker, const struct field *field, struct json value, int index,
                struct siblings *siblings)
{
    if (field->type == FIELD_VARIANT)
        field = siblings->variant ? &siblings->variant->as : NULL;
    if (!field)
        return;
    if (field->type == FIELD_ANY) {
        if (field->flags & FIELD_ARGUMENTS)
            walker->schema->walk_arguments(walker, value);
        return;
    }
    enum json_type type = json_type(value);
    walker->steps[walker->depth++] = (struct walk_step){ field, value, index };
    if (type != field_json_type(field)) {
        if (type != JSON_NULL || !(field->flags & FIELD_NULLABLE))
            flawed(walker, FLAW_TYPE, field, value);
    } else if (type == JSON_NUMBER) {
        walk_number(walker, field, value, siblings);
    } else if (field->type == FIELD_LABEL || field->type == FIELD_SELF_SWITCH) {
        use_local(walker, field, value, 0);
    } else if (type == JSON_STRING) {
        walk_string(walker, field, value);
    } else if (field->type == FIELD_EQUIPS) {
        walker->schema->walk_equips(walker, field, value, siblings);
    } else if (field->type == FIELD_LIST) {
        walk_list(walker, field, value);
    } else if (field->type == FIELD_COMMANDS) {
        walk_commands(walker, value);
    } else if (field->type == FIELD_STEPS) {
        walk_route_steps(walker, value);
    } else if (field->shape) {
        walk_object(walker, field, value);
    }
    walker->depth--;
}

void walker_start(struct walker *walker, rpg_game *game, const struct visitor *visitor,
                  void *context)
{
    for (int table = 0; table < TABLE_COUNT; table++)
        game_count(game, (rpg_table)table);
    game_schema(game)->walk_prepare(game);
    walker_start_lazily(walker, game, visitor, context);
}

void walker_start_lazily(struct walker *walker, rpg_game *game, const struct visitor *visitor,
                         void *context)
{
    *walker = (struct walker){
        .game = game,
        .schema = game_schema(game),
        .edition = game_schema(game)->edition(game),
        .visitor = visitor,
        .context = context,
    };
}

void walk_file(struct walker *walker, const struct field *field, int map_id, struct json root)
{
    struct siblings none = { 0 };
    walker->root = field;
    walker->map_id = map_id;
    if (json_exists(root))
        walk_value(walker, field, root, -1, &none);
}

void walk_table(struct walker *walker, rpg_table table)
{
    walk_file(walker, &walker->schema->tables[table], 0,
              data_file_root(game_file(walker->game, table)));
}

void walk_system(struct walker *walker)
{
    walk_file(walker, walker->schema->system, 0, game_system(walker->game));
}

void walk_map(struct walker *walker, int id, struct json root)
{
    walk_file(walker, walker->schema->map, id, root);
}

static void quote_words(struct slice spelling, struct buffer *out)
{
    if (spelling.size == 0)
        return;
    buffer_add_text(out, " \"");
    json_unescape(spelling, out);
    buffer_add_char(out, '"');
}

void name_words(struct json name, struct buffer *out)
{
    quote_words(json_spelling(name), out);
}

void record_words(rpg_game *game, rpg_table table, int id, struct buffer *out)
{
    struct json entry = game_entry(game, table, id);
    buffer_printf(out, "%s %d", table_infos[table].noun, id);
    name_words(table_infos[table].system_key ? entry : json_get(entry, "name"), out);
}

void walk_where(const struct walker *walker, struct buffer *out)
{
    size_t start = out->size;
    if (walker->map_id > 0)
        record_words(walker->game, RPG_MAPS, walker->map_id, out);
    for (size_t depth = 0; depth < walker->depth; depth++) {
        const struct walk_step *step = &walker->steps[depth];
        if (!step->field->label)
            continue;
        buffer_printf(out, "%s%s", out->size > start ? ", " : "", step->field->label);
        if (step->field->flags & FIELD_RECORD) {
            buffer_printf(out, " %d", step->index);
            name_words(json_get(step->value, "name"), out);
        } else if (step->field->flags & FIELD_NAMED) {
            name_words(json_get(step->value, "name"), out);
        } else if (step->field->flags & FIELD_KEYED) {
            quote_words(json_key(step->value), out);
        } else if (step->index >= 0) {
            buffer_printf(out, " %d", step->index + 1);
        }
        const struct command_info *info = walk_step_command(walker, step);
        if (info)
            buffer_printf(out, " (%s)", info->name);
    }
    if (out->size == start)
        buffer_add_text(out,
                        walker->root == walker->schema->system ? "system settings" : "the file");
}
