#include "schema/rewrite.h"

#include <ctype.h>
#include <stdlib.h>

#include "schema/walk_parts.h"

static int by_source(const void *first, const void *second)
{
    const struct id_move *a = first;
    const struct id_move *b = second;
    return a->table != b->table ? COMPARE(a->table, b->table) : COMPARE(a->from, b->from);
}

/* The move of the lowest id from first to last, or NULL. */
static const struct id_move *move_within(const struct rewriter *rewriter, rpg_table table,
                                         int first, int last)
{
    const struct id_move key = { table, first, 0 };
    size_t low = 0;
    for (size_t high = rewriter->move_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (by_source(&rewriter->moves[middle], &key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    const struct id_move *move = &rewriter->moves[low];
    return low < rewriter->move_count && move->table == table && move->from <= last ? move : NULL;
}

static void add_splice(struct rewriter *rewriter, struct splices *list, struct json within,
                       struct slice old, const char *text)
{
    if (ARENA_ROOM(&rewriter->arena, list))
        list->items[list->count++] =
            (struct splice){ (size_t)(old.data - within.text), old.size, text };
}

/* Adds the command once more, for a part of its range, with the command's own indentation. */
static void add_part(struct json command, struct json first_id, int first, int last,
                     struct buffer *out)
{
    struct slice whole = json_source(command);
    struct slice a = json_source(first_id);
    struct slice b = json_source(json_next(first_id));
    if (out->size > 0) {
        const char *gap = whole.data;
        while (isspace((unsigned char)gap[-1]))
            gap--;
        buffer_add_char(out, ',');
        buffer_add(out, slice_between(gap, whole.data));
    }
    buffer_add(out, slice_between(whole.data, a.data));
    buffer_printf(out, "%d", first);
    buffer_add(out, slice_between(a.data + a.size, b.data));
    buffer_printf(out, "%d", last);
    buffer_add(out, slice_between(b.data + b.size, whole.data + whole.size));
}

/* The variable whose value Control Variables applies, or 0. */
static int operand_variable(const struct reference *range)
{
    enum { OPERAND_KIND = 3, OPERAND = 4, BY_VARIABLE = 1 };
    bool has_one = range->to == RPG_VARIABLES &&
                   json_int(json_at(range->holder, OPERAND_KIND), 0) == BY_VARIABLE;
    return has_one ? json_int(json_at(range->holder, OPERAND), 0) : 0;
}

/* Gives each id that moves a command of its own. Game_Interpreter.command122 reads its operand
 * once, so the part that changes the operand goes last. */
static void split_range(struct rewriter *rewriter, const struct reference *range)
{
    struct json command = rewriter->walker.command.value;
    int operand = operand_variable(range);
    int held_first = 0;
    int held_last = 0;
    struct buffer parts = { 0 };
    for (int first = range->id;;) {
        const struct id_move *move = move_within(rewriter, range->to, first, range->last);
        int last = range->last;
        if (move)
            last = move->from == first ? first : move->from - 1;
        if (operand > 0 && first <= operand && operand <= last) {
            held_first = first;
            held_last = last;
        } else {
            add_part(command, range->at, first, last, &parts);
        }
        if (last == range->last)
            break;
        first = last + 1;
    }
    if (held_last > 0)
        add_part(command, range->at, held_first, held_last, &parts);
    add_splice(rewriter, &rewriter->splits, command, json_source(command),
               arena_take(&rewriter->arena, &parts));
    rewriter->split_command = command;
}

static void visit_reference(struct walker *walker, const struct reference *reference)
{
    struct rewriter *rewriter = walker->context;
    const struct id_move *move =
        move_within(rewriter, reference->to, reference->id, reference->last);
    if (!move)
        return;
    if (reference->last > reference->id) {
        split_range(rewriter, reference);
        return;
    }
    const char **target = &rewriter->targets[move - rewriter->moves];
    if (!*target)
        *target = arena_printf(&rewriter->arena, "%d", move->to);
    const char *id = *target;
    struct json at = reference->at;
    add_splice(rewriter, &rewriter->ids, at,
               reference->origin == ORIGIN_DATA ? json_source(at) : reference->digits, id);
    if (reference->field->flags & FIELD_FIRST && json_is(json_next(at), JSON_NUMBER))
        add_splice(rewriter, &rewriter->ids, at, json_source(json_next(at)), id);
}

/* Each part of a range runs the script anew. Only one without names is sure to give the same. */
static void visit_string(struct walker *walker, const struct field *field, struct json at)
{
    struct rewriter *rewriter = walker->context;
    struct json split = rewriter->split_command;
    if (field->type != FIELD_SCRIPT || !json_exists(split) ||
        split.span != walker->command.value.span || rewriter->forced || rewriter->unsplittable)
        return;
    struct slice script = json_spelling(at);
    if (strspn(script.data, "0123456789 .+-*/()[]{},'\"\\") >= script.size)
        return;
    struct buffer where = { 0 };
    walk_where(walker, &where);
    rewriter->unsplittable = arena_take(&rewriter->arena, &where);
}

/* The editor keeps copies, which the engine and so the walk pass over: of each step of a route in
 * the lines under it, and of a choice's text in its branch. */
static void visit_command(struct walker *walker, const struct command *command)
{
    static const struct field choice = { .type = FIELD_MESSAGE };
    const struct command_info *info = command->info;
    if (!info)
        return;
    if (info->role == ROLE_LINE && json_is(command_parameter(command, 0), JSON_OBJECT))
        walk_route_steps(walker, command->parameters);
    else if (info->role == ROLE_BRANCH && json_is(command_parameter(command, 1), JSON_STRING))
        walker->schema->walk_text(walker, &choice, command_parameter(command, 1));
}

rpg_status rewriter_start(struct rewriter *rewriter, rpg_game *game, struct id_moves moves,
                          rpg_error *err)
{
    static const struct visitor visitor = { .reference = visit_reference,
                                            .string = visit_string,
                                            .command = visit_command };
    *rewriter = (struct rewriter){ .move_count = moves.count, .forced = moves.forced };
    walker_start_lazily(&rewriter->walker, game, &visitor, rewriter);
    rewriter->moves = arena_alloc(&rewriter->arena, moves.count + 1, sizeof *moves.items);
    rewriter->targets = arena_alloc(&rewriter->arena, moves.count + 1, sizeof(char *));
    if (!rewriter->moves || !rewriter->targets)
        return fail_memory(err);
    for (size_t i = 0; i < moves.count; i++)
        rewriter->moves[i] = moves.items[i];
    qsort(rewriter->moves, moves.count, sizeof *moves.items, by_source);
    return RPG_OK;
}

static int by_start(const void *first, const void *second)
{
    return COMPARE(((const struct splice *)first)->start, ((const struct splice *)second)->start);
}

void splices_sort(struct splices *splices)
{
    /* The walk mostly meets them in order. */
    size_t sorted = 1;
    while (sorted < splices->count &&
           splices->items[sorted - 1].start <= splices->items[sorted].start)
        sorted++;
    if (sorted < splices->count)
        qsort(splices->items, splices->count, sizeof *splices->items, by_start);
}

void splices_apply(const struct splices *splices, struct slice text, struct buffer *out)
{
    if (splices->count == 0)
        return;
    size_t size = text.size;
    for (size_t i = 0; i < splices->count; i++)
        size += strlen(splices->items[i].text);
    buffer_reserve(out, size);
    size_t done = 0;
    for (size_t i = 0; i < splices->count; i++) {
        const struct splice *splice = &splices->items[i];
        if (splice->start < done)
            continue; /* The walk came to it twice. */
        buffer_add(out, slice_between(text.data + done, text.data + splice->start));
        buffer_add_text(out, splice->text);
        done = splice->start + splice->size;
    }
    buffer_add(out, slice_between(text.data + done, text.data + text.size));
}

static rpg_status find_splices(struct rewriter *rewriter, const struct field *field,
                               const struct data_file *file, rpg_error *err)
{
    rewriter->ids.count = 0;
    walk_file(&rewriter->walker, field, 0, data_file_root(file));
    splices_sort(&rewriter->ids);
    splices_sort(&rewriter->splits);
    TRY(arena_status(&rewriter->arena, err));
    if (rewriter->unsplittable)
        return fail(err, RPG_ERR_REFUSED,
                    "%s sets a range of variables by a script, which would run more than once if "
                    "the range were split",
                    rewriter->unsplittable);
    return game_status(rewriter->walker.game, err);
}

rpg_status rewrite_file(rpg_game *game, struct id_moves moves, const struct field *field,
                        const struct data_file *file, struct buffer *out, rpg_error *err)
{
    struct rewriter rewriter;
    struct data_file split = { 0 };
    rpg_status status = rewriter_start(&rewriter, game, moves, err);
    if (status == RPG_OK)
        status = find_splices(&rewriter, field, file, err);
    /* Ranges are split first, since the parts may hold ids that move. */
    if (status == RPG_OK && rewriter.splits.count > 0) {
        splices_apply(&rewriter.splits, file->index.text, &split.text);
        status = data_file_parse(&split, buffer_status(&split.text, &split.err));
        file = &split;
        rewriter.split_command = (struct json){ 0 };
        status = status == RPG_OK ? find_splices(&rewriter, field, file, err)
                                  : fail(err, status, "%s", split.err.message);
    }
    if (status == RPG_OK)
        splices_apply(&rewriter.ids, file->index.text, out);
    data_file_free(&split);
    arena_free(&rewriter.arena);
    return status == RPG_OK ? buffer_status(out, err) : status;
}
