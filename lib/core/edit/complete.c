/* What the word at the end of a half-typed edit could be. */
#include <rpgkit/edit.h>

#include "core/edit/candidates.h"
#include "core/save.h"

void offer_keywords(struct completion *completion, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        candidates_keyword(&completion->found, words[i], "");
}

static void offer_argument(struct completion *completion, const struct argument *argument)
{
    if (!argument)
        return;
    completion->type = argument->type;
    if (argument->type && argument->type->offer)
        argument->type->offer(completion);
    candidates_keyword(&completion->found, argument->keyword, "");
}

static void offer_verbs(struct completion *completion)
{
    const struct verb *verb;
    for (size_t i = 0; (verb = verb_at(completion->save->family->language, i)); i++)
        candidates_keyword(&completion->found, verb->name, verb->help);
}

/* False if there are too many words. */
static bool split(struct completion *completion, struct slice line)
{
    const char *end = line.data + line.size;
    const char *at = line.data + strspn(line.data, " \t");
    while (completion->count < MOST_TYPED_WORDS) {
        struct slice rest = slice_trim(slice_between(at, end));
        struct slice *word = &completion->words[completion->count++];
        if (rest.size == 0 || line_next_word(&rest, word, NULL) != RPG_OK)
            *word = slice_between(at, end);
        at = word->data + word->size;
        if (at == end)
            return true;
        at += strspn(at, " \t");
    }
    return false;
}

/* Gives the first word that the candidates replace. When the last word alone matches nothing, it
 * may be the rest of a name that was typed without quotes. */
static size_t gather(struct completion *completion, const char *end)
{
    size_t first = completion->count - 1;
    if (first == 0) {
        candidates_start(&completion->found, &completion->arena, completion->words[0]);
        offer_verbs(completion);
    }
    for (size_t word = first; completion->verb && word > 0 && completion->found.count == 0;
         word--) {
        first = word;
        candidates_free(&completion->found);
        candidates_start(&completion->found, &completion->arena,
                         slice_between(completion->words[word].data, end));
        offer_argument(completion, verb_argument(completion->verb, word - 1));
    }
    return first;
}

static void add_usage(struct doc root, const struct verb *verb)
{
    struct buffer usage = { 0 };
    buffer_printf(&usage, "%s ", verb->name);
    verb_usage(&usage, verb);
    buffer_printf(&usage, ": %s", verb->help);
    doc_buffer(root, "usage", &usage);
    buffer_free(&usage);
}

rpg_status rpg_edit_complete(rpg_save *save, const char *line, rpg_doc **out, rpg_error *err)
{
    struct completion completion = { .save = save };
    struct doc_builder builder;
    *out = NULL;
    bool readable = split(&completion, slice_of(line));
    if (completion.count > 1)
        completion.verb = verb_named(save->family->language, completion.words[0]);
    size_t first = readable ? gather(&completion, line + strlen(line)) : 0;

    struct doc root = doc_start_object(&builder);
    doc_number(root, "start", (double)(completion.words[first].data - line));
    if (completion.verb)
        add_usage(root, completion.verb);
    else
        doc_null(root, "usage");
    candidates_list(&completion.found, doc_array(root, "candidates"));
    candidates_free(&completion.found);
    rpg_status status = arena_status(&completion.arena, err);
    arena_free(&completion.arena);
    return doc_finish(&builder, status == RPG_OK ? save_status(save, err) : status, out, err);
}
