#include "rpgmaker/db/rgss_scripts.h"

#define ZLIB_CONST
#include <zlib.h>

#include "base/limits.h"
#include "codec/marshal_json.h"
#include "rpgmaker/db/tables.h"
#include "schema/game.h"
#include "schema/rows.h"
#include "json/print.h"

enum { NUMBER_AT, NAME_AT, STREAM_AT, PART_COUNT };
enum { INFLATE_STEP = 16 << 10, MOST_SCRIPTS = 5000 };

static const struct field script_fields[] = {
    { INT("number") },
    { TEXT("name") },
    { TEXT("newline") },
    { LIST_OF("lines", SCRIPT(NULL), .flags = FIELD_LINE, .label = "line") },
};

const struct field rgss_scripts_field = { LIST_OF(NULL, OBJECT(NULL, script_fields),
                                                  .flags = FIELD_NAMED, .label = "script") };

/* Replaces the source. False for what is no script, and for one past the limit. */
static bool read_source(struct json stored, struct buffer *source)
{
    buffer_truncate(source, 0);
    if (!json_is(stored, JSON_ARRAY) || json_count(stored) != PART_COUNT)
        return false;
    struct arena arena = { 0 };
    struct slice stream = marshal_text_bytes(json_spelling(json_at(stored, STREAM_AT)), &arena);
    z_stream zlib = { .next_in = (const Bytef *)stream.data, .avail_in = (uInt)stream.size };
    int result = inflateInit(&zlib);
    while (result == Z_OK && source->size <= LIMIT_TEXT) {
        zlib.next_out = (Bytef *)buffer_reserve(source, INFLATE_STEP);
        zlib.avail_out = INFLATE_STEP;
        if (!zlib.next_out)
            break;
        result = inflate(&zlib, Z_NO_FLUSH);
        buffer_commit(source, INFLATE_STEP - zlib.avail_out);
    }
    inflateEnd(&zlib);
    source->failed |= arena.failed || result == Z_MEM_ERROR;
    arena_free(&arena);
    return result == Z_STREAM_END;
}

static void add_script(struct json stored, struct slice source, struct buffer *out)
{
    struct slice newline = slice_of("\r\n");
    if (!memmem(source.data, source.size, "\r\n", 2) && memchr(source.data, '\n', source.size))
        newline = slice_of("\n");
    buffer_add_text(out, "{\"number\":");
    buffer_add(out, json_source(json_at(stored, NUMBER_AT)));
    buffer_add_text(out, ",\"name\":");
    buffer_add(out, json_source(json_at(stored, NAME_AT)));
    buffer_add_text(out, ",\"newline\":");
    json_print_string(out, newline);
    buffer_add_text(out, ",\"lines\":[");
    const char *end = source.data + source.size;
    for (const char *at; (at = memmem(source.data, source.size, newline.data, newline.size));) {
        marshal_print_text(out, slice_between(source.data, at));
        buffer_add_char(out, ',');
        source = slice_between(at + newline.size, end);
    }
    marshal_print_text(out, source);
    buffer_add_text(out, "]}");
}

static rpg_status unpack(struct json list, struct buffer *text, rpg_error *err)
{
    if (!json_is(list, JSON_ARRAY))
        return fail(err, RPG_ERR_FORMAT, "it holds no list of scripts");
    if (json_count(list) > MOST_SCRIPTS)
        return fail(err, RPG_ERR_LIMIT, "it holds more than %d scripts", MOST_SCRIPTS);
    struct buffer source = { 0 };
    size_t inflated = 0;
    buffer_add_char(text, '[');
    for (struct json stored = json_first(list); json_exists(stored) && inflated <= LIMIT_TEXT;
         stored = json_next(stored)) {
        if (read_source(stored, &source))
            add_script(stored, buffer_slice(&source), text);
        else
            buffer_add(text, json_source(stored));
        buffer_add_text(text, json_exists(json_next(stored)) ? "," : "");
        text->failed |= source.failed;
        inflated += source.size;
    }
    buffer_add_char(text, ']');
    buffer_free(&source);
    if (inflated > LIMIT_TEXT)
        return fail(err, RPG_ERR_LIMIT, "its scripts hold more than %d MiB", LIMIT_TEXT_MIB);
    return buffer_status(text, err);
}

static rpg_status decode(struct slice bytes, struct buffer *text, struct json_index *index,
                         rpg_error *err)
{
    struct data_file plain = { 0 };
    buffer_truncate(text, 0);
    rpg_status status = vxace_schema.decode(bytes, &plain.text, &plain.index, err);
    if (status == RPG_OK)
        status = unpack(json_root(&plain.index), text, err);
    data_file_free(&plain);
    return status == RPG_OK ? json_parse(index, buffer_slice(text), err) : status;
}

