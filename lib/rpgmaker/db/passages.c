#include "rpgmaker/db/passages.h"

#include "rpgmaker/db/map_pass.h"

enum { SCROLLING_TEXT = 105, CHANGE_NAME = 320, CHANGE_NICKNAME = 324, CHANGE_PROFILE = 325 };
enum { SPEAKER_PARAMETER = 4, IF_ACTOR = 4, IF_ACTOR_NAME = 1 };

struct text_field {
    const char *key;
    enum passage_kind kind;
};

static const rpg_table named_tables[] = { RPG_ACTORS,  RPG_CLASSES, RPG_SKILLS,  RPG_ITEMS,
                                          RPG_WEAPONS, RPG_ARMORS,  RPG_ENEMIES, RPG_STATES };

static const struct text_field record_texts[] = {
    { "name", PASSAGE_LINE },         { "nickname", PASSAGE_LINE },
    { "profile", PASSAGE_PARAGRAPH }, { "description", PASSAGE_PARAGRAPH },
    { "message1", PASSAGE_FORMAT },   { "message2", PASSAGE_FORMAT },
    { "message3", PASSAGE_FORMAT },   { "message4", PASSAGE_FORMAT },
};

static const struct text_field system_texts[] = {
    { "gameTitle", PASSAGE_LINE },  { "currencyUnit", PASSAGE_LINE },
    { "skillTypes", PASSAGE_LINE }, { "equipTypes", PASSAGE_LINE },
    { "terms", PASSAGE_LINE },
};

struct reader {
    passage_visitor *visit;
    void *context;
    rpg_status status;
    rpg_error *err;
    struct buffer id;
    struct buffer where;
    struct buffer text;
    size_t file_size; /* Of the start of the id that names the file. */
    size_t list_size; /* And of the start that names the list of commands. */
    struct counts {
        int messages;
        int choices;
        int names;
    } counts; /* In this list. */
};

struct command message_next_line(const struct command *head, const struct command *after)
{
    struct command line = command_read(json_next(after->value), after->index + 1);
    bool belongs = line.info && line.info->role == ROLE_LINE && line.info->head == head->code;
    return belongs ? line : (struct command){ 0 };
}

static void read_text(const struct passage *passage, struct buffer *out)
{
    buffer_truncate(out, 0);
    if (passage->kind != PASSAGE_MESSAGE) {
        json_unescape(json_spelling(passage->at), out);
        return;
    }
    const struct command *head = &passage->command;
    for (struct command line = message_next_line(head, head); line.info;
         line = message_next_line(head, &line)) {
        buffer_add_text(out, line.index > head->index + 1 ? "\n" : "");
        json_unescape(json_spelling(command_parameter(&line, 0)), out);
    }
}

/* Visits a passage under the reader's id and place. */
static void offer(struct reader *reader, struct passage passage)
{
    read_text(&passage, &reader->text);
    if (reader->id.failed || reader->where.failed || reader->text.failed)
        reader->status = fail_memory(reader->err);
    if (reader->status != RPG_OK || slice_trim(buffer_slice(&reader->text)).size == 0)
        return;
    passage.id = buffer_text(&reader->id);
    passage.where = buffer_text(&reader->where);
    passage.text = buffer_text(&reader->text);
    reader->status = reader->visit(reader->context, &passage);
}

/* The same for a part of what the reader is at. In words, the prefix comes before its name. */
static void offer_part(struct reader *reader, const char *prefix, const char *part,
                       struct passage passage)
{
    size_t id_size = reader->id.size;
    size_t where_size = reader->where.size;
    buffer_printf(&reader->id, "/%s", part);
    buffer_printf(&reader->where, ", %s%s", prefix, part);
    offer(reader, passage);
    buffer_truncate(&reader->id, id_size);
    buffer_truncate(&reader->where, where_size);
}

static void start_list(struct walker *walker, const struct command_list *list)
{
    struct reader *reader = walker->context;
    buffer_truncate(&reader->id, reader->file_size);
    buffer_printf(&reader->id, "/%s%d", list->kind == OWNER_PAGE ? "event" : "", list->id);
    if (list->page >= 0)
        buffer_printf(&reader->id, "/page%d", list->page + 1);
    reader->list_size = reader->id.size;
    reader->counts = (struct counts){ 0 };
}

