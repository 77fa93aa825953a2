/* Baselines store fingerprints, so a change to what is hashed is a change of format. */
#include "core/check/fingerprint.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/hash.h"

enum { FINGERPRINT_DIGITS = 16 };

static uint64_t mix(uint64_t hash, struct slice text)
{
    for (size_t i = 0; i < text.size; i++)
        hash = hash_add(hash, (unsigned char)text.data[i]);
    return hash_add(hash, 0);
}

static uint64_t mix_field(uint64_t hash, const rpg_doc *finding, const char *key)
{
    return mix(hash, slice_of(rpg_doc_text(finding, key)));
}

uint64_t hash_of_text(const char *text)
{
    return mix(HASH_START, slice_of(text));
}

uint64_t finding_kind(const rpg_doc *finding)
{
    uint64_t hash = mix_field(HASH_START, finding, "rule");
    return mix_field(mix_field(hash, finding, "severity"), finding, "kind");
}

/* An index counts only where it is an id, or says which parameter. */
static bool has_fixed_places(struct slice key)
{
    static const char *const keys[] = { "events",  "parameters",  "_data",
                                        "@events", "@parameters", "@data" };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (slice_equal(key, slice_of(keys[i])))
            return true;
    return false;
}

static uint64_t mix_pointer(uint64_t hash, const char *pointer)
{
    bool index_counts = true;
    while (*pointer == '/') {
        struct slice step = { pointer + 1, strcspn(pointer + 1, "/") };
        hash = mix(hash, index_counts || !isdigit((unsigned char)*step.data) ? step : slice_of(""));
        index_counts = has_fixed_places(step);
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

uint64_t finding_fingerprint(const rpg_doc *finding)
{
    uint64_t hash;
    if (fingerprint_parse(rpg_doc_text(finding, "fingerprint"), &hash))
        return hash;
    hash = mix_field(finding_kind(finding), finding, "file");
    return mix_pointer(hash, rpg_doc_text(finding, "pointer"));
}

uint64_t baseline_key(uint64_t fingerprint, const char *rule, const char *file, const char *pointer)
{
    if (strcmp(rule, "script-syntax") != 0 && strcmp(rule, "formula-syntax") != 0)
        return fingerprint;
    return mix_pointer(mix(hash_of_text(rule), slice_of(file)), pointer);
}

struct keyed {
    uint64_t key;
    size_t index;
};

static int by_key(const void *first, const void *second)
{
    const struct keyed *a = first;
    const struct keyed *b = second;
    return a->key != b->key ? COMPARE(a->key, b->key) : COMPARE(a->index, b->index);
}

struct repeat *findings_repeats(const rpg_doc *list, uint64_t (*key_of)(const rpg_doc *finding))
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
        keys[count] = (struct keyed){ mix_field(key_of(finding), finding, "folder"), count };
        count++;
    }
    qsort(keys, count, sizeof *keys, by_key);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && keys[end].key == keys[start].key)
            end++;
        for (size_t i = start; i < end; i++)
            repeats[keys[i].index] = (struct repeat){ i - start, end - start, keys[start].index };
    }
    free(keys);
    return repeats;
}
