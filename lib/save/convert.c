/* A save's text in another container. */
#include "save/write.h"
#include "json/print.h"

static rpg_status check_engine(rpg_save *save, const struct codec *target, rpg_error *err)
{
    enum engine engine;
    if (target == &codec_json || target == save->codec || !save_engine(save, &engine))
        return RPG_OK;
    if (engine == ENGINE_MV && target == &codec_mz)
        return refuse(err, "RPG Maker MV wrote this save, and MZ could not load it; use --to mv");
    if (engine == ENGINE_MZ && target == &codec_mv)
        return refuse(err, "RPG Maker MZ wrote this save, and MV could not load it; use --to mz");
    return RPG_OK;
}

static rpg_status encode(rpg_save *save, const rpg_convert_options *options, struct buffer *text,
                         struct buffer *bytes, rpg_error *err)
{
    const struct codec *target = codec_named(options->format);
    if (!target)
        return fail(err, RPG_ERR_USAGE, "'%s' is no format; there are json, mv and mz",
                    options->format);
    if (options->pretty && target != &codec_json)
        return fail(err, RPG_ERR_USAGE, "only json can be indented");
    TRY(check_engine(save, target, err));
    if (options->pretty) {
        json_print_indented(bytes, json_root(&save->index));
        buffer_add_char(bytes, '\n');
    } else if (target == save->codec) {
        buffer_add(bytes, buffer_slice(&save->bytes));
    } else if (target == &codec_json) {
        buffer_add(bytes, buffer_slice(&save->text));
    } else {
        /* The engine writes no white space, and its parser stops at a byte order mark. */
        json_print_compact(text, json_root(&save->index));
        TRY(buffer_status(text, err));
        TRY(codec_encode(target, buffer_slice(text), bytes, err));
    }
    return buffer_status(bytes, err);
}

rpg_status rpg_save_convert(const char *path, const rpg_convert_options *options, char **bytes,
                            size_t *size, rpg_error *err)
{
    const rpg_save_options how = { .any_contents = true };
    rpg_save *save;
    struct buffer text = { 0 };
    struct buffer out = { 0 };
    *bytes = NULL;
    *size = 0;
    TRY(rpg_save_open(path, &how, &save, err));
    rpg_status status = encode(save, options, &text, &out, err);
    if (status == RPG_OK && options->path) {
        struct replacement file = { .path = options->path, .content = buffer_slice(&out) };
        status = save_replace(&file, 1, NULL, options->no_backup, err);
    }
    if (status == RPG_OK) {
        *size = out.size;
        *bytes = buffer_take(&out);
    }
    buffer_free(&out);
    buffer_free(&text);
    rpg_save_free(save);
    return error_at(err, status, path);
}
