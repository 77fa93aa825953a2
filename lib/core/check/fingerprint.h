/* What makes two findings the same one, or two of a kind. */
#pragma once

#include <inttypes.h>
#include <rpgkit/doc.h>

#define FINGERPRINT_FORMAT "%016" PRIx64

uint64_t hash_of_text(const char *text);

/* The rule, the severity, and the cause without positions and names. */
uint64_t finding_kind(const rpg_doc *finding);

/* The kind, the file, the record or event, and the field. A finding that has a "fingerprint" keeps
 * it, so that regrading changes nothing. */
uint64_t finding_fingerprint(const rpg_doc *finding);

/* What a baseline matches a finding by: its fingerprint, unless its cause is in a compiler's words,
 * which change from one release to the next. Then only the rule and the place count. */
uint64_t baseline_key(uint64_t fingerprint, const char *rule, const char *file,
                      const char *pointer);

/* False unless the text is a fingerprint as FINGERPRINT_FORMAT prints it. */
bool fingerprint_parse(const char *text, uint64_t *out);

struct repeat {
    size_t rank;  /* How many findings before this one have its key. */
    size_t total; /* How many have it in all. */
    size_t first; /* The index of the first that has it. */
};

/* One for each finding of a list, in its order. Findings of different games never repeat each
 * other. Free it with free(). NULL when out of memory. */
struct repeat *findings_repeats(const rpg_doc *list, uint64_t (*key_of)(const rpg_doc *finding));
