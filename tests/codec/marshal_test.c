/* The bytes here are spelt by hand from the format, in octal. */
#include <math.h>

#include "base/limits.h"
#include "codec/codec.h"
#include "codec/marshal_json.h"
#include "core/family.h"
#include "rpgmaker/engines/engine.h"
#include "save/fixture.h"

#define BYTES(literal)                                                                             \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }

/* A save of VX Ace with a nil for its header, and one value under :v. The root is object 0. */
static const struct slice opening = BYTES("\4\0100\4\10{\6:\6v");

static struct buffer save_around(struct slice value)
{
    struct buffer bytes = { 0 };
    buffer_add(&bytes, opening);
    buffer_add(&bytes, value);
    return bytes;
}

static struct buffer json_around(const char *value)
{
    struct buffer json = { 0 };
    buffer_printf(&json, "{\"@ruby\":\"vxace\",\"v\":%s,\"@header\":null}", value);
    return json;
}

static void assert_encodes(const char *json_value, struct slice value)
{
    rpg_error err;
    struct buffer json = json_around(json_value);
    struct buffer wanted = save_around(value);
    struct buffer bytes = { 0 };
    assert_ok(codec_encode(&codec_vxace, buffer_slice(&json), 0, slice_of(""), &bytes, &err));
    ck_assert_uint_eq(bytes.size, wanted.size);
    ck_assert_mem_eq(bytes.data, wanted.data, wanted.size);
    buffer_free(&json);
    buffer_free(&wanted);
    buffer_free(&bytes);
}

struct form {
    struct slice bytes;
    const char *json;
};

/* Ids count the objects from 1, the root among them. */
static const struct form forms[] = {
    { BYTES("[\0100TF"), "[null,true,false]" },
    { BYTES("[\13i\0i\177i\1{i\200i\377\204i\376\377\376"), "[0,122,123,-123,-124,-257]" },
    { BYTES("[\7i\4\377\377\377?i\374\0\0\0\300"), "[1073741823,-1073741824]" },
    { BYTES("[\7l+\7\0\0\0@l-\10\0\0\0\0\1\0"), "[1073741824,-4294967296]" },
    { BYTES("l+\12\1\0\0\0\0\0\0\0\1\0"),
      "{\"@a\":18446744073709552000,\"@ruby\":\"bignum\","
      "\"@ruby_bytes\":\"01000000000000000100\",\"@ruby_option\":43}" },
    { BYTES("l-\0"), "{\"@a\":0,\"@ruby\":\"bignum\",\"@ruby_bytes\":\"\",\"@ruby_option\":45}" },
    { BYTES("[\10f\010100f\7-0f\0340.040000000000000001\0\24{"),
      "[{\"@a\":100.0,\"@ruby\":\"float\"},{\"@a\":-0.0,\"@ruby\":\"float\"},0.04]" },
    { BYTES("f\0101e2"), "{\"@a\":100.0,\"@ruby\":\"float\",\"@ruby_bytes\":\"316532\"}" },
    { BYTES("f\11-inf"), "{\"@a\":null,\"@ruby\":\"float\",\"@ruby_bytes\":\"2d696e66\"}" },
    { BYTES("I\"\13\303\251\"\n\0\377\6:\6ET"), "\"\303\251\\\"\\n\\u0000\\udcff\"" },
    { BYTES("I\"\10\355\240\200\6:\6ET"), "\"\\udced\\udca0\\udc80\"" },
    { BYTES("I\"\6\177\6:\6ET"), "\"\177\"" },
    { BYTES("\"\6A"), "{\"@a\":\"A\",\"@ruby_utf8\":false}" },
    { BYTES("I\"\6A\6:\6EF"), "{\"@a\":\"A\",\"@ruby_utf8\":false,\"@ruby_pairs\":"
                              "[{\"@a\":\"E\",\"@ruby\":\"symbol\"},false]}" },
    { BYTES("[\7I:\7\303\251\6:\6ET;\6"), "[{\"@a\":\"\303\251\",\"@ruby\":\"symbol\"},"
                                          "{\"@a\":\"\303\251\",\"@ruby\":\"symbol\"}]" },
    { BYTES("[\7c\6A@\7"), "[{\"@a\":\"A\",\"@ruby\":\"class\",\"@c\":3},{\"@r\":3}]" },
    { BYTES("[\6@\6"), "{\"@a\":[{\"@r\":2}],\"@c\":2}" },
    { BYTES("o:\6A\10:\7@xi\6:\7@ci\7:\12@rubyi\10"),
      "{\"@\":\"A\",\"@x\":1,\"@@c\":2,\"@@ruby\":3}" },
    { BYTES("S:\6A\6:\6xi\6"), "{\"@\":\"A\",\"x\":1,\"@ruby\":\"struct\"}" },
    { BYTES("}\7i\14T:\6aFi\6"), "{\"7\":true,\"a\":false,\"@ruby_default\":1}" },
    { BYTES("{\7[\10i\6i\7I\"\6A\6:\6ETT0F"),
      "{\"1,2,A\":true,\"#1\":false,\"@ruby_keys\":{\"1,2,A\":[1,2,\"A\"],\"#1\":null}}" },
    { BYTES("{\7i\6T:\0061F"), "{\"1\":true,\"1\":false,\"@ruby_keys\":"
                               "{\"1\":1,\"1\":{\"@a\":\"1\",\"@ruby\":\"symbol\"}}}" },
    { BYTES("u:\12Table\7\0\377"), "{\"@\":\"Table\",\"@dump\":\"00ff\",\"@ruby\":\"_dump\"}" },
    { BYTES("u:\11Tone%\0\0\0\0\0\0\360?\0\0\0\0\0\0\0\200\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0@"),
      "{\"@a\":[1.0,-0.0,0.0,2.0],\"@\":\"Tone\",\"@ruby\":\"_dump\"}" },
    /* The array in its pairs is numbered before it. */
    { BYTES("[\7Iu:\6T\0\6:\6z[\0@\10"),
      "[{\"@\":\"T\",\"@dump\":\"\",\"@ruby\":\"_dump\",\"@ruby_pairs\":"
      "[{\"@a\":\"z\",\"@ruby\":\"symbol\"},[]],\"@c\":3},{\"@r\":3}]" },
    { BYTES("U:\6A[\0"), "{\"@\":\"A\",\"@dump\":[],\"@ruby\":\"marshal_dump\"}" },
    { BYTES("e:\6MC:\6A[\0"), "{\"@a\":[],\"@ruby_wrappers\":[\"e\",{\"@a\":\"M\",\"@ruby\":"
                              "\"symbol\"},\"C\",{\"@a\":\"A\",\"@ruby\":\"symbol\"}]}" },
    { BYTES("/\6a\5"), "{\"@a\":\"a\",\"@ruby\":\"regexp\",\"@ruby_option\":5}" },
};

