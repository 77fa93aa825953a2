/* What can be changed about one Bug Fables member, and about what the party shares. */
#include "bugfables/view/views.h"

static void add_bonus_row(struct jsonex *ex, struct doc rows, const char *name, double value,
                          enum bugfables_stat stat, int target)
{
    static const char *const words[] = { [STAT_HP] = "hp",
                                         [STAT_ATTACK] = "atk",
                                         [STAT_DEFENCE] = "def",
                                         [STAT_TP] = "tp",
                                         [STAT_MP] = "mp" };
    struct doc row = sheet_amount(rows, name, value);
    doc_number(row, "bonus", bugfables_bonus(ex, stat, target));
    if (target == TARGET_PARTY)
        doc_printf(row, "edit", "bonus party %s", words[stat]);
    else
        doc_printf(row, "edit", "bonus %d %s", target, words[stat]);
}

static void add_own_rows(struct jsonex *ex, struct doc rows, struct node *member, int id)
{
    struct doc hp = sheet_amount(rows, "HP", bugfables_field(ex, member, "hp"));
    doc_number(hp, "most", bugfables_field(ex, member, "max_hp"));
    doc_printf(hp, "edit", "hp %d", id);
    add_bonus_row(ex, rows, "Max HP", bugfables_field(ex, member, "max_hp"), STAT_HP, id);
    add_bonus_row(ex, rows, "Attack", bugfables_field(ex, member, "atk"), STAT_ATTACK, id);
    add_bonus_row(ex, rows, "Defense", bugfables_field(ex, member, "def"), STAT_DEFENCE, id);
}

static void add_shared_rows(struct jsonex *ex, struct doc rows)
{
    struct node *global = ex_find(ex, AT_GLOBAL);
    doc_text(sheet_amount(rows, "Party rank", bugfables_field(ex, global, "rank")), "edit", "rank");
    struct doc exp = sheet_amount(rows, "Party exp", bugfables_field(ex, global, "exp"));
    doc_number(exp, "most", bugfables_field(ex, global, "needed_exp"));
    doc_text(exp, "edit", "exp");
    doc_text(sheet_amount(rows, "Party TP", bugfables_field(ex, global, "tp")), "edit", "tp");
    add_bonus_row(ex, rows, "Party base TP", bugfables_field(ex, global, "base_tp"), STAT_TP,
                  TARGET_PARTY);
    add_bonus_row(ex, rows, "Party max MP", bugfables_field(ex, global, "max_mp"), STAT_MP,
                  TARGET_PARTY);
}

rpg_status bugfables_view_member(rpg_save *save, int id, struct doc root, rpg_error *err)
{
    struct jsonex *ex = &save->ex;
    struct node *members = ex_find(ex, AT_PARTY);
    for (size_t i = 0; i < ex_length(ex, members); i++) {
        struct node *member = ex_at(ex, members, i);
        if (id_in(ex, member, "trueid") != id)
            continue;
        struct doc rows = doc_array(root, "rows");
        add_own_rows(ex, rows, member, id);
        add_shared_rows(ex, rows);
        return RPG_OK;
    }
    return fail(err, RPG_ERR_NOT_FOUND, "member %d is not in the party", id);
}
