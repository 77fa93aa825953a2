/* What every unit test may use. */
#pragma once

#include <check.h>
#include <stdint.h>
#include <stdio.h>
#undef fail /* Check's deprecated macro has the name of ours. */

#include "base/buffer.h"
#include "base/error.h"
#include "random.h"
#include "system.h"

void register_test(const char *suite, const TTest *test, int rows);

/* Declares a test that runs once for each _i below rows, and adds it to its suite. */
#define TEST_ROWS(suite, name, rows)                                                               \
    static void suite##_##name(int _i);                                                            \
    __attribute__((constructor)) static void register_##suite##_##name(void)                       \
    {                                                                                              \
        static const TTest test = { #name, suite##_##name, __FILE__, __LINE__ };                   \
        register_test(#suite, &test, (int)(rows));                                                 \
    }                                                                                              \
    static void suite##_##name(int _i __attribute__((unused)))
#define TEST(suite, name) TEST_ROWS(suite, name, 1)

/* For a call that takes &err, an rpg_error in scope. */
#define assert_ok(call) ck_assert_msg((call) == RPG_OK, "%s: %s", #call, err.message)
#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "\"%.400s\" lacks \"%s\"", text, part)

/* A path inside a folder that is made for this test. The folder and the string last as long as
 * the test. */
const char *scratch_path(const char *name);
/* Copies a file or folder of samples/ to the same name in the scratch folder, writable. */
const char *scratch_sample(const char *name);
void scratch_remove(void);

/* These two make the folders above it too. */
void make_folder(const char *path);
void write_whole_file(const char *path, struct slice content);
/* The bytes end with a NUL, and last as long as the test. */
struct slice read_whole_file(const char *path);
/* Replaces the first occurrence, which must exist. */
void replace_in_file(const char *path, const char *old_text, const char *new_text);
