/* Random sequences of edits on the sample saves. */
#include <rpgkit/check.h>
#include <stdlib.h>

#include "core/save.h"
#include "save/fixture.h"

enum { SEEDS = 4, EDITS = 1200, MOST_ACTORS = 8, MOST_SLOTS = 6, MOST_GEAR = 12 };

static const char *const samples[] = { "save/file1.rmmzsave", "save-mv/file1.rpgsave" };

/* %N is a number from 1 to N. Most ranges reach just past what exists. */
static const struct pattern {
    const char *text;
    bool conserves_gear;
} patterns[] = {
    { "gold +%9000", true },
    { "gold -%900", true },
    { "item %13 %100", true },
    { "item all %5", true },
    { "keyitem all 1", true },
    { "weapon %10 +%2", false },
    { "armor %11 +%2", false },
    { "armor %11 max", false },
    { "join %7", true },
    { "leave %7", true },
    { "swap @%4 @%4", true },
    { "leader @%4", true },
    { "order @%4 @%4", true },
    { "equip @%4 weapon:%10", true },
    { "equip %6 weapon:%10 %2", true },
    { "equip @%4 armor:%11", true },
    { "unequip @%4 %5", true },
    { "unequip %6 all", true },
    { "optimize %6", true },
    { "level %7 %100", true },
    { "exp %6 +%9000", true },
    { "exp %6 %9000", true },
    { "class %6 %6", true },
    { "learn %6 %18", true },
    { "forget @%4 %8", true },
    { "afflict @%4 %7", true },
    { "cure @%4 %7", true },
    { "heal @%4", true },
    { "heal all", true },
    { "revive", true },
    { "hp @%4 0", true },
    { "hp %6 %300", true },
    { "mp @%4 max", true },
    { "tp @%4 %110", true },
    { "bonus %6 mhp -%40", true },
    { "bonus %6 mmp +%40", true },
    { "rename %6 Name%99", true },
    { "switch %9 on", true },
    { "switch %9 off", true },
    { "variable %5 [%9,{\"a\":%9}]", true },
    { "variable %5 %99", true },
    { "selfswitch %4 %3 A on", true },
    { "teleport %5 %15 %12", true },
    { "set /party/_steps %999", true },
    { "set /system/_custom %9", true },
    { "unset /system/_custom", true },
    { "event stop", true },
    { "steps +%99", true },
    { "menuactor @%4", true },
    { "targetactor @%4", true },
    { "lastitem %12", true },
    { "use %12 @%4", true },
    { "buy item:%12 %2", true },
    { "buy weapon:%9 1", false },
    { "sell armor:%10 1", false },
    { "take weapon:%9 1", false },
    { "take armor:%10 %2", false },
};

static const char *fill_in(const char *pattern, uint64_t *seed)
{
    struct buffer text = { 0 };
    for (const char *at = pattern; *at;) {
        char *end;
        if (*at == '%') {
            buffer_printf(&text, "%u", 1 + random_below(seed, (uint32_t)strtoul(at + 1, &end, 10)));
            at = end;
        } else {
            buffer_add_char(&text, *at++);
        }
    }
    return keep_text(buffer_take(&text));
}

/* Every weapon and armor, worn or in the bag. */
struct census {
    int counts[2][MOST_GEAR];
};

static struct census count_gear(rpg_save *save)
{
    struct census census;
    for (int id = 0; id < MOST_GEAR; id++) {
        census.counts[0][id] = (int)rpg_save_held(save, RPG_WEAPONS, id);
        census.counts[1][id] = (int)rpg_save_held(save, RPG_ARMORS, id);
    }
    for (int actor = 1; actor < MOST_ACTORS; actor++) {
        for (size_t slot = 0; slot < MOST_SLOTS; slot++) {
            rpg_table table;
            int id = rpg_save_worn(save, actor, slot, &table);
            if (id > 0 && id < MOST_GEAR)
                census.counts[table == RPG_ARMORS][id]++;
        }
    }
    return census;
}

static void assert_accepted(rpg_save *save, const char *script)
{
    rpg_error err;
    rpg_doc *report;
    assert_ok(rpg_check_save(save, &report, &err));
    ck_assert_msg(!rpg_doc_has(report, "findings/0"), "after '%s': %s", script,
                  rpg_doc_text(report, "findings/0/message"));
    rpg_doc_free(report);
}

/* Whether the edit went through. */
static bool try_edit(rpg_save *save, const struct pattern *pattern, uint64_t *seed)
{
    rpg_error err;
    const char *script = fill_in(pattern->text, seed);
    struct census before = count_gear(save);
    size_t mark = save->ex.tree.applied;
    rpg_status status = rpg_edit(save, script, 0, &err);
    if (status != RPG_OK) {
        ck_assert_msg(status == RPG_ERR_REFUSED, "'%s': %s", script, err.message);
        ck_assert_msg(save->ex.tree.applied == mark, "'%s' was refused, but left a change", script);
        return false;
    }
    struct census after = count_gear(save);
    ck_assert_msg(!pattern->conserves_gear || memcmp(&before, &after, sizeof before) == 0,
                  "'%s' made or destroyed equipment", script);
    assert_accepted(save, script);
    return true;
}

TEST_ROWS(property, edits_keep_a_save_sound_and_can_be_undone, COUNT_OF(samples) * SEEDS)
{
    rpg_error err;
    uint64_t seed = (uint64_t)_i + 1;
    rpg_save *save = open_in_own_engine(samples[_i / SEEDS]);
    const char *original = text_of(save);
    size_t applied = 0;
    for (int i = 0; i < EDITS; i++)
        applied += try_edit(save, &patterns[random_below(&seed, COUNT_OF(patterns))], &seed);
    ck_assert_uint_gt(applied, EDITS / 3);

    const char *edited = text_of(save);
    assert_ok(rpg_save_write(save, NULL, &err));
    assert_accepted(open_save(save->path), "writing");
    while (rpg_edit_undo(save))
        continue;
    ck_assert_msg(strcmp(text_of(save), original) == 0, "undo did not restore the text");
    while (rpg_edit_redo(save))
        continue;
    ck_assert_msg(strcmp(text_of(save), edited) == 0, "redo did not restore the edits");
}

/* A misspelt pattern would always be refused, and so prove nothing. */
TEST(property, each_pattern_can_go_through)
{
    uint64_t seed = 1;
    rpg_save *save = open_sample(samples[0]);
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        int tries = 0;
        while (!try_edit(save, &patterns[i], &seed))
            ck_assert_msg(++tries < 200, "'%s' is always refused", patterns[i].text);
    }
}
