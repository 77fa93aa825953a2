#include "rpgmaker/check/run.h"

#include "rpgmaker/live/host.h"
#include "rpgmaker/live/session.h"

static void report_throw(struct checker *checker, struct json thrown, bool has_started)
{
    struct findings *findings = &checker->findings;
    const char *file = json_text(json_get(thrown, "file"), &findings->arena);
    const char *message = json_text(json_get(thrown, "message"), &findings->arena);
    if (!file || !message)
        return;
    bool is_certain = json_truthy(json_get(thrown, "certain"));
    int line = json_int(json_get(thrown, "line"), 0);
    struct finding finding = {
        .rule = RULE_SCRIPT_THROWS,
        .severity = is_certain ? SEVERITY_ERROR : SEVERITY_WARNING,
        .place.file = findings_printf(findings, "../%s", file),
        .cause = CAUSE("starting the game throws {}", AS_TEXT(message)),
        .outcome = has_started ? "the rest of that script does not run"
                               : "no new game began, and no formula was tried",
        .remedy = is_certain ? "correct the script" : "see whether a browser shows it too",
    };
    if (line > 0)
        finding.place.position = (struct json_position){ line, 1 };
    findings_add(findings, &finding);
}

static void report_formulas(struct checker *checker, rpg_table table, struct json failures)
{
    JSON_EACH (failure, failures) {
        int id = json_int(json_get(failure, "id"), 0);
        struct json damage = json_get(game_entry(checker->game, table, id), "damage");
        struct json formula = json_get(damage, "formula");
        const char *message = json_text(json_get(failure, "message"), &checker->findings.arena);
        if (message && json_exists(formula))
            checker_report(checker, RULE_FORMULA_FAILS, SEVERITY_WARNING, formula,
                           in_record(checker, table, id),
                           CAUSE("the damage formula {}", AS_TEXT(message)), "it gives 0",
                           "correct the formula");
    }
    checker_settle(checker, table);
}

/* The helper is one of its own, since the trial must see the game boot. */
static rpg_status ask_for_trial(rpg_game *game, struct host_answer *answer, rpg_error *err)
{
    struct host *host;
    TRY(host_start(game_source(game), &host, err));
    rpg_status status = host_send(host, slice_of("{\"op\":\"trial\"}"), (struct slice){ 0 }, err);
    if (status == RPG_OK)
        status = host_receive(host, answer, err);
    host_stop(host);
    return status;
}

rpg_status check_run(struct checker *checker, rpg_error *err)
{
    rpg_rules chosen = rpg_game_rules(checker->game);
    if (chosen != RPG_RULES_GAME) {
        TRY(rpg_game_use_rules(checker->game, RPG_RULES_GAME, err)); /* Fails without scripts. */
        TRY(rpg_game_use_rules(checker->game, chosen, err));
    }
    struct host_answer answer = { 0 };
    rpg_status status = ask_for_trial(checker->game, &answer, err);
    if (status == RPG_OK) {
        struct json formulas = json_get(answer.value, "formulas");
        report_formulas(checker, RPG_SKILLS, list_under(formulas, "skills"));
        report_formulas(checker, RPG_ITEMS, list_under(formulas, "items"));
        JSON_EACH (thrown, list_under(answer.value, "throws"))
            report_throw(checker, thrown, json_exists(formulas));
    }
    host_answer_free(&answer);
    return status;
}