TEST_ROWS(marshal, each_type_goes_to_json_and_back, COUNT_OF(forms))
{
    rpg_error err;
    struct buffer bytes = save_around(forms[_i].bytes);
    struct buffer wanted = json_around(forms[_i].json);
    struct buffer json = { 0 };
    const struct codec *codec;
    assert_ok(decode_any(buffer_slice(&bytes), &(int){ NO_SLOT }, &codec, &json, &err));
    ck_assert_ptr_eq(codec, &codec_vxace);
    ck_assert_str_eq(buffer_text(&json), buffer_text(&wanted));
    assert_encodes(forms[_i].json, forms[_i].bytes);
    buffer_free(&bytes);
    buffer_free(&wanted);
    buffer_free(&json);
}

/* JSON that a person or a program has changed. */
static const struct form edited[] = {
    { BYTES("[\7[\0@\7"), "[{\"@r\":9},{\"@c\":9,\"@a\":[]}]" },
    { BYTES("f\010100"), "100.0" },
    { BYTES("f\010100"), "{\"@a\":100,\"@ruby\":\"float\"}" },
    { BYTES("f\7-0"), "{\"@a\":-0,\"@ruby\":\"float\"}" },
    { BYTES("f\0065"), "{\"@a\":5,\"@ruby\":\"float\",\"@ruby_bytes\":\"316532\"}" },
    { BYTES("f\0065"), "{\"@a\":5.0,\"@ruby\":\"float\",\"@ruby_bytes\":\"316532\"}" },
    { BYTES("{\6[\10i\6i\7I\"\6B\6:\6ETT"), "{\"1,2,B\":true}" },
    { BYTES("{\7I\"\6b\6:\6ETTI\"\6c\6;\6TF"),
      "{\"b\":true,\"c\":false,\"@ruby_keys\":{\"a\":\"a\",\"b\":\"b\"}}" },
};

TEST_ROWS(marshal, changed_json_is_stored_as_ruby_would, COUNT_OF(edited))
{
    assert_encodes(edited[_i].json, edited[_i].bytes);
}

