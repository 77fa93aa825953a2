#include "fuzz/rgssad.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "io/source.h"
#include "rpgmaker/db/layout.h"

enum { WORD = 4, ENTRY_WORDS = 4, SEED = 0x1234ABCD };

static uint32_t take_key(uint32_t *key)
{
    uint32_t taken = *key;
    *key = taken * 7 + 3;
    return taken;
}

static void add_word(struct buffer *out, size_t word, uint32_t key)
{
    for (size_t i = 0; i < WORD; i++)
        buffer_add_char(out, (char)((word ^ key) >> 8 * i));
}

static void add_content(struct buffer *out, struct slice content, uint32_t key)
{
    uint32_t mask = 0;
    for (size_t i = 0; i < content.size; i++) {
        mask = i % WORD == 0 ? take_key(&key) : mask >> 8;
        buffer_add_char(out, (char)(content.data[i] ^ (char)mask));
    }
}

static void write_version_1(const struct rgssad_file *files, struct buffer *out)
{
    uint32_t key = 0xDEADCAFE;
    for (; files->name; files++) {
        add_word(out, strlen(files->name), take_key(&key));
        for (const char *byte = files->name; *byte; byte++)
            buffer_add_char(out, (char)(*byte ^ (char)take_key(&key)));
        add_word(out, files->content.size, take_key(&key));
        add_content(out, files->content, key);
    }
}

static void write_version_3(const struct rgssad_file *files, struct buffer *out)
{
    const uint32_t key = (uint32_t)SEED * 9 + 3;
    add_word(out, SEED, 0);
    size_t start = out->size + WORD;
    for (size_t i = 0; files[i].name; i++)
        start += (size_t)ENTRY_WORDS * WORD + strlen(files[i].name);
    for (uint32_t i = 0; files[i].name; i++) {
        add_word(out, start, key);
        add_word(out, files[i].content.size, key);
        add_word(out, SEED + i, key);
        add_word(out, strlen(files[i].name), key);
        for (size_t at = 0; files[i].name[at]; at++)
            buffer_add_char(out, (char)(files[i].name[at] ^ (char)(key >> 8 * (at % WORD))));
        start += files[i].content.size;
    }
    add_word(out, 0, key);
    for (uint32_t i = 0; files[i].name; i++)
        add_content(out, files[i].content, SEED + i);
}

void rgssad_write(int version, const struct rgssad_file *files, struct buffer *out)
{
    buffer_printf(out, "RGSSAD%c%c", 0, version);
    if (version == 1)
        write_version_1(files, out);
    else
        write_version_3(files, out);
}

bool seed_rgssad(size_t number, struct buffer *out)
{
    const struct rgssad_file files[] = {
        { "Data\\Map001.rvdata2", slice_of("one") },
        { "Graphics\\Faces\\Héros.png", slice_of("a face") },
        { "Data\\System.rvdata2", slice_of("the system") },
        { "Data\\..\\Data\\Map002.rvdata2", slice_of("") },
        { 0 },
    };
    if (number < 2)
        rgssad_write(number == 0 ? 1 : 3, files, out);
    return number < 2;
}

/* Every file that is listed can be read, and is the same alone as in a stream. */
static bool reads_alike(struct source *source)
{
    const char *const *names;
    size_t count;
    struct source_stream *stream;
    if (source_list(source, &names, &count, NULL) != RPG_OK ||
        source_stream_open(source, names, count, &stream, NULL) != RPG_OK)
        return false;
    struct buffer streamed = { 0 };
    struct buffer alone = { 0 };
    bool is_alike = true;
    for (struct source_item item; is_alike && source_stream_next(stream, &item, &streamed);)
        is_alike = item.status == RPG_OK &&
                   source_read(source, names[item.index], &alone, NULL) == RPG_OK &&
                   slice_equal(buffer_slice(&alone), buffer_slice(&streamed));
    source_stream_free(stream);
    buffer_free(&streamed);
    buffer_free(&alone);
    return is_alike;
}

void fuzz_rgssad(struct slice input, const char *folder)
{
    if (!slice_starts(input, "RGSSAD"))
        return;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/Game.rgss3a", folder);
    remove(path);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(input.data, 1, input.size, file) != input.size || fclose(file) != 0)
        abort();
    struct source *source;
    if (source_open_any(rpgmaker_layouts, path, &source, NULL) == RPG_OK && !reads_alike(source))
        abort();
    source_free(source);
}
