/* Commands that never run, and common events that never return. */
#include "rpgmaker/check/flow/flow.h"

/* What follows an Exit Event Processing in its block. */
struct after_exit {
    bool is_open;
    int indent;
    struct command first;
};

static void end_block(struct walker *walker, struct after_exit *after)
{
    struct checker *checker = walker->context;
    if (json_exists(after->first.value)) {
        checker_report(checker, RULE_DEAD_COMMAND, SEVERITY_NOTE, after->first.value,
                       in_command(checker, &after->first),
                       CAUSE("it follows Exit Event Processing"), "it never runs",
                       "move it before the exit, or delete it");
    }
    *after = (struct after_exit){ 0 };
}

static void end_list(struct walker *walker, const struct command_list *list)
{
    (void)list;
    end_block(walker, topic_facts(walker, TOPIC_LISTS));
}

static void note_command(struct walker *walker, const struct command *command)
{
    struct after_exit *after = topic_facts(walker, TOPIC_LISTS);
    if (after->is_open && (command->indent < after->indent || command->code == CODE_LABEL)) {
        /* A jump can enter a block from the side, and then go round to its start. */
        if (command->indent > after->indent)
            after->first = (struct command){ 0 };
        end_block(walker, after);
    }
    if (!after->is_open) {
        after->is_open = command->code == CODE_EXIT && !walker->skipped;
        after->indent = command->indent;
        return;
    }
    bool acts = command->info && command->info->role == ROLE_PLAIN && command->code != CODE_END &&
                command->code != CODE_COMMENT && command->code != CODE_EXIT &&
                command->code != CODE_SKIP && !walker->skipped;
    if (acts && !json_exists(after->first.value))
        after->first = *command;
}

/* Game_Interpreter.checkOverflow throws at this depth of calls. */
enum { CALL_DEPTH = 100 };

enum call_state { UNSEEN, RUNNING, RETURNS, MAY_NOT_RETURN };

static bool may_divert(const struct command *command)
{
    int code = command->code;
    return code == CODE_EXIT || code == CODE_JUMP || code == CODE_LOOP || code == CODE_BREAK ||
           command_effects(command) & LEAVES_MAP;
}

static void report_cycle(struct checker *checker, int id, const struct command *call, int callee)
{
    struct term caller = AS_POSITION(call->index + 1);
    const struct cause *cause =
        callee == id
            ? CAUSE("command {} always calls this same event", caller)
            : CAUSE("command {} always calls {}, which always leads back to this same event",
                    caller, as_record(checker->game, RPG_COMMON_EVENTS, callee));
    checker_report(
        checker, RULE_ENDLESS_CALL, SEVERITY_ERROR, command_parameter(call, 0),
        in_record(checker, RPG_COMMON_EVENTS, id), cause,
        findings_printf(&checker->findings, "the game crashes at %d nested calls", CALL_DEPTH),
        "use a Loop, or put the call in a Conditional Branch");
}

/* Follows the calls that a common event is sure to make. */
static enum call_state follow_calls(struct checker *checker, enum call_state *states, int id,
                                    int depth)
{
    struct json event = game_entry(checker->game, RPG_COMMON_EVENTS, id);
    if (!json_exists(event))
        return RETURNS;
    if (states[id] != UNSEEN || depth == CALL_DEPTH)
        return states[id];
    states[id] = RUNNING;
    COMMAND_EACH (command, json_get(event, "list")) {
        enum call_state next = may_divert(&command) ? MAY_NOT_RETURN : RETURNS;
        if (command.code == CODE_CALL && command.indent == 0) {
            int callee = json_int(command_parameter(&command, 0), 0);
            next = follow_calls(checker, states, callee, depth + 1);
            if (next == RUNNING)
                report_cycle(checker, id, &command, callee);
        }
        if (next != RETURNS)
            return states[id] = MAY_NOT_RETURN;
    }
    return states[id] = RETURNS;
}

static void find_cycles(struct checker *checker, size_t checker_count)
{
    (void)checker_count;
    int count = game_count(checker->game, RPG_COMMON_EVENTS);
    enum call_state *states = arena_alloc(&checker->findings.arena, (size_t)count, sizeof *states);
    for (int id = 1; states && id < count; id++)
        follow_calls(checker, states, id, 0);
    checker_settle(checker, RPG_COMMON_EVENTS);
}

const struct topic list_topic = {
    .facts_size = sizeof(struct after_exit),
    .visitor = { .command = note_command, .list_end = end_list },
    .finish = find_cycles,
};
