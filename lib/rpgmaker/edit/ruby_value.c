#include "rpgmaker/edit/ruby_value.h"

#include <math.h>

#include "codec/marshal_json.h"
#include "rpgmaker/db/game.h"
#include "schema/diff/match.h"
#include "schema/walk.h"
#include "json/print.h"

enum { FLASH_SCREEN = 224, WEATHER = 236, MOVE_ROUTE_LINE = 505 };

/* A shape has the class of the first row that names one of its fields, or that field's folder. */
static const struct {
    const char *mark;
    const char *name;
} classes[] = {
    { "audio/bgm", "RPG::BGM" },
    { "audio/bgs", "RPG::BGS" },
    { "audio/me", "RPG::ME" },
    { "audio/se", "RPG::SE" },
    { "value", "RPG::BaseItem::Feature" },
    { "value1", "RPG::UsableItem::Effect" },
    { "formula", "RPG::UsableItem::Damage" },
    { "rating", "RPG::Enemy::Action" },
    { "denominator", "RPG::Enemy::DropItem" },
    { "skillId", "RPG::Class::Learning" },
    { "enemyId", "RPG::Troop::Member" },
    { "span", "RPG::Troop::Page" },
    { "turnEnding", "RPG::Troop::Page::Condition" },
    { "flashScope", "RPG::Animation::Timing" },
    { "regionSet", "RPG::Map::Encounter" },
    { "pages", "RPG::Event" },
    { "walkAnime", "RPG::Event::Page" },
    { "selfSwitchCh", "RPG::Event::Page::Condition" },
    { "tileId", "RPG::Event::Page::Graphic" },
    { "skippable", "RPG::MoveRoute" },
    { "startMapId", "RPG::System::Vehicle" },
    { "actorId", "RPG::System::TestBattler" },
};

struct writer {
    struct draft_file *file;
    unsigned edition;
    struct buffer out;
};

static rpg_status add_value(struct writer *writer, const struct field *field, const char *name,
                            struct json value);

static bool is_text(const char *text, const char *wanted)
{
    return text && strcmp(text, wanted) == 0;
}

static const char *class_of(const struct shape *shape)
{
    for (size_t i = 0; shape && i < COUNT_OF(classes); i++)
        for (const struct field *row = shape->fields; row < shape->fields + shape->count; row++)
            if (is_text(row->name, classes[i].mark) || is_text(row->folder, classes[i].mark))
                return classes[i].name;
    return NULL;
}

/* The only numbers that the editor lets have a fraction. */
static bool is_rate(const char *name)
{
    return is_text(name, "value") || is_text(name, "value1") || is_text(name, "value2") ||
           slice_starts(slice_of(name), "conditionParam");
}

/* The view's writer takes a number with a point for a Float. */
static rpg_status add_number(struct writer *writer, const char *name, double number)
{
    bool is_whole = number == floor(number);
    if (!is_whole && !is_rate(name))
        return refuse(writer->file->err, "%s takes a whole number in VX Ace, not %s", name,
                      number_text(number).text);
    if (!(fabs(number) <= MARSHAL_FIXNUM_MAX))
        return refuse(writer->file->err, "%s would be more than VX Ace's editor can hold", name);
    buffer_add_text(&writer->out, number_text(number).text);
    if (is_whole && slice_starts(slice_of(name), "value"))
        buffer_add_text(&writer->out, ".0");
    return RPG_OK;
}

static rpg_status add_list(struct writer *writer, const struct field *element, const char *name,
                           struct json list)
{
    buffer_add_char(&writer->out, '[');
    JSON_EACH (member, list) {
        TRY(add_value(writer, element, name, member));
        buffer_add_text(&writer->out, json_exists(json_next(member)) ? "," : "");
    }
    buffer_add_char(&writer->out, ']');
    return RPG_OK;
}

/* What an earlier edit of the same draft has wrapped. */
static struct json unwrapped(struct json value)
{
    struct json inner = json_get(value, "@a");
    return json_exists(inner) ? inner : value;
}

static rpg_status add_color(struct writer *writer, const char *class, struct json value)
{
    struct json list = unwrapped(value);
    size_t numbers = 0;
    JSON_EACH (part, list)
        numbers += json_is(part, JSON_NUMBER);
    if (!json_is(list, JSON_ARRAY) || json_count(list) != COLOR_PARTS || numbers != COLOR_PARTS)
        return refuse(writer->file->err, "a %s is a list of four numbers", class);
    buffer_printf(&writer->out, "{\"@\":\"%s\",\"@a\":", class);
    json_print_compact(&writer->out, list);
    buffer_add_char(&writer->out, '}');
    return RPG_OK;
}

