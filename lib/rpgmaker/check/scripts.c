/* Scripts and formulas that cannot be parsed. */
#include "base/utf8.h"
#include "rpgmaker/check/flow/flow.h"
#include "rpgmaker/db/plugins.h"

bool is_one_of(struct slice name, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (slice_equal(name, slice_of(names[i])))
            return true;
    return false;
}

bool enables_other_plugin(rpg_game *game, const char *const *names, size_t count)
{
    JSON_EACH (plugin, plugin_list(game))
        if (json_truthy(json_get(plugin, "status")) &&
            !is_one_of(json_spelling(json_get(plugin, "name")), names, count))
            return true;
    return false;
}

/* These come switched on in a new MV project, and change no event. */
static const char *const stock_plugins[] = { "Community_Basic", "MadeWithMv" };

/* The first term is the kind of code, and the second the mark at fault. */
static const char *const fault_formats[] = {
    [SCRIPT_OPEN_BRACKET] = "the {} never closes a \"{}\"",
    [SCRIPT_STRAY_BRACKET] = "the {} has a \"{}\" that matches no opening bracket",
    [SCRIPT_OPEN_STRING] = "the {} has a string without its closing quote",
    [SCRIPT_OPEN_TEMPLATE] = "the {} has a template without its closing `",
    [SCRIPT_OPEN_COMMENT] = "the {} has a comment without its closing */",
    [SCRIPT_OPEN_PATTERN] = "the {} has a stray \"/\", or an unclosed regular expression",
    [SCRIPT_NO_OPERAND] = "the {} lacks an operand after \"{}\"",
    [SCRIPT_NO_OPERATOR] = "the {} has two values with no operator between them",
    [SCRIPT_STRAY_CHARACTER] = "the {} has the character \"{}\" outside a string",
};

struct neighbours {
    int last_script_line; /* The index of the latest 355 or 655, plus one. */
    bool follows_script;
};

static void start_list(struct walker *walker, const struct command_list *list)
{
    (void)list;
    *(struct neighbours *)topic_facts(walker, TOPIC_SCRIPTS) = (struct neighbours){ 0 };
}

static void note_command(struct walker *walker, const struct command *command)
{
    if (command->code != CODE_SCRIPT && command->code != CODE_SCRIPT_LINE)
        return;
    struct neighbours *neighbours = topic_facts(walker, TOPIC_SCRIPTS);
    neighbours->follows_script =
        command->index > 0 && neighbours->last_script_line == command->index;
    neighbours->last_script_line = command->index + 1;
}

/* Whether the fault would go if the Script command were joined with the one next to it. */
static bool is_split(const struct walker *walker, const struct script_fault *fault)
{
    const struct neighbours *neighbours = topic_facts(walker, TOPIC_SCRIPTS);
    if (walker->command.code != CODE_SCRIPT)
        return false;
    if (fault->kind == SCRIPT_STRAY_BRACKET)
        return neighbours->follows_script;
    struct command next = walker->command;
    do
        next = command_read(json_next(next.value), 0);
    while (next.code == CODE_SCRIPT_LINE);
    return fault->kind == SCRIPT_OPEN_BRACKET && next.code == CODE_SCRIPT;
}

/* Plugins read a route's scripts as commands of their own, such as "Move To: 3, 4". */
static bool may_be_route_command(const struct walker *walker, const struct script_fault *fault)
{
    bool is_step = walker->command.code == CODE_ROUTE || walker->list.kind == OWNER_NONE;
    return is_step && (fault->kind == SCRIPT_NO_OPERAND || fault->kind == SCRIPT_NO_OPERATOR ||
                       fault->kind == SCRIPT_STRAY_CHARACTER);
}

static void check_script(struct walker *walker, const struct field *field,
                         const struct script_summary *summary)
{
    const struct script_fault *fault = &summary->fault;
    if (fault->kind == SCRIPT_SOUND || walker->skipped)
        return;
    struct checker *checker = walker->context;
    bool is_formula = field->flags & FIELD_FORMULA;
    bool has_plugins = !json_exists(plugin_list(checker->game)) ||
                       enables_other_plugin(checker->game, stock_plugins, COUNT_OF(stock_plugins));
    if (!is_formula && has_plugins && may_be_route_command(walker, fault))
        return;
    struct buffer mark = { 0 };
    utf8_add(&mark, (uint32_t)fault->mark);
    const char *spelt = arena_take(&checker->findings.arena, &mark);
    const struct cause *cause =
        CAUSE(fault_formats[fault->kind], AS_TEXT(is_formula ? "damage formula" : "script"),
              AS_TEXT(spelt ? spelt : ""));
    if (is_formula) {
        checker_report(checker, RULE_FORMULA_SYNTAX, SEVERITY_WARNING, fault->line,
                       in_walk(checker), cause, "it always gives 0", "correct the formula");
        return;
    }
    bool split = is_split(walker, fault);
    enum severity with_plugins = split ? SEVERITY_NOTE : SEVERITY_WARNING;
    const char *proviso =
        split ? ", unless a plugin joins Script commands" : ", unless a plugin catches the error";
    const char *outcome = findings_printf(&checker->findings, "the game crashes on reaching it%s",
                                          has_plugins ? proviso : "");
    checker_report(checker, RULE_SCRIPT_SYNTAX, has_plugins ? with_plugins : SEVERITY_ERROR,
                   fault->line, in_walk(checker), cause, outcome,
                   split ? "put the whole block in one command" : "correct the script");
}

const struct topic script_topic = {
    .facts_size = sizeof(struct neighbours),
    .visitor = { .list = start_list, .command = note_command, .script = check_script },
};
