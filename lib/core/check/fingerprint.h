/* What makes two findings the same one, or two of a kind. */
#ifndef RPG_CORE_CHECK_FINGERPRINT_H
#define RPG_CORE_CHECK_FINGERPRINT_H

#include <inttypes.h>

#include "core/check/findings.h"

#define FINGERPRINT_FORMAT "%016" PRIx64

static inline int compare_unsigned(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

uint64_t hash_mix(uint64_t hash, const char *text);
uint64_t hash_of_text(const char *text);

/* Ends a fingerprint with the file, the record or event, and the field. */
uint64_t fingerprint_at(uint64_t seed, const struct place *place);

/* False unless the text is a fingerprint as FINGERPRINT_FORMAT prints it. */
bool fingerprint_parse(const char *text, uint64_t *out);

struct repeat {
    size_t rank;  /* How many findings before this one have its key. */
    size_t total; /* How many have it in all. */
};

/* One for each finding of a list, in its order. key is "fingerprint" or "kind". Findings of other
 * games or severities never repeat each other. Free it with free(). NULL when out of memory. */
struct repeat *findings_repeats(const rpg_doc *list, const char *key);

#endif
