#include "rpgmaker/edit/text_codes.h"

#include <stdlib.h>
#include <strings.h>

/* A bracket that stays open for longer is plain text. */
enum { LONGEST_ARGUMENT = 256 };

struct codes {
    const char **items;
    size_t count;
    size_t capacity;
};

/* The length of "[3]" or "[\V[3]]" at the start of a text, or 0. */
static size_t argument_size(const char *text)
{
    int depth = 0;
    for (size_t i = 0; text[0] == '[' && text[i] && i < LONGEST_ARGUMENT; i++) {
        depth += (text[i] == '[') - (text[i] == ']');
        if (depth == 0)
            return i + 1;
    }
    return 0;
}

/* Window_Base.obtainEscapeCode: the length of the code whose backslash starts a text, or 0. */
static size_t escape_size(const char *text)
{
    const char *name = text + 1;
    size_t letters = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (letters == 0)
        return name[0] && strchr("$.|^!><{}", name[0]) ? 2 : 0;
    if (name[letters] == '[')
        return 1 + letters + argument_size(name + letters);
    /* \G, and plugins' codes such as \fb, are replaced first, so a word may follow them directly.
     * What a plugin's \n<Name> holds is for the player to read. */
    return letters == 1 || strchr("gG", name[0]) ? 2 : 3;
}

static int by_spelling(const void *first, const void *second)
{
    return strcasecmp(*(const char *const *)first, *(const char *const *)second);
}

static struct codes codes_in(const char *text, bool is_format, struct arena *arena)
{
    struct codes codes = { 0 };
    while ((text = strpbrk(text, is_format ? "\\%" : "\\"))) {
        size_t size = text[0] == '%' ? 1 + strspn(text + 1, "0123456789") : escape_size(text);
        const char *code = size > 1 ? arena_text(arena, (struct slice){ text, size }) : NULL;
        if (code && ARENA_ROOM(arena, &codes))
            codes.items[codes.count++] = code;
        /* Two backslashes stand for one, and start no code. */
        text += size > 0 ? size : 1 + (size_t)(text[1] == '\\');
    }
    if (codes.count > 1)
        qsort((void *)codes.items, codes.count, sizeof *codes.items, by_spelling);
    return codes;
}

rpg_status text_require_codes(const char *source, const char *text, bool is_format,
                              struct arena *arena, rpg_error *err)
{
    struct codes old = codes_in(source, is_format, arena);
    struct codes new = codes_in(text, is_format, arena);
    TRY(arena_status(arena, err));
    for (size_t i = 0; i < old.count || i < new.count; i++) {
        int order = i < old.count && i < new.count ? strcasecmp(old.items[i], new.items[i])
                                                   : COMPARE(new.count, old.count);
        if (order < 0 && i < old.count)
            return refuse(err, "the text has lost the code %s", old.items[i]);
        if (order > 0 && i < new.count)
            return refuse(err, "the text has gained the code %s", new.items[i]);
    }
    return RPG_OK;
}
