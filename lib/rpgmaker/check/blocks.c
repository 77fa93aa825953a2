/* How commands nest. Game_Interpreter.skipBranch goes by indent alone, and so does this. */
#include "rpgmaker/check/checker.h"

enum { MOST_TRACKED_CHOICES = 64, CANCEL_BRANCH = -2, ACE_CANCEL_BRANCH = 5 };

struct block {
    struct command head;
    bool has_branch;
    uint64_t answered; /* A bit for each choice that has its When. */
    int choice_count;
};

struct nesting {
    struct block *items; /* The open ones, outermost first. */
    size_t count;
    size_t capacity;
    int continued; /* The code of the head that a line could continue. */
    bool indent_reported;
    const struct json_span *last; /* The latest command. */
};

static struct nesting *nesting_of(const struct checker *checker)
{
    return checker->facts[TOPIC_BLOCKS];
}

static struct block *innermost(const struct nesting *nesting)
{
    return nesting->count > 0 ? &nesting->items[nesting->count - 1] : NULL;
}

static void check_answers(struct checker *checker, const struct block *block)
{
    for (int choice = 0; choice < block->choice_count && choice < MOST_TRACKED_CHOICES; choice++) {
        if (block->answered >> choice & 1)
            continue;
        checker_report(checker, RULE_CHOICE_MISMATCH, SEVERITY_WARNING,
                       json_at(json_first(block->head.parameters), (size_t)choice),
                       in_command(checker, &block->head),
                       CAUSE("choice {} has no When branch", AS_NUMBER(choice + 1)),
                       "picking it does nothing", "add the branch or remove the choice");
    }
}

static void check_branch(struct checker *checker, struct block *block, const struct command *branch)
{
    block->has_branch = true;
    if (block->choice_count < 0)
        return;
    bool reachable;
    if (branch->code == CODE_WHEN) {
        int choice = json_int(command_parameter(branch, 0), -1);
        reachable = choice >= 0 && choice < block->choice_count;
        if (reachable && choice < MOST_TRACKED_CHOICES)
            block->answered |= UINT64_C(1) << choice;
    } else {
        int cancel = json_int(command_parameter(&block->head, 1), CANCEL_BRANCH);
        if (checker->walker.edition == IN_ACE)
            reachable = cancel == ACE_CANCEL_BRANCH;
        else
            reachable = cancel == CANCEL_BRANCH || cancel >= block->choice_count;
    }
    if (reachable)
        return;
    checker_report(checker, RULE_CHOICE_MISMATCH, SEVERITY_WARNING, branch->value, in_walk(checker),
                   CAUSE("no choice of command {} leads here", AS_POSITION(block->head.index + 1)),
                   "the branch never runs", "offer it or delete it");
}

/* Drops the innermost block, which has come to an end without its closer. */
static void close_unended(struct checker *checker)
{
    struct nesting *nesting = nesting_of(checker);
    const struct block *block = &nesting->items[--nesting->count];
    if (block->head.code == CODE_BATTLE && !block->has_branch)
        return;
    bool is_loop = block->head.code == CODE_LOOP;
    checker_report(
        checker, RULE_BROKEN_BLOCK, is_loop ? SEVERITY_WARNING : SEVERITY_NOTE, block->head.value,
        in_command(checker, &block->head), CAUSE("the block is never closed"),
        is_loop ? "it does not repeat" : "only the indent tells where it ends",
        findings_printf(&checker->findings, "end it with code %d", block->head.info->closer));
}

static void report_stray(struct checker *checker, const struct command *command)
{
    const struct command_info *info = command->info;
    if (checker->walker.skipped)
        return;
    struct outcome outcome = { HARM_SLIGHT, "the editor may trip on it", NULL };
    if (command->code == CODE_REPEAT)
        outcome = (struct outcome){ HARM_FATAL, "the game crashes or loops for ever", NULL };
    else if (info->role == ROLE_BRANCH)
        outcome = (struct outcome){ HARM_WRONG, "an earlier block decides whether it runs", NULL };
    else if (info->parameters && info->head != CODE_COMMENT)
        outcome = (struct outcome){ HARM_WRONG, "it does nothing", NULL };
    checker_report(checker, RULE_BROKEN_BLOCK, severity_of(outcome.harm), command->value,
                   in_walk(checker),
                   CAUSE("it belongs to no {}", AS_TEXT(command_info_of(info->head)->name)),
                   outcome.text, "restore that command or delete this one");
}

static void check_indent(struct checker *checker, const struct command *command)
{
    struct nesting *nesting = nesting_of(checker);
    const struct block *block = innermost(nesting);
    long long wanted = block ? block->head.indent + 1LL : 0;
    if (command->indent == wanted || nesting->indent_reported)
        return;
    nesting->indent_reported = true;
    checker_report(checker, RULE_BROKEN_BLOCK, SEVERITY_NOTE, command->value, in_walk(checker),
                   CAUSE("its indent is {}", AS_NUMBER(command->indent)),
                   "branches may skip the wrong commands",
                   findings_printf(&checker->findings, "make it %lld", wanted));
}

