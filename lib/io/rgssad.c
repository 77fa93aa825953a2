/* An RGSSAD archive: files that are not compressed, each masked with a stream of keys. Version 1
 * puts a file's name before its bytes, and version 3 has an index at the start. */
#include <stdio.h>
#include <stdlib.h>

#include "io/unpack.h"

#define SIGNATURE "RGSSAD"

enum { WORD_SIZE = 4, HEADER_SIZE = sizeof SIGNATURE + 1, LONGEST_NAME = 4096 };

struct rgssad {
    FILE *file;
    int64_t file_size;
    bool has_index;
    uint32_t key; /* Of the names and sizes. It steps only where there is no index. */
    int64_t next; /* Where the next entry starts. */
    struct {
        int64_t start;
        uint32_t size;
        uint32_t key;
    } content;
    unsigned char name[LONGEST_NAME + 1];
};

static uint32_t step(uint32_t key)
{
    return key * 7 + 3;
}

static rpg_status fail_damaged(rpg_error *err)
{
    return fail(err, RPG_ERR_FORMAT,
                "the RGSSAD archive is cut short, damaged or protected with a key of its own");
}

static rpg_status read_at(struct rgssad *archive, int64_t start, void *bytes, size_t size,
                          rpg_error *err)
{
    if ((int64_t)size > archive->file_size - start)
        return fail_damaged(err);
    bool is_there = ftello(archive->file) == start || fseeko(archive->file, start, SEEK_SET) == 0;
    if (!is_there || fread(bytes, 1, size, archive->file) != size)
        return fail(err, RPG_ERR_IO, "cannot read the archive");
    return RPG_OK;
}

static uint32_t take_key(struct rgssad *archive)
{
    uint32_t key = archive->key;
    if (!archive->has_index)
        archive->key = step(key);
    return key;
}

static rpg_status take_word(struct rgssad *archive, uint32_t *out, rpg_error *err)
{
    unsigned char bytes[WORD_SIZE];
    TRY(read_at(archive, archive->next, bytes, WORD_SIZE, err));
    archive->next += WORD_SIZE;
    *out = take_key(archive);
    for (size_t i = 0; i < WORD_SIZE; i++)
        *out ^= (uint32_t)bytes[i] << 8 * i;
    return RPG_OK;
}

static rpg_status take_name(struct rgssad *archive, rpg_error *err)
{
    uint32_t size;
    TRY(take_word(archive, &size, err));
    if (size > LONGEST_NAME)
        return fail_damaged(err);
    TRY(read_at(archive, archive->next, archive->name, size, err));
    archive->next += size;
    for (size_t i = 0; i < size; i++) {
        size_t byte = archive->has_index ? i % WORD_SIZE : 0;
        archive->name[i] ^= (unsigned char)(take_key(archive) >> 8 * byte);
        if (archive->name[i] == '\\')
            archive->name[i] = '/';
    }
    archive->name[size] = '\0';
    return RPG_OK;
}

static rpg_status start_keys(struct rgssad *archive, int version, rpg_error *err)
{
    if (version == 1) {
        archive->key = 0xDEADCAFE;
        return RPG_OK;
    }
    if (version != 3)
        return fail(err, RPG_ERR_FORMAT, "it is an RGSSAD archive of version %d, not 1 or 3",
                    version);
    uint32_t seed;
    archive->has_index = true;
    TRY(take_word(archive, &seed, err));
    archive->key = seed * 9 + 3;
    return RPG_OK;
}

rpg_status rgssad_open(const char *path, int64_t size, struct rgssad **out, rpg_error *err)
{
    FILE *file = os_open(path);
    if (!file)
        return fail_errno(err, "open it", path);
    unsigned char header[HEADER_SIZE];
    bool is_ours = fread(header, sizeof header, 1, file) == 1 &&
                   memcmp(header, SIGNATURE, sizeof SIGNATURE) == 0;
    *out = is_ours ? calloc(1, sizeof **out) : NULL;
    if (!*out) {
        fclose(file);
        return is_ours ? fail_memory(err) : RPG_OK;
    }
    (*out)->file = file;
    (*out)->file_size = size;
    (*out)->next = HEADER_SIZE;
    return start_keys(*out, header[sizeof SIGNATURE], err);
}

void rgssad_free(struct rgssad *archive)
{
    if (archive)
        fclose(archive->file);
    free(archive);
}

/* Each of these two leaves the content's start at 0 after the last file. */
static rpg_status take_index_entry(struct rgssad *archive, rpg_error *err)
{
    uint32_t start;
    TRY(take_word(archive, &start, err));
    archive->content.start = start;
    if (start == 0)
        return RPG_OK;
    TRY(take_word(archive, &archive->content.size, err));
    TRY(take_word(archive, &archive->content.key, err));
    return take_name(archive, err);
}

static rpg_status take_inline_entry(struct rgssad *archive, rpg_error *err)
{
    archive->content.start = 0;
    if (archive->next == archive->file_size)
        return RPG_OK;
    TRY(take_name(archive, err));
    TRY(take_word(archive, &archive->content.size, err));
    archive->content.start = archive->next;
    archive->content.key = archive->key;
    archive->next += archive->content.size;
    return RPG_OK;
}

rpg_status rgssad_next(struct rgssad *archive, struct unpacked *member, rpg_error *err)
{
    TRY(archive->has_index ? take_index_entry(archive, err) : take_inline_entry(archive, err));
    if (archive->content.start == 0)
        return RPG_OK;
    if (archive->content.size > archive->file_size - archive->content.start)
        return fail_damaged(err);
    *member = (struct unpacked){ .name = (const char *)archive->name,
                                 .is_file = true,
                                 .size = archive->content.size };
    return RPG_OK;
}

rpg_status rgssad_read(struct rgssad *archive, struct buffer *out, rpg_error *err)
{
    size_t size = archive->content.size;
    unsigned char *bytes = (unsigned char *)buffer_reserve(out, size + WORD_SIZE);
    if (!bytes)
        return fail_memory(err);
    TRY(read_at(archive, archive->content.start, bytes, size, err));
    memset(bytes + size, 0, WORD_SIZE); /* The last word may be short. */
    uint32_t key = archive->content.key;
    for (size_t at = 0; at < size; at += WORD_SIZE) {
        bytes[at] ^= (unsigned char)key;
        bytes[at + 1] ^= (unsigned char)(key >> 8);
        bytes[at + 2] ^= (unsigned char)(key >> 16);
        bytes[at + 3] ^= (unsigned char)(key >> 24);
        key = step(key);
    }
    buffer_commit(out, size);
    return RPG_OK;
}
