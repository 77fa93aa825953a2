#include "core/edit/candidates.h"

#include <stdlib.h>

struct candidate {
    enum { KEYWORD, NAME, STEP } kind;
    const char *text;
    const char *label;
    const char *folded;
    const char *note;
    struct match record;
    size_t order;
    bool at_start;
    bool opens;
    bool shares_name;
    bool shares_across_tables;
};

void candidates_seek(struct candidates *found, const char *text)
{
    text_normalize(text, &found->wanted);
}

void candidates_start(struct candidates *found, struct arena *arena, struct slice word)
{
    struct name typed = name_read(arena, word);
    if (!typed.text)
        typed.text = "";
    typed.text += !typed.quoted && typed.text[0] == '"';
    *found = (struct candidates){ .arena = arena, .typed = typed };
    candidates_seek(found, typed.text);
}

void candidates_free(struct candidates *found)
{
    if (found->wanted.failed || found->offered.failed)
        found->arena->failed = true;
    buffer_free(&found->wanted);
    buffer_free(&found->offered);
    *found = (struct candidates){ 0 };
}

static void offer(struct candidates *found, struct candidate candidate)
{
    if (!candidate.label)
        return;
    text_normalize(candidate.label, &found->offered);
    const char *folded = buffer_text(&found->offered);
    const char *match = strstr(folded, buffer_text(&found->wanted));
    candidate.at_start = match == folded;
    if (!*folded || !match || (candidate.kind == KEYWORD && !candidate.at_start))
        return;
    candidate.order = found->count;
    candidate.folded = arena_text(found->arena, slice_of(folded));
    candidate.label = arena_text(found->arena, slice_of(candidate.label));
    candidate.text =
        candidate.text ? arena_text(found->arena, slice_of(candidate.text)) : candidate.label;
    if (!found->arena->failed && ARENA_ROOM(found->arena, found))
        found->items[found->count++] = candidate;
}

void candidates_keyword(struct candidates *found, const char *word, const char *note)
{
    if (!found->typed.has_table)
        offer(found, (struct candidate){ .kind = KEYWORD, .label = word, .note = note });
}

void candidates_name(struct candidates *found, rpg_table table, int id, const char *name)
{
    if (!found->typed.has_table || found->typed.table == table)
        offer(found, (struct candidate){ .kind = NAME, .label = name, .record = { table, id } });
}

void candidates_step(struct candidates *found, const char *pointer, const char *key, bool opens)
{
    offer(found, (struct candidate){ .kind = STEP, .text = pointer, .label = key, .opens = opens });
}

static int by_name(const void *a, const void *b)
{
    const struct candidate *first = a;
    const struct candidate *second = b;
    if (first->kind != second->kind)
        return first->kind < second->kind ? -1 : 1;
    return strcmp(first->folded, second->folded);
}

static int by_rank(const void *a, const void *b)
{
    const struct candidate *first = a;
    const struct candidate *second = b;
    if (first->at_start != second->at_start)
        return first->at_start ? -1 : 1;
    return COMPARE(first->order, second->order);
}

static void mark_namesakes(struct candidates *found)
{
    struct candidate *items = found->items;
    qsort(items, found->count, sizeof *items, by_name);
    for (size_t first = 0, end; first < found->count; first = end) {
        bool across = false;
        for (end = first + 1; end < found->count && by_name(&items[first], &items[end]) == 0; end++)
            across |= items[end].record.table != items[first].record.table;
        for (size_t i = first; i < end; i++) {
            items[i].shares_name = items[i].kind == NAME && end - first > 1;
            items[i].shares_across_tables = across;
        }
    }
}

/* Whether a bare name would be read as an id, a position, a keyword or a table's prefix. */
static bool is_misread(const struct candidate *candidate)
{
    double number;
    return word_integer(candidate->text, &number) || candidate->text[0] == '@' ||
           strpbrk(candidate->text, ":\"") || strcmp(candidate->folded, "all") == 0;
}

static void spell(const struct candidates *found, const struct candidate *candidate,
                  struct buffer *out)
{
    const char *text = candidate->text;
    if (candidate->kind == NAME && (found->typed.has_table || candidate->shares_across_tables)) {
        for (const char *at = rpg_table_noun(candidate->record.table); *at; at++)
            buffer_add_char(out, (char)(*at == ' ' ? '-' : *at));
        buffer_add_char(out, ':');
    }
    /* A line of a script cannot hold a line end. */
    if (candidate->shares_name || (candidate->kind == NAME && strpbrk(text, "\r\n")))
        buffer_printf(out, "%d", candidate->record.id);
    else if (strpbrk(text, " \t") || (candidate->kind == NAME && is_misread(candidate)))
        word_add_quoted(out, text);
    else
        buffer_printf(out, "%s%s", text, candidate->opens ? "/" : "");
}

void candidates_list(struct candidates *found, struct doc list)
{
    if (found->count == 0)
        return;
    mark_namesakes(found);
    qsort(found->items, found->count, sizeof *found->items, by_rank);
    struct buffer text = { 0 };
    for (struct candidate *each = found->items; each < found->items + found->count; each++) {
        struct doc entry = doc_object(list, NULL);
        if (each->opens && strpbrk(each->text, " \t")) {
            const char *inside = arena_printf(found->arena, "%s/", each->text);
            each->text = inside ? inside : each->text;
        }
        buffer_truncate(&text, 0);
        spell(found, each, &text);
        /* The quote stays open, for the pointer's next step. */
        if (each->opens && buffer_text(&text)[0] == '"')
            buffer_truncate(&text, text.size - 1);
        doc_buffer(entry, "text", &text);
        if (each->shares_name)
            doc_printf(entry, "label", "%s #%d", each->label, each->record.id);
        else
            doc_text(entry, "label", each->label);
        doc_text(entry, "note", each->note && *each->note ? each->note : NULL);
        doc_flag(entry, "unfinished", each->opens);
    }
    buffer_free(&text);
}
