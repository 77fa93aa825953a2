#include "save/fixture.h"

/* The line as each candidate would leave it, with a bar after each. */
static const char *completed(rpg_save *save, const char *line)
{
    static char lines[4096];
    rpg_doc *offer;
    size_t size = 0;
    lines[0] = '\0';
    ck_assert_int_eq(rpg_edit_complete(save, line, &offer, NULL), RPG_OK);
    RPG_DOC_EACH (candidate, rpg_doc_get(offer, "candidates")) {
        size +=
            (size_t)snprintf(lines + size, sizeof lines - size, "%.*s%s|",
                             rpg_doc_int(offer, "start"), line, rpg_doc_text(candidate, "text"));
        ck_assert_uint_lt(size, sizeof lines);
    }
    rpg_doc_free(offer);
    return lines;
}

static const char *const completions[][3] = {
    { "save1.json", "lead", "leader|" },
    { "save1.json", "medal", "" },
    { "save1.json", "nonsense a", "" },
    { "save1.json", "leader ", "leader Ada|leader Bram|leader Cleo|leader Dov|" },
    { "save1.json", "order Ada Bram cl", "order Ada Bram Cleo|" },
    { "save1.json", "item acorn", "item \"Iron Acorn\"|" },
    { "save1.json", "item \"iron a", "item \"Iron Acorn\"|" },
    { "save1.json", "item Iron Ac", "item \"Iron Acorn\"|" },
    { "save1.json", "item \"Iron Acorn\" m", "item \"Iron Acorn\" max|" },
    { "save1.json", "buy weapon:dag", "buy weapon:Dagger|buy weapon:\"Thorn Dagger\"|" },
    { "save1.json", "class Ada duel", "class Ada Duelist|" },
    { "save1.json", "bonus all al", "bonus all all|" },
    { "save1.json", "cure all pois", "cure all Poison|" },
    { "save1.json", "bonus Ada ag", "bonus Ada agi|" },
    { "save1.json", "unequip Ada weap", "unequip Ada Weapon|" },
    { "save1.json", "switch 1 o", "switch 1 on|switch 1 off|" },
    { "save1.json", "unst", "unstick|" },
    { "save1.json", "variable 1 +", "variable 1 +=|" },
    { "save1.json", "set /part", "set /party/|" },
    { "save1.json", "set /party/_go", "set /party/_gold|" },
    { "save1.json", "revive ", "" },
    { "bugfables/save0.dat", "meda", "medal|" },
    { "bugfables/save0.dat", "equip detec", "equip Detector|" },
    { "bugfables/save0.dat", "hp ka", "hp Kabbu|" },
    { "bugfables/save0.dat", "variable ba", "variable bank|" },
};

TEST_ROWS(edit, a_half_typed_word_is_completed, COUNT_OF(completions))
{
    ck_assert_str_eq(completed(open_sample(completions[_i][0]), completions[_i][1]),
                     completions[_i][2]);
}

TEST(edit, completion_spells_awkward_names)
{
    rpg_save *save = open_sample("save1.json");
    apply(save, "rename 1 Twin\nrename 2 twin\nrename 3 \"12\"\nrename 4 a\"b");
    ck_assert_str_eq(completed(save, "leader "),
                     "leader 1|leader 2|leader \"12\"|leader \"a\"\"b\"|");
    apply(save, "leader \"12\"\nleader \"a\"\"b\"");
    assert_raw(save, "/party/_actors", "[4,3,1,2]");
}
