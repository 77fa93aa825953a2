#include "rpgmaker/db/compiler.h"

#include "support.h"

/* Asks twice, since the second answer may be a remembered one. Frees the script. */
static int error_line(struct buffer *script)
{
    struct compiler *compiler = NULL;
    struct syntax_error first;
    struct syntax_error second;
    ck_assert(compiler_check(&compiler, script, &first));
    ck_assert(compiler_check(&compiler, script, &second));
    ck_assert_int_eq(first.line, second.line);
    compiler_free(compiler);
    buffer_free(script);
    return first.line;
}

static const struct {
    const char *text;
    int line;
} scripts[] = {
    { "", 0 },
    { "for (;;) {}", 0 },
    { "with (a) { b = 010 } <!-- '", 0 },
    { "a?.b ?? `${/[/(]/.test(体力)}`; 10n; async function* f() {} class A { #b }", 0 },
    { "if (f() = true) g() += 1; h()++; --i()", 0 },
    { "f() = 1;\na &&&& b", 2 },
    { "a + b = 1", 1 },
    { "return 1", 1 },
    { "let a;\nlet a;", 2 },
    { "/(/", 1 },
    { "a.atk * (4 - ", 1 },
    { "f(“a”)", 1 },
};

TEST_ROWS(compiler, agrees_with_v8, sizeof scripts / sizeof *scripts)
{
    struct buffer script = { 0 };
    buffer_add(&script, slice_of(scripts[_i].text));
    ck_assert_int_eq(error_line(&script), scripts[_i].line);
}

static const char *const openers[] = { "(", "[", "{", "!", "a=>", "if(a)", "`${", "function f(){" };

TEST_ROWS(compiler, deep_nesting_is_left_unjudged, sizeof openers / sizeof *openers)
{
    struct buffer script = { 0 };
    for (int i = 0; i < 15000; i++)
        buffer_add(&script, slice_of(openers[_i]));
    ck_assert_int_eq(error_line(&script), 0);
}

static const char *const near_twins[][2] = {
    { "/a{1,2}/", "/a{2,1}/" },
    { "/[0-9]/", "/[9-0]/" },
    { "let a1, a2;", "let a1, a1;" },
    { "'use strict'; f(10);", "'use strict'; f(010);" },
};

TEST_ROWS(compiler, a_sound_script_does_not_vouch_for_other_digits,
          sizeof near_twins / sizeof *near_twins)
{
    struct compiler *compiler = NULL;
    for (int faulty = 0; faulty < 2; faulty++) {
        struct buffer script = { 0 };
        struct syntax_error error;
        buffer_add_text(&script, near_twins[_i][faulty]);
        ck_assert(compiler_check(&compiler, &script, &error));
        ck_assert_int_eq(error.line, faulty);
        buffer_free(&script);
    }
    compiler_free(compiler);
}
