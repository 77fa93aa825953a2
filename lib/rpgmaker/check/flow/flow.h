/* What the rules about scripts and the flow of events share. */
#pragma once

#include "rpgmaker/check/checker.h"

static inline void *topic_facts(const struct walker *walker, enum topic_id topic)
{
    const struct checker *checker = walker->context;
    return checker->facts[topic];
}

/* effects.c: what running some commands may do, whichever branches are taken. */
enum flow_effect {
    CHANGES_SHARED = 1 << 0, /* Changes a switch, a variable, the bag or the party. */
    CHANGES_OWN = 1 << 1,    /* Changes a self switch. */
    ERASES_EVENT = 1 << 2,
    LEAVES_MAP = 1 << 3, /* Leaves the map, or the game. */
    DOES_ANYTHING = CHANGES_SHARED | CHANGES_OWN | ERASES_EVENT | LEAVES_MAP,
};

unsigned command_effects(const struct command *command);
unsigned list_effects(struct json list);
unsigned route_effects(struct json route);

/* hints.c: what code that we cannot follow may act on. Plugins take their targets from plugin
 * commands, scripts, comments, notes and their own parameters, so whatever these spell counts. */
enum { HINT_NUMBERS = 10000, ALL_LETTERS = 0xF, RECENT_TEXTS = 1024 };

struct hints {
    unsigned reach;   /* Of enum script_reach. */
    unsigned letters; /* A bit for each of A to D that stands alone. */
    bool numbers[HINT_NUMBERS];
    uint64_t recent_commands[RECENT_TEXTS]; /* These two are hashes. */
    uint64_t recent_texts[RECENT_TEXTS];
};

/* Whether an event tells a plugin to treat it differently. */
bool event_has_tags(const struct walker *walker, struct json event);

/* The bit for a self switch's letter, or 0 for any other text. */
unsigned letter_bit(struct json letter);

/* files.c: false if a file could not be read, and so may do anything. */
bool checker_read_all(const struct checker *checker);

/* Complete in the finish of any topic after TOPIC_HINTS. */
static inline const struct hints *hints_of(const struct checker *first)
{
    return first->facts[TOPIC_HINTS];
}

static inline bool hints_name(const struct hints *hints, int id)
{
    return id >= HINT_NUMBERS || hints->numbers[id];
}
