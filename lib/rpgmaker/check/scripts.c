/* JavaScript, in scripts and formulas, that cannot be parsed. */
#include "rpgmaker/check/flow/flow.h"
#include "rpgmaker/db/compiler.h"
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

struct scripts {
    struct compiler *compiler;
    struct buffer source;
    /* The latest run of Script commands with nothing between them. */
    struct run {
        struct json first;
        int end; /* The index after its latest line. */
        bool is_judged;
        bool compiles; /* When they are joined. */
    } run;
};

static void start_list(struct walker *walker, const struct command_list *list)
{
    (void)list;
    struct scripts *scripts = topic_facts(walker, TOPIC_SCRIPTS);
    scripts->run = (struct run){ .end = -1 };
}

static bool is_script_line(const struct command *command)
{
    return command->code == CODE_SCRIPT || command->code == CODE_SCRIPT_LINE;
}

static void note_command(struct walker *walker, const struct command *command)
{
    if (!is_script_line(command))
        return;
    struct scripts *scripts = topic_facts(walker, TOPIC_SCRIPTS);
    if (scripts->run.end != command->index)
        scripts->run = (struct run){ .first = command->value };
    scripts->run.end = command->index + 1;
}

static void add_line(struct buffer *source, struct json line)
{
    json_unescape(json_spelling(line), source);
    buffer_add_char(source, '\n');
}

static struct syntax_error compile_source(struct walker *walker)
{
    struct checker *checker = walker->context;
    struct scripts *scripts = topic_facts(walker, TOPIC_SCRIPTS);
    struct syntax_error error;
    if (!compiler_check(&scripts->compiler, &scripts->source, &error))
        checker->findings.arena.failed = true;
    return error;
}

/* Whether the error would go if the Script command were joined with those next to it. */
static bool is_split(struct walker *walker)
{
    struct scripts *scripts = topic_facts(walker, TOPIC_SCRIPTS);
    if (walker->command.code != CODE_SCRIPT)
        return false;
    if (!scripts->run.is_judged) {
        buffer_truncate(&scripts->source, 0);
        for (struct command line = command_read(scripts->run.first, 0); is_script_line(&line);
             line = command_read(json_next(line.value), 0))
            add_line(&scripts->source, command_parameter(&line, 0));
        scripts->run.compiles = compile_source(walker).line == 0;
        scripts->run.is_judged = true;
    }
    return scripts->run.compiles;
}

/* Plugins read a route's scripts as commands of their own, such as "Move To: 3, 4". */
static bool may_be_route_command(const struct walker *walker, struct json line)
{
    struct slice text = slice_trim(json_spelling(line));
    bool is_step = walker->command.code == CODE_ROUTE || walker->list.kind == OWNER_NONE;
    return is_step && !slice_starts(text, "this.") && !slice_starts(text, "$game");
}

/* Joins the lines as Game_Interpreter.command355 does. */
static struct syntax_error compile_script(struct walker *walker, struct script_text text)
{
    struct scripts *scripts = topic_facts(walker, TOPIC_SCRIPTS);
    buffer_truncate(&scripts->source, 0);
    do
        add_line(&scripts->source, text.line);
    while (script_text_advance(&text));
    return compile_source(walker);
}

/* The string that holds a line, or else the last. */
static struct json line_of(struct script_text text, int number)
{
    do
        for (struct slice rest = json_spelling(text.line); rest.size > 0;)
            number -= json_take_point(&rest) == '\n';
    while (--number > 0 && script_text_advance(&text));
    return text.line;
}

static void check_script(struct walker *walker, const struct field *field,
                         const struct script_summary *summary)
{
    if (walker->skipped || summary->text.is_ruby)
        return;
    struct syntax_error error = compile_script(walker, summary->text);
    if (error.line == 0)
        return;
    struct checker *checker = walker->context;
    struct json line = line_of(summary->text, error.line);
    bool is_formula = field->flags & FIELD_FORMULA;
    bool has_plugins = !json_exists(plugin_list(checker->game)) ||
                       enables_other_plugin(checker->game, stock_plugins, COUNT_OF(stock_plugins));
    if (!is_formula && has_plugins && may_be_route_command(walker, line))
        return;
    /* The compiler words the end of the script as an empty token, and may change its words. */
    const char *why = strstr(error.message, ": ''") ? "it ends too early" : error.message;
    const struct cause *cause =
        CAUSE("the {} does not compile{}", AS_TEXT(is_formula ? "damage formula" : "script"),
              AS_ASIDE(findings_printf(&checker->findings, " (%s)", why)));
    if (is_formula) {
        checker_report(checker, RULE_FORMULA_SYNTAX, SEVERITY_WARNING, line, in_walk(checker),
                       cause, "it always gives 0", "correct the formula");
        return;
    }
    const struct scripts *scripts = topic_facts(walker, TOPIC_SCRIPTS);
    bool is_repeat = scripts->run.is_judged;
    bool split = is_split(walker);
    if (split && is_repeat) /* A split block is one fault. */
        return;
    enum severity with_plugins = split ? SEVERITY_NOTE : SEVERITY_WARNING;
    const char *proviso =
        split ? ", unless a plugin joins Script commands" : ", unless a plugin catches the error";
    const char *outcome = findings_printf(&checker->findings, "the game crashes on reaching it%s",
                                          has_plugins ? proviso : "");
    checker_report(checker, RULE_SCRIPT_SYNTAX, has_plugins ? with_plugins : SEVERITY_ERROR, line,
                   in_walk(checker), cause, outcome,
                   split ? "put the whole block in one command" : "correct the script");
}

static void release(void *facts)
{
    struct scripts *scripts = facts;
    compiler_free(scripts->compiler);
    buffer_free(&scripts->source);
}

const struct topic script_topic = {
    .facts_size = sizeof(struct scripts),
    .release = release,
    .visitor = { .list = start_list, .command = note_command, .script = check_script },
    .codes = { CODE_SCRIPT, CODE_SCRIPT_LINE },
};
