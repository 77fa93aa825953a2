/* A translation keeps the number and order of a note's tags, and of a list's plugin commands. So
 * each is compared with the base's in the same place, and only where the numbers agree. */
#include "rpgmaker/check/translated_tags.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "rpgmaker/db/commands.h"
#include "rpgmaker/db/plugins.h"

/* A note tag or a plugin command. */
struct tag {
    struct slice spelling; /* Its name, and in a note the marks around that. */
    struct slice name;
    struct slice arguments;
    char separator; /* Of the arguments. */
    uint64_t place;
    struct json at;
    const struct command *command; /* NULL in a note. */
};

typedef void tag_visitor(struct walker *walker, const struct tag *tag);

/* What a hash says of the base game. */
enum fact { USES_NAME, HAS_FILE, NAME_AT, WORD_AT, ARGUMENTS_AT, FOREIGN_AT, TAG_AT, FILE_AT };

static uint64_t fact(enum fact kind, uint64_t place, struct slice text)
{
    uint64_t hash = hash_add(hash_add(HASH_START, kind), (uint32_t)(place >> 32));
    hash = hash_add(hash, (uint32_t)place);
    for (size_t i = 0; i < text.size; i++)
        hash = hash_add(hash, (unsigned char)text.data[i]);
    return hash;
}

static uint64_t fact_at(enum fact kind, const struct tag *tag)
{
    return fact(kind, tag->place, slice_of(""));
}

static uint64_t loose_name(const struct tag *tag)
{
    uint64_t hash = fact_at(NAME_AT, tag);
    for (struct slice rest = tag->name; rest.size > 0;) {
        uint32_t point = untranslate(utf8_take(&rest));
        hash = point == ' ' ? hash : hash_add(hash, point);
    }
    return hash;
}

static struct slice take_until(struct slice *rest, char separator)
{
    struct slice taken = { rest->data, 0 };
    while (taken.size < rest->size && rest->data[taken.size] != separator)
        taken.size++;
    size_t passed = taken.size < rest->size ? taken.size + 1 : taken.size;
    *rest = (struct slice){ rest->data + passed, rest->size - passed };
    return slice_trim(taken);
}

static uint64_t first_word(const struct tag *tag)
{
    struct slice name = tag->name;
    return fact(WORD_AT, tag->place, take_until(&name, ' '));
}

static bool is_foreign(struct slice text)
{
    for (size_t i = 0; i < text.size; i++)
        if ((unsigned char)text.data[i] >= 0x80)
            return true;
    return false;
}

/* A file is known by its name, without folder or extension. */
static uint64_t file_fact(struct slice path)
{
    struct slice name = path;
    while (path.size > 0)
        name = take_until(&path, '/');
    return fact(HAS_FILE, 0, take_until(&name, '.'));
}

static uint64_t argument_place(const struct tag *tag, size_t index)
{
    return fact(FILE_AT, tag->place + index, tag->spelling);
}

static uint64_t place_of(const struct walker *walker, size_t index, size_t count)
{
    uint64_t hash = fact(TAG_AT, (uintptr_t)walker->root, slice_of(""));
    hash = hash_add(hash, (uint32_t)walker->map_id);
    for (size_t i = 0; i < walker->depth; i++)
        hash = hash_add(hash, (uint32_t)walker->steps[i].index);
    return fact(TAG_AT, hash_add(hash_add(hash, (uint32_t)index), (uint32_t)count), slice_of(""));
}

/* DataManager.extractMetadata, but for full-width marks too, and names on one line. */
static bool take_tag(struct slice *rest, struct tag *tag)
{
    const char *open = NULL;
    const char *inside = NULL;
    const char *colon = NULL;
    const char *value = NULL;
    while (rest->size > 0) {
        const char *here = rest->data;
        uint32_t point = untranslate(utf8_take(rest));
        if (point == '<' && !colon) {
            open = here;
            inside = rest->data;
        } else if (point == '\n' && !colon) {
            open = NULL;
        } else if (point == ':' && open && !colon) {
            colon = here;
            value = rest->data;
        } else if (point == '>' && open) {
            tag->spelling = slice_between(open, colon ? value : rest->data);
            tag->name = slice_trim(slice_between(inside, colon ? colon : here));
            tag->arguments = slice_trim(slice_between(colon ? value : here, here));
            return true;
        }
    }
    return false;
}

