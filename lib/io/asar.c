/* Electron's archive: a JSON index of folders and files, and then the files' bytes. */
#include <stdio.h>
#include <stdlib.h>

#include "base/limits.h"
#include "io/file.h"
#include "io/unpack.h"
#include "json/value.h"

/* The header is four little-endian words: two Chromium pickles, of which the second is the index.
 */
enum { WORD_SIZE = 4, SECOND_PICKLE = 2 * WORD_SIZE, HEADER_SIZE = 4 * WORD_SIZE };
enum { FIRST_PICKLE_SIZE, SECOND_PICKLE_SIZE, PAYLOAD_SIZE, INDEX_SIZE };

struct level {
    struct json next;
    size_t folder_size; /* How much of the name is this folder's. */
};

struct asar {
    FILE *file;
    const char *path;
    int64_t file_size;
    int64_t contents; /* Where the files' bytes start. */
    struct buffer text;
    struct json_index index;
    struct level levels[LIMIT_DEPTH];
    size_t depth;
    struct json entry;
    struct buffer name;
    struct arena arena;
};

static int64_t word_at(const unsigned char *header, size_t index)
{
    int64_t word = 0;
    for (size_t i = WORD_SIZE; i-- > 0;)
        word = word << 8 | header[index * WORD_SIZE + i];
    return word;
}

static rpg_status fail_damaged(rpg_error *err)
{
    return fail(err, RPG_ERR_FORMAT, "the asar archive is cut short, damaged or encrypted");
}

static rpg_status read_range(struct asar *asar, int64_t start, int64_t size, struct buffer *out,
                             rpg_error *err)
{
    if (start < 0 || size < 0 || size > asar->file_size - start)
        return fail_damaged(err);
    char *room = buffer_reserve(out, (size_t)size + 1);
    if (!room)
        return fail_memory(err);
    if (fseeko(asar->file, start, SEEK_SET) != 0 ||
        fread(room, 1, (size_t)size, asar->file) != (size_t)size)
        return fail(err, RPG_ERR_IO, "cannot read the archive");
    buffer_commit(out, (size_t)size);
    return RPG_OK;
}

static rpg_status read_index(struct asar *asar, const unsigned char *header, rpg_error *err)
{
    asar->contents = SECOND_PICKLE + word_at(header, SECOND_PICKLE_SIZE);
    if (word_at(header, INDEX_SIZE) > LIMIT_TEXT)
        return fail(err, RPG_ERR_LIMIT, "its index is over the limit of %d MiB", LIMIT_TEXT_MIB);
    TRY(read_range(asar, HEADER_SIZE, word_at(header, INDEX_SIZE), &asar->text, err));
    rpg_status status = json_parse(&asar->index, buffer_slice(&asar->text), err);
    if (status != RPG_OK)
        return status == RPG_ERR_FORMAT ? fail_damaged(err) : status;
    asar->levels[asar->depth++].next = json_first(json_get(json_root(&asar->index), "files"));
    return RPG_OK;
}

rpg_status asar_open(const char *path, int64_t size, struct asar **out, rpg_error *err)
{
    FILE *file = os_open(path);
    if (!file)
        return fail_errno(err, "open it", path);
    unsigned char header[HEADER_SIZE];
    bool is_asar = fread(header, sizeof header, 1, file) == 1 &&
                   word_at(header, FIRST_PICKLE_SIZE) == WORD_SIZE &&
                   word_at(header, SECOND_PICKLE_SIZE) == word_at(header, PAYLOAD_SIZE) + WORD_SIZE;
    *out = is_asar ? calloc(1, sizeof **out) : NULL;
    if (!*out) {
        fclose(file);
        return is_asar ? fail_memory(err) : RPG_OK;
    }
    (*out)->file = file;
    (*out)->path = path;
    (*out)->file_size = size;
    return read_index(*out, header, err);
}

void asar_free(struct asar *asar)
{
    if (!asar)
        return;
    fclose(asar->file);
    buffer_free(&asar->text);
    buffer_free(&asar->name);
    json_index_free(&asar->index);
    arena_free(&asar->arena);
    free(asar);
}

rpg_status asar_next(struct asar *asar, struct unpacked *member, rpg_error *err)
{
    arena_free(&asar->arena);
    while (asar->depth > 0 && !member->name) {
        struct level *level = &asar->levels[asar->depth - 1];
        asar->entry = level->next;
        level->next = json_next(level->next);
        if (!json_exists(asar->entry)) {
            asar->depth--;
            continue;
        }
        buffer_truncate(&asar->name, level->folder_size);
        json_unescape(json_key(asar->entry), &asar->name);
        struct json files = json_get(asar->entry, "files");
        if (json_exists(files)) {
            buffer_add_char(&asar->name, '/');
            asar->levels[asar->depth++] = (struct level){ json_first(files), asar->name.size };
            continue;
        }
        *member = (struct unpacked){
            .name = buffer_text(&asar->name),
            .is_file = true,
            .hard_link = json_text(json_get(asar->entry, "link"), &asar->arena),
            .size = json_int(json_get(asar->entry, "size"), 0),
        };
    }
    TRY(buffer_status(&asar->name, err));
    return arena_status(&asar->arena, err);
}

/* A file that is marked "unpacked" lies in a folder beside the archive. */
static rpg_status read_unpacked(struct asar *asar, struct buffer *out, rpg_error *err)
{
    const char *path =
        arena_printf(&asar->arena, "%s.unpacked/%s", asar->path, buffer_text(&asar->name));
    if (!path)
        return fail_memory(err);
    return strstr(path + strlen(asar->path), "/../") ? fail_damaged(err)
                                                     : file_read(path, out, err);
}

rpg_status asar_read(struct asar *asar, struct buffer *out, rpg_error *err)
{
    if (json_truthy(json_get(asar->entry, "unpacked")))
        return read_unpacked(asar, out, err);
    double offset; /* The index spells it as a string. */
    if (!number_parse(json_spelling(json_get(asar->entry, "offset")), &offset) || offset < 0 ||
        offset > (double)asar->file_size)
        return fail_damaged(err);
    return read_range(asar, asar->contents + (int64_t)offset,
                      json_int(json_get(asar->entry, "size"), 0), out, err);
}
