/* What the files in a save folder are called. */
#include "rpgmaker/save/slots.h"

#include <stdio.h>
#include <strings.h>

#include "base/number.h"
#include "io/file.h"

const struct engine *engine_of_extension(const char *path)
{
    const char *extension = file_name_of(path).extension;
    for (size_t row = 0; row < ENGINE_COUNT; row++)
        if (strcasecmp(extension, engines[row]->save_extension) == 0)
            return engines[row];
    return NULL;
}

bool has_save_extension(const char *path)
{
    return engine_of_extension(path) != NULL;
}

bool has_global_file(const char *path)
{
    const struct engine *engine = engine_of_extension(path);
    return engine && engine->slot_digits == 0;
}

/* DataManager.makeSavename, and Ace's DataManager.make_filename. */
struct slot_name slot_name_of(const struct engine *engine, int slot)
{
    struct slot_name name;
    snprintf(name.text, sizeof name.text, "%s%0*d%s", engine->slot_digits ? "Save" : "file",
             engine->slot_digits, slot, engine->save_extension);
    return name;
}

/* Whether a stem ends in a word, and what comes before that. */
static bool ends_in(struct slice stem, const char *word, struct slice *prefix)
{
    size_t size = strlen(word);
    *prefix = (struct slice){ stem.data, stem.size < size ? 0 : stem.size - size };
    return stem.size >= size && strncasecmp(stem.data + prefix->size, word, size) == 0;
}

bool global_of_path(const char *path, struct slice *prefix)
{
    struct file_name name = file_name_of(path);
    return ends_in(name.stem, "global", prefix) && name.digits.size == 0 && has_global_file(path);
}

/* Scripts that save by themselves mostly call that file Autosave. It counts as slot 0, as in MZ. */
static bool is_ruby_slot(const struct engine *engine, const char *name, int *slot)
{
    struct file_name parts = file_name_of(name);
    struct slice prefix;
    if (parts.digits.size > 0)
        return number_parse_id(parts.digits, slot) &&
               strcasecmp(name, slot_name_of(engine, *slot).text) == 0;
    *slot = 0;
    return ends_in(parts.stem, "autosave", &prefix) && prefix.size == 0;
}

bool slot_of_path(const char *path, int *slot)
{
    if (!has_global_file(path))
        return has_save_extension(path) &&
               is_ruby_slot(engine_of_extension(path), path_name(path), slot);
    struct file_name name = file_name_of(path);
    struct slice prefix;
    bool is_padded = name.digits.size > 1 && name.digits.data[0] == '0';
    if (!ends_in(name.stem, "file", &prefix) || is_padded || !number_parse_id(name.digits, slot))
        return false;
    if (path + prefix.size == path_name(path))
        return true;
    /* Otherwise it may be a player's copy, such as old-file1. */
    char global[LONGEST_PATH];
    int size =
        snprintf(global, sizeof global, "%.*sglobal%s", (int)prefix.size, path, name.extension);
    return size < LONGEST_PATH && path_exists(global);
}

const char *slot_global_path(struct arena *arena, const char *path)
{
    struct file_name name = file_name_of(path);
    struct slice prefix;
    ends_in(name.stem, "file", &prefix);
    return arena_printf(arena, "%.*sglobal%s", (int)prefix.size, path, name.extension);
}

/* A plugin can give slots any name, so only the content tells. */
rpg_status is_renamed_slot(const char *path, bool *is_slot, rpg_error *err)
{
    *is_slot = false;
    bool is_likely = has_save_extension(path) || file_name_of(path).digits.size > 0;
    if (!is_likely || path_name(path)[0] == '.' || !path_is_file(path))
        return RPG_OK;
    rpg_save *save;
    if (rpg_save_open(path, NULL, &save, NULL) == RPG_ERR_NOMEM)
        return fail_memory(err);
    *is_slot = save && engine_of_codec(save->codec);
    return save_close(save, RPG_OK, err);
}
