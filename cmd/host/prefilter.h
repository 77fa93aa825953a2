/* Rules out a match without running the regular expression.
 *
 * Plugins try hundreds of patterns on every line of every note, and nearly all of them fail.
 * QuickJS finds that out slowly; looking for the pattern's literal text is much quicker. */
#pragma once

#include <stdbool.h>

/* False only if the pattern, a valid JavaScript one, matches nowhere in the text whatever its
 * flags. Both are UTF-8. */
bool prefilter_may_match(const char *pattern, const char *text);