static rpg_status add_weather(struct writer *writer, struct json value)
{
    static const char *const kinds[] = { "none", "rain", "storm", "snow" };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (slice_equal(json_spelling(unwrapped(value)), slice_of(kinds[i]))) {
            buffer_printf(&writer->out, "{\"@ruby\":\"symbol\",\"@a\":\"%s\"}", kinds[i]);
            return RPG_OK;
        }
    }
    return refuse(writer->file->err, "the weather is \"none\", \"rain\", \"storm\" or \"snow\"");
}

static rpg_status open_object(struct writer *writer, const char *class, struct json object)
{
    struct json given = json_get(object, "@");
    if (json_exists(given) && !slice_equal(json_spelling(given), slice_of(class)))
        return refuse(writer->file->err, "only an %s can go there", class);
    buffer_printf(&writer->out, "{\"@\":\"%s\"", class);
    return RPG_OK;
}

/* A page keeps its route whatever its way of moving. */
static const struct field *stored_as(const struct field *object, const struct field *row)
{
    static const struct field number = { .type = FIELD_NUMBER };
    const struct field *code = field_selector(object, row);
    if (!code)
        return row;
    for (const struct variant *variant = code->variants; variant->name; variant++)
        if (variant->as.type == FIELD_OBJECT)
            return &variant->as;
    return &number;
}

static rpg_status add_member(struct writer *writer, const struct field *field, struct json member)
{
    struct slice key = json_key(member);
    const struct field *row = field_for_typed(field, key, writer->edition);
    if (row) {
        buffer_printf(&writer->out, ",\"%s\":", ruby_key_of(slice_of(row->name)).text);
        return add_value(writer, stored_as(field, row), row->name, member);
    }
    if (!json_has_ruby_key(member) || ruby_key_is_reserved(key))
        return refuse(writer->file->err, "VX Ace's %s has no field %.*s", class_of(field->shape),
                      (int)key.size, key.data);
    buffer_printf(&writer->out, ",\"%.*s\":", (int)key.size, key.data);
    return add_value(writer, NULL, "a script's field", member);
}

static rpg_status add_object(struct writer *writer, const struct field *field, const char *name,
                             struct json object)
{
    const struct shape *shape = field->shape;
    const char *class = class_of(shape);
    if (!class)
        return refuse(writer->file->err, "%s cannot be given whole; set its parts", name);
    size_t given[MOST_FIELDS] = { 0 };
    TRY(open_object(writer, class, object));
    JSON_EACH (member, object) {
        const struct field *row = field_for_typed(field, json_key(member), writer->edition);
        if (row && given[row - shape->fields]++ > 0)
            return refuse(writer->file->err, "%s is given twice", row->name);
        if (!json_key_is(member, "@"))
            TRY(add_member(writer, field, member));
    }
    for (size_t i = 0; i < shape->count; i++) {
        const struct field *row = &shape->fields[i];
        if (!given[i] && field_is_in(row, writer->edition) && !field_has(row, FIELD_NOISE))
            return refuse(writer->file->err, "an %s needs %s too", class, row->name);
    }
    buffer_add_char(&writer->out, '}');
    return RPG_OK;
}

/* The parameter that the next row describes. */
struct cursor {
    const struct command *command;
    struct json at;
    size_t index;
};

static rpg_status add_command(struct writer *writer, enum field_type list, struct json value);

static rpg_status add_parameter(struct writer *writer, const struct field *row,
                                struct cursor *cursor)
{
    int code = cursor->command->code;
    struct json value = cursor->at;
    bool is_first = cursor->index++ == 0;
    cursor->at = json_next(value);
    buffer_add_text(&writer->out, is_first ? "" : ",");
    if (is_first && code == WEATHER)
        return add_weather(writer, value);
    if (is_first && code == MOVE_ROUTE_LINE)
        return add_command(writer, FIELD_STEPS, value);
    if (row && row->type == FIELD_LIST && is_text(row->name, "color"))
        return add_color(writer, code == FLASH_SCREEN ? "Color" : "Tone", value);
    const char *name =
        arena_printf(&writer->file->arena, "parameter %zu of code %d", cursor->index - 1, code);
    return name ? add_value(writer, row, name, value) : fail_memory(writer->file->err);
}

