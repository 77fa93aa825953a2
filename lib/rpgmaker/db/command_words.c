#include "rpgmaker/db/command_words.h"

#include "rpgmaker/db/commands.h"
#include "rpgmaker/db/pages.h"
#include "rpgmaker/db/records.h"
#include "rpgmaker/db/walk.h"
#include "json/print.h"

struct speaker {
    const struct command_scope *scope;
    const struct command *command;
    bool is_misshapen;
    unsigned editions; /* Told by the command itself, since a lone file has no game. */
};

/* The rows of a shape, each in words. */
struct phrases {
    struct buffer text;
    size_t starts[MOST_FIELDS + 1];
    bool is_used[MOST_FIELDS];
};

static void word_shape(struct speaker *speaker, const struct shape *shape, const char *template,
                       struct json object, struct json *next, struct buffer *out);
static void word_parameter(struct speaker *speaker, const struct field *field, struct json value,
                           struct buffer *out);

static const char *choice_for(const struct field *field, struct json value)
{
    int number;
    return json_plain_int(value, &number) ? choice_word(field, number) : NULL;
}

static void word_id(rpg_game *game, rpg_table table, int id, struct buffer *out)
{
    struct json entry = game_entry(game, table, id);
    buffer_printf(out, "#%d", id);
    name_words(table_infos[table].system_key ? entry : json_get(entry, "name"), out);
    if (!json_exists(entry) && game_knows(game, table))
        buffer_add_text(out, " (missing)");
}

static void word_record(rpg_game *game, const struct field *field, struct json value, int id,
                        struct buffer *out)
{
    if (id <= 0 && id >= field->min) {
        buffer_add_text(out, field->to == RPG_ANIMATIONS && id < 0 ? "Normal Attack" : "None");
        return;
    }
    bool is_read = field->to == RPG_VARIABLES && !(field->flags & FIELD_WRITES);
    buffer_add_text(out, is_read ? "{" : "");
    word_id(game, field->to, id, out);
    buffer_add_text(out, is_read ? "}" : "");
    int last = field->flags & FIELD_FIRST ? json_int(json_next(value), id) : id;
    if (last != id) {
        buffer_add_text(out, " .. ");
        word_id(game, field->to, last, out);
    }
}

static void word_gear(const struct speaker *speaker, int id, struct buffer *out)
{
    rpg_game *game = speaker->scope->game;
    if (id == 0) {
        buffer_add_text(out, "None");
    } else if (!game) {
        buffer_printf(out, "#%d", id);
    } else {
        struct walker walker;
        walker_start_lazily(&walker, game, NULL, NULL);
        word_id(game, walk_gear_table(&walker, speaker->command->parameters, id), id, out);
    }
}

/* Game_Interpreter.character */
static void word_character(struct json map, int id, struct buffer *out)
{
    if (id <= 0) {
        buffer_add_text(out, id < 0 ? "Player" : "This Event");
        return;
    }
    buffer_printf(out, "Event #%d", id);
    name_words(json_get(json_at(map_events(map), (size_t)id), "name"), out);
}

static bool are_same_step(struct json a, struct json b)
{
    struct command first = command_read(a, 0);
    struct command second = command_read(b, 0);
    bool are_bare = json_count(first.parameters) == 0 && json_count(second.parameters) == 0;
    return first.code == second.code &&
           (are_bare || json_equal(first.parameters, second.parameters));
}

static bool is_line_of(const struct command *line, const struct command *head)
{
    return line->info && line->info->role == ROLE_LINE && line->info->head == head->code;
}

/* The editor copies a route's steps into the lines under it. Other tools may not. */
static bool is_spelt_out(const struct command *head, struct json steps)
{
    struct command line = command_read(json_next(head->value), 0);
    for (struct json step = json_first(steps); json_exists(json_next(step));
         step = json_next(step)) {
        if (!is_line_of(&line, head) || !are_same_step(step, json_first(line.parameters)))
            return false;
        line = command_read(json_next(line.value), 0);
    }
    return !is_line_of(&line, head);
}

static void word_steps(const struct speaker *speaker, struct json steps, struct buffer *out)
{
    if (!json_is(steps, JSON_ARRAY)) {
        word_step(speaker->scope, steps, out);
        return;
    }
    if (is_spelt_out(speaker->command, steps))
        return;
    const char *separator = "";
    buffer_add_char(out, '[');
    JSON_EACH (step, steps) {
        if (command_read(step, 0).code == CODE_END && !json_exists(json_next(step)))
            break;
        buffer_add_text(out, separator);
        word_step(speaker->scope, step, out);
        separator = "; ";
    }
    buffer_add_char(out, ']');
}

