#include "base/doc.h"

#include <math.h>
#include <stdlib.h>

#include "base/doc_list.h"
#include "random.h"
#include "support.h"

static rpg_doc *build_example(void)
{
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    doc_number(root, "exact", 9007199254740991.0);
    doc_number(root, "unknown", NAN);
    doc_printf(root, "text", "%s\n\xFF", "a\"");
    struct doc list = doc_array(root, "list");
    doc_flag(doc_reference(list, NULL, 3, NULL), "lead", true);
    doc_raw(list, NULL, slice_of("0.30000000000000004"));
    doc_raw(list, NULL, slice_of("true"));
    doc_copy(list, NULL, rpg_doc_get(doc_view(root), "exact"));
    rpg_error err;
    rpg_doc *doc;
    assert_ok(doc_finish(&builder, RPG_OK, &doc, &err));
    return doc;
}

TEST(base, values_tell_their_type)
{
    rpg_doc *doc = build_example();
    ck_assert_int_eq(rpg_doc_type(doc, ""), RPG_DOC_OBJECT);
    ck_assert_int_eq(rpg_doc_type(doc, "misspelt"), RPG_DOC_ABSENT);
    ck_assert_int_eq(rpg_doc_type(doc, "unknown"), RPG_DOC_NULL);
    ck_assert_int_eq(rpg_doc_type(doc, "exact"), RPG_DOC_NUMBER);
    ck_assert_int_eq(rpg_doc_type(doc, "text"), RPG_DOC_TEXT);
    ck_assert_int_eq(rpg_doc_type(doc, "list"), RPG_DOC_ARRAY);
    ck_assert_int_eq(rpg_doc_type(doc, "list/1"), RPG_DOC_NUMBER);
    ck_assert_int_eq(rpg_doc_type(doc, "list/2"), RPG_DOC_FLAG);
    rpg_doc_free(doc);

    struct doc_builder builder;
    doc_raw(doc_start_array(&builder), NULL, slice_of("[1]"));
    ck_assert_int_eq(doc_finish(&builder, RPG_OK, &doc, NULL), RPG_OK);
    ck_assert_int_eq(rpg_doc_type(doc, "0"), RPG_DOC_RAW);
    rpg_doc_free(doc);
}

TEST(base, documents_print_exact_numbers_and_valid_text)
{
    rpg_doc *doc = build_example();
    char *json = rpg_doc_json(doc);
    ck_assert_str_eq(json, "{\"exact\":9007199254740991,\"unknown\":null,\"text\":\"a\\\"\\n�\","
                           "\"list\":[{\"id\":3,\"name\":null,\"lead\":true},"
                           "0.30000000000000004,true,9007199254740991]}");
    free(json);
    rpg_doc_free(doc);
}

TEST(base, documents_are_read_by_path)
{
    rpg_doc *doc = build_example();
    ck_assert_int_eq(rpg_doc_int(doc, "list/0/id"), 3);
    ck_assert(rpg_doc_number(doc, "list/1") == 0.1 + 0.2);
    ck_assert(rpg_doc_flag(doc, "list/2") && rpg_doc_flag(doc, "list/0/lead"));
    ck_assert_str_eq(rpg_doc_text(doc, "list/3"), "9007199254740991");
    ck_assert_uint_eq(rpg_doc_count(rpg_doc_get(doc, "list")), 4);
    ck_assert_str_eq(rpg_doc_key(rpg_doc_at(doc, 2)), "text");
    ck_assert_ptr_null(rpg_doc_key(rpg_doc_get(doc, "list/3")));
    ck_assert(rpg_doc_get(doc, "unknown") && !rpg_doc_has(doc, "unknown"));
    ck_assert(!rpg_doc_get(doc, "lis") && !rpg_doc_get(doc, "list/4") &&
              !rpg_doc_get(doc, "text/a"));
    ck_assert_str_eq(rpg_doc_text(NULL, "a/b"), "");
    rpg_doc_free(doc);
}

TEST(base, a_failed_part_fails_the_document)
{
    struct doc_builder builder;
    doc_buffer(doc_start_array(&builder), NULL, &(struct buffer){ .failed = true });
    rpg_doc *doc;
    ck_assert_int_eq(doc_finish(&builder, RPG_OK, &doc, NULL), RPG_ERR_NOMEM);
    ck_assert_ptr_null(doc);
}

static char *random_list(uint64_t seed, bool packed)
{
    struct doc_builder builder;
    struct doc root = doc_start_object(&builder);
    struct doc_list list = doc_list_start(doc_array(root, "list"), packed);
    uint32_t count = random_below(&seed, 30);
    for (uint32_t i = 0; i < count; i++) {
        struct doc member = doc_list_object(&list);
        doc_number(member, "index", i);
        for (uint32_t inner = random_below(&seed, 4); inner > 0; inner--)
            doc_flag(doc_array(member, "inner"), NULL, inner % 2);
        int width = (int)random_below(&seed, 300);
        doc_printf(member, "text", "%*u, so", width, random_below(&seed, 20));
    }
    doc_list_end(&list);
    rpg_error err;
    rpg_doc *doc;
    assert_ok(doc_finish(&builder, RPG_OK, &doc, &err));
    ck_assert_uint_eq(rpg_doc_count(rpg_doc_get(doc, "list")), count);
    int index = 0;
    RPG_DOC_EACH (member, rpg_doc_get(doc, "list"))
        ck_assert_int_eq(rpg_doc_int(member, "index"), index++);
    char *json = rpg_doc_json(doc);
    rpg_doc_free(doc);
    return json;
}

TEST(base, a_packed_list_reads_as_a_plain_one)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        char *plain = random_list(seed, false);
        char *packed = random_list(seed, true);
        ck_assert(strcmp(plain, packed) == 0);
        free(plain);
        free(packed);
    }
}
