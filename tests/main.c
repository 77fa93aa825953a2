/* Runs every test that the files under tests/ declare with TEST. */
#include <stdlib.h>
#include <string.h>

#include "save/fixture.h"

enum { MOST_SUITES = 64, TIMEOUT_SECONDS = 120 };

static struct {
    const char *name;
    Suite *suite;
} suites[MOST_SUITES];
static size_t suite_count;

static Suite *suite_named(const char *name)
{
    for (size_t i = 0; i < suite_count; i++)
        if (strcmp(suites[i].name, name) == 0)
            return suites[i].suite;
    if (suite_count == MOST_SUITES)
        abort();
    suites[suite_count].name = name;
    suites[suite_count].suite = suite_create(name);
    return suites[suite_count++].suite;
}

void register_test(const char *suite, const TTest *test, int rows)
{
    TCase *tcase = tcase_create(test->name);
    tcase_set_timeout(tcase, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tcase, NULL, scratch_remove);
    tcase_add_checked_fixture(tcase, NULL, close_saves);
    tcase_add_loop_test(tcase, test, 0, rows);
    suite_add_tcase(suite_named(suite), tcase);
}

int main(void)
{
    SRunner *runner = srunner_create(NULL);
    for (size_t i = 0; i < suite_count; i++)
        srunner_add_suite(runner, suites[i].suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
