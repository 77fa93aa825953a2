/* RPG Maker's data files, for diff and merge. */
#include <rpgkit/merge.h>
#include <strings.h>

#include "codec/marshal.h"
#include "io/file.h"
#include "rpgmaker/db/commands.h"
#include "rpgmaker/db/rgss_scripts.h"
#include "rpgmaker/diff/data_changes.h"
#include "rpgmaker/diff/plugin_merge.h"

static bool starts_statement(struct json command)
{
    enum { FIRST_CONTINUING_CODE = 400 };
    int code = command_read(command, 0).code;
    return code > CODE_END && code < FIRST_CONTINUING_CODE &&
           json_int(json_get(command, "indent"), -1) == 0;
}

static bool is_jump_or_label(struct json command)
{
    int code = command_read(command, 0).code;
    return code == CODE_JUMP || code == CODE_LABEL;
}

static const struct linked_fields links[] = {
    { { "width", "height", "data" }, .leaders = 2 },
    { { "x", "y" }, .leaders = 2 },
    { { "startMapId", "startX", "startY" }, .leaders = 3 },
    { { "characterName", "characterIndex", "tileId" }, .leaders = 3 },
    { { "faceName", "faceIndex" }, .leaders = 2 },
    { { "minTurns", "maxTurns" }, .leaders = 2 },
    { { "members", "pages" }, .leaders = 1, .by_position = true },
    { .leaders = 0 },
};

const struct data_format rpgmaker_format = {
    .schema = &json_schema,
    .kind_key = "code",
    .width_key = "width",
    .height_key = "height",
    .starts_statement = starts_statement,
    .is_jump_or_label = is_jump_or_label,
    .links = links,
};

struct data_format data_format_of(const struct schema *schema, const char *path)
{
    struct data_format format = rpgmaker_format;
    const char *name = path_name(path);
    const char *extension = strrchr(name, '.');
    format.schema =
        extension && strcasecmp(extension, json_schema.extension) == 0 ? &json_schema : schema;
    /* git adds to the name of a copy at either end. */
    if (format.schema == &vxace_schema && strstr(name, "Scripts")) {
        format.schema = &rgss_scripts_schema;
        format.root = &rgss_scripts_field;
        format.kind_key = "number";
    }
    return format;
}

/* Of the three engines only VX Ace marks its strings as UTF-8, with the pair :E and true. */
static bool marks_strings(struct slice bytes)
{
    static const char pair[] = "\6:\6ET";
    return memmem(bytes.data, bytes.size, pair, strlen(pair)) != NULL;
}

rpg_status schema_of_files(const char *name, const struct data_file *files, size_t count,
                           const struct schema **out, rpg_error *err)
{
    static const struct schema *const schemas[] = { &json_schema, &vxace_schema, &vx_schema,
                                                    &xp_schema };
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < COUNT_OF(schemas); i++) {
        *out = schemas[i];
        if (strcasecmp(extension, (*out)->extension) == 0)
            return (*out)->limitation ? fail(err, RPG_ERR_FORMAT, "%s", (*out)->limitation)
                                      : RPG_OK;
    }
    *out = &json_schema;
    for (size_t i = 0; i < count; i++) {
        struct slice bytes = buffer_slice(&files[i].text);
        if (!marshal_starts(bytes))
            continue;
        *out = &vxace_schema;
        if (marks_strings(bytes))
            return RPG_OK;
    }
    if (*out == &json_schema)
        return RPG_OK;
    return fail(err, RPG_ERR_FORMAT,
                "it is Marshal, but may be of VX or XP; if it is VX Ace's, give its real name");
}

rpg_status require_comparable(rpg_game *one, rpg_game *other, rpg_error *err)
{
    TRY(game_require_fields(one, err));
    TRY(game_require_fields(other, err));
    if (game_schema(one) == game_schema(other))
        return RPG_OK;
    return fail(err, RPG_ERR_USAGE, "one game is for %s, and the other for %s",
                game_schema(one)->layout->engine, game_schema(other)->layout->engine);
}

static rpg_status merge_by_kind(struct merge *merge, struct data_file *inputs, const char *name,
                                struct buffer *out, rpg_error *err)
{
    for (int version = 0; version < VERSION_COUNT; version++)
        if (is_plugin_list(name, buffer_slice(&inputs[version].text)))
            return merge_plugin_list(merge, inputs, name, out, err);
    const struct schema *schema;
    TRY(schema_of_files(name, inputs, VERSION_COUNT, &schema, err));
    const struct data_format format = data_format_of(schema, name);
    merge->format = &format;
    rpg_status status = merge_json(merge, inputs, name, out, err);
    merge->format = &rpgmaker_format;
    return status;
}

rpg_status rpg_merge_files(const char *base, const char *ours, const char *theirs, const char *path,
                           rpg_doc **report, rpg_error *err)
{
    const char *paths[VERSION_COUNT] = { base, ours, theirs };
    return merge_files(&rpgmaker_format, merge_by_kind, paths, path, report, err);
}
