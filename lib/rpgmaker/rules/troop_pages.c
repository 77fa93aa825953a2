#include "rpgmaker/rules/troop.h"

bool page_fits_turn(const struct troop_page *page, int turn)
{
    if (!page->tests_turn || page->turn_b < 0)
        return true;
    if (page->turn_b == 0)
        return turn == page->turn_a;
    return turn >= 1 && turn >= page->turn_a && turn % page->turn_b == page->turn_a % page->turn_b;
}

/* Game_Troop.meetsConditions */
static bool page_holds(const struct troop *troop, const struct troop_page *page,
                       const struct battle_moment *moment)
{
    const struct page_subjects *now = &moment->subjects[page - troop->pages];
    if (!page->at_turn_end && !page->tests_turn && !page->tests_enemy && !page->tests_actor &&
        !page->tests_switch)
        return false;
    if ((page->at_turn_end && !moment->turn_end) || !page_fits_turn(page, moment->turn))
        return false;
    return (!page->tests_enemy || now->enemy_percent <= page->enemy_percent) &&
           (!page->tests_actor || now->actor_percent <= page->actor_percent) &&
           (!page->tests_switch || now->switch_is_on);
}

/* Assumes that no page blocked this one, since the battle reached that moment. */
static bool has_run(const struct troop *troop, const struct troop_page *page,
                    const struct battle_moment *until)
{
    struct battle_moment past = *until;
    past.turn_end = false;
    if (page->span == SPAN_MOMENT)
        return false;
    if (until->turn_end && page_holds(troop, page, &past))
        return true;
    for (past.turn = 0; page->span == SPAN_BATTLE && past.turn < until->turn; past.turn++) {
        /* What holds during a turn holds at its end. Turn 0 has no end. */
        past.turn_end = past.turn > 0;
        if (page_holds(troop, page, &past))
            return true;
    }
    return false;
}

void pages_replay(const struct troop *troop, const struct battle_moment *until, bool *spent)
{
    for (size_t i = 0; i < troop->page_count; i++)
        spent[i] = has_run(troop, &troop->pages[i], until);
}

void pages_judge(const struct troop *troop, const struct battle_moment *moment, const bool *spent,
                 enum page_verdict *states)
{
    enum page_verdict next = PAGE_RUNS;
    for (size_t i = 0; i < troop->page_count; i++) {
        const struct troop_page *page = &troop->pages[i];
        if (!page_holds(troop, page, moment)) {
            states[i] = PAGE_UNMET;
        } else if (spent[i] && page->span != SPAN_MOMENT) {
            states[i] = PAGE_SPENT;
        } else {
            states[i] = next;
            next = next == PAGE_BLOCKED || page->span == SPAN_MOMENT ? PAGE_BLOCKED : PAGE_FOLLOWS;
        }
    }
}
