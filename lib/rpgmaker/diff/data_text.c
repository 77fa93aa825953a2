/* A data file as JSON that is laid out for tools that compare by line. */
#include <rpgkit/compare.h>

#include "io/file.h"
#include "rpgmaker/diff/data_changes.h"
#include "json/print.h"

enum { LONGEST_ON_A_LINE = 8, NUMBERS_ON_A_LINE = 20 };

/* An event command, or a few plain values. */
static bool takes_one_line(struct json value)
{
    size_t count = json_count(value);
    if (json_exists(json_get(value, "parameters")) && json_exists(json_get(value, "code")))
        return true;
    bool is_flat = json_extent(value) == count + 1 && count <= LONGEST_ON_A_LINE;
    return is_flat && !(json_is(value, JSON_ARRAY) && json_is(json_first(value), JSON_STRING));
}

/* row is how many numbers of a list go on a line. A map's tiles keep their rows. */
static void add_value(struct json value, size_t row, int depth, struct buffer *out)
{
    if (takes_one_line(value)) {
        json_print_compact(out, value);
        return;
    }
    bool is_object = json_is(value, JSON_OBJECT);
    int width = json_int(json_get(value, "width"), 0);
    size_t index = 0;
    buffer_add_char(out, is_object ? '{' : '[');
    JSON_EACH (member, value) {
        if (is_object || !json_is(member, JSON_NUMBER) || index++ % row == 0)
            buffer_printf(out, "\n%*s", 2 * (depth + 1), "");
        if (is_object)
            buffer_printf(out, "\"%.*s\": ", (int)json_key(member).size, json_key(member).data);
        add_value(member, width > 0 ? (size_t)width : NUMBERS_ON_A_LINE, depth + 1, out);
        buffer_add_text(out, json_exists(json_next(member)) ? "," : "");
    }
    buffer_printf(out, "\n%*s%c", 2 * depth, "", is_object ? '}' : ']');
}

static rpg_status add_file(const char *path, struct data_file *file, struct buffer *out,
                           rpg_error *err)
{
    const struct schema *schema;
    TRY(file_read(path, &file->text, err));
    TRY(schema_of_files(path, file, 1, &schema, err));
    if (data_file_decode(file, data_format_of(schema, path).schema, RPG_OK) != RPG_OK)
        return fail(err, file->status, "%s", file->err.message);
    add_value(data_file_root(file), NUMBERS_ON_A_LINE, 0, out);
    buffer_add_char(out, '\n');
    return buffer_status(out, err);
}

rpg_status rpg_data_text(const char *path, char **out, rpg_error *err)
{
    struct data_file file = { 0 };
    struct buffer text = { 0 };
    rpg_status status = add_file(path, &file, &text, err);
    *out = status == RPG_OK ? buffer_take(&text) : NULL;
    buffer_free(&text);
    data_file_free(&file);
    return error_at(err, status == RPG_OK && !*out ? fail_memory(err) : status, path);
}
