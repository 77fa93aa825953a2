#include "base/doc.h"

#include <math.h>
#include <stdlib.h>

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
