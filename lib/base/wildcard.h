/* The shell's patterns. */
#pragma once

#include <stdbool.h>

/* As fnmatch with no flags in a UTF-8 locale, on every system: *, ?, [a-z], [!a-z], [[:digit:]],
 * and a backslash to quote. A slash is like any other character. */
bool wildcard_matches(const char *pattern, const char *text);
