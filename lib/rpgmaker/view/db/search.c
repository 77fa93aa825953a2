/* Where a text is. Every string is read, since plugins keep text under keys of their own. */
#include <rpgkit/info.h>

#include "base/text.h"
#include "base/utf8.h"
#include "rpgmaker/view/db/uses.h"

/* How many bytes of a long line an excerpt keeps on each side of the match's start. */
enum { EXCERPT_BEFORE = 60, EXCERPT_AFTER = 140 };
enum { SCROLLING_LINE = 405, TEXT_LINE = 401, ROUTE_LINE = 505 };

struct phrase {
    struct buffer folded;
    size_t spaces;
    bool skips_styling; /* Its words may have codes such as \C[2] between them. */
};

struct text_match {
    const char *text;
    const char *excerpt;
};

/* The search of one file. */
struct scan {
    const struct phrase *phrase;
    const struct walker *walker;
    struct uses *found;
    struct json_locator locator;
    struct buffer text;
    struct buffer folded;
};

/* Where the phrase starts in scan->text, or NULL. */
static const char *find_folded(struct scan *scan, bool skips_styling)
{
    const char *text = buffer_text(&scan->text);
    text_fold(text, skips_styling, SIZE_MAX, &scan->folded);
    struct slice folded = buffer_slice(&scan->folded);
    const char *at = text_find(folded, buffer_slice(&scan->phrase->folded));
    return at ? text_fold(text, skips_styling, (size_t)(at - folded.data), &scan->folded) : NULL;
}

static const char *find_phrase(struct scan *scan)
{
    const char *at = find_folded(scan, false);
    if (!at && scan->phrase->skips_styling && strchr(buffer_text(&scan->text), '\\'))
        return find_folded(scan, true);
    return at;
}

static const char *excerpt_of(struct arena *arena, const char *text, const char *at)
{
    size_t offset = (size_t)(at - text);
    size_t line = offset;
    while (line > 0 && text[line - 1] != '\n')
        line--;
    size_t line_end = offset + strcspn(at, "\r\n");
    size_t start = line;
    size_t end = line_end;
    if (offset - start > EXCERPT_BEFORE)
        start = utf8_start(text, offset - EXCERPT_BEFORE);
    if (end - offset > EXCERPT_AFTER)
        end = utf8_start(text, offset + EXCERPT_AFTER);
    return arena_printf(arena, "%s%.*s%s", start > line ? "..." : "", (int)(end - start),
                        text + start, end < line_end ? "..." : "");
}

/* The row for a member of an object or a list, or NULL if the tables have none. */
static const struct field *member_field(const struct field *holder, struct json member)
{
    if (holder->type == FIELD_LIST)
        return holder->element;
    for (size_t row = 0;
         holder->type == FIELD_OBJECT && holder->shape && row < holder->shape->count; row++)
        if (json_key_is(member, holder->shape->fields[row].name))
            return &holder->shape->fields[row];
    return NULL;
}

static bool names_asset(const struct field *field, const struct json_step *path, size_t depth);

/* The path starts at a command. The editor's copy of a route's step counts as an asset too. */
static bool command_names_asset(const struct command_table *table, const struct json_step *path,
                                size_t depth)
{
    struct command command;
    command_fill(&command, table, path[0].value, 0);
    if (table == &event_commands && command.code == ROUTE_LINE)
        return true;
    const struct shape *shape = command.info ? command.info->parameters : NULL;
    if (!shape || depth < 3 || path[2].index >= shape->count)
        return false;
    return names_asset(&shape->fields[path[2].index], path + 3, depth - 3);
}

static bool names_asset(const struct field *field, const struct json_step *path, size_t depth)
{
    if (!field || depth == 0)
        return field && field->type == FIELD_ASSET;
    if (field->type == FIELD_COMMANDS || field->type == FIELD_STEPS)
        return command_names_asset(field->type == FIELD_STEPS ? &route_steps : &event_commands,
                                   path, depth);
    return names_asset(member_field(field, path->value), path + 1, depth - 1);
}

/* Moves the walker down a path as far as the tables name its steps, and says how far that was. */
static size_t follow(struct walker *walker, const struct json_locator *locator)
{
    const struct field *field = walker->root;
    size_t named = 0;
    for (size_t i = 0; i < locator->depth && field->type != FIELD_COMMANDS; i++) {
        const struct json_step *step = &locator->path[i];
        int index = field->type == FIELD_LIST ? (int)step->index : -1;
        field = member_field(field, step->value);
        if (!field)
            break;
        walker->steps[walker->depth++] = (struct walk_step){ field, step->value, index };
        if (field->label || field->type == FIELD_COMMANDS)
            named = i + 1;
    }
    return named;
}

