/* What code may change, told by the parts of the engine that it names. */
#include "rpgmaker/check/checker.h"
#include "rpgmaker/db/plugins.h"

bool code_names(struct slice code, const char *const *words)
{
    for (; *words; words++)
        if (memmem(code.data, code.size, *words, strlen(*words)))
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
