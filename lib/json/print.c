#include "json/print.h"

#include "base/utf8.h"

void json_print_string(struct buffer *out, struct slice text)
{
    static const char specials[] = "\"\\\b\f\n\r\t";
    buffer_add_char(out, '"');
    while (utf8_move_plain(out, &text, '"', '\\')) {
        uint32_t point = utf8_take(&text);
        const char *special = point > 0 && point < 0x80 ? strchr(specials, (int)point) : NULL;
        if (special)
            buffer_printf(out, "\\%c", "\"\\bfnrt"[special - specials]);
        else if (point < ' ' || utf8_is_surrogate(point))
            buffer_printf(out, "\\u%04x", point);
        else
            utf8_add(out, point);
    }
    buffer_add_char(out, '"');
}

static void new_line(struct buffer *out, bool indented, int depth)
{
    if (indented)
        buffer_printf(out, "\n%*s", 2 * depth, "");
}

static void print_value(struct buffer *out, struct json value, bool indented, int depth)
{
    bool is_object = json_is(value, JSON_OBJECT);
    if (!is_object && !json_is(value, JSON_ARRAY)) {
        buffer_add(out, json_source(value));
        return;
    }
    buffer_add_char(out, is_object ? '{' : '[');
    JSON_EACH (member, value) {
        new_line(out, indented, depth + 1);
        if (is_object) {
            buffer_add_char(out, '"');
            buffer_add(out, json_key(member));
            buffer_add_text(out, indented ? "\": " : "\":");
        }
        print_value(out, member, indented, depth + 1);
        if (json_exists(json_next(member)))
            buffer_add_char(out, ',');
        else
            new_line(out, indented, depth);
    }
    buffer_add_char(out, is_object ? '}' : ']');
}

void json_print_compact(struct buffer *out, struct json value)
{
    print_value(out, value, false, 0);
}

void json_print_indented(struct buffer *out, struct json value)
{
    print_value(out, value, true, 0);
}