/* False when out of memory. */
static bool visit_note(struct walker *walker, struct json at, tag_visitor *visit)
{
    if (json_exists(walker->command.value))
        return true;
    struct buffer text = { 0 };
    struct tag tag = { .separator = ',', .at = at };
    json_unescape(json_spelling(at), &text);
    size_t count = 0;
    for (struct slice rest = buffer_slice(&text); take_tag(&rest, &tag);)
        count++;
    size_t index = 0;
    for (struct slice rest = buffer_slice(&text); take_tag(&rest, &tag);) {
        tag.place = place_of(walker, index++, count);
        visit(walker, &tag);
    }
    bool failed = text.failed;
    buffer_free(&text);
    return !failed;
}

static bool is_plugin_command(const struct command *command)
{
    return command->code == CODE_PLUGIN_MV || command->code == CODE_PLUGIN_MZ;
}

/* An MZ command's name is its plugin's and its own. The types of its arguments are declared, so the
 * asset rules see those. */
static void read_command(const struct command *command, struct buffer *text, struct tag *tag)
{
    *tag =
        (struct tag){ .separator = ' ', .at = command_parameter(command, 0), .command = command };
    buffer_truncate(text, 0);
    json_unescape(json_spelling(tag->at), text);
    if (command->code == CODE_PLUGIN_MZ) {
        buffer_add_char(text, ' ');
        json_unescape(json_spelling(command_parameter(command, 1)), text);
    }
    tag->arguments = buffer_slice(text);
    tag->name = take_until(&tag->arguments, command->code == CODE_PLUGIN_MZ ? '\0' : ' ');
    tag->spelling = tag->name;
}

static bool visit_commands(struct walker *walker, struct json commands, tag_visitor *visit)
{
    size_t count = 0;
    JSON_EACH (value, commands) {
        struct command command = command_read(value, 0);
        count += is_plugin_command(&command);
    }
    struct buffer text = { 0 };
    struct json value = json_first(commands);
    for (size_t index = 0, seen = 0; seen < count; index++, value = json_next(value)) {
        struct command command = command_read(value, (int)index);
        if (!is_plugin_command(&command))
            continue;
        struct tag tag;
        read_command(&command, &text, &tag);
        tag.place = place_of(walker, seen++, count);
        visit(walker, &tag);
    }
    bool failed = text.failed;
    buffer_free(&text);
    return !failed;
}

static void survey_tag(struct walker *walker, const struct tag *tag)
{
    struct survey *survey = walker->context;
    remember(survey, fact(USES_NAME, 0, tag->spelling));
    remember(survey, fact_at(TAG_AT, tag));
    remember(survey, loose_name(tag));
    remember(survey, first_word(tag));
    remember(survey, fact(ARGUMENTS_AT, tag->place, tag->arguments));
    if (is_foreign(tag->name))
        remember(survey, fact_at(FOREIGN_AT, tag));
    struct slice rest = tag->arguments;
    for (size_t index = 0; rest.size > 0; index++) {
        struct slice argument = take_until(&rest, tag->separator);
        int number;
        if (argument.size == 0 || number_parse_id(argument, &number))
            continue;
        originals_add(survey->arena, &survey->arguments, file_fact(argument));
        originals_add(survey->arena, &survey->arguments, argument_place(tag, index));
    }
}

void survey_file_name(struct survey *survey, struct slice path)
{
    remember(survey, file_fact(path));
}

void survey_note(struct walker *walker, const struct field *field, struct json at)
{
    (void)field;
    struct survey *survey = walker->context;
    if (!visit_note(walker, at, survey_tag))
        survey->arena->failed = true;
}

void survey_commands(struct walker *walker, const struct command_list *list)
{
    struct survey *survey = walker->context;
    if (!visit_commands(walker, list->commands, survey_tag))
        survey->arena->failed = true;
}

