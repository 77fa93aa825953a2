#include "core/edit/script.h"

#include <strings.h>

#include "base/utf8.h"
#include "core/save.h"

const struct verb *verb_at(const struct language *language, size_t index)
{
    for (const struct verb *const *list = language->lists; *list; list++)
        for (const struct verb *verb = *list; verb->name; verb++)
            if (index-- == 0)
                return verb;
    return NULL;
}

const struct verb *verb_named(const struct language *language, struct slice word)
{
    for (const struct verb *const *list = language->lists; *list; list++)
        for (const struct verb *verb = *list; verb->name; verb++)
            if (strlen(verb->name) == word.size &&
                strncasecmp(verb->name, word.data, word.size) == 0)
                return verb;
    return NULL;
}

static size_t argument_count(const struct verb *verb)
{
    size_t count = 0;
    while (count < MOST_ARGUMENTS &&
           (verb->arguments[count].type || verb->arguments[count].keyword))
        count++;
    return count;
}

const struct argument *verb_argument(const struct verb *verb, size_t place)
{
    size_t count = argument_count(verb);
    if (place < count)
        return &verb->arguments[place];
    return count > 0 && verb->arguments[count - 1].repeats ? &verb->arguments[count - 1] : NULL;
}

void verb_usage(struct buffer *out, const struct verb *verb)
{
    bool bracketed = false;
    buffer_add_text(out, "");
    for (size_t i = 0; i < argument_count(verb); i++) {
        const struct argument *argument = &verb->arguments[i];
        buffer_printf(out, "%s%s", i > 0 ? " " : "", argument->optional ? "[" : "");
        bracketed |= argument->optional;
        if (argument->type)
            buffer_printf(out, "%s%s", argument->type->name, argument->repeats ? "..." : "");
        if (argument->keyword)
            buffer_printf(out, "%s%s", argument->type ? "|" : "", argument->keyword);
    }
    buffer_add_text(out, bracketed ? "]" : "");
}

void language_list(struct doc list, const struct language *language, const char *family)
{
    const struct verb *verb;
    for (size_t i = 0; (verb = verb_at(language, i)); i++) {
        struct doc entry = doc_object(list, NULL);
        struct buffer usage = { 0 };
        verb_usage(&usage, verb);
        if (family)
            doc_text(entry, "family", family);
        doc_text(entry, "verb", verb->name);
        doc_buffer(entry, "arguments", &usage);
        doc_text(entry, "help", verb->help);
        buffer_free(&usage);
    }
}

/* The argument that takes the rest of the line, if the word at this place is part of it. */
static const struct argument *rest_at(const struct verb *verb, const struct words *words,
                                      size_t place)
{
    size_t count = argument_count(verb);
    if (count == 0 || !verb->arguments[count - 1].takes_rest)
        return NULL;
    size_t last = verb->last_place ? verb->last_place(words) : count - 1;
    return place >= last ? &verb->arguments[count - 1] : NULL;
}

rpg_status edit_refuse_usage(struct edit *edit)
{
    const struct verb *verb = edit->verb;
    size_t count = edit->words.count;
    struct buffer usage = { 0 };
    verb_usage(&usage, verb);
    if (count > 0 && !verb->last_place && !verb_argument(verb, count - 1))
        buffer_add_text(&usage, " (a name with spaces goes in double quotes)");
    else if (verb->alone)
        buffer_printf(&usage, ", or %s %s", verb->name, verb->alone);
    const char *text = arena_take(edit->arena, &usage);
    return text ? refuse(edit->err, "write it as: %s %s", verb->name, text)
                : fail_memory(edit->err);
}

static rpg_status find_verb(struct edit *edit, struct slice typed)
{
    if ((edit->verb = verb_named(edit->language, typed)))
        return RPG_OK;
    const char *word = arena_text(edit->arena, typed);
    if (!word)
        return fail_memory(edit->err);
    if (strstr(word, "\xC2\xA0") || strstr(word, "\xE3\x80\x80"))
        return refuse(
            edit->err,
            "this has a no-break or full-width space; put plain spaces between the words");
    for (size_t i = 0; edit->save && families[i]; i++)
        if (verb_named(families[i]->language, typed))
            return refuse(edit->err, "'%s' is an edit for %s saves, not for %s", word,
                          families[i]->name, edit->save->family->name);
    struct name_search search;
    struct match match;
    name_search_start(&search, word);
    for (size_t i = 0; verb_at(edit->language, i); i++)
        name_search_offer(&search, RPG_ACTORS, (int)i, verb_at(edit->language, i)->name);
    TRY(name_search_finish(&search, "verb", &match, edit->err));
    edit->verb = verb_at(edit->language, (size_t)match.id);
    return RPG_OK;
}

static bool stands_alone(const struct edit *edit)
{
    return edit->verb->alone && edit->words.count == 1 && edit_says(edit, 0, edit->verb->alone);
}

static bool words_fit(const struct edit *edit)
{
    const struct verb *verb = edit->verb;
    size_t count = edit->words.count;
    if (verb->last_place || stands_alone(edit))
        return true;
    if (count < argument_count(verb))
        return verb->arguments[count].optional;
    return count == 0 || verb_argument(verb, count - 1);
}

