/* Rules out a match without running the regular expression.
 *
 * Plugins try hundreds of patterns on every line of every note, and nearly all of them fail.
 * QuickJS finds that out slowly; looking for the pattern's literal text is much quicker. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct prefilter_pattern {
    const char *source;  /* Empty if we cannot follow it, so that it may match anything. */
    uint64_t characters; /* A bit for each that all matches have. */
};

struct prefilter_text {
    const char *bytes;   /* NULL if anything may match it. */
    uint64_t characters; /* A bit for each that it has. */
};

/* These borrow UTF-8 that a NUL follows. The pattern is a valid JavaScript one. */
struct prefilter_pattern prefilter_pattern(const char *source, size_t size);
struct prefilter_text prefilter_text(const char *bytes, size_t size);

/* False only if the pattern matches nowhere in the text, whatever its flags. */
bool prefilter_may_match(struct prefilter_pattern pattern, struct prefilter_text text);
