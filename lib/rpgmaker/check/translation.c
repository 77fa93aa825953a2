/* What a translation damages: names of files, and code, that it took for text. A mod's strings are
 * compared with all of its base's, since a translation moves commands about. */
#include <ctype.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/utf8.h"
#include "rpgmaker/check/translated_tags.h"

static uint64_t hash_name(const char *folder, struct slice name)
{
    uint64_t hash = HASH_START;
    for (; *folder; folder++)
        hash = hash_add(hash, (unsigned char)*folder);
    for (size_t i = 0; i < name.size; i++)
        hash = hash_add(hash, (unsigned char)name.data[i]);
    return hash;
}

uint32_t untranslate(uint32_t point)
{
    if (point >= 0xFF01 && point <= 0xFF5E)
        point -= 0xFF01 - '!';
    if (point == 0x2018 || point == 0x2019)
        return '\'';
    if (point == 0x201C || point == 0x201D)
        return '"';
    return point < 0x80 ? (uint32_t)tolower((int)point) : point;
}

static bool is_in_word(uint32_t point)
{
    return point >= 0x80 || isalnum((int)point) || point == '_' || point == '$';
}

/* Of a line's code, without its strings and its comment. Strictly, spaces count where they part two
 * words; loosely, nothing counts that a translator would change. */
static uint64_t hash_code(struct slice line, bool loosely)
{
    uint64_t hash = hash_add(HASH_START, loosely);
    uint32_t quote = 0;
    uint32_t last = 0;
    bool spaced = false;
    while (line.size > 0 && (quote || !slice_starts(line, "//"))) {
        uint32_t point = loosely ? untranslate(utf8_take(&line)) : utf8_take(&line);
        if (quote && point == '\\' && line.size > 0) {
            utf8_take(&line);
        } else if (quote) {
            quote = point == quote ? 0 : quote;
        } else if (point == ' ' || point == '\t') {
            spaced = true;
        } else {
            if (spaced && !loosely && is_in_word(last) && is_in_word(point))
                hash = hash_add(hash, ' ');
            quote = point == '"' || point == '\'' || point == '`' ? point : 0;
            hash = hash_add(hash, quote ? '"' : point);
            last = point;
            spaced = false;
        }
    }
    return hash;
}

static struct slice text_of(struct json at, struct buffer *scratch)
{
    buffer_truncate(scratch, 0);
    json_unescape(json_spelling(at), scratch);
    return buffer_slice(scratch);
}

void originals_add(struct arena *arena, struct originals *originals, uint64_t hash)
{
    if ((originals->count == 0 || originals->items[originals->count - 1] != hash) &&
        ARENA_ROOM(arena, originals))
        originals->items[originals->count++] = hash;
}

static void survey_string(struct walker *walker, const struct field *field, struct json at)
{
    struct survey *survey = walker->context;
    if (field->type == FIELD_ASSET) {
        remember(survey, hash_name(field->folder, text_of(at, &survey->text)));
        survey_file_name(survey, buffer_slice(&survey->text));
    } else if (field->type == FIELD_SCRIPT) {
        remember(survey, hash_code(text_of(at, &survey->text), false));
        remember(survey, hash_code(buffer_slice(&survey->text), true));
    }
}

static void survey_map(void *context, size_t index, int id, const struct data_file *file)
{
    (void)index;
    struct survey *survey = context;
    survey->arena->failed |= file->status == RPG_ERR_NOMEM;
    walk_map(&survey->walker, id, data_file_root(file));
}

static int by_value(const void *first, const void *second)
{
    return COMPARE(*(const uint64_t *)first, *(const uint64_t *)second);
}

void originals_sort(struct originals *originals)
{
    if (originals->count > 0)
        qsort(originals->items, originals->count, sizeof *originals->items, by_value);
}

rpg_status originals_take(rpg_game *base, struct arena *arena, struct originals *out,
                          rpg_error *err)
{
    static const struct visitor visitor = { .string = survey_string,
                                            .plugin_text = survey_note,
                                            .list = survey_commands };
    struct survey survey = { .arena = arena, .originals = out };
    struct map_pass pass = { .contexts = &survey, .workers = 1, .visit = survey_map };
    *out = (struct originals){ 0 };
    if (!base)
        return RPG_OK;
    TRY(map_list_take(base, arena, &pass.maps, err));
    struct assets assets;
    TRY(assets_take(base, arena, &assets, err));
    for (size_t i = 0; i < assets.count; i++)
        survey_file_name(&survey, slice_of(assets.by_path[i].path));
    walker_start(&survey.walker, base, &visitor, &survey);
    for (int table = 0; table < TABLE_FILE_COUNT; table++)
        walk_table(&survey.walker, (rpg_table)table);
    walk_system(&survey.walker);
    rpg_status status = map_pass_run(base, &pass, err);
    arena->failed |= survey.text.failed;
    buffer_free(&survey.text);
    TRY(status);
    survey_finish(&survey);
    return arena_status(arena, err);
}

bool is_original(const struct originals *originals, uint64_t hash)
{
    return bsearch(&hash, originals->items, originals->count, sizeof hash, by_value) != NULL;
}

/* Where the files themselves are at hand, the asset rules say more. */
static void check_name(struct checker *checker, const struct field *field, struct json at,
                       struct slice name)
{
    const struct assets *assets = &checker->inventory->assets;
    const char *folder = assets_folder(assets, field->folder);
    if (!folder || assets_cover(assets, folder) ||
        is_original(&checker->inventory->originals, hash_name(field->folder, name)))
        return;
    struct buffer wanted = { 0 };
    bool shipped = assets_find(assets, folder, name, &wanted).kind == ASSET_THERE;
    checker->findings.arena.failed |= wanted.failed;
    if (!shipped) {
        checker_report(checker, RULE_TRANSLATED_ASSET, SEVERITY_WARNING, at, in_walk(checker),
                       CAUSE("the base game never names {} and the mod does not ship it",
                             AS_NAME(buffer_text(&wanted))),
                       "it may fail to load", NULL);
    }
    buffer_free(&wanted);
}

static void check_string(struct walker *walker, const struct field *field, struct json at)
{
    struct checker *checker = walker->context;
    const struct originals *originals = &checker->inventory->originals;
    if (originals->count == 0 || (field->type != FIELD_ASSET && field->type != FIELD_SCRIPT))
        return;
    struct buffer *scratch = checker->facts[TOPIC_TRANSLATION];
    struct slice text = text_of(at, scratch);
    checker->findings.arena.failed |= scratch->failed;
    if (field->type == FIELD_ASSET) {
        check_name(checker, field, at, text);
    } else if (!is_original(originals, hash_code(text, false)) &&
               is_original(originals, hash_code(text, true))) {
        checker_report(
            checker, RULE_TRANSLATED_SCRIPT, SEVERITY_WARNING, at, in_walk(checker),
            CAUSE("this code is the base game's with its spaces, capitals or punctuation changed"),
            "it probably throws", NULL);
    }
}

static void release(void *scratch)
{
    buffer_free(scratch);
}

const struct topic translation_topic = {
    .facts_size = sizeof(struct buffer),
    .visitor = { .string = check_string, .plugin_text = check_note, .list = check_commands },
    .release = release,
};
