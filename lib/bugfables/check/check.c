/* Whether what a Bug Fables save holds agrees with the game's rules. */
#include "bugfables/check/check.h"

#include <math.h>
#include <rpgkit/formation.h>

#include "bugfables/family.h"
#include "bugfables/rules/names.h"
#include "bugfables/save/stats.h"
#include "bugfables/save/values.h"
#include "core/ids.h"

const struct rule_info bugfables_rules[RULE_COUNT + 1] = {
#define RULE(name, ...) { __VA_ARGS__ },
#include "bugfables/check/rule_list.h"
#undef RULE
};

static double number_at(struct save_checker *checker, const char *pointer)
{
    return bugfables_int(ex_find(checker->ex, pointer));
}

/* Puts each record at its trueid, if that leaves no gap. */
static const char *sorting_fix(struct save_checker *checker, struct node *party,
                               const struct ids *ids)
{
    const char *records = "";
    for (size_t id = 0; id < ids->count; id++) {
        size_t place = ids_find(ids, (int)id);
        if (place == SIZE_MAX)
            return NULL;
        records = save_words(checker, "%s%s%s", records, id > 0 ? "," : "",
                             save_json(checker, ex_at(checker->ex, party, place)));
    }
    return save_words(checker, "set /party [%s]", records);
}

static void check_party_flag(struct save_checker *checker, const struct ids *ids)
{
    bool has_leif = ids_has(ids, MEMBER_LEIF);
    if (has_leif != bugfables_flag(checker->ex, FLAG_LEIF_FIGHTS))
        save_warning(
            checker, RULE_PARTY_FLAG, AT_FLAGS "/16", NULL,
            has_leif ? CAUSE("Leif is in the party, but flag 16 says that he does not fight yet")
                     : CAUSE("flag 16 says that Leif fights, but he is not in the party"),
            NULL);
}

static void check_base(struct save_checker *checker, const char *pointer, const char *words,
                       double wanted)
{
    double stored = number_at(checker, pointer);
    if (stored != wanted)
        save_warning(checker, RULE_STAT_AGAINST_BONUSES, pointer,
                     save_words(checker, "set %s %.0f", pointer, wanted),
                     CAUSE("{} is stored as {}, but the bonus records give {}", AS_TEXT(words),
                           AS_NUMBER(stored), AS_NUMBER(wanted)),
                     NULL);
}

static void check_range(struct save_checker *checker, const char *pointer, const char *words,
                        double least, double most)
{
    double value = number_at(checker, pointer);
    struct term subject = AS_ASIDE(save_words(checker, "%s: ", words));
    if (value > most)
        save_warning(
            checker, RULE_OVER_CAP, pointer, save_words(checker, "set %s %.0f", pointer, most),
            CAUSE("{}{} is over the cap of {}", subject, AS_NUMBER(value), AS_NUMBER(most)), NULL);
    else if (value < least)
        save_warning(checker, RULE_OUT_OF_RANGE, pointer,
                     save_words(checker, "set %s %.0f", pointer, least),
                     CAUSE("{}{} is below {}", subject, AS_NUMBER(value), AS_NUMBER(least)), NULL);
}

static void check_member(struct save_checker *checker, size_t place, int id)
{
    const struct {
        const char *key;
        const char *words;
        enum bugfables_stat stat;
    } bases[] = {
        { "base_hp", "HP", STAT_HP },
        { "base_atk", "attack", STAT_ATTACK },
        { "base_def", "defence", STAT_DEFENCE },
    };
    const char *name = bugfables_name(BUGFABLES_MEMBERS, id);
    for (size_t i = 0; i < COUNT_OF(bases); i++)
        check_base(checker, save_words(checker, AT_PARTY "/%zu/%s", place, bases[i].key),
                   save_words(checker, "%s's base %s", name, bases[i].words),
                   bugfables_base(checker->ex, bases[i].stat, id));
    check_range(checker, save_words(checker, AT_PARTY "/%zu/hp", place),
                save_words(checker, "%s's HP", name), 0,
                number_at(checker, save_words(checker, AT_PARTY "/%zu/max_hp", place)));
}

static void check_party(struct save_checker *checker)
{
    struct node *party = ex_find(checker->ex, AT_PARTY);
    int trueids[BUGFABLES_PARTY_SIZE + 1]; /* One more is enough to be judged too many. */
    struct ids ids = { .items = trueids };
    for (; ids.count < ex_length(checker->ex, party) && ids.count < COUNT_OF(trueids); ids.count++)
        trueids[ids.count] =
            (int)bugfables_field(checker->ex, ex_at(checker->ex, party, ids.count), "trueid");
    char reason[256];
    rpg_order order = rpg_formation_judge(trueids, ids.count, reason, sizeof reason);
    if (order == RPG_ORDER_MISALIGNS)
        save_warning(checker, RULE_MISALIGNED_PARTY, AT_PARTY, sorting_fix(checker, party, &ids),
                     CAUSE("{}", AS_MESSAGE(reason)), NULL);
    else if (order != RPG_ORDER_SAFE)
        save_error(checker, RULE_UNPLAYABLE_PARTY, AT_PARTY, NULL, CAUSE("{}", AS_MESSAGE(reason)),
                   NULL);
    if (order == RPG_ORDER_INVALID)
        return;
    check_party_flag(checker, &ids);
    for (size_t place = 0; place < ids.count; place++)
        check_member(checker, place, trueids[place]);
}