static const char *const unstorable[][2] = {
    { "{\"@r\":9}", "names no @c" },
    { "[{\"@c\":1},{\"@c\":1}]", "used twice" },
    { "12345678901234567890", "too large" },
    { "{\"@ruby\":\"proc\"}", "type under @ruby is unknown" },
    { "{\"@ruby_what\":1}", "is unknown" },
    { "{\"@\":\"T\",\"@dump\":\"0g\",\"@ruby\":\"_dump\"}", "hexadecimal" },
    { "{\"@a\":[1],\"@\":\"Tone\",\"@ruby\":\"_dump\"}", "four numbers" },
    { "{\"@a\":\"\",\"@ruby_pairs\":[1,2]}", "out of step" },
    { "{\"@\":5}", "not text" },
};

TEST_ROWS(marshal, json_that_ruby_cannot_hold_is_refused, COUNT_OF(unstorable))
{
    rpg_error err;
    struct buffer json = json_around(unstorable[_i][0]);
    struct buffer bytes = { 0 };
    ck_assert_int_eq(codec_encode(&codec_vxace, buffer_slice(&json), 0, slice_of(""), &bytes, &err),
                     RPG_ERR_FORMAT);
    assert_contains(err.message, unstorable[_i][1]);
    buffer_free(&json);
    buffer_free(&bytes);
}

static const struct form damage[] = {
    { BYTES(""), "cut short" },
    { BYTES("@\7"), "link leads nowhere" },
    { BYTES("@\372"), "link leads nowhere" },
    { BYTES(";\6"), "link leads nowhere" },
    { BYTES("?"), "no known type" },
    { BYTES("II\"\0\0\0"), "no known type" },
    { BYTES("\"\371"), "negative" },
    { BYTES("[\4\377\377\377\177"), "length is false" },
    { BYTES("[\7[\00700"), "length is false" },
    { BYTES("i\4\377\377\377\377"), "too large" },
    { BYTES("l?\0"), "no sign" },
    { BYTES("oi\0\0"), "not a symbol" },
    { BYTES("o;\0\6i\0i\0"), "not a symbol" },
    { BYTES("I:\6a\6:\6EF"), "encoding" },
    { BYTES("0\n"), "cut short" },
    { BYTES("0junk"), "does not start as Marshal" },
};

static rpg_status decode_around(struct slice value, rpg_error *err)
{
    struct buffer bytes = save_around(value);
    struct buffer json = { 0 };
    const struct codec *codec;
    rpg_status status = decode_any(buffer_slice(&bytes), &(int){ NO_SLOT }, &codec, &json, err);
    buffer_free(&bytes);
    buffer_free(&json);
    return status;
}

TEST_ROWS(marshal, damage_is_named, COUNT_OF(damage))
{
    rpg_error err;
    ck_assert_int_eq(decode_around(damage[_i].bytes, &err), RPG_ERR_FORMAT);
    assert_contains(err.message, "a damaged VX Ace save");
    assert_contains(err.message, damage[_i].json);
}

TEST(marshal, nesting_past_the_limit_is_refused)
{
    rpg_error err;
    struct buffer value = { 0 };
    for (int i = 0; i < 100 * LIMIT_DEPTH; i++)
        buffer_add_text(&value, "[\6");
    buffer_add_char(&value, '0');
    ck_assert_int_eq(decode_around(buffer_slice(&value), &err), RPG_ERR_LIMIT);
    buffer_free(&value);
}

TEST(marshal, any_float_comes_back_exactly)
{
    uint64_t seed = 19;
    for (int round = 0; round < 2000; round++) {
        double value =
            ldexp(random_below(&seed, 1U << 30) / 7.0, (int)random_below(&seed, 90) - 60);
        struct marshal_float spelt = marshal_float_of(value);
        ck_assert_double_eq(marshal_float_value((struct slice){ spelt.bytes, spelt.size }), value);
    }
}

TEST(marshal, a_save_that_is_cut_anywhere_is_refused)
{
    struct slice whole = read_whole_file(SAMPLES_DIR "/ace/Save01.rvdata2");
    for (size_t size = 2; size < whole.size; size += 97) {
        struct buffer json = { 0 };
        ck_assert_int_eq(codec_vxace.decode((struct slice){ whole.data, size }, &json, NULL),
                         RPG_ERR_FORMAT);
        buffer_free(&json);
    }
}

