/* The plain C values that the library offers beside its documents. */
#include <math.h>
#include <rpgkit/check.h>
#include <rpgkit/findings.h>
#include <rpgkit/member.h>
#include <stdlib.h>

#include "support.h"

TEST(typed, a_record_s_fields_are_read_by_path)
{
    rpg_game *game;
    ck_assert_int_eq(rpg_game_open(SAMPLES_DIR "/data", &game, NULL), RPG_OK);
    ck_assert_double_eq(rpg_game_number(game, RPG_ITEMS, 1, "price"), 40);
    ck_assert_double_eq(rpg_game_number(game, RPG_ITEMS, 1, "consumable"), 1);
    ck_assert_double_eq(rpg_game_number(game, RPG_ITEMS, 1, "effects/0/code"), 11);
    ck_assert(isnan(rpg_game_number(game, RPG_ITEMS, 1, "name")));
    ck_assert(isnan(rpg_game_number(game, RPG_ITEMS, 999, "price")));
    char *name = rpg_game_text(game, RPG_ITEMS, 1, "name");
    ck_assert_str_eq(name, "Potion");
    free(name);
    ck_assert_ptr_null(rpg_game_text(game, RPG_ITEMS, 1, "price"));
    rpg_game_free(game);
}

TEST(typed, a_finding_is_read_into_a_struct)
{
    rpg_game *game;
    rpg_doc *report;
    ck_assert_int_eq(rpg_game_open(SAMPLES_DIR "/broken/data", &game, NULL), RPG_OK);
    ck_assert_int_eq(rpg_check_game(game, NULL, &report, NULL), RPG_OK);
    int counts[3] = { 0 };
    RPG_DOC_EACH (entry, rpg_doc_get(report, "findings")) {
        rpg_finding finding;
        rpg_finding_read(entry, &finding);
        counts[finding.severity]++;
        ck_assert_str_eq(finding.rule, rpg_doc_text(entry, "rule"));
        ck_assert_int_eq(finding.line, rpg_doc_int(entry, "line"));
        ck_assert_ptr_null(finding.fix);
    }
    ck_assert_int_gt(counts[RPG_SEVERITY_ERROR], 0);
    ck_assert_int_eq(counts[RPG_SEVERITY_ERROR], rpg_doc_int(report, "summary/errors"));
    ck_assert_int_eq(counts[RPG_SEVERITY_WARNING], rpg_doc_int(report, "summary/warnings"));
    rpg_doc_free(report);
    rpg_game_free(game);
}

TEST(typed, a_member_has_a_level_stats_and_equipment)
{
    rpg_save_options options = { 0 };
    rpg_save *save;
    rpg_member bram;
    rpg_equipment weapon;
    ck_assert_int_eq(rpg_game_open(SAMPLES_DIR "/data", &options.game, NULL), RPG_OK);
    ck_assert_int_eq(rpg_save_open(SAMPLES_DIR "/save1.json", &options, &save, NULL), RPG_OK);
    ck_assert_int_eq(rpg_save_member(save, 2, &bram, NULL), RPG_OK);
    ck_assert_str_eq(bram.name, "Bram");
    ck_assert_int_eq(bram.level, 9);
    ck_assert_double_eq(bram.params[RPG_MHP], 489);
    ck_assert_double_eq(bram.params[RPG_ATK], 37);
    ck_assert_uint_eq(bram.slot_count, 5);
    ck_assert_int_eq(rpg_save_equipment(save, 2, 0, &weapon, NULL), RPG_OK);
    ck_assert_str_eq(rpg_game_name(options.game, weapon.table, weapon.id), "Rusty Sword");
    ck_assert_int_eq(rpg_save_equipment(save, 2, 5, &weapon, NULL), RPG_ERR_NOT_FOUND);
    ck_assert_int_eq(rpg_save_member(save, 99, &bram, NULL), RPG_ERR_NOT_FOUND);
    rpg_save_free(save);
    rpg_game_free(options.game);
}
