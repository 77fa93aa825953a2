/* Finding the files in which two games differ, on several threads. */
#include <stdatomic.h>
#include <stdlib.h>

#include "base/wildcard.h"
#include "os/workers.h"
#include "schema/diff/diff.h"

/* One side leads, in the order that suits it, and the other is asked for the same file. */
struct scan {
    struct file_pair *pairs; /* By name. */
    size_t count;
    const char **names;
    struct source *sources[SIDES];
    struct source_stream *streams[SIDES]; /* The follower has one only if it is an archive. */
    int leader;
    bool is_mod;        /* The new side lies over the old, so only its own files can differ. */
    struct mutex mutex; /* Guards the follower's stream and what it gave early. */
    atomic_bool failed;
};

bool files_are_same(const bool exists[SIDES], const struct data_file files[SIDES])
{
    return exists[OLD] == exists[NEW] && files[OLD].status == RPG_OK &&
           files[NEW].status == RPG_OK &&
           slice_equal(buffer_slice(&files[OLD].text), buffer_slice(&files[NEW].text));
}

static bool stream_read(struct source_stream *stream, struct data_file *file, size_t *index)
{
    struct source_item item;
    if (!source_stream_next(stream, &item, &file->text))
        return false;
    file->status = item.status;
    if (item.status != RPG_OK)
        file->err = item.err;
    *index = item.index;
    return true;
}

/* Two archives may hold their files in different orders, so some wait in their pairs. */
static bool unpack_until(struct scan *scan, size_t wanted, struct data_file *file)
{
    struct file_pair *pairs = scan->pairs;
    if (pairs[wanted].files) {
        data_file_free(file);
        *file = pairs[wanted].files[0];
        free(pairs[wanted].files);
        pairs[wanted].files = NULL;
        return true;
    }
    for (size_t index; stream_read(scan->streams[1 - scan->leader], file, &index);) {
        if (index == wanted)
            return true;
        pairs[index].files = calloc(SIDES, sizeof *file);
        if (!pairs[index].files)
            return false;
        pairs[index].files[0] = *file;
        *file = (struct data_file){ 0 };
    }
    return false;
}

static bool follow(struct scan *scan, size_t index, struct data_file *file)
{
    int side = 1 - scan->leader;
    if (!scan->streams[side]) {
        const char *name = scan->pairs[index].name;
        file->status = source_read(scan->sources[side], name, &file->text, &file->err);
        return true;
    }
    mutex_lock(&scan->mutex);
    bool found = unpack_until(scan, index, file);
    mutex_unlock(&scan->mutex);
    return found;
}

static bool mean_the_same(struct data_file files[SIDES])
{
    for (int side = 0; side < SIDES; side++)
        if (files[side].status != RPG_OK ||
            json_parse(&files[side].index, buffer_slice(&files[side].text), NULL) != RPG_OK)
            return false;
    return json_equal(json_root(&files[OLD].index), json_root(&files[NEW].index));
}

/* Moves the texts into the pair. The indexes are larger, and stay to be used again. */
static bool keep(struct file_pair *pair, struct data_file files[SIDES])
{
    pair->files = calloc(SIDES, sizeof *pair->files);
    for (int side = 0; pair->files && side < SIDES; side++) {
        pair->files[side] = files[side];
        pair->files[side].index = (struct json_index){ 0 };
        files[side].text = (struct buffer){ 0 };
    }
    return pair->files != NULL;
}

static void work(void *argument, size_t number)
{
    (void)number;
    struct scan *scan = argument;
    struct data_file files[SIDES] = { 0 };
    int leader = scan->leader;
    for (size_t i; !scan->failed && stream_read(scan->streams[leader], &files[leader], &i);) {
        struct file_pair *pair = &scan->pairs[i];
        if (!follow(scan, i, &files[1 - leader]))
            scan->failed = true;
        else if (!files_are_same(pair->exists, files) && !mean_the_same(files))
            scan->failed |= !keep(pair, files);
    }
    data_file_free(&files[OLD]);
    data_file_free(&files[NEW]);
}