static void start_command(struct walker *walker, const char *noun, int number)
{
    struct reader *reader = walker->context;
    buffer_truncate(&reader->id, reader->list_size);
    buffer_printf(&reader->id, "/%s%d", noun, number);
    buffer_truncate(&reader->where, 0);
    walk_where(walker, &reader->where);
}

static void read_message(struct walker *walker, const struct command *command)
{
    struct reader *reader = walker->context;
    start_command(walker, "message", ++reader->counts.messages);
    struct json speaker = command_parameter(command, SPEAKER_PARAMETER);
    if (command->code == CODE_TEXT)
        offer_part(reader, "", "speaker", (struct passage){ PASSAGE_LINE, .at = speaker });
    offer(reader, (struct passage){ PASSAGE_MESSAGE, .command = *command });
}

static void read_choices(struct walker *walker, const struct command *command)
{
    struct reader *reader = walker->context;
    struct passage passage = { PASSAGE_CHOICE, .command = *command };
    start_command(walker, "choices", ++reader->counts.choices);
    JSON_EACH (choice, command_parameter(command, 0)) {
        passage.at = choice;
        offer_part(reader, "choice ", number_text(passage.choice + 1).text, passage);
        passage.choice++;
    }
}

static void read_actor_change(struct walker *walker, const struct command *command)
{
    struct reader *reader = walker->context;
    struct passage passage = {
        .kind = command->code == CHANGE_PROFILE ? PASSAGE_PARAGRAPH : PASSAGE_LINE,
        .at = command_parameter(command, 1),
        .actor = command->code == CHANGE_NAME ? json_int(command_parameter(command, 0), 0) : 0,
    };
    start_command(walker, "change", ++reader->counts.names);
    offer(reader, passage);
}

static void read_condition(struct walker *walker, const struct command *command)
{
    if (json_int(command_parameter(command, 0), -1) != IF_ACTOR ||
        json_int(command_parameter(command, 2), -1) != IF_ACTOR_NAME)
        return;
    start_command(walker, "command", command->index + 1);
    offer(walker->context, (struct passage){ PASSAGE_NAME_TEST, .at = command_parameter(command, 3),
                                             .actor = json_int(command_parameter(command, 1), 0) });
}

static void read_command(struct walker *walker, const struct command *command)
{
    int code = command->code;
    if (code == CODE_TEXT || code == SCROLLING_TEXT)
        read_message(walker, command);
    else if (code == CODE_CHOICES)
        read_choices(walker, command);
    else if (code == CHANGE_NAME || code == CHANGE_NICKNAME || code == CHANGE_PROFILE)
        read_actor_change(walker, command);
    else if (code == CODE_IF)
        read_condition(walker, command);
}

static void read_records(struct reader *reader, rpg_game *game, rpg_table table, struct json root)
{
    int id = 0;
    JSON_EACH (record, root) {
        buffer_truncate(&reader->id, reader->file_size);
        buffer_printf(&reader->id, "/%d", id);
        buffer_truncate(&reader->where, 0);
        record_words(game, table, id, &reader->where);
        for (size_t i = 0; i < COUNT_OF(record_texts); i++) {
            const struct text_field *field = &record_texts[i];
            /* VX Ace stores both under one key. */
            if (strcmp(field->key, table == RPG_ACTORS ? "description" : "profile") == 0 &&
                json_exists(json_get(record, "@")))
                continue;
            bool names_actor = table == RPG_ACTORS && strcmp(field->key, "name") == 0;
            offer_part(reader, "", field->key,
                       (struct passage){ field->kind, .at = json_get(record, field->key),
                                         .actor = names_actor ? id : 0 });
        }
        id++;
    }
}

