#include <rpgkit/check.h>

#include "rpgmaker/save/model.h"
#include "save/older_games.h"

#define MZ "save1.json"
#define MV "save-mv/file1.rpgsave"
#define ACE "ace/Save02.rvdata2"

/* "severity rule", for each finding. */
static const char *findings_of(rpg_save *save)
{
    rpg_error err;
    rpg_doc *report;
    struct buffer text = { 0 };
    assert_ok(rpg_check_save(save, &report, &err));
    buffer_add_text(&text, "");
    RPG_DOC_EACH (finding, rpg_doc_get(report, "findings"))
        buffer_printf(&text, "%s%s %s", text.size > 0 ? ", " : "",
                      rpg_doc_text(finding, "severity"), rpg_doc_text(finding, "rule"));
    rpg_doc_free(report);
    return keep_text(buffer_take(&text));
}

static void apply_first_fix(rpg_save *save)
{
    rpg_error err;
    rpg_doc *report;
    assert_ok(rpg_check_save(save, &report, &err));
    apply_forced(save, rpg_doc_text(report, "findings/0/fix"));
    rpg_doc_free(report);
}

/* The damage is done to the JSON itself, since the verbs would refuse most of it. */
static void damage(rpg_save *save, const char *holder, const char *key, const char *json)
{
    model_drop(save);
    if (json)
        ex_put_json(&save->ex, ex_find(&save->ex, holder), key, json);
    else
        ex_remove(&save->ex, ex_find(&save->ex, holder), key);
    save->history.first_mark = save->ex.tree.applied;
}

#define ADA "/actors/_data/1"
#define RUBY_ADA "/actors/@data/1"

static const struct {
    const char *sample;
    const char *holder;
    const char *key;
    const char *json; /* NULL removes it. */
    const char *finding;
    const char *pointer; /* What the fix leaves there; NULL if there is no fix. */
    const char *mended;
} faults[] = {
    { MV, "/party", "_actors", "[1,40,2]", "error missing-actor", "/party/_actors", "[1,2]" },
    { MZ, "/party", "_actors", "[40]", "error missing-actor", "/party/_actors", "[1]" },
    { MZ, "/party", "_actors", "[1,1]", "warning duplicate-member", NULL, NULL },
    { MZ, ADA, "_classId", "40", "error missing-class", ADA "/_exp", "{\"1\":4210}" },
    { MZ, ADA, "_states", "[40]", "error missing-state", ADA "/_states", "[]" },
    { MZ, ADA, "_skills", "[3,40]", "warning missing-skill", ADA "/_skills", "[3]" },
    { MV, "/party/_items", "40", "2", "error missing-item", "/party/_items/40", "absent" },
    { MZ, "/party/_items", "40", "2", "warning missing-item", "/party/_items/40", "absent" },
    { MZ, "/party/_armors", "40", "0", "error missing-armor", "/party/_armors/40", "absent" },
    { MZ, ADA "/_equips/0", "_itemId", "40", "warning missing-weapon", ADA "/_equips/0/_itemId",
      "0" },
    { MZ, ADA "/_equips/1", "_itemId", "2", "warning unwearable-equipment", "/party/_armors/2",
      "1" },
    { MZ, ADA "/_equips", "4", NULL, "error short-list", ADA "/_equips/4/_itemId", "0" },
    { MZ, ADA "/_equips", "1", "null", "error wrong-type", ADA "/_equips/1/_itemId", "0" },
    { MV, ADA, "@", NULL, "error lost-class", ADA "/@", "\"Game_Actor\"" },
    { MZ, "/map", "@", NULL, "error lost-class", "/map/@", "\"Game_Map\"" },
    { MZ, "", "timer", NULL, "error missing-field", NULL, NULL },
    { MZ, "/party", "_gold", "\"77\"", "error wrong-type", "/party/_gold", "77" },
    { MZ, "/party/_items", "1", "\"5\"", "error wrong-type", "/party/_items/1", "5" },
    { MZ, "/party", "_gold", "1e9", "warning over-cap", "/party/_gold", "99999999" },
    { MZ, "/party/_items", "1", "299", "warning over-cap", "/party/_items/1", "99" },
    { MZ, ADA, "_tp", "101", "warning over-cap", ADA "/_tp", "100" },
    { MZ, ADA "/_exp", "1", "5", "warning level-against-exp", ADA "/_level", "10" },
    { MZ, ADA, "_level", "100", "error bad-level", NULL, NULL },
    { MZ, "/map", "_mapId", "40", "error missing-map", "/player/_transferring", "true" },
    { MZ, "/player", "_x", "500", "warning outside-map", NULL, NULL },
    { MZ, "/map/_events", "40", "{\"_mapId\":1,\"_eventId\":40,\"@\":\"Game_Event\"}",
      "error deleted-event", "/map/_events/40", "null" },
    { MV, "/variables/_data", "2", "{\"@r\":99999}", "warning dangling-reference",
      "/variables/_data/2", "null" },
    { MV, "/variables/_data", "2", "{\"@c\":2}", "note repeated-object-id", NULL, NULL },
    { MZ, "/party", "_battleMembers", "[1,0,5]", "warning stale-lineup", "/party/_battleMembers",
      "[1,0,2]" },
    { MZ, "", "parties",
      "{\"_activeId\":1,\"_parties\":[null,{\"_gold\":1,\"_actors\":[1],\"_items\":{},"
      "\"_weapons\":{},\"_armors\":{},\"@\":\"Game_Party\"}]}",
      "warning party-copy-differs, warning party-copy-differs, warning party-copy-differs, "
      "warning party-copy-differs, warning party-copy-differs",
      NULL, NULL },
    { ACE, "/party", "@actors", "[1,40]", "error missing-actor", "/party/@actors", "[1]" },
    { ACE, RUBY_ADA, "@class_id", "40", "error missing-class", RUBY_ADA "/@class_id", "1" },
    { ACE, RUBY_ADA, "@states", "[40]", "error missing-state", RUBY_ADA "/@states", "[]" },
    { ACE, "/party/@items", "40", "2", "warning missing-item", "/party/@items/40", "absent" },
    { ACE, "/party/@armors", "40", "2", "error missing-armor", "/party/@armors/40", "absent" },
    { ACE, "/party/@armors", "40", "0", "", NULL, NULL },
    { ACE, RUBY_ADA "/@equips/0", "@item_id", "40", "warning missing-weapon",
      RUBY_ADA "/@equips/0/@item_id", "0" },
    { ACE, RUBY_ADA "/@equips", "1", "null", "error wrong-type", RUBY_ADA "/@equips/1/@",
      "\"Game_BaseItem\"" },
    { ACE, RUBY_ADA, "@hp", "99999", "", NULL, NULL },
    { ACE, "/party", "@gold", "\"77\"", "error wrong-type", "/party/@gold", "77" },
    { ACE, "/player", "@x", "500", "warning outside-map", NULL, NULL },
    { "vx", "/party", "@actors", "[1,40]", "error missing-actor", "/party/@actors", "[1]" },
    { "xp", "/party/@actors/1", "@actor_id", "40", "error missing-actor", "/party/@actors/1",
      "absent" },
    { "vx", RUBY_ADA, "@class_id", "40", "error missing-class", RUBY_ADA "/@exp", "30" },
    { "xp", RUBY_ADA, "@states", "[40]", "error missing-state", RUBY_ADA "/@states", "[]" },
    { "xp", RUBY_ADA, "@armor2_id", "40", "warning missing-armor", RUBY_ADA "/@armor2_id", "0" },
    { "vx", "/party/@weapons", "40", "1", "warning missing-weapon", "/party/@weapons/1", "absent" },
    { "xp", RUBY_ADA, "@sp", "\"7\"", "error wrong-type", RUBY_ADA "/@sp", "7" },
};

