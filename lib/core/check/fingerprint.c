/* Users keep fingerprints in their baselines, so a change to what is hashed is a change of format.
 */
#include "core/check/fingerprint.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/hash.h"

enum { FINGERPRINT_DIGITS = 16 };

static uint64_t mix_byte(uint64_t hash, char byte)
{
    return hash_add(hash, (unsigned char)byte);
}

static uint64_t mix(uint64_t hash, struct slice text)
{
    for (size_t i = 0; i < text.size; i++)
        hash = mix_byte(hash, text.data[i]);
    return mix_byte(hash, '\0');
}

uint64_t hash_of_text(const char *text)
{
    return mix(HASH_START, slice_of(text));
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* Just past the character here, or past the quoted text that it opens. A name may itself hold
 * quotes, paired or not. */
static const char *step_over(const char *start, const char *here)
{
    if (*here != '"' || (here > start && here[-1] != ' '))
        return here + 1;
    const char *first_end = NULL;
    int depth = 1;
    for (const char *at = strchr(here + 1, '"'); at; at = strchr(at + 1, '"')) {
        if (!strchr(",:; )", at[1])) {
            depth += at[-1] == ' ';
        } else if (--depth == 0) {
            return at + 1;
        } else if (!first_end) {
            first_end = at + 1;
        }
    }
    return first_end ? first_end : here + 1;
}

static bool ends_cause(const char *at)
{
    return *at == '\0' || (at[0] == ';' && at[1] == ' ') ||
           (at[0] == ',' && strncmp(at, ", so ", strlen(", so ")) == 0);
}

/* A message reads "PLACE: CAUSE, so OUTCOME; REMEDY", and may lack all but the cause. */
static struct slice cause_of(const char *message)
{
    const char *start = message;
    const char *at = message;
    while (!ends_cause(at)) {
        if (start == message && at[0] == ':' && at[1] == ' ')
            start = at + 2;
        at = step_over(message, at);
    }
    return slice_between(start, at);
}

/* Whether a number after this text is a position, which shifts when something is inserted. */
static bool counts_places(struct slice before)
{
    static const char *const words[] = { "command ", "step ", "page ", "line ", "entry " };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        size_t size = strlen(words[i]);
        if (before.size >= size && memcmp(before.data + before.size - size, words[i], size) == 0)
            return true;
    }
    return false;
}

/* Leaves out positions, and the name that follows a record's id. */
static uint64_t mix_cause(uint64_t hash, struct slice cause)
{
    const char *end = cause.data + cause.size;
    for (const char *at = cause.data; at < end;) {
        if (!is_digit(*at)) {
            const char *stop = step_over(cause.data, at);
            while (at < stop)
                hash = mix_byte(hash, *at++);
            continue;
        }
        bool is_position = counts_places(slice_between(cause.data, at));
        for (; is_digit(*at); at++)
            if (!is_position)
                hash = mix_byte(hash, *at);
        if (at[0] == ' ' && at[1] == '"')
            at = step_over(cause.data, at + 1);
    }
    return mix_byte(hash, '\0');
}

/* The pointer says which saved actor it is, so the name, which an edit can change, is left out. */
static const char *without_actor_name(const rpg_doc *finding)
{
    const char *message = rpg_doc_text(finding, "message");
    if (!slice_starts(slice_of(rpg_doc_text(finding, "pointer")), "/actors/_data/"))
        return message;
    const char *verb = strstr(message, " has ");
    if (!verb)
        verb = strstr(message, " is ");
    return verb ? verb : message;
}

uint64_t finding_kind(const rpg_doc *finding)
{
    uint64_t hash = hash_of_text(rpg_doc_text(finding, "rule"));
    hash = mix(hash, slice_of(rpg_doc_text(finding, "severity")));
    return mix_cause(hash, cause_of(without_actor_name(finding)));
}

/* An index counts only where it is an id, or says which parameter. */
static uint64_t mix_pointer(uint64_t hash, const char *pointer)
{
    bool index_counts = true;
    while (*pointer == '/') {
        struct slice step = { pointer + 1, strcspn(pointer + 1, "/") };
        hash = mix(hash, index_counts || !is_digit(*step.data) ? step : slice_of(""));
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

uint64_t finding_fingerprint(const rpg_doc *finding)
{
    uint64_t hash;
    if (fingerprint_parse(rpg_doc_text(finding, "fingerprint"), &hash))
        return hash;
    hash = mix(finding_kind(finding), slice_of(rpg_doc_text(finding, "file")));
    return mix_pointer(hash, rpg_doc_text(finding, "pointer"));
}

struct keyed {
    uint64_t key;
    size_t index;
};

static int by_key(const void *first, const void *second)
{
    const struct keyed *a = first;
    const struct keyed *b = second;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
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
        uint64_t key = mix(key_of(finding), slice_of(rpg_doc_text(finding, "folder")));
        keys[count] = (struct keyed){ key, count };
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
