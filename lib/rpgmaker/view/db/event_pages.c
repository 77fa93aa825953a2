#include "rpgmaker/view/db/event_pages.h"

#include <math.h>

#include "rpgmaker/db/commands.h"
#include "rpgmaker/view/db/wording.h"

enum { MOVE_CUSTOM = 3 };

static bool ends_list(const struct command *command)
{
    return command->code == CODE_END && !json_exists(json_next(command->value));
}

static void add_words(struct doc parent, const char *key, struct buffer *words)
{
    doc_buffer(parent, key, words);
    buffer_truncate(words, 0);
}

void page_add_commands(const struct command_scope *scope, struct json page, struct doc entry)
{
    struct buffer words = { 0 };
    if (json_int(json_get(page, "moveType"), 0) == MOVE_CUSTOM) {
        struct doc route = doc_array(entry, "route");
        COMMAND_EACH (step, list_under(json_get(page, "moveRoute"), "list")) {
            if (ends_list(&step))
                break;
            word_step(scope, step.value, &words);
            add_words(route, NULL, &words);
        }
    } else {
        doc_null(entry, "route");
    }
    struct doc commands = doc_array(entry, "commands");
    COMMAND_EACH (command, list_under(page, "list")) {
        if (ends_list(&command))
            break;
        struct doc row = doc_object(commands, NULL);
        doc_number(row, "index", command.index);
        doc_number(row, "indent", command.indent);
        doc_number(row, "code", command.code < 0 ? NAN : (double)command.code);
        word_command(scope, command.value, &words);
        add_words(row, "text", &words);
    }
    buffer_free(&words);
}

void page_add_condition(struct doc list, struct buffer *words)
{
    add_words(doc_object(list, NULL), "text", words);
}

static const struct field *member_named(const struct field *object, const char *name)
{
    const struct field *field = object->shape->fields;
    while (strcmp(field->name, name) != 0)
        field++;
    return field;
}

static void add_common_event(rpg_game *game, struct json record, struct doc pages)
{
    const struct field *field = member_named(record_field(game, RPG_COMMON_EVENTS), "trigger");
    int trigger = json_int(json_get(record, "trigger"), 0);
    struct doc entry = doc_object(pages, NULL);
    doc_number(entry, "number", 1);
    doc_text(entry, "trigger", choice_word(field, trigger));
    struct doc conditions = doc_array(entry, "conditions");
    if (trigger != 0) {
        struct buffer words = { 0 };
        word_reference(game, RPG_SWITCHES, json_int(json_get(record, "switchId"), 0), &words);
        buffer_add_text(&words, " is on");
        page_add_condition(conditions, &words);
        buffer_free(&words);
    }
    page_add_commands(&(struct command_scope){ .game = game }, record, entry);
}

static void add_troop(rpg_game *game, struct json record, struct doc pages)
{
    struct buffer words = { 0 };
    int number = 0;
    JSON_EACH (page, list_under(record, "pages")) {
        struct troop_page read = troop_page_read(page);
        struct doc entry = doc_object(pages, NULL);
        doc_number(entry, "number", ++number);
        bool can_run = word_page_conditions(game, &read, NULL, &words);
        doc_text(entry, "trigger", can_run ? "in battle" : "never runs");
        struct doc conditions = doc_array(entry, "conditions");
        if (can_run)
            page_add_condition(conditions, &words);
        buffer_truncate(&words, 0);
        page_add_commands(&(struct command_scope){ .game = game, .troop = record }, page, entry);
    }
    buffer_free(&words);
}

void record_add_pages(rpg_game *game, rpg_table table, struct json record, struct doc report)
{
    if (table == RPG_COMMON_EVENTS)
        add_common_event(game, record, doc_array(report, "pages"));
    else if (table == RPG_TROOPS)
        add_troop(game, record, doc_array(report, "pages"));
}
