#include "base/wildcard.h"
#include "support.h"

static const struct {
    const char *pattern, *text;
    bool matches;
} cases[] = {
    { "Map*.json", "Map012.json", true },
    { "Map*.json", "map012.json", false },
    { "Map00[1-3].json", "Map004.json", false },
    { "*.js", "../js/plugins/a.js", true },
    { "?者", "勇者", true },
    { "[а-я]*", "карта", true },
    { "a[", "a[", true },
    { "a\\?", "ab", false },
    { "*a*a*a*a*a*a*a*a*a*a*b", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", false },
};

TEST_ROWS(base, wildcards_match_characters, COUNT_OF(cases))
{
    ck_assert_int_eq(wildcard_matches(cases[_i].pattern, cases[_i].text), cases[_i].matches);
}
