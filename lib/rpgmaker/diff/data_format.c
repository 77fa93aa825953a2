/* RPG Maker's data files, for diff and merge. */
#include <rpgkit/merge.h>

#include "rpgmaker/db/commands.h"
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

static rpg_status merge_by_kind(struct merge *merge, struct data_file *inputs, const char *name,
                                struct buffer *out, rpg_error *err)
{
    for (int version = 0; version < VERSION_COUNT; version++)
        if (is_plugin_list(name, buffer_slice(&inputs[version].text)))
            return merge_plugin_list(merge, inputs, name, out, err);
    return merge_json(merge, inputs, name, out, err);
}

rpg_status rpg_merge_files(const char *base, const char *ours, const char *theirs, const char *path,
                           rpg_doc **report, rpg_error *err)
{
    const char *paths[VERSION_COUNT] = { base, ours, theirs };
    return merge_files(&rpgmaker_format, merge_by_kind, paths, path, report, err);
}
