#include <cJSON.h>
#include <stdlib.h>

#include "base/limits.h"
#include "json/documents.h"

static void assert_same(struct json ours, const cJSON *theirs, struct arena *arena)
{
    static const int types[] = {
        [JSON_NULL] = cJSON_NULL,     [JSON_BOOL] = cJSON_True | cJSON_False,
        [JSON_NUMBER] = cJSON_Number, [JSON_STRING] = cJSON_String,
        [JSON_ARRAY] = cJSON_Array,   [JSON_OBJECT] = cJSON_Object,
    };
    ck_assert(theirs && (types[json_type(ours)] & theirs->type));
    if (cJSON_IsBool(theirs))
        ck_assert_int_eq(json_truthy(ours), cJSON_IsTrue(theirs));
    if (cJSON_IsNumber(theirs))
        ck_assert(json_number(ours, 0.25) == theirs->valuedouble);
    if (cJSON_IsString(theirs))
        ck_assert_str_eq(json_text(ours, arena), theirs->valuestring);
    size_t index = 0;
    for (const cJSON *member = theirs->child; member; member = member->next, index++)
        assert_same(member->string ? json_get(ours, member->string) : json_at(ours, index), member,
                    arena);
    ck_assert_uint_eq(json_count(ours), index);
}

TEST(json, agrees_with_cjson)
{
    uint64_t seed = 1;
    struct json_index index = { 0 };
    for (int round = 0; round < 400; round++) {
        struct buffer text = { 0 };
        struct arena arena = { 0 };
        add_random_document(&text, &seed, 4);
        struct json root = parse_valid(&index, text.data);
        ck_assert(slice_equal(json_source(root), buffer_slice(&text)));
        ck_assert_uint_eq(json_extent(root), index.count);
        cJSON *theirs = cJSON_Parse(text.data);
        assert_same(root, theirs, &arena);
        cJSON_Delete(theirs);
        arena_free(&arena);
        buffer_free(&text);
    }
    json_index_free(&index);
}

/* From a copy of the exact size, so that a sanitizer sees any read past the NUL. */
static rpg_status parse_status(struct slice text, rpg_error *err)
{
    char *copy = calloc(text.size + 1, 1);
    ck_assert(copy);
    memcpy(copy, text.data, text.size);
    struct json_index index = { 0 };
    rpg_status status = json_parse(&index, (struct slice){ copy, text.size }, err);
    ck_assert(json_exists(json_root(&index)) == (status == RPG_OK));
    json_index_free(&index);
    free(copy);
    return status;
}

TEST(json, every_truncation_is_cut_short)
{
    uint64_t seed = 2;
    for (int round = 0; round < 30; round++) {
        struct buffer text = { 0 };
        add_random_document(&text, &seed, 2);
        for (size_t size = 1; size < text.size; size++) {
            rpg_error err;
            ck_assert_int_eq(parse_status((struct slice){ text.data, size }, &err), RPG_ERR_FORMAT);
            assert_contains(err.message, "cut short");
        }
        buffer_free(&text);
    }
}

/* cJSON is laxer, so only this direction holds. It refuses lone surrogates, which are valid. */
TEST(json, accepts_no_damage_that_cjson_refuses)
{
    static const char noise[] = "{}[]\",:\\ 0-.etn\n\x01";
    uint64_t seed = 3;
    for (int round = 0; round < 3000; round++) {
        struct buffer text = { 0 };
        add_random_document(&text, &seed, 1);
        text.data[random_below(&seed, (uint32_t)text.size)] =
            noise[random_below(&seed, sizeof noise)];
        if (parse_status(buffer_slice(&text), NULL) == RPG_OK && !strstr(text.data, "\\u")) {
            cJSON *theirs = cJSON_ParseWithOpts(text.data, NULL, true);
            ck_assert_msg(theirs, "%s", text.data);
            cJSON_Delete(theirs);
        }
        buffer_free(&text);
    }
}

/* A space after each bracket, colon and comma rules out every shortcut. */
static void add_spaced(struct buffer *out, struct slice text)
{
    for (size_t i = 0; i < text.size; i++) {
        buffer_add_char(out, text.data[i]);
        if (text.data[i] && strchr("[{:,", text.data[i]))
            buffer_add_char(out, ' ');
    }
}

static void assert_same_spans(struct json tight, struct json spaced)
{
    ck_assert_uint_eq(tight.span->size & ~(uint32_t)JSON_SPAN_COMMAND, spaced.span->size);
    for (int part = 0; part < 2; part++) {
        struct buffer wanted = { 0 };
        add_spaced(&wanted, part ? json_key(tight) : json_source(tight));
        ck_assert(
            slice_equal(buffer_slice(&wanted), part ? json_key(spaced) : json_source(spaced)));
        buffer_free(&wanted);
    }
}

