#include "core/slots.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "base/doc.h"
#include "io/file.h"
#include "io/layout.h"

struct file_name file_name_of(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    const char *end = dot ? dot : path + strlen(path);
    const char *digits = end;
    while (digits > path && isdigit((unsigned char)digits[-1]))
        digits--;
    return (struct file_name){ slice_between(path, digits), slice_between(digits, end), end };
}

bool is_in_save_folder(struct arena *arena, const char *path)
{
    const char *real;
    if (path_resolve(path, arena, &real, NULL) != RPG_OK)
        return false;
    const char *folder = path_folder(arena, real);
    return folder && strcasecmp(path_name(folder), "save") == 0;
}

const struct global_file *global_file_of(const char *path, int *slot)
{
    const struct family *family = family_of_slot(path, slot);
    return family ? family->global_file : NULL;
}

const char *slot_behind(struct arena *arena, const char *path)
{
    int slot;
    const char *real;
    if (global_file_of(path, &slot) || path_resolve(path, arena, &real, NULL) != RPG_OK)
        return path;
    return global_file_of(real, &slot) ? real : path;
}

static const char global_noun[] = "a list of slots";

/* Which of a game's files a path is named as, or NULL. */
static const char *kind_by_name(const char *path)
{
    for (const struct family *const *family = families; *family; family++) {
        if ((*family)->slot_of_path(path, &(int){ 0 }))
            return (*family)->save_noun;
        if ((*family)->global_file && (*family)->global_file->is_name(path))
            return global_noun;
    }
    return NULL;
}

static const char *kind_by_content(rpg_save *save)
{
    const struct family *family = save->family;
    if (family->require_game(save, NULL) == RPG_OK)
        return family->save_noun;
    return family->global_file && family->global_file->is_content(save) ? global_noun : NULL;
}

/* The name decides, so that a damaged file can be replaced. In a save folder, a plugin may have
 * named the file, and then its content does. */
static rpg_status kind_at(struct arena *arena, const char *path, const char **out, rpg_error *err)
{
    const char *real;
    TRY(path_resolve(path, arena, &real, err));
    *out = kind_by_name(path) ? kind_by_name(path) : kind_by_name(real);
    if (*out || !is_in_save_folder(arena, real))
        return RPG_OK;
    const rpg_save_options options = { .any_contents = true };
    rpg_save *old;
    if (rpg_save_open(real, &options, &old, NULL) == RPG_ERR_NOMEM)
        return fail_memory(err);
    if (old && old->codec != &codec_json)
        *out = kind_by_content(old);
    return save_close(old, RPG_OK, err);
}

rpg_status check_replaceable(rpg_save *save, const char *path, rpg_error *err)
{
    const char *wanted = NULL;
    if (path_is_file(path))
        TRY(kind_at(&save->arena, path, &wanted, err));
    bool fits = !wanted || wanted == kind_by_content(save);
    TRY(save_status(save, err));
    return fits ? RPG_OK : refuse(err, "this is not %s, so it cannot replace %s", wanted, path);
}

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

static rpg_status list_slots(struct arena *arena, const char *folder, bool by_content,
                             struct doc list, rpg_error *err)
{
    const char **names;
    size_t count;
    size_t slots = 0;
    TRY(folder_list(folder, arena, &names, &count, err));
    for (size_t i = 0; i < count; i++) {
        const char *path = path_join(arena, folder, names[i]);
        if (!path)
            return fail_memory(err);
        bool is_slot = family_of_slot(path, &(int){ 0 }) != NULL;
        for (const struct family *const *family = families; by_content && *family; family++)
            if (!is_slot && (*family)->is_renamed_slot)
                TRY((*family)->is_renamed_slot(path, &is_slot, err));
        if (is_slot)
            names[slots++] = path;
    }
    if (slots > 1)
        qsort((void *)names, slots, sizeof *names, by_slot);
    for (size_t i = 0; i < slots; i++)
        doc_path(list, NULL, names[i]);
    return RPG_OK;
}

/* Adds nothing if the list has slots already. */
static rpg_status list_in_roots(struct arena *arena, const char *folder,
                                const struct layout *layout, bool by_content, struct doc list,
                                rpg_error *err)
{
    for (size_t i = 0; layout->roots[i] && !rpg_doc_first(doc_view(list)); i++) {
        const char *inner =
            path_join(arena, folder, arena_printf(arena, "%ssave", layout->roots[i]));
        TRY(arena_status(arena, err));
        if (path_is_folder(inner))
            TRY(list_slots(arena, inner, by_content, list, err));
    }
    return RPG_OK;
}

static rpg_status find_slots(struct arena *arena, const char *folder, struct doc list,
                             rpg_error *err)
{
    for (int by_content = 0; by_content <= 1; by_content++) {
        TRY(list_slots(arena, folder, by_content, list, err));
        for (const struct family *const *family = families; *family; family++)
            if ((*family)->layout)
                TRY(list_in_roots(arena, folder, (*family)->layout, by_content, list, err));
        if (rpg_doc_first(doc_view(list)) || list.builder->failed)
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
        rpg_status status = decode_any(bytes, &(int){ slot }, &codec, &text, err);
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

static double file_time(const char *path)
{
    struct os_file_info info;
    bool is_known = path && strcmp(path, "-") != 0 && os_stat(path, &info) && info.is_file;
    return is_known ? (double)info.modified : NAN;
}

rpg_status rpg_save_times(const char *const *paths, size_t count, double *seconds, rpg_error *err)
{
    for (size_t i = 0; i < count; i++)
        seconds[i] = file_time(paths[i]);
    for (const struct family *const *family = families; *family; family++)
        if ((*family)->slot_times)
            TRY((*family)->slot_times(paths, count, seconds, err));
    return RPG_OK;
}

void report_saved(const rpg_save *save, struct doc root, double on_record)
{
    double seconds = isnan(on_record) ? file_time(save->path) : on_record;
    char text[sizeof "2000-01-01T00:00:00Z"];
    struct tm moment = os_utc(isnan(seconds) ? 0 : (time_t)seconds);
    bool is_known =
        !isnan(seconds) && strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &moment) > 0;
    doc_text(root, "saved", is_known ? text : NULL);
}
