#include "fuzz/rgss_scripts.h"

#include <limits.h>
#include <stdlib.h>
#include <zlib.h>

#include "fuzz/tour.h"
#include "rpgmaker/db/rgss_scripts.h"
#include "rpgmaker/db/walk.h"

/* Not compressed, so that a change to the source is one to the same bytes of the file. */
bool seed_rgss_scripts(size_t number, struct buffer *out)
{
    static const char *const sources[] = {
        "FOG_SWITCH = 4 # fog\r\n$game_switches[5] = \"#{$data_items[2]}\"\r\n",
        "=begin\n\xff\n=end\n{ :switch => 1..3 }",
    };
    enum { LENGTH_OFFSET = 5 };
    if (number >= COUNT_OF(sources))
        return false;
    Bytef packed[INT8_MAX - LENGTH_OFFSET];
    uLongf size = sizeof packed;
    if (compress2(packed, &size, (const Bytef *)sources[number], strlen(sources[number]),
                  Z_NO_COMPRESSION) != Z_OK)
        abort();
    buffer_printf(out, "\4\10[\6[\10i\6I\"\6A\6:\6ET\"%c", (int)size + LENGTH_OFFSET);
    buffer_add(out, (struct slice){ (const char *)packed, size });
    return true;
}

static void require_an_uncertain_id(struct walker *walker, const struct reference *reference)
{
    (void)walker;
    if (reference->id <= 0 || reference->origin != ORIGIN_INFERRED)
        abort();
}

static void require_the_same_source(struct slice input, struct json scripts, struct slice source)
{
    struct buffer bytes = { 0 };
    struct buffer again = { 0 };
    if (rgss_scripts_schema.encode(scripts, &input, 1, &bytes, NULL) == RPG_OK &&
        (rgss_scripts_unpack(buffer_slice(&bytes), &again, NULL) != RPG_OK ||
         !slice_equal(buffer_slice(&again), source)))
        abort();
    buffer_free(&bytes);
    buffer_free(&again);
}

static void show_as_text(struct slice input, const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" RGSS_SCRIPTS_FILE, folder);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(input.data, 1, input.size, file) != input.size || fclose(file) != 0)
        abort();
    struct tour tour = { 0 };
    tour_data_file(&tour, path);
    remove(path);
}

void fuzz_rgss_scripts(struct slice input, const char *folder)
{
    static const struct visitor visitor = { .reference = require_an_uncertain_id };
    struct data_file file = { 0 };
    struct buffer source = { 0 };
    if (rgss_scripts_schema.decode(input, &file.text, &file.index, NULL) == RPG_OK) {
        walk_scripts(&(struct walker){ .visitor = &visitor }, json_root(&file.index));
        if (rgss_scripts_unpack(input, &source, NULL) == RPG_OK)
            require_the_same_source(input, json_root(&file.index), buffer_slice(&source));
    }
    show_as_text(input, folder);
    buffer_free(&source);
    data_file_free(&file);
}
