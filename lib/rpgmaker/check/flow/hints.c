/* Collects what scripts and plugins may act on, so that other rules can stay quiet about it. */
#include <ctype.h>

#include "base/hash.h"
#include "rpgmaker/check/flow/flow.h"
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/db/rgss_scripts.h"

enum { COMMENT_LINE = 408 };

unsigned letter_bit(struct json letter)
{
    struct slice text = json_spelling(letter);
    bool is_stock = text.size == 1 && text.data[0] >= 'A' && text.data[0] <= 'D';
    return is_stock ? 1U << (text.data[0] - 'A') : 0;
}

bool event_has_tags(const struct walker *walker, struct json event)
{
    if (walker->edition != IN_ACE)
        return json_truthy(json_get(event, "note"));
    /* VX Ace's events have no note, so scripts read tags such as <enemy: 3> from the name. */
    struct slice name = json_spelling(json_get(event, "name"));
    return text_holds(name, "<") || text_holds(name, "[");
}

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_';
}

/* The source of a string or container ends with a mark, so each scan stops within it. */
static void read_source(struct hints *hints, struct slice source)
{
    for (size_t i = 1; i + 1 < source.size; i++) {
        const char *at = source.data + i;
        if (*at < '0' || *at > 'D')
            continue;
        if (*at <= '9') {
            int number = 0;
            for (; source.data[i] >= '0' && source.data[i] <= '9' && i + 1 < source.size; i++)
                number = number < HINT_NUMBERS ? number * 10 + (source.data[i] - '0') : number;
            hints->numbers[number < HINT_NUMBERS ? number : 0] = true;
        } else if (*at >= 'A' && !is_in_word(at[-1]) && !is_in_word(at[1])) {
            hints->letters |= 1U << (*at - 'A');
        }
    }
}

static void read_hints(struct hints *hints, struct json value)
{
    read_source(hints, json_source(value));
}

/* Authors copy events, so most texts have been read before. */
static bool is_repeat(uint64_t recent[RECENT_TEXTS], struct json value)
{
    struct slice source = json_source(value);
    uint64_t hash = hash_bytes(source.data, source.size);
    bool is_known = recent[hash % RECENT_TEXTS] == hash;
    recent[hash % RECENT_TEXTS] = hash;
    return is_known;
}

static void read_plugin_command(struct hints *hints, struct json parameters)
{
    if (is_repeat(hints->recent_commands, parameters))
        return;
    read_hints(hints, parameters);
    /* Many plugins expand \V[n], and so take any id. */
    if (text_holds(json_source(parameters), "\\v["))
        hints->reach |= REACH_SWITCHES | REACH_MAPS;
    if (text_holds(json_source(parameters), "self"))
        hints->letters = ALL_LETTERS;
}

static void read_text(struct hints *hints, struct json value)
{
    if (!is_repeat(hints->recent_texts, value))
        read_hints(hints, value);
}

static void note_command(struct walker *walker, const struct command *command)
{
    struct hints *hints = topic_facts(walker, TOPIC_HINTS);
    int code = command->code;
    if (code == CODE_PLUGIN_MV || code == CODE_PLUGIN_MZ)
        read_plugin_command(hints, command->parameters);
    else if (code == CODE_COMMENT || code == COMMENT_LINE || !command->info)
        read_text(hints, command->parameters);
    else if (code == CODE_TRANSFER && json_truthy(command_parameter(command, 0)))
        hints->reach |= REACH_MAPS;
}

static void note_string(struct walker *walker, const struct field *field, struct json at)
{
    struct hints *hints = topic_facts(walker, TOPIC_HINTS);
    if (field->type == FIELD_SCRIPT && !(field->flags & FIELD_FORMULA) && hints->reach != REACH_ALL)
        read_text(hints, at);
}

static void note_script(struct walker *walker, const struct field *field,
                        const struct script_summary *summary)
{
    struct hints *hints = topic_facts(walker, TOPIC_HINTS);
    /* A formula that cannot be parsed does nothing. */
    if (!(field->flags & FIELD_FORMULA) || summary->is_understood)
        hints->reach |= summary->reach;
}

static void read_note(struct hints *hints, struct json record)
{
    struct json note = json_get(record, "note");
    struct slice text = json_spelling(note);
    read_hints(hints, note);
    /* Some plugins run the scripts in a note. */
    if (text_holds(text, "$gameSwitches.setValue"))
        hints->reach |= REACH_SWITCHES;
}

static void read_map_notes(struct checker *checker, struct json root)
{
    read_note(checker->facts[TOPIC_HINTS], root);
    JSON_EACH (event, json_get(root, "events"))
        read_note(checker->facts[TOPIC_HINTS], event);
}

/* VX Ace's scripts keep their settings in their source. Its letters tell nothing, since the stock
 * scripts call the buttons A, B and C. */
static void read_ace_scripts(struct checker *checker, struct hints *hints)
{
    struct buffer bytes = { 0 };
    struct buffer text = { 0 };
    buffer_add_char(&text, '\n');
    rpg_status status = source_read(game_source(checker->game), RGSS_SCRIPTS_FILE, &bytes, NULL);
    if (status == RPG_OK)
        status = rgss_scripts_unpack(buffer_slice(&bytes), &text, NULL);
    unsigned letters = hints->letters;
    if (status == RPG_OK)
        read_source(hints, buffer_slice(&text));
    else if (status != RPG_ERR_NOT_FOUND)
        hints->reach = REACH_ALL;
    hints->letters = letters;
    checker->findings.arena.failed |= status == RPG_ERR_NOMEM || text.failed;
    buffer_free(&bytes);
    buffer_free(&text);
}

static void merge(struct checker *checkers, size_t count)
{
    struct hints *all = checkers->facts[TOPIC_HINTS];
    for (size_t i = 1; i < count; i++) {
        const struct hints *other = checkers[i].facts[TOPIC_HINTS];
        all->reach |= other->reach;
        all->letters |= other->letters;
        for (size_t number = 0; number < HINT_NUMBERS; number++)
            all->numbers[number] |= other->numbers[number];
    }
    /* A file that could not be read may do anything. */
    if (!checker_read_all(checkers))
        all->reach = REACH_ALL;
    for (int table = 0; table < TABLE_FILE_COUNT && all->reach != REACH_ALL; table++)
        JSON_EACH (record, data_file_root(game_file(checkers->game, (rpg_table)table)))
            read_note(all, record);
    if (checkers->walker.edition == IN_ACE && all->reach != REACH_ALL)
        read_ace_scripts(checkers, all);
    JSON_EACH (plugin, plugin_list(checkers->game))
        if (json_truthy(json_get(plugin, "status")))
            read_hints(all, json_get(plugin, "parameters"));
}

const struct topic hint_topic = {
    .facts_size = sizeof(struct hints),
    .visitor = { .command = note_command, .string = note_string, .script = note_script },
    .map = read_map_notes,
    .finish = merge,
};