/* Of what the engine does not read, only a plugin's arguments are worth showing. */
static void word_unread(const struct speaker *speaker, const struct field *field, struct json value,
                        struct buffer *out)
{
    struct command line = command_read(json_next(speaker->command->value), 0);
    if (field->flags & FIELD_ARGUMENTS && json_count(value) > 0 &&
        !is_line_of(&line, speaker->command))
        json_print_compact(out, value);
}

static bool is_text(const struct field *field)
{
    return field_json_type(field) == JSON_STRING;
}

static void word_operand(struct speaker *speaker, const struct field *field, struct json value,
                         struct buffer *out)
{
    const char *choice = choice_for(field, value);
    int id = 0;
    bool is_id = json_plain_int(value, &id);
    if (choice) {
        buffer_add_text(out, choice);
    } else if (field->type == FIELD_ANY) {
        word_unread(speaker, field, value, out);
    } else if (field->type == FIELD_FLAG) {
        buffer_add_text(out, json_truthy(value) ? field->name : "");
    } else if (field->type == FIELD_REF && is_id) {
        word_record(speaker->scope->game, field, value, id, out);
    } else if (field->type == FIELD_GEAR && is_id) {
        word_gear(speaker, id, out);
    } else if (field->type == FIELD_EVENT && is_id) {
        word_character(speaker->scope->map, id, out);
    } else if (field->type == FIELD_STEPS) {
        word_steps(speaker, value, out);
    } else if (field->type == FIELD_OBJECT && json_is(value, JSON_OBJECT)) {
        word_shape(speaker, field->shape, NULL, value, NULL, out);
    } else if (field->element && json_is(value, JSON_ARRAY)) {
        JSON_EACH (element, value) {
            word_parameter(speaker, field->element, element, out);
            buffer_add_text(out, json_exists(json_next(element)) ? ", " : "");
        }
    } else if (is_text(field) && json_is(value, JSON_STRING)) {
        struct slice text = json_spelling(value);
        json_unescape(field->type == FIELD_ASSET && text.size == 0 ? slice_of("None") : text, out);
    } else {
        json_print_compact(out, value);
    }
}

static void word_place(const struct command_scope *scope, int place, bool in_troop,
                       struct buffer *out)
{
    buffer_printf(out, "%s#%d", in_troop ? "Enemy " : "", place + 1);
    struct json member = json_at(list_under(scope->troop, "members"), (size_t)place);
    int enemy = json_int(json_get(member, "enemyId"), 0);
    if (in_troop)
        name_words(json_get(game_entry(scope->game, RPG_ENEMIES, enemy), "name"), out);
}

static void word_parameter(struct speaker *speaker, const struct field *field, struct json value,
                           struct buffer *out)
{
    for (const char *at = field->words ? field->words : "$v"; *at; at++) {
        if (*at != '$') {
            buffer_add_char(out, *at);
            continue;
        }
        at++;
        int place;
        if (*at == '?')
            continue;
        if (*at == 's')
            buffer_add_text(out, json_number(value, 0) == 1 ? "" : "s");
        else if (*at != 'v' && !choice_for(field, value) && json_plain_int(value, &place))
            word_place(speaker->scope, place, *at == 'm', out);
        else
            word_operand(speaker, field, value, out);
    }
}

/* The rows take an object's members by name, or else parameters from *next on. */
static void word_rows(struct speaker *speaker, const struct shape *shape, struct json object,
                      struct json *next, struct phrases *phrases)
{
    const struct variant *variant = NULL;
    bool is_stale = false;
    for (size_t row = 0; row < shape->count && !speaker->is_misshapen; row++) {
        const struct field *field = &shape->fields[row];
        if (!field_is_in(field, speaker->editions)) {
            phrases->starts[row + 1] = phrases->text.size;
            continue;
        }
        if (field->type == FIELD_VARIANT && variant)
            field = &variant->as;
        struct json value = next ? *next : json_get(object, field->name);
        if (field->type == FIELD_GROUP) {
            word_shape(speaker, field->shape, field->words, object, next, &phrases->text);
        } else if (field->type == FIELD_CODE) {
            variant = variant_find(field->variants, json_int(value, -1));
            speaker->is_misshapen = !variant;
        } else if (!is_stale && (json_exists(value) || field->type == FIELD_ANY)) {
            word_parameter(speaker, field, value, &phrases->text);
        } else if (!is_stale && next && !(field->flags & FIELD_OPTIONAL)) {
            buffer_add_text(&phrases->text, field->words && !field->words[0] ? "" : "?");
        }
        is_stale = field->words && strcmp(field->words, "$?") == 0 && !json_truthy(value);
        if (next && field->type != FIELD_GROUP)
            *next = json_next(*next);
        phrases->starts[row + 1] = phrases->text.size;
    }
}

