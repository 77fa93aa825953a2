#include "base/doc.h"
#include "core/check/fingerprint.h"
#include "support.h"

static uint64_t fingerprint_of(const char *pointer, const char *message)
{
    struct doc_builder builder;
    struct doc finding = doc_start_object(&builder);
    doc_text(finding, "rule", "missing-item");
    doc_text(finding, "severity", "warning");
    doc_text(finding, "file", "Map001.json");
    doc_text(finding, "pointer", pointer);
    doc_text(finding, "message", message);
    rpg_doc *doc;
    ck_assert_int_eq(doc_finish(&builder, RPG_OK, &doc, NULL), RPG_OK);
    uint64_t fingerprint = finding_fingerprint(doc);
    rpg_doc_free(doc);
    return fingerprint;
}

#define HERE "/events/4/pages/0/list/2/parameters/0"
#define FAULT "item 7 \"Key\" is lost after command 2"

static const struct {
    const char *pointer;
    const char *message;
    bool same;
} variations[] = {
    { "/events/4/pages/3/list/9/parameters/0", "event 4, page 4, command 10: " FAULT, true },
    { HERE, "event 4 \"6\" nail\": " FAULT ", so it goes wrong", true },
    { HERE, "event 4 \"a: \"b\" c, so d\": " FAULT "; mend it", true },
    { HERE, "event 4: item 7 \"Old Key\" is lost after command 31", true },
    { HERE, "event 4: item 8 \"Key\" is lost after command 2", false },
    { "/events/5/pages/0/list/2/parameters/0", "event 5: " FAULT, false },
    { "/events/4/pages/0/list/2/parameters/1", "event 4: " FAULT, false },
};

TEST_ROWS(fingerprint, follows_the_fault_and_not_its_position, COUNT_OF(variations))
{
    bool same = fingerprint_of(HERE, "event 4, page 1, command 3: " FAULT) ==
                fingerprint_of(variations[_i].pointer, variations[_i].message);
    ck_assert_int_eq(same, variations[_i].same);
}
