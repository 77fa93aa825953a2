/* A save's text in another container. */
#include "core/slots.h"
#include "io/file.h"
#include "json/print.h"

/* Everything that one conversion holds. */
struct conversion {
    const rpg_convert_options *options;
    const struct codec *target;
    rpg_save *save;
    struct buffer text;
    struct buffer around; /* The file at the output path, if its other slots must be kept. */
    struct buffer bytes;
};

static rpg_status read_around(struct conversion *conversion, rpg_error *err)
{
    const char *path = conversion->options->path;
    if (!conversion->target->encode_slot || !path || !path_exists(path))
        return RPG_OK;
    TRY(file_read(path, &conversion->around, err));
    if (conversion->target->probe(buffer_slice(&conversion->around)) == 0)
        buffer_free(&conversion->around);
    else if (!conversion->options->has_slot)
        return error_at(err,
                        fail_as(err, RPG_ERR_USAGE, RPG_REFUSAL_NEEDS_SLOT,
                                "it has several slots that could be replaced"),
                        path);
    return RPG_OK;
}

/* The text as the game writes it, without what an editor may have added. */
static rpg_status make_clean_text(rpg_save *save, struct buffer *text, rpg_error *err)
{
    if (save->family->from_json)
        return save->family->from_json(json_root(&save->index), slice_of(""), text, err);
    json_print_compact(text, json_root(&save->index));
    return buffer_status(text, err);
}

static rpg_status encode(struct conversion *conversion, rpg_error *err)
{
    const rpg_convert_options *options = conversion->options;
    const struct codec *target = conversion->target;
    rpg_save *save = conversion->save;
    struct buffer *bytes = &conversion->bytes;
    if (family_of_codec(target) != save->family)
        return refuse(err, "a save of %s cannot be stored as %s", save->family->name, target->name);
    if (save->family->check_format)
        TRY(save->family->check_format(save, target, err));
    TRY(read_around(conversion, err));
    if (options->pretty) {
        json_print_indented(bytes, json_root(&save->index));
        buffer_add_char(bytes, '\n');
    } else if (target == save->codec && conversion->around.size == 0 &&
               !codec_flaw(target, buffer_slice(&save->bytes))) {
        buffer_add(bytes, buffer_slice(&save->bytes));
    } else if (target == &codec_json) {
        buffer_add(bytes, buffer_slice(&save->text));
    } else {
        TRY(make_clean_text(save, &conversion->text, err));
        TRY(codec_encode(target, buffer_slice(&conversion->text),
                         options->has_slot ? options->slot : 0, buffer_slice(&conversion->around),
                         bytes, err));
    }
    return buffer_status(bytes, err);
}

static rpg_status find_format(const char *name, const struct codec **out, rpg_error *err)
{
    for (size_t i = 0; (*out = codec_at(i)); i++)
        if (strcmp((*out)->name, name) == 0)
            return RPG_OK;
    struct buffer names = { 0 };
    for (size_t i = 0; codec_at(i); i++) {
        const char *separator = codec_at(i + 1) ? ", " : " and ";
        buffer_printf(&names, "%s%s", i > 0 ? separator : "", codec_at(i)->name);
    }
    rpg_status status = names.failed ? fail_memory(err)
                                     : fail(err, RPG_ERR_USAGE, "'%s' is no format; there are %.*s",
                                            name, (int)names.size, names.data);
    buffer_free(&names);
    return status;
}

static rpg_status convert(struct conversion *conversion, const char *path, rpg_error *err)
{
    const rpg_convert_options *options = conversion->options;
    const rpg_save_options how = { .any_contents = true,
                                   .has_slot = options->has_slot,
                                   .slot = options->slot,
                                   .slot_is_optional = true };
    TRY(find_format(options->format, &conversion->target, err));
    if (options->pretty && conversion->target != &codec_json)
        return fail(err, RPG_ERR_USAGE, "only json can be indented");
    TRY(rpg_save_open(path, &how, &conversion->save, err));
    TRY(encode(conversion, err));
    if (!options->path)
        return RPG_OK;
    TRY(check_replaceable(conversion->save, options->path, err));
    struct slice around = buffer_slice(&conversion->around);
    struct replacement file = {
        .path = options->path,
        .content = buffer_slice(&conversion->bytes),
        .expected = around.size > 0 ? &around : NULL,
    };
    return save_replace(&file, 1, "converted", NULL, options->no_backup, err);
}

rpg_status rpg_save_convert(const char *path, const rpg_convert_options *options, char **bytes,
                            size_t *size, rpg_error *err)
{
    struct conversion conversion = { .options = options };
    rpg_status status = convert(&conversion, path, err);
    *size = status == RPG_OK ? conversion.bytes.size : 0;
    *bytes = status == RPG_OK ? buffer_take(&conversion.bytes) : NULL;
    buffer_free(&conversion.bytes);
    buffer_free(&conversion.around);
    buffer_free(&conversion.text);
    rpg_save_free(conversion.save);
    return error_at(err, status, path);
}