/* Whatever byte is changed, and wherever the text is cut. */
TEST(json, shortcuts_agree_with_the_long_way)
{
    static const char sound[] = "[{\"code\":101,\"indent\":0,\"parameters\":[0,12,-3,4.5,10,7]},"
                                "{\"code\":0,\"indent\":10,\"parameters\":[],\"more\":1},8,9]";
    static const char noise[] = "{}[]\",: 01-.ex";
    struct json_index tight = { 0 };
    struct json_index spaced = { 0 };
    struct json first = json_first(parse_valid(&tight, sound));
    ck_assert(first.span && first.span->size & JSON_SPAN_COMMAND);
    for (size_t at = 0; at < sizeof sound - 1; at++) {
        ck_assert_int_eq(parse_status((struct slice){ sound, at }, NULL), RPG_ERR_FORMAT);
        for (size_t i = 0; i < sizeof noise - 1; i++) {
            char text[sizeof sound];
            memcpy(text, sound, sizeof sound);
            text[at] = noise[i];
            struct buffer wide = { 0 };
            add_spaced(&wide, slice_of(text));
            rpg_status status = json_parse(&tight, slice_of(text), NULL);
            ck_assert_int_eq(json_parse(&spaced, buffer_slice(&wide), NULL), status);
            ck_assert_uint_eq(tight.count, spaced.count);
            for (size_t span = 0; span < tight.count; span++)
                assert_same_spans((struct json){ text, tight.spans + span },
                                  (struct json){ wide.data, spaced.spans + span });
            buffer_truncate(&wide, 0);
            add_spaced(&wide, (struct slice){ text, tight.error_offset });
            ck_assert_uint_eq(spaced.error_offset, wide.size);
            buffer_free(&wide);
        }
    }
    json_index_free(&tight);
    json_index_free(&spaced);
}

static const struct {
    const char *text;
    const char *message;
} faults[] = {
    { "", "it is empty" },
    { "\xEF\xBB\xBF \n", "it is empty" },
    { "\xFF\xFE{", "UTF-16" },
    { "[01]", "expected a comma or a closing bracket (line 1, column 3)" },
    { "[1}", "expected a comma or a closing bracket (line 1, column 3)" },
    { "[1,]", "expected a value (line 1, column 4)" },
    { "[+1]", "expected a value (line 1, column 2)" },
    { "[-]", "expected a value (line 1, column 3)" },
    { "[.5]", "expected a value (line 1, column 2)" },
    { "[NaN]", "expected a value (line 1, column 2)" },
    { "[nul]", "expected a value (line 1, column 2)" },
    { "[\f1]", "expected a value (line 1, column 2)" },
    { "[1.]", "decimal point (line 1, column 4)" },
    { "[1e+]", "exponent needs digits (line 1, column 5)" },
    { "{\"a\":1,}", "expected a key in double quotes (line 1, column 8)" },
    { "{'a':1}", "expected a key in double quotes (line 1, column 2)" },
    { "{\"a\" 1}", "expected a colon (line 1, column 6)" },
    { "[\"a\tb\"]", "control character (line 1, column 4)" },
    { "[\"\\x\"]", "unknown escape (line 1, column 4)" },
    { "[\"\\u12g4\"]", "hexadecimal digits (line 1, column 7)" },
    { "1,2", "more follows the JSON value (line 1, column 2)" },
    { "\xEF\xBB\xBF[?]", "(line 1, column 2)" },
    { "[\r\n\"日本\",?]", "(line 2, column 6)" },
    { "[\n1,\n<<<<<<< HEAD\n2\n=======\n3\n]", "merge conflict markers (line 3, column 1)" },
};

TEST_ROWS(json, faults_are_named_and_placed, COUNT_OF(faults))
{
    rpg_error err;
    ck_assert_int_eq(parse_status(slice_of(faults[_i].text), &err), RPG_ERR_FORMAT);
    assert_contains(err.message, faults[_i].message);
}

TEST(json, a_nul_does_not_end_the_text)
{
    ck_assert_int_eq(parse_status((struct slice){ "[]\0", 3 }, NULL), RPG_ERR_FORMAT);
    ck_assert_int_eq(parse_status((struct slice){ "\"\0\"", 3 }, NULL), RPG_ERR_FORMAT);
}

TEST(json, nesting_is_limited)
{
    char text[2 * LIMIT_DEPTH + 2];
    memset(text, '[', LIMIT_DEPTH + 1);
    memset(text + LIMIT_DEPTH + 1, ']', LIMIT_DEPTH + 1);
    rpg_error err;
    assert_ok(parse_status((struct slice){ text + 1, sizeof text - 2 }, &err));
    ck_assert_int_eq(parse_status((struct slice){ text, sizeof text }, &err), RPG_ERR_LIMIT);
    ck_assert_str_eq(err.message, "nested more than 512 levels deep (line 1, column 513)");
}
