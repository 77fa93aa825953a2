/* Checking a save by its family's rules. */
#include <rpgkit/check.h>

#include "core/check/save_checker.h"
#include "core/family.h"
#include "core/save.h"

void save_report(struct save_checker *checker, unsigned rule, enum severity severity,
                 const char *pointer, const char *fix, const struct cause *cause,
                 const char *outcome)
{
    struct finding finding = {
        .rule = rule, .severity = severity, .cause = cause, .outcome = outcome, .fix = fix
    };
    finding.place = (struct place){ .file = checker->file, .pointer = pointer };
    findings_add(&checker->findings, &finding);
}

static rpg_status check(rpg_save *save, bool is_quick, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc report = doc_start_object(&builder);
    struct save_checker checker = { .ex = &save->ex,
                                    .game = save->game,
                                    .file = save->path ? save->path : "",
                                    .findings = { .rules = save->family->rules, .files = 1 },
                                    .is_quick = is_quick,
                                    .report = report,
                                    .notes = doc_array(report, "notes") };
    rpg_status status = save->family->check(&checker, save, err);
    if (status == RPG_OK)
        status = save_status(save, err);
    if (status == RPG_OK)
        status = findings_report(&checker.findings, report, err);
    if (status == RPG_OK) /* The notes come last. */
        doc_move(report, "notes", doc_view(report), doc_view(checker.notes));
    findings_free(&checker.findings);
    return doc_finish(&builder, status, out, err);
}

rpg_status rpg_check_save(rpg_save *save, rpg_doc **out, rpg_error *err)
{
    return check(save, false, out, err);
}

rpg_status save_check_quickly(rpg_save *save, rpg_doc **out, rpg_error *err)
{
    return check(save, true, out, err);
}