static void open_block(struct checker *checker, const struct command *head)
{
    struct nesting *nesting = nesting_of(checker);
    if (!ARENA_ROOM(&checker->findings.arena, nesting))
        return;
    struct json choices = json_first(head->parameters);
    bool offers = head->code == CODE_CHOICES && json_is(choices, JSON_ARRAY);
    nesting->items[nesting->count++] =
        (struct block){ .head = *head, .choice_count = offers ? (int)json_count(choices) : -1 };
}

/* Game_Character.processRouteEnd: a forced route lasts until a step with code 0. */
static void check_route_end(struct checker *checker, const struct command *command)
{
    struct json route = command_parameter(command, 1);
    struct json steps = json_get(route, "list");
    if (!json_is(steps, JSON_ARRAY) || checker->walker.skipped)
        return;
    struct json last = { 0 };
    JSON_EACH (step, steps)
        last = step;
    if (command_read(last, 0).code == CODE_END)
        return;
    COMMAND_EACH (step, steps)
        if (step.code == CODE_END)
            return;
    bool waits = json_truthy(json_get(route, "wait"));
    checker_report(checker, RULE_UNTERMINATED_LIST, waits ? SEVERITY_ERROR : SEVERITY_WARNING,
                   steps, in_walk(checker), CAUSE("the route has no closing step"),
                   waits ? "the event waits for ever" : "the character never moves freely again",
                   "end it with code 0");
}

/* The block that a branch or a closer is part of, after dropping those that end before it. */
static struct block *block_of(struct checker *checker, const struct command *command, bool is_part)
{
    struct block *block;
    while ((block = innermost(nesting_of(checker))) && block->head.indent >= command->indent) {
        if (is_part && block->head.indent == command->indent &&
            block->head.code == command->info->head)
            break;
        close_unended(checker);
    }
    return block && block->head.indent == command->indent ? block : NULL;
}

static void check_command(struct walker *walker, const struct command *command)
{
    struct checker *checker = walker->context;
    struct nesting *nesting = nesting_of(checker);
    const struct command_info *info = command->info;
    enum command_role role = info ? info->role : ROLE_PLAIN;
    if (command->code < 0)
        return;
    nesting->last = command->value.span;
    if (role == ROLE_LINE) {
        if (nesting->continued != info->head)
            report_stray(checker, command);
        nesting->continued = info->head;
        return;
    }
    nesting->continued = command->code;
    struct block *block = block_of(checker, command, role != ROLE_PLAIN);
    if (role == ROLE_PLAIN) {
        check_indent(checker, command);
        if (info && info->closer)
            open_block(checker, command);
        else if (command->code == CODE_ROUTE)
            check_route_end(checker, command);
    } else if (!block) {
        report_stray(checker, command);
    } else if (role == ROLE_BRANCH) {
        check_branch(checker, block, command);
    } else {
        check_answers(checker, block);
        nesting->count--;
    }
}

/* Game_Interpreter.skipBranch reads on until a command that is no deeper than the head. */
static bool can_skip_past_end(const struct nesting *nesting, const struct command *last)
{
    if (last->info && last->info->body && last->code != CODE_LOOP)
        return true;
    for (size_t i = 0; i < nesting->count; i++) {
        const struct block *block = &nesting->items[i];
        bool skips = block->has_branch || (block->head.info->body && block->head.code != CODE_LOOP);
        if (skips && block->head.indent < last->indent)
            return true;
    }
    return false;
}

static void end_list(struct walker *walker, const struct command_list *list)
{
    struct checker *checker = walker->context;
    struct nesting *nesting = nesting_of(checker);
    struct command last = command_read((struct json){ list->commands.text, nesting->last }, 0);
    if (nesting->last && (last.code != CODE_END || last.indent != 0)) {
        bool crashes = can_skip_past_end(nesting, &last);
        checker_report(checker, RULE_UNTERMINATED_LIST, crashes ? SEVERITY_ERROR : SEVERITY_NOTE,
                       list->commands, in_walk(checker),
                       crashes ? CAUSE("the commands stop inside a branch")
                               : CAUSE("the commands have no terminator"),
                       crashes ? "the game crashes when it skips that"
                               : "the editor may trip on them",
                       "end them with code 0 at indent 0");
    }
    *nesting = (struct nesting){ .items = nesting->items, .capacity = nesting->capacity };
}

const struct topic block_topic = {
    .facts_size = sizeof(struct nesting),
    .visitor = { .command = check_command, .list_end = end_list },
};
