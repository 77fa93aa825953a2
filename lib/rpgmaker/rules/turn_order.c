#include "rpgmaker/rules/turn_order.h"

#include <math.h>
#include <string.h>

/* The budget counts rolls looked at, and keeps the search to a few milliseconds. */
enum { SEARCH_BUDGET = 1000000, MOST_SEARCHED_ROLLS = 4096 };
enum { ACTIVE_FRAMES = 240, WAIT_FRAMES = 60 };

/* Keeps rounding error from deciding between equal values. */
static const double SLACK = 1e-9;

struct speed_range speed_range_of(double agility, double bonus)
{
    return (struct speed_range){ agility + bonus, floor(5 + agility / 4) };
}

static double within(double value, double least, double most)
{
    if (value < least)
        return least;
    return value > most ? most : value;
}

/* With rolls counted from 0, a acts before b if b's roll is less than a's roll plus this. */
static double lead_of(const struct speed_range *ranges, size_t a, size_t b)
{
    double gap = ranges[a].lowest - ranges[b].lowest;
    return a < b ? floor(gap) + 1 : ceil(gap);
}

/* The sum of within(t, 0, most) over the whole numbers t below end. */
static double ramp_sum(double end, double most)
{
    double rising = within(end, 0, most);
    return rising * (rising - 1) / 2 + fmax(end - most, 0) * most;
}

double chance_before(const struct speed_range *ranges, size_t a, size_t b)
{
    double own = ranges[a].rolls;
    double other = ranges[b].rolls;
    double lead = within(lead_of(ranges, a, b), -own, other);
    return (ramp_sum(lead + own, other) - ramp_sum(lead, other)) / (own * other);
}

/* Branch and bound. Sorting by mean speed is not enough: a wide range is more often at an end. */
struct search {
    const struct speed_range *ranges;
    size_t count;
    size_t *places; /* The order being tried. */
    /* A row a depth. For each roll of the battler there, the chance that it rolls at least that
     * and the order holds so far. */
    double *tails;
    size_t width;
    double *bounds; /* Scratch, by roll. */
    size_t spent;
    struct likely_order best;
};

static double roll_chance(const struct search *search, size_t depth, size_t roll, double lead)
{
    double rolls = search->ranges[search->places[depth]].rolls;
    if (depth == 0)
        return 1 / rolls;
    double needed = (double)roll - lead + 1;
    if (needed >= search->ranges[search->places[depth - 1]].rolls)
        return 0;
    return search->tails[(depth - 1) * search->width + (needed > 0 ? (size_t)needed : 0)] / rolls;
}

/* Fills a depth's row, and returns the chance that a round opens with the places up to it. */
static double opening_chance(struct search *search, size_t depth)
{
    const struct speed_range *ranges = search->ranges;
    size_t last = search->places[depth];
    size_t rolls = (size_t)ranges[last].rolls;
    double lead = depth > 0 ? lead_of(ranges, search->places[depth - 1], last) : 0;
    double tail = 0;
    for (size_t roll = rolls; roll-- > 0;) {
        search->bounds[roll] = roll_chance(search, depth, roll, lead);
        tail += search->bounds[roll];
        search->tails[depth * search->width + roll] = tail;
    }
    for (size_t i = depth + 1; i < search->count; i++) {
        double later_rolls = ranges[search->places[i]].rolls;
        double later_lead = lead_of(ranges, last, search->places[i]);
        for (size_t roll = 0; roll < rolls; roll++)
            search->bounds[roll] *= within((double)roll + later_lead, 0, later_rolls) / later_rolls;
    }
    search->spent += rolls * (search->count - depth);
    double chance = 0;
    for (size_t roll = 0; roll < rolls; roll++)
        chance += search->bounds[roll];
    return chance;
}

static void move_place(size_t *places, size_t from, size_t to)
{
    size_t moved = places[from];
    if (from > to)
        memmove(places + to + 1, places + to, (from - to) * sizeof(*places));
    else
        memmove(places + from, places + from + 1, (to - from) * sizeof(*places));
    places[to] = moved;
}

static void search_from(struct search *search, size_t depth)
{
    for (size_t i = depth; i < search->count; i++) {
        if (i > depth && search->spent > SEARCH_BUDGET) {
            search->best.proven = false;
            return;
        }
        move_place(search->places, i, depth);
        double chance = opening_chance(search, depth);
        bool promising = chance > search->best.chance * (1 + SLACK);
        if (promising && depth + 1 < search->count) {
            search_from(search, depth + 1);
        } else if (promising) {
            search->best.chance = chance;
            memcpy(search->best.places, search->places, search->count * sizeof(*search->places));
        }
        move_place(search->places, depth, i);
    }
}

static double mean_speed(struct speed_range range)
{
    return range.lowest + (range.rolls - 1) / 2;
}

struct likely_order most_likely_order(struct arena *arena, const struct speed_range *ranges,
                                      size_t count)
{
    struct likely_order by_mean = { arena_alloc(arena, count, sizeof(size_t)), NAN, false };
    if (!by_mean.places)
        return by_mean;
    double widest = 0;
    for (size_t i = 0; i < count; i++) {
        size_t at = i;
        for (; at > 0 && mean_speed(ranges[by_mean.places[at - 1]]) < mean_speed(ranges[i]); at--)
            by_mean.places[at] = by_mean.places[at - 1];
        by_mean.places[at] = i;
        widest = fmax(widest, ranges[i].rolls);
    }
    if (widest > MOST_SEARCHED_ROLLS)
        return by_mean;
    struct search search = {
        .ranges = ranges,
        .count = count,
        .places = arena_copy(arena, by_mean.places, count, sizeof(size_t)),
        .tails = arena_alloc(arena, count * (size_t)widest, sizeof(double)),
        .width = (size_t)widest,
        .bounds = arena_alloc(arena, (size_t)widest, sizeof(double)),
        .best = { by_mean.places, 0, true },
    };
    if (!search.places || !search.tails || !search.bounds)
        return (struct likely_order){ 0 };
    search_from(&search, 0);
    return search.best;
}

struct gauge gauge_start(struct gauge_rules rules, double agility, double skill_speed,
                         bool restricted)
{
    double speed = sqrt(agility) + 1;
    double relative = speed / (sqrt(rules.base_agility) + 1);
    double frames = (rules.active ? ACTIVE_FRAMES : WAIT_FRAMES) / relative;
    double start = restricted ? 0 : relative / 4;
    return (struct gauge){
        .fill = fmax(ceil(frames - SLACK), 1),
        .cast = ceil(sqrt(fmax(-skill_speed, 0)) / speed * frames),
        .next = fmax(ceil((1 - start) * frames - SLACK), 1),
    };
}

size_t gauge_take_turn(struct gauge *gauges, size_t count, double *frame)
{
    size_t first = 0;
    for (size_t i = 1; i < count; i++)
        if (gauges[i].next < gauges[first].next)
            first = i;
    *frame = gauges[first].next;
    gauges[first].next += gauges[first].cast + gauges[first].fill;
    return first;
}
