/* The report on many battles: who wins, how soon, and at what cost. */
#include <math.h>

#include "base/doc.h"
#include "rpgmaker/live/battles.h"

struct actor_tally {
    double battles;
    double falls;
    double wins;
    double hp_left; /* Summed over those wins. */
};

struct tally {
    double runs;
    double outcomes[BATTLE_OUTCOME_COUNT];
    double aborted;
    double turns;
    double min_turns;
    double max_turns;
    double hp_left;                                 /* Summed over the wins. */
    struct actor_tally actors[BATTLES_MOST_ACTORS]; /* By place in the roster. */
    size_t order[BATTLES_MOST_ACTORS];              /* Those places, as they first appear. */
    size_t actor_count;
};

static double hp_share(double hp, double mhp)
{
    return mhp > 0 ? fmin(hp / mhp, 1) : 0;
}

static double mean(double sum, double count)
{
    return count > 0 ? sum / count : NAN;
}

static void tally_add(struct tally *tally, const struct battle_result *result)
{
    bool is_win = result->outcome == BATTLE_WIN;
    double hp = 0;
    double mhp = 0;
    for (size_t i = 0; i < result->member_count; i++) {
        const struct member_result *member = &result->members[i];
        struct actor_tally *actor = &tally->actors[member->actor];
        if (actor->battles++ == 0)
            tally->order[tally->actor_count++] = member->actor;
        actor->falls += member->fell;
        actor->wins += is_win;
        actor->hp_left += is_win ? hp_share(member->hp, member->mhp) : 0;
        hp += member->hp;
        mhp += member->mhp;
    }
    tally->runs++;
    tally->outcomes[result->outcome]++;
    tally->aborted += result->is_aborted;
    tally->turns += result->turns;
    tally->min_turns = fmin(tally->min_turns, result->turns);
    tally->max_turns = fmax(tally->max_turns, result->turns);
    tally->hp_left += is_win ? hp_share(hp, mhp) : 0;
}

/* The low end of Wilson's score interval, at 95%. */
static double wilson_low(double successes, double trials)
{
    const double z = 1.959963984540054;
    if (successes == 0)
        return 0; /* Rounding would leave a trace. */
    double spread = z * sqrt(successes * (trials - successes) / trials + z * z / 4);
    return (successes + z * z / 2 - spread) / (trials + z * z);
}

static void add_members(const rpg_battles *battles, const struct tally *tally, struct doc members)
{
    for (size_t i = 0; i < tally->actor_count; i++) {
        const struct roster_actor *who = &battles->roster[tally->order[i]];
        const struct actor_tally *actor = &tally->actors[tally->order[i]];
        struct doc row = doc_reference(members, NULL, who->id, who->name);
        doc_number(row, "fall_rate", mean(actor->falls, actor->battles));
        doc_number(row, "hp_left", mean(actor->hp_left, actor->wins));
    }
}

static void add_summary(const rpg_battles *battles, size_t first, size_t count, struct doc parent)
{
    struct tally tally = { .min_turns = INFINITY };
    for (size_t i = first; i < first + count; i++)
        tally_add(&tally, &battles->results[i]);
    double wins = tally.outcomes[BATTLE_WIN];
    doc_number(parent, "runs", tally.runs);
    doc_number(parent, "wins", wins);
    doc_number(parent, "losses", tally.outcomes[BATTLE_LOSS]);
    doc_number(parent, "draws", tally.outcomes[BATTLE_DRAW]);
    doc_number(parent, "aborted", tally.aborted);
    doc_number(parent, "win_rate", mean(wins, tally.runs));
    struct doc interval = doc_array(parent, "win_interval");
    doc_number(interval, NULL, wilson_low(wins, tally.runs));
    doc_number(interval, NULL, 1 - wilson_low(tally.runs - wins, tally.runs));
    doc_number(parent, "turns", mean(tally.turns, tally.runs));
    doc_number(parent, "min_turns", tally.min_turns);
    doc_number(parent, "max_turns", tally.max_turns);
    doc_number(parent, "hp_left", mean(tally.hp_left, wins));
    add_members(battles, &tally, doc_array(parent, "members"));
}

static void add_levels(const rpg_battles *battles, struct doc levels)
{
    size_t runs = (size_t)battles->options.runs;
    for (size_t first = 0; first < battles->total; first += runs) {
        struct doc level = doc_object(levels, NULL);
        doc_number(level, "level", battles_level(battles, first));
        add_summary(battles, first, runs, level);
    }
}

static void note_level_caps(const rpg_battles *battles, struct doc notes)
{
    const struct battle_result *last = &battles->results[battles->total - 1];
    for (size_t i = 0; i < last->member_count; i++) {
        const struct member_result *member = &last->members[i];
        const struct roster_actor *who = &battles->roster[member->actor];
        if (member->level > 0 && member->level < battles->options.last_level)
            doc_printf(notes, NULL, "%s (actor %d) goes no higher than level %d",
                       who->name ? who->name : "a member", who->id, member->level);
    }
}

static void add_report(const rpg_battles *battles, struct doc root)
{
    doc_reference(root, "troop", battles->troop, battles->troop_name);
    doc_text(root, "rules", "game");
    doc_text(root, "assumes", "Auto-battle uses no items, and plays worse than a person.");
    doc_number(root, "turn_cap", battles->options.turns);
    add_summary(battles, 0, battles->total, root);
    if (battles->options.first_level > 0)
        add_levels(battles, doc_array(root, "levels"));
    else
        doc_null(root, "levels");
    struct doc notes = doc_array(root, "notes");
    if (battles->boot_error)
        doc_printf(notes, NULL, "the game started without a script that threw: %s",
                   battles->boot_error);
    if (battles->map_error)
        doc_printf(notes, NULL, "the game's scripts threw as the map started: %s",
                   battles->map_error);
    note_level_caps(battles, notes);
}

rpg_status rpg_battles_report(rpg_battles *battles, rpg_doc **out, rpg_error *err)
{
    *out = NULL;
    TRY(battles_finish(battles, err));
    struct doc_builder builder;
    add_report(battles, doc_start_object(&builder));
    return doc_finish(&builder, RPG_OK, out, err);
}

rpg_status rpg_info_battle(rpg_game *game, rpg_save *save, const char *troop,
                           const rpg_battle_options *options, rpg_doc **out, rpg_error *err)
{
    rpg_battles *battles;
    *out = NULL;
    TRY(rpg_battles_start(game, save, troop, options, &battles, err));
    rpg_status status = rpg_battles_report(battles, out, err);
    rpg_battles_free(battles);
    return status;
}