/* Each string in a value of System.json. The reader's id is the path to the value. */
static void read_terms(struct reader *reader, struct json value, enum passage_kind kind)
{
    size_t id_size = reader->id.size;
    if (json_is(value, JSON_STRING) && !reader->id.failed) {
        buffer_truncate(&reader->where, 0);
        buffer_printf(&reader->where, "system, %s", reader->id.data + reader->file_size + 1);
        offer(reader, (struct passage){ kind, .at = value });
    }
    int index = 0;
    JSON_EACH (member, value) {
        struct slice key = json_key(member);
        if (ruby_key_is_reserved(key))
            continue;
        buffer_add_char(&reader->id, '/');
        if (json_has_ruby_key(member))
            buffer_add(&reader->id, (struct slice){ key.data + 1, key.size - 1 });
        else if (json_is(value, JSON_OBJECT))
            buffer_add(&reader->id, key);
        else
            buffer_printf(&reader->id, "%d", index++);
        read_terms(reader, member, json_key_is(member, "messages") ? PASSAGE_FORMAT : kind);
        buffer_truncate(&reader->id, id_size);
    }
}

static void read_system(struct reader *reader, struct json root)
{
    for (size_t i = 0; i < COUNT_OF(system_texts); i++) {
        buffer_truncate(&reader->id, reader->file_size);
        buffer_printf(&reader->id, "/%s", system_texts[i].key);
        read_terms(reader, json_get(root, system_texts[i].key), system_texts[i].kind);
    }
}

static void read_file(struct reader *reader, rpg_game *game, const char *file, struct json root)
{
    static const struct visitor visitor = { .list = start_list,
                                            .command = read_command,
                                            .ignores_gear = true };
    const struct schema *schema = game_schema(game);
    if (strcmp(file, schema->system_file) == 0) {
        read_system(reader, root);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(named_tables); i++) {
        if (strcmp(file, schema->files[named_tables[i]]) == 0) {
            read_records(reader, game, named_tables[i], root);
            return;
        }
    }
    int map_id = 0;
    if (schema_map_id(schema, file, &map_id)) {
        record_words(game, RPG_MAPS, map_id, &reader->where);
        offer_part(reader, "", "displayName",
                   (struct passage){ PASSAGE_LINE, .at = json_get(root, "displayName") });
    }
    struct walker walker;
    walker_start_lazily(&walker, game, &visitor, reader);
    walk_file(&walker, schema_root_by_name(schema, file), map_id, root);
}

rpg_status passages_visit(rpg_game *game, const char *file, struct json root,
                          passage_visitor *visit, void *context, rpg_error *err)
{
    struct reader reader = { visit, context, .err = err, .file_size = strcspn(file, ".") };
    buffer_add(&reader.id, (struct slice){ file, reader.file_size });
    read_file(&reader, game, file, root);
    buffer_free(&reader.id);
    buffer_free(&reader.where);
    buffer_free(&reader.text);
    return reader.status == RPG_OK ? game_status(game, err) : reader.status;
}

static rpg_status list_files(rpg_game *game, struct arena *arena, struct paths *out, rpg_error *err)
{
    const struct schema *schema = game_schema(game);
    struct map_list maps;
    TRY(map_list_take(game, arena, &maps, err));
    paths_add(arena, out, schema->system_file);
    for (size_t i = 0; i < COUNT_OF(named_tables); i++)
        paths_add(arena, out, schema->files[named_tables[i]]);
    paths_add(arena, out, schema->files[RPG_COMMON_EVENTS]);
    paths_add(arena, out, schema->files[RPG_TROOPS]);
    for (size_t i = 0; i < maps.count; i++)
        paths_add(arena, out, maps.names[i]);
    return arena_status(arena, err);
}

rpg_status passages_visit_game(rpg_game *game, struct arena *arena, const char **file,
                               passage_visitor *visit, void *context, rpg_error *err)
{
    struct paths names = { 0 };
    struct data_file data = { 0 };
    TRY(game_require_fields(game, err));
    rpg_status status = list_files(game, arena, &names, err);
    for (size_t i = 0; status == RPG_OK && i < names.count; i++) {
        *file = names.items[i];
        status = game_read(game, *file, &data);
        if (status == RPG_OK)
            status = passages_visit(game, *file, data_file_root(&data), visit, context, err);
        else if (err)
            *err = data.err;
    }
    data_file_free(&data);
    return status;
}