void survey_finish(struct survey *survey)
{
    originals_sort(survey->originals);
    struct originals sorted = *survey->originals;
    for (size_t i = 0; i + 1 < survey->arguments.count; i += 2) {
        sorted.items = survey->originals->items;
        if (is_original(&sorted, survey->arguments.items[i]))
            remember(survey, survey->arguments.items[i + 1]);
    }
    originals_sort(survey->originals);
}

/* Whether a name that the base never uses is a respelling, rather than one of the mod's own. */
static bool is_respelt(const struct checker *checker, const struct tag *tag)
{
    const struct originals *base = &checker->inventory->originals;
    if (is_original(base, loose_name(tag)))
        return true;
    bool was_foreign = is_original(base, fact_at(FOREIGN_AT, tag));
    bool same_arguments = is_original(base, fact(ARGUMENTS_AT, tag->place, tag->arguments));
    bool is_mz = tag->command && tag->command->code == CODE_PLUGIN_MZ;
    /* Without a colon, what follows a tag's first word may be for the player to read. */
    if (!is_mz && tag->arguments.size == 0 && is_original(base, first_word(tag)))
        return false;
    const struct plugins *plugins = game_plugins(checker->game);
    if (!was_foreign && !is_foreign(tag->name) && !plugins->legible &&
        !(same_arguments && tag->arguments.size > 0))
        return false;
    struct slice word = tag->name;
    if (is_mz)
        (void)take_until(&word, ' ');
    /* A plain word for a foreign name may be in the base's plugins by chance. */
    return !plugins_mention(plugins, word) ||
           (was_foreign && plugins_mention(game_plugins(game_base(checker->game)), word));
}

static bool ships(const struct assets *assets, uint64_t file)
{
    for (size_t i = 0; i < assets->count; i++)
        if (file_fact(slice_of(assets->by_path[i].path)) == file)
            return true;
    return false;
}

static void report(struct checker *checker, const struct tag *tag, enum rule rule,
                   struct slice name)
{
    const char *text = arena_text(&checker->findings.arena, name);
    if (!text)
        return;
    const char *subject = tag->command ? in_command(checker, tag->command) : in_walk(checker);
    if (rule == RULE_TRANSLATED_ASSET)
        checker_report(
            checker, rule, SEVERITY_WARNING, tag->at, subject,
            CAUSE("the base game names a file here, and no file is named {}", AS_NAME(text)),
            "it may fail to load", NULL);
    else
        checker_report(
            checker, rule, SEVERITY_WARNING, tag->at, subject,
            CAUSE("the base game has another name here, and never uses {}", AS_NAME(text)),
            "its plugin probably ignores it", NULL);
}

static void check_tag(struct walker *walker, const struct tag *tag)
{
    struct checker *checker = walker->context;
    const struct originals *base = &checker->inventory->originals;
    if (!is_original(base, fact_at(TAG_AT, tag)))
        return;
    if (!is_original(base, fact(USES_NAME, 0, tag->spelling)) && is_respelt(checker, tag))
        report(checker, tag, tag->command ? RULE_TRANSLATED_COMMAND : RULE_TRANSLATED_TAG,
               tag->spelling);
    struct slice rest = tag->arguments;
    for (size_t index = 0; rest.size > 0; index++) {
        struct slice argument = take_until(&rest, tag->separator);
        if (argument.size > 0 && is_original(base, argument_place(tag, index)) &&
            !is_original(base, file_fact(argument)) &&
            !ships(&checker->inventory->assets, file_fact(argument)))
            report(checker, tag, RULE_TRANSLATED_ASSET, argument);
    }
}

void check_note(struct walker *walker, const struct field *field, struct json at)
{
    (void)field;
    struct checker *checker = walker->context;
    if (checker->inventory->originals.count > 0 && !visit_note(walker, at, check_tag))
        checker->findings.arena.failed = true;
}

void check_commands(struct walker *walker, const struct command_list *list)
{
    struct checker *checker = walker->context;
    if (checker->inventory->originals.count > 0 &&
        !visit_commands(walker, list->commands, check_tag))
        checker->findings.arena.failed = true;
}
