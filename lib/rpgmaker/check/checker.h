/* What the parts of the database check share. */
#ifndef RPG_RPGMAKER_CHECK_CHECKER_H
#define RPG_RPGMAKER_CHECK_CHECKER_H

#include <rpgkit/check.h>

#include "rpgmaker/check/rules.h"
#include "rpgmaker/db/assets.h"
#include "rpgmaker/db/map_pass.h"
#include "rpgmaker/db/walk.h"

struct checker;

/* A topic is a file of rules that listens to the walk. To add one, give it an id and a declaration
 * here, and a row in topics.c. */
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

struct map_facts {
    int id;
    const char *file;
    int width; /* Both are 0 until the map has been read, and if it cannot be. */
    int height;
    unsigned revisits; /* A bit for each topic that wants to see it again. */
};

/* True also if there is no such map, or its size is not known. */
static inline bool map_holds(const struct map_facts *map, int x, int y)
{
    if (!map || map->width <= 0 || map->height <= 0)
        return true;
    return x >= 0 && x < map->width && y >= 0 && y < map->height;
}

/* Sorted hashes of the asset names and scripts in a base game. Zeroed, there is no base. */
struct originals {
    uint64_t *items;
    size_t count;
    size_t capacity;
};

/* The files in the data folder. */
struct inventory {
    const char *const *names;
    size_t name_count;
    struct map_facts *maps; /* By ascending id. */
    size_t map_count;
    struct map_list files; /* In the same order. */
    unsigned table_revisits;
    struct assets assets;
    struct originals originals;
};

/* One thread's state. Its walker's context points back to it. */
struct checker {
    rpg_game *game;
    const rpg_check_options *options;
    struct inventory *inventory; /* Shared. Sizes of maps are known only once all are walked. */
    void *facts[TOPIC_COUNT];
    struct walker walker;
    struct findings findings;
    struct buffer subject;
    struct {
        const struct field *field;
        int index;
        long long shift;
    } last_wrong_id;
};

static inline enum severity severity_of(enum harm harm)
{
    if (harm == HARM_FATAL)
        return SEVERITY_ERROR;
    return harm == HARM_WRONG ? SEVERITY_WARNING : SEVERITY_NOTE;
}

/* A finding's subject: where the walk is, any command of the list that it is in, or a record. Each
 * lasts until the next is asked for. */
const char *in_walk(struct checker *checker);
const char *in_command(struct checker *checker, const struct command *command);
const char *in_record(struct checker *checker, rpg_table table, int id);

struct term as_record(rpg_game *game, rpg_table table, int id);

/* Adds a finding about a value. The subject, the outcome and the remedy may be NULL. */
void checker_report(struct checker *checker, enum rule rule, enum severity severity, struct json at,
                    const char *subject, const struct cause *cause, const char *outcome,
                    const char *remedy);
/* The same, graded by an outcome from the field tables. */
void checker_report_outcome(struct checker *checker, enum rule rule, struct json at,
                            const char *subject, const struct cause *cause,
                            const struct outcome *outcome);

/* findings_settle, for a table's file. */
void checker_settle(struct checker *checker, rpg_table table);

/* Whether the text has the word in any letter case. */
bool text_holds(struct slice text, const char *word);

/* files.c */
rpg_status inventory_take(rpg_game *game, struct arena *arena, struct inventory *out,
                          rpg_error *err);
/* NULL if the map has no file. */
const struct map_facts *inventory_map(const struct inventory *inventory, int id);
/* Reports each file of conflicts that a merge left. */
void check_merges(struct checker *checker);
/* Counts a file, and reports it if it could not be read. True if it could. */
bool check_file(struct checker *checker, const char *name, const struct data_file *file,
                const struct outcome *outcome);

/* In a topic's finish: has a map walked once more, with the topic's second visitor. Map 0 stands
 * for the common events and troops. */
void checker_revisit(struct checker *checker, enum topic_id topic, int map_id);

/* What takes more than one field to see: records.c and start.c. */
void check_records(struct checker *checker, rpg_table table);
void check_start(struct checker *checker);

rpg_status check_unused_assets(rpg_game *game, const struct assets *assets,
                               struct findings *findings, rpg_error *err);
rpg_status originals_take(rpg_game *base, struct arena *arena, struct originals *out,
                          rpg_error *err);

#endif
