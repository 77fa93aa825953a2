/* Runs every test that the files under tests/ declare with TEST. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "save/fixture.h"

enum { MOST_SUITES = 64, TIMEOUT_SECONDS = 120 };

static struct {
    const char *name;
    Suite *suite;
} suites[MOST_SUITES];
static size_t suite_count;
static char *helper_path; /* As the run was given it. */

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

/* Without fork, the tests share a process, and one that fails skips its teardown. So this comes
 * before each test too. */
static void clean_up(void)
{
    close_saves();
    scratch_remove();
    set_variable("RPGKIT_HOST", helper_path);
    setlocale(LC_ALL, "C");
}

void register_test(const char *suite, const TTest *test, int rows)
{
    TCase *tcase = tcase_create(test->name);
    tcase_set_timeout(tcase, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tcase, clean_up, clean_up);
    tcase_add_loop_test(tcase, test, 0, rows);
    suite_add_tcase(suite_named(suite), tcase);
}

int main(void)
{
    process_run_if_asked();
    const char *given = getenv("RPGKIT_HOST");
    helper_path = given ? strdup(given) : NULL;
    SRunner *runner = srunner_create(NULL);
    for (size_t i = 0; i < suite_count; i++)
        srunner_add_suite(runner, suites[i].suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    free(helper_path);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