static rpg_status parse_line(struct edit *edit)
{
    struct words *words = &edit->words;
    struct slice rest = edit->line;
    struct slice word;
    *words = (struct words){ 0 };
    if (!utf8_valid(rest))
        return refuse(edit->err, "this is not UTF-8 text; save the script as UTF-8");
    TRY(line_next_word(&rest, &word, edit->err));
    TRY(find_verb(edit, word));
    while (rest.size > 0 && ARENA_ROOM(edit->arena, words)) {
        if (rest_at(edit->verb, words, words->count)) {
            words->items[words->count++] = (struct name){ .text = arena_text(edit->arena, rest) };
            break;
        }
        TRY(line_next_word(&rest, &word, edit->err));
        words->items[words->count++] = name_read(edit->arena, word);
        TRY(arena_status(edit->arena, edit->err));
    }
    if (edit->verb->imply && !edit->arena->failed)
        edit->verb->imply(edit);
    edit->values = arena_alloc(edit->arena, words->count + 1, sizeof *edit->values);
    TRY(arena_status(edit->arena, edit->err));
    return words_fit(edit) ? RPG_OK : edit_refuse_usage(edit);
}

static rpg_status apply_from(struct edit *edit, size_t place);

static rpg_status apply_to_each(struct edit *edit, size_t place, const struct argument_type *type)
{
    struct ids ids = { 0 };
    TRY(type->list_all(edit, &ids));
    TRY(arena_status(edit->arena, edit->err));
    for (size_t i = 0; i < ids.count; i++) {
        edit->values[place] = (struct match){ type->table, ids.items[i] };
        TRY(apply_from(edit, place + 1));
    }
    return RPG_OK;
}

/* Reads the words from this place on, and applies the verb. */
static rpg_status apply_from(struct edit *edit, size_t place)
{
    for (; place < edit->words.count && !stands_alone(edit); place++) {
        const struct argument *argument = verb_argument(edit->verb, place);
        if (!argument || !argument->type)
            continue;
        const struct argument_type *type = argument->type;
        bool is_keyword = argument->keyword && edit_says(edit, place, argument->keyword);
        if (is_keyword && type->list_all)
            return apply_to_each(edit, place, type);
        if (!is_keyword && type->read)
            TRY(type->read(edit, place, &edit->values[place]));
    }
    return edit->verb->apply(edit);
}

rpg_status edit_apply(struct edit *edit)
{
    return apply_from(edit, 0);
}

rpg_status script_run(struct edit *edit, const char *text, rpg_status (*run)(struct edit *edit))
{
    struct slice script = utf8_skip_bom(slice_of(text));
    rpg_status status = RPG_OK;
    while (status == RPG_OK && script_next_line(&script, &edit->line)) {
        struct arena arena = { 0 };
        edit->arena = &arena;
        status = parse_line(edit);
        if (status == RPG_OK)
            status = run(edit);
        if (arena.failed)
            status = fail_memory(edit->err);
        if (status == RPG_ERR_NOT_FOUND)
            status = RPG_ERR_REFUSED;
        if (status != RPG_OK && edit->err) {
            edit->err->code = status;
            error_place(edit->err, arena_text(&arena, edit->line));
        }
        arena_free(&arena);
        edit->arena = NULL;
    }
    return status;
}

/* Whether an argument of a command is a whole edit, such as 'gold 5', and not one more word. */
static bool starts_next_edit(struct joiner joiner, const struct verb *verb,
                             const struct words *before, const char *text)
{
    const char *space = strpbrk(text, " \t");
    const struct verb *next = space ? joiner.verb_named(slice_between(text, space)) : NULL;
    size_t place = before->count;
    if (!next)
        return false;
    if (verb->last_place)
        return place > verb->last_place(before);
    return !verb_argument(verb, place) ||
           (joiner.interrupts && joiner.interrupts(verb, place, next));
}

/* Adds a verb and its separate words as one line. Returns how many arguments that took. */
static size_t join_first_edit(struct buffer *script, struct joiner joiner, const char *const *words,
                              size_t count)
{
    const struct verb *verb = count > 1 ? joiner.verb_named(slice_of(words[0])) : NULL;
    if (!verb || argument_count(verb) == 0)
        return 0;
    struct arena arena = { 0 };
    struct words taken = { 0 };
    buffer_add_text(script, words[0]);
    while (taken.count + 1 < count && ARENA_ROOM(&arena, &taken)) {
        const char *word = words[taken.count + 1];
        if (starts_next_edit(joiner, verb, &taken, word))
            break;
        const struct argument *rest = rest_at(verb, &taken, taken.count);
        buffer_add_char(script, ' ');
        (rest && rest->type->spell ? rest->type->spell : word_quote)(script, word);
        taken.items[taken.count++] = (struct name){ .text = word };
    }
    script->failed |= arena.failed;
    arena_free(&arena);
    return taken.count + 1;
}

char *script_join(struct joiner joiner, const char *const *words, size_t count)
{
    struct buffer script = { 0 };
    buffer_add_text(&script, "");
    for (size_t i = join_first_edit(&script, joiner, words, count); i < count; i++)
        buffer_printf(&script, "%s%s", i > 0 ? "\n" : "", words[i]);
    return buffer_take(&script);
}
