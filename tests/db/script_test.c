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

enum language { JAVASCRIPT, RUBY, MESSAGE };

/* Scans text as a formula, or as a message. mentions may be NULL. */
static struct script_summary scan(const char *text, enum language language, const char *mentions)
{
    struct json_index index = { 0 };
    struct buffer spelt = { 0 };
    struct buffer log = { 0 };
    struct script_summary summary = { 0 };
    struct json line = quote(&index, &spelt, text);
    struct script_text formula = { .line = line, .is_formula = true, .is_ruby = language == RUBY };
    if (language == MESSAGE)
        escapes_scan(line, note_mention, &log);
    else
        summary = script_scan(formula, note_mention, &log);
    if (mentions)
        ck_assert_str_eq(buffer_text(&log), mentions);
    json_index_free(&index);
    buffer_free(&spelt);
    buffer_free(&log);
    return summary;
}

struct sample {
    const char *text;
    const char *mentions;
    unsigned reach;
};

static const struct sample uses[] = {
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
    { "if (a) /v[1]'/.test(b)", "", REACH_ALL },
    { "s.replace(/[/(]v[1]/g, '') / v[2] / 3", "variable 2;", 0 },
    { "v[1] + 'v[2]", "variable 1;", REACH_ALL },
    { "eval(code)", "", REACH_ALL },
};

TEST_ROWS(script, mentions_and_reach, sizeof uses / sizeof *uses)
{
    ck_assert_uint_eq(scan(uses[_i].text, JAVASCRIPT, uses[_i].mentions).reach, uses[_i].reach);
}

static const struct sample ruby_uses[] = {
    { "$game_switches[4] = $game_switches[5] == true", "=switch 4;switch 5;", 0 },
    { "$game_variables[1] += v[2] / v[3] / 2", "=variable 1;variable 2;variable 3;", 0 },
    { "b.state?(2) ? b.add_state(7) : $data_items[3].price", "state 2;state 7;item 3;", 0 },
    { "b.add_state 4; a.learn_skill 5 if x; b.add_state 6 + n", "state 4;skill 5;", 0 },
    { "$game_party.add_actor(2); crew.add_actor(3); $game_actors[1]", "actor 2;actor 1;", 0 },
    { "# it's v[1]\nv[2] # v[3]", "variable 2;", 0 },
    { "=begin\nit's v[1]\n=end v[2]\nv[3]", "variable 3;", 0 },
    { "'v[1] #{v[2]} \\'\n' + \"v[3] \\#{v[4]} #{v[5] + \"#{v[6]}\"} #\"", "variable 5;variable 6;",
      0 },
    { "p %w[v[1] it's (], %(v[2] (')), v[3] % v[4]", "variable 3;variable 4;", 0 },
    { "if /v[1]'/ =~ s then v[2] end\n/v[3]/", "variable 2;", 0 },
    { "$gameSwitches.value(1); $dataItems[2]; b.addState(3); $data_items[1..2]", "", 0 },
    { "$game_switches[4 + n] = true", "", REACH_SWITCHES },
    { "$game_self_switches[[1, 2, 'A']] = true", "", REACH_SELF_SWITCHES },
    { "$game_player.reserve_transfer(3, x, y)", "map 3;", 0 },
    { "$game_player.reserve_transfer(id, 1, 1)", "", REACH_MAPS },
    { "list << v[1]; p <<TEXT\nv[2]\nTEXT", "variable 1;", REACH_ALL },
    { "v[1] + %w[v[2]", "variable 1;", REACH_ALL },
};

TEST_ROWS(script, ruby_mentions_and_reach, sizeof ruby_uses / sizeof *ruby_uses)
{
    const struct sample *sample = &ruby_uses[_i];
    ck_assert_uint_eq(scan(sample->text, RUBY, sample->mentions).reach, sample->reach);
}

TEST(script, deep_nesting_may_reach_anything)
{
    char text[2 * SCRIPT_DEPTH + 3] = { 0 };
    memset(text, '(', SCRIPT_DEPTH + 1);
    memset(text + SCRIPT_DEPTH + 1, ')', SCRIPT_DEPTH + 1);
    ck_assert_uint_eq(scan(text, JAVASCRIPT, "").reach, REACH_ALL);
}

TEST(script, message_escapes)
{
    scan("\\V[1] \\n[02] \\N[\\v[3]] \\\\\\V[4]", MESSAGE,
         "variable 1;actor 2;variable 3;variable 4;");
    scan("\\\\V[1] \nN[2] \\NC[3] \\V[0] \\V[4 \\n<Ada> \\", MESSAGE, "");
}
