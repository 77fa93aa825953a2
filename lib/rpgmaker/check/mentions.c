/* What code may change, told by the parts of the engine that it names. */
#include "base/text.h"
#include "rpgmaker/check/checker.h"
#include "rpgmaker/db/plugins.h"

bool text_holds(struct slice text, const char *word)
{
    return text_find(text, slice_of(word)) != NULL;
}

/* Most scripts are short, and memmem fills a table at each call. */
static bool holds(struct slice code, const char *word)
{
    const char *end = code.data + code.size;
    for (const char *at = code.data; (at = memchr(at, word[0], (size_t)(end - at))); at++)
        if (slice_starts(slice_between(at, end), word))
            return true;
    return false;
}

bool code_names(struct slice code, const char *const *words)
{
    for (; *words; words++)
        if (holds(code, *words))
            return true;
    return false;
}

bool plugins_may_name(const struct checker *checker, const char *const *words)
{
    const struct plugins *plugins = game_plugins(checker->game);
    if (!plugins->known || !plugins->legible)
        return true;
    for (size_t i = 0; i < plugins->count; i++)
        if (code_names(plugins->items[i].source, words))
            return true;
    return false;
}
