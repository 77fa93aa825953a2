/* Finding the saves in a folder, or in a file that holds several. */
#include <stdlib.h>

#include "base/doc.h"
#include "io/file.h"
#include "io/layout.h"
#include "rpgmaker/save/slots.h"

/* Numbers without leading zeros compare by their length first. */
static int by_slot(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    struct slice one = file_name_of(first).digits;
    struct slice other = file_name_of(second).digits;
    if (one.size != other.size)
        return one.size < other.size ? -1 : 1;
    int order = memcmp(one.data, other.data, one.size);
    return order != 0 ? order : strcmp(first, second);
}

typedef rpg_status slot_test(const char *path, bool *is_slot, rpg_error *err);

static rpg_status is_named_as_slot(const char *path, bool *is_slot, rpg_error *err)
{
    (void)err;
    int slot;
    *is_slot = slot_of_path(path, &slot) || bugfables_slot_of_path(path, &slot);
    return RPG_OK;
}

/* A plugin can give slots any name, so only the content tells. */
static rpg_status is_encoded_save(const char *path, bool *is_slot, rpg_error *err)
{
    *is_slot = false;
    bool is_likely = has_save_extension(path) || file_name_of(path).digits.size > 0;
    if (!is_likely || path_name(path)[0] == '.' || !path_is_file(path))
        return RPG_OK;
    rpg_save *save;
    if (rpg_save_open(path, NULL, &save, NULL) == RPG_ERR_NOMEM)
        return fail_memory(err);
    *is_slot = save && (save->codec == &codec_mv || save->codec == &codec_mz);
    return save_close(save, RPG_OK, err);
}

static rpg_status list_slots(struct arena *arena, const char *folder, slot_test *test,
                             struct doc list, rpg_error *err)
{
    const char **names;
    size_t count;
    size_t slots = 0;
    TRY(folder_list(folder, arena, &names, &count, err));
    for (size_t i = 0; i < count; i++) {
        bool is_slot;
        const char *path = path_join(arena, folder, names[i]);
        TRY(path ? test(path, &is_slot, err) : fail_memory(err));
        if (is_slot)
            names[slots++] = path;
    }
    if (slots > 1)
        qsort((void *)names, slots, sizeof *names, by_slot);
    for (size_t i = 0; i < slots; i++)
        doc_path(list, NULL, names[i]);
    return RPG_OK;
}

static rpg_status find_slots(struct arena *arena, const char *folder, struct doc list,
                             rpg_error *err)
{
    static slot_test *const tests[] = { is_named_as_slot, is_encoded_save };
    const rpg_doc *found = doc_view(list);
    for (size_t test = 0; test < COUNT_OF(tests); test++) {
        TRY(list_slots(arena, folder, tests[test], list, err));
        for (size_t i = 0; layout_roots[i] && !rpg_doc_first(found); i++) {
            const char *inner =
                path_join(arena, folder, arena_printf(arena, "%ssave", layout_roots[i]));
            TRY(arena_status(arena, err));
            if (path_is_folder(inner))
                TRY(list_slots(arena, inner, tests[test], list, err));
        }
        if (rpg_doc_first(found) || list.builder->failed)
            return RPG_OK;
    }
    return fail(err, RPG_ERR_NOT_FOUND, "there are no saves in this folder, nor in its save/");
}

rpg_status rpg_save_list(const char *folder, rpg_doc **out, rpg_error *err)
{
    struct arena arena = { 0 };
    struct doc_builder builder;
    rpg_status status = find_slots(&arena, folder, doc_start_array(&builder), err);
    arena_free(&arena);
    return doc_finish(&builder, error_at(err, status, folder), out, err);
}

static rpg_status list_filled(struct slice bytes, struct doc list, rpg_error *err)
{
    for (int slot = 0;; slot++) {
        const struct codec *codec;
        struct buffer text = { 0 };
        rpg_status status = codec_decode_slot(bytes, &(int){ slot }, &codec, &text, err);
        buffer_free(&text);
        if (status == RPG_ERR_NOT_FOUND) /* An empty slot. */
            continue;
        if (status != RPG_OK || !codec->decode_slot)
            return status == RPG_ERR_USAGE ? RPG_OK : status; /* Past the last slot. */
        doc_number(list, NULL, slot);
    }
}

rpg_status rpg_save_slots(const char *path, rpg_doc **out, rpg_error *err)
{
    struct buffer bytes = { 0 };
    struct doc_builder builder;
    struct doc list = doc_start_array(&builder);
    rpg_status status = file_read(path, &bytes, err);
    if (status == RPG_OK)
        status = list_filled(buffer_slice(&bytes), list, err);
    buffer_free(&bytes);
    return doc_finish(&builder, error_at(err, status, path), out, err);
}
