#include "json/locate.h"

#include "base/utf8.h"

static int count_characters(const char *start, const char *end)
{
    int count = 0;
    for (; start < end; start++)
        count += ((unsigned char)*start & 0xC0) != 0x80;
    return count;
}

static struct json_position advance(struct json_position position, const char *from, const char *to)
{
    for (const char *line_end; from < to && (line_end = memchr(from, '\n', (size_t)(to - from)));) {
        position = (struct json_position){ position.line + 1, 1 };
        from = line_end + 1;
    }
    position.column += count_characters(from, to);
    return position;
}

struct json_position json_position_of(struct slice text, size_t offset)
{
    struct slice before = utf8_skip_bom((struct slice){ text.data, offset });
    return advance((struct json_position){ 1, 1 }, before.data, before.data + before.size);
}

void json_locator_start(struct json_locator *locator, struct json root)
{
    locator->root = root;
    locator->offset = root.span ? root.span->start : 0;
    const char *text = root.text ? root.text : ""; /* An absent root may have none. */
    locator->position = json_position_of((struct slice){ text, 0 }, locator->offset);
    locator->depth = 0;
}

static void move_to_offset(struct json_locator *locator, size_t offset)
{
    const char *last = locator->root.text + locator->offset;
    const char *wanted = locator->root.text + offset;
    if (wanted >= last)
        locator->position = advance(locator->position, last, wanted);
    else if (!memchr(wanted, '\n', (size_t)(last - wanted)))
        locator->position.column -= count_characters(wanted, last);
    else
        locator->position = json_position_of((struct slice){ locator->root.text, 0 }, offset);
    locator->offset = offset;
}

static bool lies_before(struct json earlier, struct json value)
{
    return earlier.span + json_extent(earlier) <= value.span;
}

struct json_position json_locate(struct json_locator *locator, struct json value)
{
    if (!json_exists(value))
        value = locator->root;
    struct json holder = locator->root;
    size_t depth = 0;
    for (; json_exists(holder) && holder.span != value.span; depth++) {
        struct json_step *step = &locator->path[depth];
        bool reusable = depth < locator->depth && step->value.span > holder.span &&
                        step->value.span <= value.span;
        if (!reusable)
            *step = (struct json_step){ json_first(holder), 0 };
        while (json_exists(step->value) && lies_before(step->value, value))
            *step = (struct json_step){ json_next(step->value), step->index + 1 };
        holder = step->value;
    }
    locator->depth = depth;
    if (json_exists(value))
        move_to_offset(locator, value.span->start);
    return locator->position;
}

/* Each byte that a pointer escapes, and what follows ~ for it. RFC 6901 has the first two. */
static const char escaped[] = "~/\n\r";
static const char escapes[] = "01nr";

static void add_step(struct buffer *pointer, struct slice key, size_t escape_count)
{
    buffer_add_char(pointer, '/');
    for (size_t i = 0; i < key.size; i++) {
        const char *special = memchr(escaped, key.data[i], escape_count);
        if (special)
            buffer_printf(pointer, "~%c", escapes[special - escaped]);
        else
            buffer_add_char(pointer, key.data[i]);
    }
}

void json_pointer_add(struct buffer *pointer, struct slice key)
{
    add_step(pointer, key, 2);
}

void json_pointer_add_on_one_line(struct buffer *pointer, struct slice key)
{
    add_step(pointer, key, strlen(escapes));
}

void json_locator_pointer(const struct json_locator *locator, struct buffer *out)
{
    struct buffer key = { 0 };
    for (size_t depth = 0; depth < locator->depth; depth++) {
        const struct json_step *step = &locator->path[depth];
        buffer_truncate(&key, 0);
        if (step->value.span && step->value.span->key > 0)
            json_unescape(json_key(step->value), &key);
        else
            buffer_printf(&key, "%zu", step->index);
        json_pointer_add(out, buffer_slice(&key));
    }
    out->failed |= key.failed;
    buffer_free(&key);
}

bool json_pointer_next(const char **pointer, struct buffer *key)
{
    const char *at = *pointer;
    if (*at == '\0')
        return false;
    buffer_truncate(key, 0);
    for (at += *at == '/'; *at != '\0' && *at != '/'; at++) {
        const char *escape = at[0] == '~' && at[1] ? strchr(escapes, at[1]) : NULL;
        buffer_add_char(key, *(escape ? &escaped[escape - escapes] : at));
        at += escape != NULL;
    }
    *pointer = at;
    return true;
}
