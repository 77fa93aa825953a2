#include "fuzz/tour.h"

#include <rpgkit/check.h>
#include <rpgkit/compare.h>
#include <rpgkit/damage.h>
#include <rpgkit/edit.h>
#include <rpgkit/findings.h>
#include <rpgkit/info.h>
#include <rpgkit/map.h>
#include <rpgkit/member.h>
#include <rpgkit/report.h>
#include <rpgkit/troop.h>
#include <rpgkit/turns.h>
#include <stdlib.h>

#include "json/index.h"

#define ANSWER(tour) &(tour)->doc, &(tour)->err

static rpg_status print_doc(struct tour *tour)
{
    tour->text = rpg_doc_json(tour->doc);
    if (!tour->text)
        return RPG_ERR_NOMEM;
    struct json_index index = { 0 };
    rpg_status status = json_parse(&index, slice_of(tour->text), NULL);
    json_index_free(&index);
    if (status == RPG_ERR_FORMAT)
        abort();
    return status == RPG_ERR_NOMEM ? status : RPG_OK;
}

bool tour_note(struct tour *tour, const char *call, rpg_status status)
{
    if (tour->out_of_memory)
        return false;
    if (status != RPG_OK && (tour->doc || tour->err.code != status || !tour->err.message[0])) {
        fprintf(stderr, "%s failed with %d, but said %d: %s\n", call, status, tour->err.code,
                tour->err.message);
        abort();
    }
    if (tour->doc)
        status = print_doc(tour);
    tour->out_of_memory = status == RPG_ERR_NOMEM;
    const char *answer = status == RPG_OK ? tour->text : tour->err.message;
    if (tour->log && !tour->out_of_memory)
        fprintf(tour->log, "%s: %d %s\n", call, status, answer ? answer : "");
    rpg_doc_free(tour->doc);
    free(tour->text);
    tour->doc = NULL;
    tour->text = NULL;
    tour->err.code = RPG_OK;
    return status == RPG_OK;
}

static void tour_member(struct tour *tour, rpg_save *save, int actor)
{
    const rpg_fitting greatsword = { .actor = actor, .table = RPG_WEAPONS, .id = 3 };
    VISIT(tour, rpg_save_member(save, actor, &(rpg_member){ 0 }, &tour->err));
    VISIT(tour, rpg_save_equipment(save, actor, 0, &(rpg_equipment){ 0 }, &tour->err));
    VISIT(tour, rpg_report_member(save, actor, ANSWER(tour)));
    VISIT(tour, rpg_report_member_choices(save, actor, RPG_SKILLS, ANSWER(tour)));
    VISIT(tour, rpg_report_gear(save, actor, 0, true, ANSWER(tour)));
    VISIT(tour, rpg_report_fitting(save, &greatsword, ANSWER(tour)));
}

static void tour_surroundings(struct tour *tour, rpg_game *game, rpg_save *save)
{
    const rpg_troop_moment second_turn = { .turn = 2 };
    const rpg_troop_options troop = { .moment = &second_turn };
    const rpg_turn_options queue = { .model = RPG_TURNS_QUEUE };
    const rpg_map_options map = { .jobs = 1 };
    VISIT(tour, rpg_info_troop(game, save, "4", &troop, ANSWER(tour)));
    VISIT(tour, rpg_turn_order(game, save, "5", NULL, ANSWER(tour)));
    VISIT(tour, rpg_turn_order(game, save, "5", &queue, ANSWER(tour)));
    VISIT(tour, rpg_info_damage(game, save, "1", ANSWER(tour)));
    VISIT(tour, rpg_info_map(game, save, NULL, &map, ANSWER(tour)));
}

void tour_save(struct tour *tour, rpg_game *game, rpg_save *save)
{
    static const char *const pockets[] = { "item", "weapon", "medal" };
    VISIT(tour, rpg_report_save(save, RPG_REPORT_FLAGS, ANSWER(tour)));
    VISIT(tour, rpg_report_moves(save, 0, "switch,battle,rotate", ANSWER(tour)));
    VISIT(tour, rpg_report_slot(save, ANSWER(tour)));
    VISIT(tour, rpg_report_roster(save, ANSWER(tour)));
    VISIT(tour, rpg_report_pockets(save, ANSWER(tour)));
    for (size_t i = 0; i < COUNT_OF(pockets); i++)
        VISIT(tour, rpg_report_pocket(save, pockets[i], true, ANSWER(tour)));
    for (rpg_query query = RPG_QUERY_HAS; query <= RPG_QUERY_CAN_ACT; query++)
        VISIT(tour, rpg_report_query(save, query, "Potion", ANSWER(tour)));
    tour_member(tour, save, 2);
    VISIT(tour, rpg_report_members(save, "/party", ANSWER(tour)));
    VISIT(tour, rpg_report_find(save, "ada", RPG_FIND_ANY_ACCENT, ANSWER(tour)));
    VISIT(tour, rpg_save_shared_flags(save, RPG_SWITCHES, ANSWER(tour)));
    VISIT(tour, rpg_save_get(save, "/actors", &tour->text, &tour->err));
    VISIT(tour, rpg_save_flag(save, RPG_VARIABLES, 1, &tour->text, &tour->err));
    VISIT(tour, rpg_edit_complete(save, "equip Bram L", ANSWER(tour)));
    VISIT(tour, rpg_check_save(save, ANSWER(tour)));
    if (game)
        tour_surroundings(tour, game, save);
    VISIT(tour, rpg_repair_save(save, RPG_REPAIR_TRUST_GAME, ANSWER(tour)));
}