static rpg_status list_pairs(struct scan *scan, rpg_error *err)
{
    const char *const *names[SIDES];
    size_t counts[SIDES];
    for (int side = 0; side < SIDES; side++)
        TRY(source_list(scan->sources[side], &names[side], &counts[side], err));
    scan->pairs = calloc(counts[OLD] + counts[NEW] + 1, sizeof *scan->pairs);
    scan->names = calloc(counts[OLD] + counts[NEW] + 1, sizeof *scan->names);
    if (!scan->pairs || !scan->names)
        return fail_memory(err);
    for (size_t a = 0, b = 0; a < counts[OLD] || b < counts[NEW];) {
        int order = b == counts[NEW] ? -1 : 1;
        if (a < counts[OLD] && b < counts[NEW])
            order = strcmp(names[OLD][a], names[NEW][b]);
        const char *name = order <= 0 ? names[OLD][a] : names[NEW][b];
        /* Hidden files are a file manager's or a tool's, such as .DS_Store. */
        if (name[0] != '.' && (!scan->is_mod || source_owns(scan->sources[NEW], name))) {
            scan->names[scan->count] = name;
            scan->pairs[scan->count++] =
                (struct file_pair){ name, .exists = { order <= 0, order >= 0 } };
        }
        a += order <= 0;
        b += order >= 0;
    }
    return RPG_OK;
}

static rpg_status scan_files(struct scan *scan, rpg_error *err)
{
    TRY(list_pairs(scan, err));
    for (int side = 0; side < SIDES; side++)
        if (side == scan->leader || source_is_archive(scan->sources[side]))
            TRY(source_stream_open(scan->sources[side], scan->names, scan->count,
                                   &scan->streams[side], err));
    workers_run(workers_for(0, scan->count), work, scan);
    return scan->failed ? fail_memory(err) : RPG_OK;
}

rpg_status diff_files(rpg_game *const games[SIDES],
                      rpg_status (*visit)(void *context, const struct file_pair *pair,
                                          rpg_error *err),
                      void *context, rpg_error *err)
{
    struct scan scan = {
        .sources = { game_source(games[OLD]), game_source(games[NEW]) },
        .leader = source_is_archive(game_source(games[OLD])) ? OLD : NEW,
        .is_mod = game_base(games[NEW]) == games[OLD],
        .mutex = MUTEX_INIT,
    };
    rpg_status status = scan_files(&scan, err);
    source_stream_free(scan.streams[OLD]);
    source_stream_free(scan.streams[NEW]);
    mutex_free(&scan.mutex);
    for (size_t i = 0; i < scan.count; i++) {
        struct data_file *files = scan.pairs[i].files;
        if (files && status == RPG_OK)
            status = visit(context, &scan.pairs[i], err);
        for (int side = 0; files && side < SIDES; side++)
            data_file_free(&files[side]);
        free(files);
    }
    free(scan.pairs);
    free((void *)scan.names);
    return status;
}

rpg_status game_is_mod_of(rpg_game *game, rpg_game *base, bool *out, rpg_error *err)
{
    const char *const *names;
    size_t count;
    TRY(source_list(game_source(base), &names, &count, err));
    /* Each is the number that the game lacks, less the number that it has. */
    int files = 0;
    int tables = 0;
    for (size_t i = 0; i < count; i++) {
        enum data_name kind = game_schema(base)->layout->name_of(names[i]);
        if (kind == DATA_NAME_OTHER)
            continue;
        int lacks = source_owns(game_source(game), names[i]) ? -1 : 1;
        files += lacks;
        tables += kind == DATA_NAME_MAP ? 0 : lacks;
    }
    *out = files > 0 || tables > 0;
    return RPG_OK;
}

bool must_be_game(const char *path)
{
    static const char *const patterns[] = {
        "*.zip", "*.7z",    "*.nw",     "*.apk",    "*.tar",
        "*.tgz", "*.tar.*", "*.rgss3a", "*.rgss2a", "*.rgssad"
    };
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (wildcard_matches(patterns[i], path_name(path)))
            return true;
    return path_is_folder(path);
}