static struct slice take_phrase(struct phrases *phrases, size_t row)
{
    const char *text = buffer_text(&phrases->text);
    phrases->is_used[row] = true;
    return slice_between(text + phrases->starts[row], text + phrases->starts[row + 1]);
}

static void fill_template(const char *template, struct phrases *phrases, struct buffer *out)
{
    for (const char *at = template; *at; at++) {
        if (*at != '$') {
            buffer_add_char(out, *at);
            continue;
        }
        bool follows_space = at > template && at[-1] == ' ';
        struct slice phrase = take_phrase(phrases, (size_t)(*++at - '0'));
        if (phrase.size == 0 && follows_space && !out->failed)
            buffer_truncate(out, out->size - 1);
        buffer_add(out, phrase);
    }
}

static bool needs_name(const struct field *field, bool is_aside)
{
    if (field->words || !field->name || field->type == FIELD_FLAG)
        return false;
    return is_aside ||
           (!field->choices && (field->type == FIELD_INT || field->type == FIELD_NUMBER));
}

/* Lists the rows that are left. Flags wait for the aside, which is in brackets. */
static void list_phrases(const struct shape *shape, struct phrases *phrases, bool is_aside,
                         const char *opening, struct buffer *out)
{
    const char *separator = opening;
    bool has_any = false;
    for (size_t row = 0; row < shape->count; row++) {
        const struct field *field = &shape->fields[row];
        if (phrases->is_used[row] || (field->type == FIELD_FLAG && !is_aside))
            continue;
        struct slice phrase = take_phrase(phrases, row);
        if (phrase.size == 0)
            continue;
        buffer_add_text(out, separator);
        if (needs_name(field, is_aside))
            buffer_printf(out, "%s ", field->name);
        buffer_add(out, phrase);
        separator = ", ";
        has_any = true;
    }
    buffer_add_text(out, has_any && is_aside ? ")" : "");
}

static void word_shape(struct speaker *speaker, const struct shape *shape, const char *template,
                       struct json object, struct json *next, struct buffer *out)
{
    struct phrases phrases = { 0 };
    size_t start = out->size;
    word_rows(speaker, shape, object, next, &phrases);
    out->failed |= phrases.text.failed;
    if (!speaker->is_misshapen && !out->failed) {
        if (template)
            fill_template(template, &phrases, out);
        else
            list_phrases(shape, &phrases, false, "", out);
        list_phrases(shape, &phrases, true, out->size > start ? " (" : "(", out);
    }
    buffer_free(&phrases.text);
}

static void word_element(const struct command_scope *scope, const struct command_table *table,
                         struct json value, struct buffer *out)
{
    struct command command;
    command_fill(&command, table, value, 0);
    const struct command_info *info = command.info;
    if (!info) {
        buffer_add_text(out, "Unknown: ");
        json_print_compact(out, value);
        return;
    }
    const struct shape *shape = info->captions ? info->captions : info->parameters;
    buffer_add_text(out, info->role == ROLE_LINE ? "" : info->name);
    if (!shape)
        return;
    buffer_add_text(out, ": ");
    size_t start = out->size;
    struct speaker speaker = { scope, &command, !json_is(command.parameters, JSON_ARRAY),
                               is_rgss_object(value) ? IN_ACE : IN_MV | IN_MZ };
    struct json next = json_first(command.parameters);
    word_shape(&speaker, shape, info->words, command.parameters, &next, out);
    if (speaker.is_misshapen) {
        buffer_truncate(out, start);
        json_print_compact(out, json_exists(command.parameters) ? command.parameters : value);
    }
}

void word_command(const struct command_scope *scope, struct json value, struct buffer *out)
{
    word_element(scope, &event_commands, value, out);
}

void word_step(const struct command_scope *scope, struct json value, struct buffer *out)
{
    word_element(scope, &route_steps, value, out);
}

void word_walked_command(const struct walker *walker, struct json value, struct buffer *out)
{
    enum { MOST_VALUES = 100, LONGEST_QUOTED = 300 };
    if (!json_exists(value) || json_extent(value) > MOST_VALUES)
        return;
    size_t start = out->size;
    struct command_scope scope = { .game = walker->game, .troop = walker->list.record };
    if (walker->map_id > 0)
        scope.map = walker->steps[0].value;
    word_command(&scope, value, out);
    if (out->size - start > LONGEST_QUOTED)
        buffer_truncate(out, start);
}