void tour_edits(struct tour *tour, rpg_save *save, const char *script, unsigned flags)
{
    while (*script) {
        char line[512];
        size_t size = strcspn(script, "\n");
        snprintf(line, sizeof line, "%.*s", (int)size, script);
        script += size + (script[size] != '\0');
        VISIT(tour, rpg_edit(save, line, flags, &tour->err));
    }
    VISIT(tour, rpg_report_changes(save, ANSWER(tour)));
    VISIT(tour, rpg_report_unsaved(save, ANSWER(tour)));
    while (rpg_edit_undo(save))
        continue;
}

void tour_diff(struct tour *tour, rpg_save *old_save, rpg_save *new_save)
{
    VISIT(tour, rpg_report_diff(old_save, new_save, RPG_DIFF_ALL, ANSWER(tour)));
    VISIT(tour, rpg_report_replay(old_save, new_save, ANSWER(tour)));
}

void tour_check(struct tour *tour, rpg_game *game, int jobs)
{
    const rpg_check_options options = { .jobs = jobs };
    rpg_doc *report = NULL;
    rpg_filter *filter = NULL;
    VISIT(tour, rpg_check_game_lean(game, &options, ANSWER(tour)));
    if (VISIT(tour, rpg_check_game(game, &options, &report, &tour->err)) &&
        VISIT(tour, rpg_filter_new(&filter, &tour->err)) &&
        VISIT(tour, rpg_filter_apply(filter, &report, &tour->err))) {
        VISIT(tour, rpg_findings_fold(report, 1, ANSWER(tour)));
        VISIT(tour, rpg_findings_sarif(report, "dbcheck", ANSWER(tour)));
    }
    rpg_filter_free(filter);
    rpg_doc_free(report);
}

void tour_game(struct tour *tour, rpg_game *game, int jobs)
{
    for (rpg_table table = RPG_ACTORS; table <= RPG_SWITCHES; table++) {
        VISIT(tour, rpg_info_list(game, table, RPG_LIST_BLANK, ANSWER(tour)));
        VISIT(tour, rpg_info_show(game, table, "1", ANSWER(tour)));
    }
    VISIT(tour, rpg_game_export(game, RPG_ENEMIES, &tour->text, &tour->err));
    VISIT(tour, rpg_game_export_text(game, &tour->text, &tour->err));
    VISIT(tour, rpg_info_uses(game, RPG_SWITCHES, "14", jobs, ANSWER(tour)));
    VISIT(tour, rpg_info_asset_uses(game, "Actor1", jobs, ANSWER(tour)));
    VISIT(tour, rpg_info_search(game, "of reed", jobs, ANSWER(tour)));
    VISIT(tour, rpg_info_sources(game, RPG_ITEMS, "1", jobs, ANSWER(tour)));
    VISIT(tour, rpg_info_event(game, "1", "4", ANSWER(tour)));
    VISIT(tour, rpg_info_graph(game, jobs, ANSWER(tour)));
    VISIT(tour, rpg_info_route(game, "1", "4", jobs, ANSWER(tour)));
    const rpg_troop_options troop = { .where_met = true, .jobs = jobs };
    VISIT(tour, rpg_info_troop(game, NULL, "5", &troop, ANSWER(tour)));
    const rpg_map_options map = { .everywhere = true, .jobs = jobs };
    VISIT(tour, rpg_info_map(game, NULL, "3", &map, ANSWER(tour)));
    tour_surroundings(tour, game, NULL);

    rpg_save *save = NULL;
    if (VISIT(tour, rpg_save_new_game(game, &save, &tour->err)))
        VISIT(tour, rpg_report_save(save, 0, ANSWER(tour)));
    rpg_save_free(save);
}

void tour_data_file(struct tour *tour, const char *path)
{
    VISIT(tour, rpg_data_text(path, &tour->text, &tour->err));
}
