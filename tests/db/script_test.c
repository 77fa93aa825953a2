#include "rpgmaker/db/script.h"

#include "rpgmaker/db/script.h"
#include "support.h"

static void note_mention(void *context, const struct mention *mention)
{
    buffer_printf(context, "%s%s %d;", mention->writes ? "=" : "", rpg_table_noun(mention->to),
                  mention->id);
}

static struct json parse(struct json_index *index, const char *text)
{
    rpg_error err;
    assert_ok(json_parse(index, slice_of(text), &err));
    return json_root(index);
}

static struct json quote(struct json_index *index, struct buffer *spelt, const char *text)
{
    buffer_add_char(spelt, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || *text == '\n')
            buffer_add_char(spelt, '\\');
        buffer_add_char(spelt, (char)(*text == '\n' ? 'n' : *text));
    }
    buffer_add_char(spelt, '"');
    return parse(index, spelt->data);
}

/* Scans text as a formula, or as a message. mentions may be NULL. */
static struct script_summary scan(const char *text, bool is_message, const char *mentions)
{
    struct json_index index = { 0 };
    struct buffer spelt = { 0 };
    struct buffer log = { 0 };
    struct script_summary summary = { 0 };
    struct json line = quote(&index, &spelt, text);
    if (is_message)
        escapes_scan(line, note_mention, &log);
    else
        summary = script_scan((struct script_text){ .line = line, .is_formula = true },
                              note_mention, &log);
    if (mentions)
        ck_assert_str_eq(buffer_text(&log), mentions);
    json_index_free(&index);
    buffer_free(&spelt);
    buffer_free(&log);
    return summary;
}

static const struct {
    const char *text;
    enum script_fault_kind fault;
} syntax[] = {
    { "", SCRIPT_SOUND },
    { "a.atk / 2 + (b.def / 4) / x[1] / 3", SCRIPT_SOUND },
    { "s.replace(/[/(\"]\\/'/g, '')", SCRIPT_SOUND },
    { "if (a) /[(]/.test(b)", SCRIPT_SOUND },
    { "{}\n/'/.test(b)", SCRIPT_SOUND },
    { "x = {} / 2", SCRIPT_SOUND },
    { "a.return / 2; i++ / 2; typeof /\\(/; [...typeof /'/]", SCRIPT_SOUND },
    { "`a ${ `b ${ {c: '}'}.c } (` } \\` $`", SCRIPT_SOUND },
    { "a // it's (\n/* \" **/ b <!-- '\n--> '", SCRIPT_SOUND },
    { "'a\\\nb' + \"\\\"\"", SCRIPT_SOUND },
    { "a?.b ?? [1., .5, ]; switch (a) { case 1: }", SCRIPT_SOUND },
    { "体力\u3000= '（'", SCRIPT_SOUND },
    { "a.atk * (4 - ", SCRIPT_OPEN_BRACKET },
    { "if (a) {", SCRIPT_OPEN_BRACKET },
    { "`${a", SCRIPT_OPEN_BRACKET },
    { "a)", SCRIPT_STRAY_BRACKET },
    { "f(a]", SCRIPT_STRAY_BRACKET },
    { "'a\nb'", SCRIPT_OPEN_STRING },
    { "\"a\\", SCRIPT_OPEN_STRING },
    { "`a ${b} c", SCRIPT_OPEN_TEMPLATE },
    { "a /* b", SCRIPT_OPEN_COMMENT },
    { "a = /b[/]", SCRIPT_OPEN_PATTERN },
    { "a.atk * 4 -", SCRIPT_NO_OPERAND },
    { "(a.atk * ) + 1", SCRIPT_NO_OPERAND },
    { "max(a, 1)tk * 2", SCRIPT_NO_OPERATOR },
    { "'say 'hi' now'", SCRIPT_NO_OPERATOR },
    { "f(1)\n++i; if (a) b; for ([c] of d) 'e' in f()`g`", SCRIPT_SOUND },
    { "f(“a”)", SCRIPT_STRAY_CHARACTER },
    { "\\V[1] * 2", SCRIPT_STRAY_CHARACTER },
};

TEST_ROWS(script, syntax, sizeof syntax / sizeof *syntax)
{
    ck_assert_int_eq(scan(syntax[_i].text, false, NULL).fault.kind, syntax[_i].fault);
}

static const struct {
    const char *text;
    const char *mentions;
    unsigned reach;
} uses[] = {
    { "$gameSwitches.setValue( 4 , $gameSwitches.value(5))", "=switch 4;switch 5;", 0 },
    { "v[1] = v[2] == v[3]; v[4] += 1; v[5]++; x.v[6]",
      "=variable 1;variable 2;variable 3;=variable 4;=variable 5;", 0 },
    { "b.addState(7); `${$dataItems[2].name}`", "state 7;item 2;", 0 },
    { "'$dataItems[2]' // $dataItems[3]", "", 0 },
    { "other.value(1); $gameVariables.value(1 + n); $dataItems[0]; v[1.5]", "", 0 },
    { "$gameSwitches.setValue(4 + n, true)", "", REACH_SWITCHES },
    { "$gameSwitches.value(n) && $gameSelfSwitches.value(key)", "", 0 },
    { "$gameSelfSwitches.setValue(key, true)", "", REACH_SELF_SWITCHES },
    { "$gamePlayer.reserveTransfer(3, x, y)", "map 3;", 0 },
    { "$gamePlayer.reserveTransfer(id, 1, 1)", "", REACH_MAPS },
    { "aVeryLongNameThatEndsIn$dataItems[1]; é$dataItems[2]", "", 0 },
    { "eval(code)", "", REACH_ALL },
};

TEST_ROWS(script, mentions_and_reach, sizeof uses / sizeof *uses)
{
    ck_assert_uint_eq(scan(uses[_i].text, false, uses[_i].mentions).reach, uses[_i].reach);
}

TEST(script, deep_nesting_is_left_unjudged)
{
    char text[SCRIPT_DEPTH + 2] = { 0 };
    memset(text, '(', SCRIPT_DEPTH);
    ck_assert_int_eq(scan(text, false, "").fault.kind, SCRIPT_OPEN_BRACKET);
    text[SCRIPT_DEPTH] = '(';
    ck_assert_int_eq(scan(text, false, "").fault.kind, SCRIPT_SOUND);
    ck_assert_uint_eq(scan(text, false, "").reach, REACH_ALL);
}

TEST(script, further_lines_join_until_another_command)
{
    struct json_index index = { 0 };
    struct json line = json_first(parse(&index, "[\"if (a) { // b\","
                                                "{\"code\":655,\"parameters\":[\"} f(\"]},"
                                                "{\"code\":355,\"parameters\":[\")\"]}]"));
    struct script_text text = { .line = line, .more = json_next(line) };
    struct script_fault fault = script_scan(text, note_mention, NULL).fault;
    ck_assert_int_eq(fault.kind, SCRIPT_OPEN_BRACKET);
    ck_assert_int_eq(fault.mark, '(');
    ck_assert(slice_equal(json_spelling(fault.line), slice_of("} f(")));
    json_index_free(&index);
}

TEST(script, message_escapes)
{
    scan("\\V[1] \\n[02] \\N[\\v[3]] \\\\\\V[4]", true,
         "variable 1;actor 2;variable 3;variable 4;");
    scan("\\\\V[1] \nN[2] \\NC[3] \\V[0] \\V[4 \\n<Ada> \\", true, "");
}