/* The place that was located last: its record and command, or else its record and keys. */
static void place_words(const struct scan *scan, struct buffer *out)
{
    const struct json_locator *locator = &scan->locator;
    struct walker there = *scan->walker;
    size_t named = follow(&there, locator);
    const struct json_step *rest = &locator->path[named];
    if (named > 0 && named < locator->depth &&
        there.steps[named - 1].field->type == FIELD_COMMANDS) {
        struct command command = command_read(rest->value, (int)rest->index);
        walk_where_command(&there, &command, out);
        return;
    }
    if (there.root == &plugin_list_field) {
        buffer_add_text(out, "plugin");
        name_words(json_get(locator->path[named++].value, "name"), out);
    } else {
        walk_where(&there, out);
    }
    for (size_t i = named; i < locator->depth; i++) {
        struct slice key = json_key(locator->path[i].value);
        buffer_add_text(out, i == named ? ", " : "/");
        if (key.size > 0)
            json_unescape(key, out);
        else
            buffer_printf(out, "%zu", locator->path[i].index);
    }
}

static void add_match(struct scan *scan, struct json value, const char *at)
{
    struct arena *arena = &scan->found->arena;
    json_locate(&scan->locator, value);
    if (names_asset(scan->walker->root, scan->locator.path, scan->locator.depth))
        return;
    struct text_match match = {
        .text = arena_text(arena, buffer_slice(&scan->text)),
        .excerpt = excerpt_of(arena, buffer_text(&scan->text), at),
    };
    struct buffer where = { 0 };
    place_words(scan, &where);
    struct use use = {
        .at = value,
        .where = arena_take(arena, &where),
        .detail = arena_copy(arena, &match, 1, sizeof match),
    };
    if (ARENA_ROOM(arena, scan->found))
        scan->found->items[scan->found->count++] = use;
}

static void scan_string(struct scan *scan, struct json string)
{
    buffer_truncate(&scan->text, 0);
    json_unescape(json_spelling(string), &scan->text);
    const char *at = find_phrase(scan);
    if (at)
        add_match(scan, string, at);
}

/* Seeks a phrase that starts in this line of a message and runs on into the next. */
static void scan_wrapped(struct scan *scan, struct json object)
{
    struct command first = command_read(object, 0);
    if (first.code != TEXT_LINE && first.code != SCROLLING_LINE)
        return;
    struct command next = command_read(json_next(object), 0);
    if (next.code != first.code)
        return;
    struct json line = command_parameter(&first, 0);
    buffer_truncate(&scan->text, 0);
    json_unescape(json_spelling(line), &scan->text);
    size_t line_size = scan->text.size;
    if (line_size == 0 || find_phrase(scan))
        return;
    for (size_t i = 0; i < scan->phrase->spaces && next.code == first.code; i++) {
        if (buffer_text(&scan->text)[scan->text.size - 1] != ' ')
            buffer_add_char(&scan->text, ' ');
        json_unescape(json_spelling(command_parameter(&next, 0)), &scan->text);
        next = command_read(json_next(next.value), 0);
    }
    const char *at = find_phrase(scan);
    if (at && at < buffer_text(&scan->text) + line_size)
        add_match(scan, line, at);
}

static void scan_file(const void *context, const struct walker *walker, struct json root,
                      struct uses *found)
{
    struct scan scan = { .phrase = context, .walker = walker, .found = found };
    json_locator_start(&scan.locator, root);
    for (size_t i = 1; i < json_extent(root); i++) {
        struct json value = { root.text, root.span + i };
        /* Under "@" is the name of a Ruby object's class. */
        if (json_spelling(value).size > 0 && !json_key_is(value, "@"))
            scan_string(&scan, value);
        else if (scan.phrase->spaces > 0 && json_is(value, JSON_OBJECT))
            scan_wrapped(&scan, value);
    }
    found->arena.failed |= scan.text.failed || scan.folded.failed;
    buffer_free(&scan.text);
    buffer_free(&scan.folded);
}

static void describe_match(struct doc entry, const struct use *use)
{
    const struct text_match *match = use->detail;
    doc_text(entry, "text", match->text);
    doc_text(entry, "excerpt", match->excerpt);
}

static rpg_status add_matches(rpg_game *game, const struct phrase *phrase, int jobs,
                              struct doc report, rpg_error *err)
{
    struct uses uses;
    rpg_status status = uses_seek(game, (struct seeker){ scan_file, phrase }, jobs, &uses, err);
    if (status == RPG_OK)
        report_places(game, &uses, "found", describe_match, report);
    uses_free(&uses);
    return status;
}

rpg_status rpg_info_search(rpg_game *game, const char *text, int jobs, rpg_doc **out,
                           rpg_error *err)
{
    *out = NULL;
    if (text[0] == '\0')
        return fail(err, RPG_ERR_USAGE, "the text to search for cannot be empty");
    if (!utf8_valid(slice_of(text)))
        return fail(err, RPG_ERR_USAGE, "the text to search for is not UTF-8");
    struct phrase phrase = { 0 };
    text_fold(text, false, SIZE_MAX, &phrase.folded);
    for (const char *at = buffer_text(&phrase.folded); *at; at++)
        phrase.spaces += *at == ' ';
    phrase.skips_styling = phrase.spaces > 0 && !strchr(text, '\\');

    struct doc_builder builder;
    struct doc report = doc_start_object(&builder);
    doc_text(report, "text", text);
    rpg_status status =
        phrase.folded.failed ? fail_memory(err) : add_matches(game, &phrase, jobs, report, err);
    buffer_free(&phrase.folded);
    return doc_finish(&builder, status, out, err);
}