static void check_points(struct save_checker *checker)
{
    struct medal_load load = bugfables_medal_load(checker->ex);
    check_base(checker, AT_GLOBAL "/base_tp", "base TP",
               bugfables_base(checker->ex, STAT_TP, TARGET_PARTY));
    /* Medals raise the maximum, which is not stored. */
    check_range(checker, AT_GLOBAL "/tp", "TP", 0,
                load.equipped > 0 ? INFINITY : number_at(checker, AT_GLOBAL "/base_tp"));

    double most = number_at(checker, AT_GLOBAL "/max_mp");
    double earned = bugfables_base(checker->ex, STAT_MP, TARGET_PARTY);
    if (most != earned)
        save_warning(checker, RULE_STAT_AGAINST_BONUSES, AT_GLOBAL "/max_mp", NULL,
                     CAUSE("max MP is {}, but the bonus records, which a respec refunds, give {}",
                           AS_NUMBER(most), AS_NUMBER(earned)),
                     NULL);
    double free_mp = number_at(checker, AT_GLOBAL "/free_mp");
    double left = most - load.cost;
    if (free_mp > left || (load.unknown == 0 && free_mp != left))
        save_warning(
            checker, RULE_MP_AGAINST_MEDALS, AT_GLOBAL "/free_mp",
            load.unknown == 0 && left >= 0 ? save_words(checker, "set /global/free_mp %.0f", left)
                                           : NULL,
            CAUSE("{} of {} MP are free, but the equipped medals leave {}{}", AS_NUMBER(free_mp),
                  AS_NUMBER(most), AS_TEXT(load.unknown > 0 ? "at most " : ""), AS_NUMBER(left)),
            NULL);
    else if (free_mp < 0)
        save_warning(
            checker, RULE_MP_AGAINST_MEDALS, AT_GLOBAL "/free_mp", NULL,
            CAUSE("the equipped medals cost {} MP more than the party has", AS_NUMBER(-free_mp)),
            NULL);
}

static void check_room(struct save_checker *checker, const char *pointer, const char *words,
                       const char *cap_pointer)
{
    size_t count = ex_length(checker->ex, ex_find(checker->ex, pointer));
    double cap = number_at(checker, cap_pointer);
    if ((double)count > cap)
        save_warning(checker, RULE_OVER_CAP, pointer, NULL,
                     CAUSE("{} holds {} items, and has room for {}", AS_TEXT(words),
                           AS_NUMBER(count), AS_NUMBER(cap)),
                     NULL);
}

static void check_caps(struct save_checker *checker)
{
    check_range(checker, AT_GLOBAL "/berries", "berries", 0, MOST_BERRIES);
    check_range(checker, AT_GLOBAL "/rank", "rank", 1, LAST_RANK);
    check_range(checker, AT_GLOBAL "/hours", "hours played", 0, 9999);
    check_range(checker, AT_FLAGVARS "/26", "berries in the bank", 0, MOST_BANKED);
    check_range(checker, AT_FLAGVARS "/27", "tokens", 0, MOST_TOKENS);
    check_room(checker, AT_BAG, "the bag", AT_GLOBAL "/bag_cap");
    check_room(checker, AT_STORAGE, "storage", AT_GLOBAL "/storage_cap");
}

static void check_upgrade(struct save_checker *checker)
{
    enum { UPSETS_UPGRADE = 673 };
    struct slice queue = json_spelling(node_json(ex_find(checker->ex, AT_FLAGSTRINGS "/13")));
    bool is_blank = slice_trim(queue).size == 0;
    if (bugfables_flag(checker->ex, FLAG_MYSTERY) &&
        !bugfables_flag(checker->ex, FLAG_VERSION_1_2) &&
        (is_blank || bugfables_flag(checker->ex, UPSETS_UPGRADE)))
        save_warning(checker, RULE_BAD_UPGRADE, AT_FLAGS "/681", NULL,
                     CAUSE("version 1.2.0 would upgrade this MYSTERY? save wrongly, because {}",
                           AS_TEXT(is_blank ? "its medal queue is empty" : "flag 673 is on")),
                     NULL);
}

rpg_status bugfables_check(struct save_checker *checker, rpg_save *save, rpg_error *err)
{
    if (check_bugfables_lines(checker)) {
        check_party(checker);
        check_points(checker);
        check_caps(checker);
        check_upgrade(checker);
    }
    return save_status(save, err);
}