static rpg_status add_parameters(struct writer *writer, const struct shape *shape,
                                 struct cursor *cursor)
{
    const struct variant *variant = NULL;
    for (size_t i = 0; shape && i < shape->count; i++) {
        const struct field *row = &shape->fields[i];
        if (!field_is_in(row, writer->edition))
            continue;
        if (row->type == FIELD_VARIANT && !variant)
            return refuse(writer->file->err, "%s has a kind that VX Ace lacks",
                          cursor->command->info->name);
        row = row->type == FIELD_VARIANT ? &variant->as : row;
        if (row->type == FIELD_CODE)
            variant = variant_find(row->variants, json_int(cursor->at, -1));
        bool is_read = row->type != FIELD_ANY;
        if (row->type == FIELD_GROUP)
            TRY(add_parameters(writer, row->shape, cursor));
        else if (json_exists(cursor->at))
            TRY(add_parameter(writer, is_read ? row : NULL, cursor));
        else if (is_read && !field_has(row, FIELD_OPTIONAL))
            return refuse(writer->file->err, "%s needs more than %zu parameters",
                          cursor->command->info->name, cursor->index);
    }
    return RPG_OK;
}

static bool came_with_mv(int code)
{
    static const int codes[] = { 139, 140, 325, 326, 342, 356, 357, 657 };
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        if (codes[i] == code)
            return true;
    return false;
}

/* An event command or a route's step, as its list has them. */
static rpg_status add_command(struct writer *writer, enum field_type list, struct json value)
{
    const struct schema *schema = game_schema(writer->file->draft->game);
    bool is_step = list == FIELD_STEPS;
    struct command command;
    command_fill(&command, is_step ? schema->steps : schema->commands, value, 0);
    if (!command.info || came_with_mv(command.code))
        return refuse(writer->file->err, "a %s needs a code that VX Ace has",
                      is_step ? "step" : "command");
    struct json indent = json_get(value, "indent");
    if (json_number(json_get(value, "code"), 0) != command.code ||
        (!json_is_nothing(indent) && json_number(indent, -1) != command.indent))
        return refuse(writer->file->err, "a command's code and indent are whole numbers");
    if (!json_is_nothing(command.parameters) && !json_is(command.parameters, JSON_ARRAY))
        return refuse(writer->file->err, "a command's parameters are a list");
    TRY(open_object(writer, is_step ? "RPG::MoveCommand" : "RPG::EventCommand", value));
    if (!is_step)
        buffer_printf(&writer->out, ",\"@indent\":%d", command.indent);
    buffer_printf(&writer->out, ",\"@code\":%d,\"@parameters\":[", command.code);
    struct cursor cursor = { &command, .at = json_first(command.parameters) };
    const struct command_info *info = command.info;
    TRY(add_parameters(writer, info->parameters ? info->parameters : info->captions, &cursor));
    while (json_exists(cursor.at))
        TRY(add_parameter(writer, NULL, &cursor));
    buffer_add_text(&writer->out, "]}");
    return RPG_OK;
}

static rpg_status add_commands(struct writer *writer, enum field_type type, struct json list)
{
    buffer_add_char(&writer->out, '[');
    JSON_EACH (command, list) {
        TRY(add_command(writer, type, command));
        buffer_add_text(&writer->out, json_exists(json_next(command)) ? "," : "");
    }
    buffer_add_char(&writer->out, ']');
    return RPG_OK;
}

static rpg_status require_type(struct writer *writer, const struct field *field, const char *name,
                               struct json value)
{
    static const char *const words[] = {
        [JSON_BOOL] = "true or false", [JSON_NUMBER] = "a number",  [JSON_STRING] = "a text",
        [JSON_ARRAY] = "a list",       [JSON_OBJECT] = "an object",
    };
    enum json_type type = field ? field_json_type(field) : JSON_ABSENT;
    if (type == JSON_ABSENT && json_is(value, JSON_OBJECT))
        return refuse(writer->file->err, "%s cannot take an object, whose class is not known",
                      name);
    if (type == JSON_ABSENT || json_is(value, type))
        return RPG_OK;
    return refuse(writer->file->err, "%s takes %s", name, words[type]);
}

