/* A topic is a file of rules that listens to the walk. To add one, give it an id and a declaration
 * here, and a row in topics.c. */
#ifndef RPG_RPGMAKER_CHECK_TOPICS_H
#define RPG_RPGMAKER_CHECK_TOPICS_H

#include "rpgmaker/db/walk.h"

struct checker;

enum topic_id {
    TOPIC_SHAPES,
    TOPIC_REFERENCES,
    TOPIC_BLOCKS,
    TOPIC_LABELS,
    TOPIC_MAPS,
    TOPIC_TRANSFERS,
    TOPIC_ASSETS,
    TOPIC_TRANSLATION,
    TOPIC_SCRIPTS,
    TOPIC_LISTS,
    TOPIC_PAGES,
    TOPIC_HINTS, /* Finishes before the two that ask it. */
    TOPIC_UNSET,
    TOPIC_SELF_SWITCHES,
    TOPIC_COUNT
};

/* Any member may be zero. Until finish, several threads run at once, each with its own checker, and
 * they may only read the game: game_entry, game_count and record_words are safe. */
struct topic {
    /* Each checker's facts[id] is this many bytes, zeroed at first. */
    size_t facts_size;
    struct visitor visitor;
    /* Before and after the walk of a map that could be read. */
    void (*map)(struct checker *checker, struct json root);
    void (*map_end)(struct checker *checker, struct json root);
    /* The whole-game pass, on one thread, with every checker. Report through the first: with
     * findings_add, or with checker_report and then findings_settle. The maps are gone by now, so
     * to report on a value in one, call checker_revisit. */
    void (*finish)(struct checker *checkers, size_t count);
    /* For the maps that finish asked for. It runs on the first checker. */
    struct visitor revisitor;
    /* Frees what the facts point to. */
    void (*release)(void *facts);
};

extern const struct topic asset_topic;
extern const struct topic translation_topic;
extern const struct topic shape_topic;
extern const struct topic reference_topic;
extern const struct topic block_topic;
extern const struct topic label_topic;
extern const struct topic map_topic;
extern const struct topic transfer_topic;
extern const struct topic script_topic;
extern const struct topic list_topic;
extern const struct topic page_topic;
extern const struct topic hint_topic;
extern const struct topic unset_topic;
extern const struct topic self_switch_topic;

extern const struct topic *const topics[TOPIC_COUNT];

/* Passes each call on to every topic. */
extern const struct visitor all_topics;

#endif
