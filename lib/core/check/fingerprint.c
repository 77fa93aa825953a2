/* Baselines store fingerprints, so a change to what is hashed is a change of format. */
#include "core/check/fingerprint.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/utf8.h"

enum { FINGERPRINT_DIGITS = 16 };

/* Hashes the text as a report shows it, with invalid UTF-8 replaced. */
static uint64_t mix(uint64_t hash, struct slice text)
{
    static const char replacement[] = "\uFFFD";
    while (text.size > 0) {
        const char *start = text.data;
        uint32_t point = utf8_take(&text);
        bool is_valid = point != UTF8_REPLACEMENT && !utf8_is_surrogate(point);
        struct slice bytes = is_valid ? slice_between(start, text.data) : slice_of(replacement);
        for (size_t i = 0; i < bytes.size; i++)
            hash = hash_add(hash, (unsigned char)bytes.data[i]);
    }
    return hash_add(hash, 0);
}

uint64_t hash_mix(uint64_t hash, const char *text)
{
    return mix(hash, slice_of(text));
}

uint64_t hash_of_text(const char *text)
{
    return hash_mix(HASH_START, text);
}

/* An index counts only where it is an id, or says which parameter. */
uint64_t fingerprint_at(uint64_t seed, const struct place *place)
{
    uint64_t hash = hash_mix(seed, place->file);
    const char *pointer = place->pointer;
    bool index_counts = true;
    while (*pointer == '/') {
        struct slice step = { pointer + 1, strcspn(pointer + 1, "/") };
        hash = mix(hash, index_counts || !isdigit((unsigned char)*step.data) ? step : slice_of(""));
        index_counts = slice_equal(step, slice_of("events")) ||
                       slice_equal(step, slice_of("parameters")) ||
                       slice_equal(step, slice_of("_data"));
        pointer = step.data + step.size;
    }
    return hash;
}

bool fingerprint_parse(const char *text, uint64_t *out)
{
    if (strspn(text, "0123456789abcdef") != FINGERPRINT_DIGITS || text[FINGERPRINT_DIGITS])
        return false;
    *out = strtoull(text, NULL, 16);
    return true;
}

struct keyed {
    uint64_t key;
    size_t index;
};

static int by_key(const void *first, const void *second)
{
    const struct keyed *a = first;
    const struct keyed *b = second;
    return a->key != b->key ? compare_unsigned(a->key, b->key)
                            : compare_unsigned(a->index, b->index);
}

struct repeat *findings_repeats(const rpg_doc *list, const char *key)
{
    size_t room = rpg_doc_count(list) + 1;
    struct keyed *keys = calloc(room, sizeof *keys);
    struct repeat *repeats = keys ? calloc(room, sizeof *repeats) : NULL;
    if (!repeats) {
        free(keys);
        return NULL;
    }
    size_t count = 0;
    RPG_DOC_EACH (finding, list) {
        uint64_t hash = hash_of_text(rpg_doc_text(finding, key));
        hash = hash_mix(hash, rpg_doc_text(finding, "severity"));
        keys[count] = (struct keyed){ hash_mix(hash, rpg_doc_text(finding, "folder")), count };
        count++;
    }
    qsort(keys, count, sizeof *keys, by_key);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && keys[end].key == keys[start].key)
            end++;
        for (size_t i = start; i < end; i++)
            repeats[keys[i].index] = (struct repeat){ i - start, end - start };
    }
    free(keys);
    return repeats;
}