TEST(marshal, a_data_file_is_not_taken_for_a_save)
{
    static const char *const names[] = { "Actors", "MapInfos", "System" };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char path[sizeof SAMPLES_DIR + 32];
        snprintf(path, sizeof path, "%s/ace/Data/%s.rvdata2", SAMPLES_DIR, names[i]);
        rpg_save *save;
        rpg_error err;
        ck_assert_int_eq(rpg_save_open(path, NULL, &save, &err), RPG_ERR_FORMAT);
        assert_contains(err.message, "it is a database file");
    }
}

static rpg_save *written_and_opened(rpg_save *save)
{
    rpg_error err;
    const rpg_write_options options = { .path = scratch_path("out.rvdata2") };
    assert_ok(rpg_save_write(save, &options, &err));
    return open_save(options.path);
}

/* The sample's first save, with this JSON first among its objects. */
static rpg_save *open_with(const char *members)
{
    struct buffer json = { 0 };
    struct buffer bytes = { 0 };
    const char *text = text_of(open_sample("ace/Save01.rvdata2"));
    buffer_printf(&json, "{%s,%s", members, text + 1);
    ck_assert_int_eq(codec_vxace.encode(buffer_slice(&json), &bytes, NULL), RPG_OK);
    write_whole_file(scratch_path("Save09.rvdata2"), buffer_slice(&bytes));
    buffer_free(&json);
    buffer_free(&bytes);
    return open_save(scratch_path("Save09.rvdata2"));
}

TEST(marshal, a_raw_edit_keeps_a_symbol_and_a_tone_what_they_are)
{
    rpg_save *save = open_with("\"s\":{\"@a\":\"none\",\"@ruby\":\"symbol\"},"
                               "\"t\":{\"@a\":[0,0,0,0],\"@\":\"Tone\",\"@ruby\":\"_dump\"}");
    apply(save, "set /s \"none\"");
    ck_assert(!rpg_edit_pending(save));
    apply(save, "set /s {\"@a\":\"snow\",\"@ruby\":\"symbol\"}");
    assert_raw(save, "/s", "\"snow\"");
    apply(save, "set /s \"rain\"\nset /t [1,2,3,4]");
    assert_refused(save, "unset /@ruby", "the engine's own");
    assert_contains(text_of(written_and_opened(save)),
                    "\"s\":{\"@a\":\"rain\",\"@ruby\":\"symbol\"},"
                    "\"t\":{\"@a\":[1.0,2.0,3.0,4.0],\"@\":\"Tone\",");
}

TEST(marshal, a_shared_text_is_changed_for_one_holder_and_found_in_each)
{
    rpg_error err;
    rpg_doc *found;
    rpg_save *save = open_with("\"a\":{\"@a\":\"shared\",\"@c\":-1},\"b\":[{\"@r\":-1}]");
    assert_ok(rpg_report_find(save, "shared", 0, &found, &err));
    ck_assert_str_eq(rpg_doc_text(found, "found/0/pointer"), "/a");
    ck_assert_str_eq(rpg_doc_text(found, "found/1/pointer"), "/b/0");
    rpg_doc_free(found);
    apply(save, "set /a \"mine\"");
    save = written_and_opened(save);
    assert_raw(save, "/a", "\"mine\"");
    assert_raw(save, "/b", "[\"shared\"]");
}

TEST(marshal, links_that_double_at_each_level_are_not_printed)
{
    struct buffer members = { 0 };
    buffer_add_text(&members, "\"d0\":{\"@a\":[],\"@c\":-1}");
    for (int i = 1; i < 64; i++)
        buffer_printf(&members, ",\"d%d\":{\"@a\":[{\"@r\":%d},{\"@r\":%d}],\"@c\":%d}", i, -i, -i,
                      -i - 1);
    rpg_save *save = open_with(buffer_text(&members));
    buffer_free(&members);
    assert_raw(save, "/d2", "[[[],[]],[[],[]]]");
    char *json;
    rpg_error err;
    ck_assert_int_eq(rpg_save_get(save, "/d63", &json, &err), RPG_ERR_LIMIT);
    assert_contains(err.message, "with its references followed");
}

TEST(marshal, fields_answer_to_the_names_that_mv_gives_them)
{
    rpg_save *save = open_with("\"o\":{\"@\":\"A\",\"@class_id\":1,\"@features\":2,\"@@c\":3}");
    assert_raw(save, "/o/_classId", "1");
    assert_raw(save, "/o/traits", "2");
    assert_raw(save, "/o/c", "3");
    assert_raw(save, "/o/class", "absent");
    apply(save, "set /o/_needsRefresh true");
    assert_raw(save, "/o",
               "{\"@\":\"A\",\"@class_id\":1,\"@features\":2,\"@@c\":3,"
               "\"@need_refresh\":true}");
}
