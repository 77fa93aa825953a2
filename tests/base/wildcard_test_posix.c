#include <fnmatch.h>

#include "base/wildcard.h"
#include "support.h"

static void add_some(struct buffer *out, const char *const *parts, uint32_t count, uint64_t *state)
{
    buffer_truncate(out, 0);
    for (uint32_t left = random_below(state, 6); left > 0; left--)
        buffer_add_text(out, parts[random_below(state, count)]);
}

TEST(base, wildcards_match_as_fnmatch_does)
{
    static const char *const letters[] = { "a", "b", "1", "/", "*", "]", "-", "." };
    static const char *const parts[] = { "a",   "b",     "*",     "*",           "?",
                                         "/",   "[ab]",  "[!a-]", "[]a]",        "[^b]",
                                         "\\*", "[0-9]", "]",     "[[:digit:]b]" };
    struct buffer pattern = { 0 };
    struct buffer text = { 0 };
    uint64_t state = 1;
    for (int i = 0; i < 50000; i++) {
        add_some(&pattern, parts, COUNT_OF(parts), &state);
        add_some(&text, letters, COUNT_OF(letters), &state);
        if (wildcard_matches(buffer_text(&pattern), buffer_text(&text)) !=
            (fnmatch(buffer_text(&pattern), buffer_text(&text), 0) == 0))
            ck_abort_msg("%s on %s", pattern.data, text.data);
    }
    buffer_free(&pattern);
    buffer_free(&text);
}
