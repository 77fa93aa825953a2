#include "rpgmaker/db/plugin_header.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/text.h"

struct reader {
    struct arena *arena;
    struct plugin_header *header;
    struct scope of_params;
    struct scope of_args;
    struct declaration open; /* The last @param or @arg. */
};

static void close_declaration(struct reader *reader)
{
    struct plugin_header *header = reader->header;
    if (reader->open.name.size > 0 && reader->open.type.size > 0 &&
        ARENA_ROOM(reader->arena, &header->declarations))
        header->declarations.items[header->declarations.count++] = reader->open;
    reader->open = (struct declaration){ 0 };
}

static void depend(struct reader *reader, struct dependency dependency)
{
    struct plugin_header *header = reader->header;
    if (dependency.plugin.size > 0 && ARENA_ROOM(reader->arena, &header->dependencies))
        header->dependencies.items[header->dependencies.count++] = dependency;
}

static bool is(struct slice word, const char *text)
{
    return slice_equal(word, slice_of(text));
}

/* The line starts after the @. */
static void read_annotation(struct reader *reader, struct slice line)
{
    struct slice word = { line.data, 0 };
    while (word.size < line.size && !isspace((unsigned char)line.data[word.size]))
        word.size++;
    struct slice value = slice_trim(slice_between(word.data + word.size, line.data + line.size));
    if (is(word, "param") || is(word, "arg")) {
        close_declaration(reader);
        reader->open.scope = is(word, "param") ? reader->of_params : reader->of_args;
        reader->open.name = value;
    } else if (is(word, "command")) {
        close_declaration(reader);
        reader->of_args = (struct scope){ SCOPE_COMMAND, value };
    } else if (is(word, "type") && reader->open.type.size == 0) {
        reader->open.type = value;
    } else if (is(word, "dir")) {
        reader->open.dir = value;
    } else if (is(word, "base")) {
        depend(reader, (struct dependency){ DEPENDS_BASE, value });
    } else if (is(word, "orderAfter")) {
        depend(reader, (struct dependency){ DEPENDS_AFTER, value });
    } else if (is(word, "orderBefore")) {
        depend(reader, (struct dependency){ DEPENDS_BEFORE, value });
    }
}

static bool ends_line(char byte)
{
    return byte == '\n' || byte == '\r';
}

/* An annotation starts its line, after any stars and spaces. */
static void read_comment(struct reader *reader, struct slice comment, struct scope scope)
{
    const char *end = comment.data + comment.size;
    reader->of_params = reader->of_args = scope;
    for (const char *at = comment.data; (at = memchr(at, '@', (size_t)(end - at)));) {
        const char *start = at;
        while (start > comment.data && (start[-1] == ' ' || start[-1] == '\t' || start[-1] == '*'))
            start--;
        const char *line_end = at;
        while (line_end < end && !ends_line(*line_end))
            line_end++;
        if (start == comment.data || ends_line(start[-1]))
            read_annotation(reader, slice_between(at + 1, line_end));
        at = line_end;
    }
    close_declaration(reader);
}

/* Takes the next comment with this opening off the source, and gives what follows the opening. */
static bool take_comment(struct slice *source, const char *opening, struct slice *body)
{
    const char *end = source->data + source->size;
    const char *start = text_find(*source, slice_of(opening));
    if (!start)
        return false;
    start += strlen(opening);
    const char *close = text_find(slice_between(start, end), slice_of("*/"));
    if (!close)
        return false;
    *body = slice_between(start, close);
    *source = slice_between(close, end);
    return true;
}

static int by_name(const struct declaration *a, const struct declaration *b)
{
    int order = COMPARE(a->scope.kind, b->scope.kind);
    if (order == 0)
        order = slice_compare(a->scope.name, b->scope.name);
    return order ? order : slice_compare(a->name, b->name);
}

static int by_name_and_place(const void *first, const void *second)
{
    const struct declaration *a = first;
    const struct declaration *b = second;
    int order = by_name(a, b);
    return order ? order : COMPARE(a->name.data, b->name.data);
}

void header_read(struct slice source, struct arena *arena, struct plugin_header *out)
{
    struct reader reader = { .arena = arena, .header = out };
    struct slice body;
    for (struct slice rest = source; take_comment(&rest, "/*:", &body);)
        read_comment(&reader, body, (struct scope){ .kind = SCOPE_SETTINGS });
    /* Only a declaration can lead to a struct. */
    if (out->declarations.count == 0)
        return;
    for (struct slice rest = source; take_comment(&rest, "/*~struct~", &body);) {
        const char *colon = memchr(body.data, ':', body.size);
        if (colon)
            read_comment(&reader, slice_between(colon + 1, body.data + body.size),
                         (struct scope){ SCOPE_STRUCT, slice_between(body.data, colon) });
    }
    qsort(out->declarations.items, out->declarations.count, sizeof *out->declarations.items,
          by_name_and_place);
}

const struct declaration *header_find(const struct plugin_header *header, struct scope scope,
                                      struct slice name)
{
    const struct declaration key = { .scope = scope, .name = name };
    const struct declaration *found = NULL;
    size_t low = 0;
    for (size_t high = header->declarations.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = by_name(&header->declarations.items[middle], &key);
        if (order == 0)
            found = &header->declarations.items[middle];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return found;
}