static void join_lines(struct json script, struct buffer *source)
{
    struct arena arena = { 0 };
    struct slice newline = marshal_text_bytes(json_spelling(json_get(script, "newline")), &arena);
    JSON_EACH (line, json_get(script, "lines")) {
        buffer_add(source, marshal_text_bytes(json_spelling(line), &arena));
        if (json_exists(json_next(line)))
            buffer_add(source, newline);
    }
    source->failed |= arena.failed;
    arena_free(&arena);
}

/* Compressing anew may give other bytes, so a script that did not change keeps its stream. */
static bool add_old_stream(struct json number, struct slice source, struct json original,
                           struct buffer *out)
{
    struct buffer old = { 0 };
    bool is_found = false;
    JSON_EACH (stored, original) {
        is_found = json_equal(json_at(stored, NUMBER_AT), number) && read_source(stored, &old) &&
                   slice_equal(buffer_slice(&old), source);
        if (is_found) {
            buffer_add(out, json_source(json_at(stored, STREAM_AT)));
            break;
        }
    }
    out->failed |= old.failed;
    buffer_free(&old);
    return is_found;
}

static void add_new_stream(struct slice source, struct buffer *out)
{
    struct buffer stream = { 0 };
    uLongf size = compressBound((uLong)source.size);
    Bytef *room = (Bytef *)buffer_reserve(&stream, size);
    if (room && compress(room, &size, (const Bytef *)source.data, (uLong)source.size) == Z_OK)
        marshal_print_text(out, (struct slice){ (const char *)room, size });
    else
        out->failed = true;
    buffer_free(&stream);
}

static void add_stored(struct json script, const struct data_file *originals, size_t count,
                       struct buffer *out)
{
    struct json number = json_get(script, "number");
    struct buffer source = { 0 };
    join_lines(script, &source);
    buffer_add_char(out, '[');
    buffer_add(out, json_source(number));
    buffer_add_char(out, ',');
    buffer_add(out, json_source(json_get(script, "name")));
    buffer_add_char(out, ',');
    size_t tried = 0;
    while (tried < count &&
           !add_old_stream(number, buffer_slice(&source), json_root(&originals[tried].index), out))
        tried++;
    if (tried == count)
        add_new_stream(buffer_slice(&source), out);
    buffer_add_char(out, ']');
    out->failed |= source.failed;
    buffer_free(&source);
}

static rpg_status encode(struct json root, const struct slice *originals, size_t count,
                         struct buffer *out, rpg_error *err)
{
    struct data_file sides[2] = { 0 };
    struct data_file packed = { 0 };
    size_t side_count = count < COUNT_OF(sides) ? count : COUNT_OF(sides);
    rpg_status status = RPG_OK;
    for (size_t i = 0; i < side_count && status == RPG_OK; i++)
        status = vxace_schema.decode(originals[i], &sides[i].text, &sides[i].index, err);
    buffer_add_char(&packed.text, '[');
    for (struct json script = json_first(root); status == RPG_OK && json_exists(script);
         script = json_next(script)) {
        if (json_exists(json_get(script, "newline")))
            add_stored(script, sides, side_count, &packed.text);
        else
            buffer_add(&packed.text, json_source(script));
        buffer_add_text(&packed.text, json_exists(json_next(script)) ? "," : "");
    }
    buffer_add_char(&packed.text, ']');
    if (status == RPG_OK)
        status = buffer_status(&packed.text, err);
    if (status == RPG_OK)
        status = json_parse(&packed.index, buffer_slice(&packed.text), err);
    if (status == RPG_OK)
        status = vxace_schema.encode(json_root(&packed.index), originals, count, out, err);
    data_file_free(&packed);
    for (size_t i = 0; i < side_count; i++)
        data_file_free(&sides[i]);
    return status;
}

const struct schema rgss_scripts_schema = { .extension = ".rvdata2",
                                            .decode = decode,
                                            .encode = encode };

static rpg_status join_scripts(struct json list, struct buffer *text, rpg_error *err)
{
    JSON_EACH (script, list) {
        /* An empty string stands for an empty script. */
        struct json stream = json_at(script, STREAM_AT);
        bool is_empty = json_is(stream, JSON_STRING) && json_spelling(stream).size == 0;
        if (!is_empty && !json_exists(json_get(script, "lines")))
            return fail(err, RPG_ERR_FORMAT, "one of its scripts cannot be unpacked");
        join_lines(script, text);
        buffer_add_char(text, '\n');
    }
    return buffer_status(text, err);
}

rpg_status rgss_scripts_unpack(struct slice bytes, struct buffer *text, rpg_error *err)
{
    struct data_file file = { 0 };
    rpg_status status = decode(bytes, &file.text, &file.index, err);
    if (status == RPG_OK)
        status = join_scripts(json_root(&file.index), text, err);
    data_file_free(&file);
    return status;
}