TEST_ROWS(savecheck, each_fault_is_found_and_its_fix_mends_it, COUNT_OF(faults))
{
    const char *sample = faults[_i].sample;
    rpg_save *save = strchr(sample, '.') ? open_in_own_engine(sample) : open_older(sample);
    ck_assert_str_eq(findings_of(save), "");
    damage(save, faults[_i].holder, faults[_i].key, faults[_i].json);
    ck_assert_str_eq(findings_of(save), faults[_i].finding);
    if (faults[_i].pointer) {
        apply_first_fix(save);
        ck_assert_str_eq(findings_of(save), "");
        assert_raw(save, faults[_i].pointer, faults[_i].mended);
    }
}

TEST(savecheck, a_ruby_save_needs_its_maps_file_only_after_an_update)
{
    rpg_error err;
    rpg_doc *report;
    rpg_save *save = open_sample(ACE);
    damage(save, "/map", "@map_id", "40");
    ck_assert_str_eq(findings_of(save), "");
    damage(save, "/system", "@version_id", "1");
    assert_ok(rpg_repair_save(save, 0, &report, &err));
    ck_assert_str_eq(rpg_doc_text(report, "fixed/0/rule"), "missing-map");
    ck_assert_str_eq(rpg_doc_text(report, "fixed/0/pointer"), "/map/@map_id");
    rpg_doc_free(report);
    ck_assert_str_eq(findings_of(save), "");
    assert_raw(save, "/map/@map_id", "1");
}

TEST(savecheck, a_new_version_id_excuses_a_deleted_event)
{
    rpg_save *save = open_sample(MZ);
    damage(save, "/map/_events", "40", "{\"_mapId\":1,\"_eventId\":40,\"@\":\"Game_Event\"}");
    damage(save, "/system", "_versionId", "1");
    ck_assert_str_eq(findings_of(save), "");
}

TEST(savecheck, plugins_excuse_stock_limits_but_not_crashes)
{
    rpg_save *save = open_sample(MZ);
    damage(save, ADA, "_jobPoints", "3");
    damage(save, ADA, "_hp", "99999");
    damage(save, ADA, "_level", "120");
    damage(save, "/party/_items", "1", "299");
    ck_assert_str_eq(findings_of(save), "");
    damage(save, ADA, "_states", "[40]");
    ck_assert_str_eq(findings_of(save), "error missing-state");
}

TEST(savecheck, a_repair_follows_up_what_its_fixes_uncover)
{
    rpg_error err;
    rpg_doc *report;
    rpg_save *save = open_sample(MZ);
    damage(save, "/party", "_actors", "[1,40]");
    damage(save, ADA, "_hp", "0");
    damage(save, ADA, "_states", "[1]");
    ck_assert_int_eq(rpg_repair_save(save, 0, &report, &err), RPG_ERR_REFUSED);
    assert_ok(rpg_repair_save(save, RPG_REPAIR_TRUST_GAME, &report, &err));
    ck_assert_str_eq(rpg_doc_text(report, "fixed/0/rule"), "missing-actor");
    ck_assert_str_eq(rpg_doc_text(report, "fixed/1/rule"), "wiped-out");
    ck_assert_uint_eq(rpg_doc_count(rpg_doc_get(report, "findings")), 0);
    rpg_doc_free(report);
    assert_raw(save, ADA "/_hp", "1");
}
