/* Jump to Label, which takes the first match in its list (Game_Interpreter.command119). */
#include <stdlib.h>

#include "rpgmaker/check/checker.h"

struct label {
    const char *name;
    struct json at;
    struct command command;
    bool is_jump;
};

struct labels {
    struct label *items;
    size_t count;
    size_t capacity;
    struct arena names;
};

static void note_label(struct walker *walker, const struct local_use *use)
{
    struct checker *checker = walker->context;
    struct labels *labels = checker->facts[TOPIC_LABELS];
    bool is_jump = use->access == ACCESS_READ;
    if (use->field->type != FIELD_LABEL || (is_jump && walker->skipped))
        return;
    const char *name = json_text(use->at, &labels->names);
    if (name && ARENA_ROOM(&checker->findings.arena, labels))
        labels->items[labels->count++] = (struct label){ name, use->at, walker->command, is_jump };
    else
        checker->findings.arena.failed = true;
}

/* Within a name the labels come first, in the order of the list, and then the jumps. */
static int by_name(const void *first, const void *second)
{
    const struct label *a = first;
    const struct label *b = second;
    int order = strcmp(a->name, b->name);
    if (order != 0)
        return order;
    return a->is_jump != b->is_jump ? a->is_jump - b->is_jump : a->command.index - b->command.index;
}

/* Takes all the uses of one name. A label that nothing jumps to is only a bookmark. */
static void check_name(struct checker *checker, const struct label *uses, size_t count)
{
    if (!uses[count - 1].is_jump)
        return;
    for (const struct label *use = uses; use < uses + count; use++) {
        if (uses->is_jump) {
            checker_report(checker, RULE_MISSING_LABEL, SEVERITY_WARNING, use->at,
                           in_command(checker, &use->command),
                           CAUSE("this list has no label \"{}\"", AS_TEXT(use->name)),
                           "the next command runs instead", "add the label or correct the name");
        } else if (!use->is_jump && use != uses) {
            checker_report(checker, RULE_DUPLICATE_LABEL, SEVERITY_NOTE, use->at,
                           in_command(checker, &use->command),
                           CAUSE("an earlier label is also called \"{}\"", AS_TEXT(use->name)),
                           "every jump goes there", "rename one of them");
        }
    }
}

static void check_labels(struct walker *walker, const struct command_list *list)
{
    (void)list;
    struct checker *checker = walker->context;
    struct labels *labels = checker->facts[TOPIC_LABELS];
    if (labels->count == 0)
        return;
    qsort(labels->items, labels->count, sizeof *labels->items, by_name);
    for (size_t start = 0, end = 1; start < labels->count; end++) {
        if (end < labels->count && strcmp(labels->items[end].name, labels->items[start].name) == 0)
            continue;
        check_name(checker, &labels->items[start], end - start);
        start = end;
    }
    labels->count = 0;
    arena_free(&labels->names);
}

static void release(void *facts)
{
    struct labels *labels = facts;
    arena_free(&labels->names);
}

const struct topic label_topic = {
    .facts_size = sizeof(struct labels),
    .visitor = { .local = note_label, .list_end = check_labels },
    .release = release,
};