/* The field is NULL where no table describes the value. */
static rpg_status add_value(struct writer *writer, const struct field *field, const char *name,
                            struct json value)
{
    static const struct field id = { .type = FIELD_INT };
    if (is_text(name, "flashColor") || is_text(name, "windowTone"))
        return add_color(writer, is_text(name, "flashColor") ? "Color" : "Tone", value);
    TRY(require_type(writer, field, name, value));
    if (json_is(value, JSON_NUMBER))
        return add_number(writer, name, json_number(value, 0));
    if (field && json_is(value, JSON_OBJECT))
        return add_object(writer, field, name, value);
    if (!json_is(value, JSON_ARRAY)) {
        json_print_compact(&writer->out, value);
        return RPG_OK;
    }
    if (!field)
        return add_list(writer, NULL, name, value);
    if (field->type == FIELD_COMMANDS || field->type == FIELD_STEPS)
        return add_commands(writer, field->type, value);
    return add_list(writer, field->element ? field->element : &id, name, value);
}

static rpg_status conform(struct draft_file *file, struct node *node, const struct field *field,
                          const char *name)
{
    struct tree *tree = &file->ex.tree;
    if (!draft_is_ruby(file) || !node || !node->parent)
        return RPG_OK;
    struct writer writer = { file, .edition = game_engine(file->draft->game)->edition };
    struct json value = tree_snapshot(tree, node);
    /* The field of a list of commands also stands for each command. */
    bool is_command = field && (field->type == FIELD_COMMANDS || field->type == FIELD_STEPS) &&
                      node_is(node->parent, JSON_ARRAY);
    rpg_status status = is_command ? add_command(&writer, field->type, value)
                                   : add_value(&writer, field, name, value);
    if (status == RPG_OK)
        status = buffer_status(&writer.out, file->err);
    if (status == RPG_OK)
        tree_replace(tree, node->parent, tree_place(node),
                     tree_parse(tree, buffer_slice(&writer.out)));
    buffer_free(&writer.out);
    return status;
}

rpg_status ruby_value_conform(struct draft_file *file, struct node *value,
                              const struct field *field)
{
    return conform(file, value, field, "the value");
}

static bool is_float(struct json value)
{
    struct slice spelt = json_source(value);
    return json_is(value, JSON_NUMBER) && memchr(spelt.data, '.', spelt.size);
}

/* The editor has a box for each of their elements, and the game reads them by position. */
static bool has_fixed_length(const struct field *list)
{
    static const char *const names[] = { "basic",     "commands", "dropItems",
                                         "equips",    "etypes",   "params",
                                         "expParams", "sounds",   "tilesetNames" };
    for (size_t i = 0; list && i < COUNT_OF(names); i++)
        if (is_text(list->name, names[i]))
            return true;
    return list && list->type == FIELD_LIST && !list->element;
}

static rpg_status require_same_outline(struct draft_file *file, const struct field_value *target,
                                       struct node *value)
{
    struct json old = node_json(target->value);
    size_t length = ex_length(&file->ex, value);
    if (has_fixed_length(target->row) &&
        (target->is_new || length != ex_length(&file->ex, target->value)))
        return refuse(file->err, "%s has a fixed length in VX Ace", target->path);
    if (target->row && is_text(target->row->name, "pages") && !target->is_new && length == 0)
        return refuse(file->err, "VX Ace's editor needs at least one page");
    if (is_text(target->key, "@frame_max") || is_text(target->key, "@cell_max"))
        return refuse(file->err, "%s counts what the animation holds", target->path);
    bool is_described = target->field && target->field->type != FIELD_ANY;
    if (is_described || (node_is(value, json_type(old)) && !json_is(old, JSON_ARRAY)))
        return RPG_OK;
    return refuse(file->err,
                  "what %s may hold is not known; only a number, text or flag that is there can "
                  "be set",
                  target->path);
}

rpg_status ruby_value_conform_set(struct draft_file *file, const struct field_value *target)
{
    if (!draft_is_ruby(file))
        return RPG_OK;
    struct tree *tree = &file->ex.tree;
    /* A command's code decides what its parameters are, so it is judged whole. */
    if (target->commands.list)
        return conform(file, tree_at(tree, target->commands.list, target->commands.place),
                       target->commands.field, target->path);
    struct node *value = tree_at(tree, target->holder, target->place);
    TRY(require_same_outline(file, target, value));
    if (!target->field && is_float(node_json(target->value)))
        return RPG_OK;
    bool is_member = target->row && node_is(target->holder, JSON_OBJECT);
    return conform(file, value, target->field, is_member ? target->row->name : target->path);
}
