#include "core/check/fingerprint.h"
#include "rpgmaker/check/rules.h"
#include "support.h"

static uint64_t fingerprint_of(struct finding finding)
{
    struct findings findings = { .rules = rpgmaker_rules };
    findings_add(&findings, &finding);
    struct doc_builder builder;
    rpg_status status = findings_report(&findings, doc_start_object(&builder), NULL);
    rpg_doc *report;
    ck_assert_int_eq(doc_finish(&builder, status, &report, NULL), RPG_OK);
    uint64_t fingerprint = finding_fingerprint(rpg_doc_get(report, "findings/0"));
    rpg_doc_free(report);
    findings_free(&findings);
    return fingerprint;
}

static struct term record(const char *noun, int id, const char *name)
{
    return (struct term){ TERM_RECORD, slice_of(noun), id, slice_of(name), NULL };
}

#define HERE "/events/4/pages/0/list/2/parameters/0"

static const struct variation {
    const char *pointer;
    const char *subject;
    const char *name;
    const char *file;
    int item;
    int command;
    bool same;
} variations[] = {
    { HERE, "event 4, page 1, command 3", "Key", "page 1.png", 7, 2, true },
    { "/events/4/pages/3/list/9/parameters/0", "event 4", "Key", "page 1.png", 7, 2, true },
    { HERE, "event 4 \"a: \"b, so d\"", "6\\\" nail; c", "page 1.png", 7, 2, true },
    { HERE, "event 4", "Old Key", "page 22.png", 7, 31, true },
    { HERE, "event 4", "Key", "page 1.png", 8, 2, false },
    { HERE, "event 4", "Key", "leaf 1.png", 7, 2, false },
    { "/events/5/pages/0/list/2/parameters/0", "event 5", "Key", "page 1.png", 7, 2, false },
    { "/events/4/pages/0/list/2/parameters/1", "event 4", "Key", "page 1.png", 7, 2, false },
};

static uint64_t fingerprint_of_variation(const struct variation *row)
{
    return fingerprint_of((struct finding){
        .rule = RULE_MISSING_ITEM,
        .place = { .file = "Map001.json", .pointer = row->pointer },
        .subject = row->subject,
        .cause = CAUSE("{} shows {} after command {}", record("item", row->item, row->name),
                       AS_NAME(row->file), AS_POSITION(row->command)),
    });
}

TEST_ROWS(fingerprint, follows_the_fault_and_not_its_position, COUNT_OF(variations))
{
    bool same = fingerprint_of_variation(variations) == fingerprint_of_variation(&variations[_i]);
    ck_assert_int_eq(same, variations[_i].same);
}

TEST(fingerprint, is_the_one_in_stored_baselines)
{
    uint64_t fingerprint = fingerprint_of((struct finding){
        .rule = RULE_MISSING_CLASS,
        .severity = SEVERITY_ERROR,
        .place = { .file = "Actors.json", .pointer = "/2/classId" },
        .cause = CAUSE("{} does not exist", record("class", 9, "")),
    });
    ck_assert_uint_eq(fingerprint, UINT64_C(0x113b78c6c6b01cc5));
}
