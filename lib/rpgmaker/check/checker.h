/* What the parts of the database check share. */
#pragma once

#include <rpgkit/check.h>

#include "rpgmaker/check/rules.h"
#include "rpgmaker/db/assets.h"
#include "rpgmaker/db/map_pass.h"
#include "rpgmaker/db/walk.h"

struct checker;

/* A topic is a file of rules that listens to the walk. To add one, give it a row here. They finish
 * in this order, and the last two need the hints. */
#define EACH_TOPIC(X)                                                                              \
    X(TOPIC_SHAPES, shape_topic)                                                                   \
    X(TOPIC_REFERENCES, reference_topic)                                                           \
    X(TOPIC_BLOCKS, block_topic)                                                                   \
    X(TOPIC_LABELS, label_topic)                                                                   \
    X(TOPIC_MAPS, map_topic)                                                                       \
    X(TOPIC_TRANSFERS, transfer_topic)                                                             \
    X(TOPIC_ASSETS, asset_topic)                                                                   \
    X(TOPIC_PLUGINS, plugin_topic)                                                                 \
    X(TOPIC_TRANSLATION, translation_topic)                                                        \
    X(TOPIC_SCRIPTS, script_topic)                                                                 \
    X(TOPIC_LISTS, list_topic)                                                                     \
    X(TOPIC_PAGES, page_topic)                                                                     \
    X(TOPIC_OVERFLOW, overflow_topic)                                                              \
    X(TOPIC_ARRIVALS, arrival_topic)                                                               \
    X(TOPIC_PICTURES, picture_topic)                                                               \
    X(TOPIC_HINTS, hint_topic)                                                                     \
    X(TOPIC_UNSET, unset_topic)                                                                    \
    X(TOPIC_SELF_SWITCHES, self_switch_topic)

#define TOPIC_ID(id, topic) id,
enum topic_id { EACH_TOPIC(TOPIC_ID) TOPIC_COUNT };

enum { TOPIC_CODES = 6, LISTED_CODES = 1024 };

/* Any member may be zero. Until finish, several threads run at once, each with its own checker, and
 * they may only read the game: game_entry, game_count and record_words are safe. */
struct topic {
    /* Each checker's facts[id] is this many bytes, zeroed at first. */
    size_t facts_size;
    struct visitor visitor;
    /* The only commands that the visitor needs. With none, it gets them all. */
    int codes[TOPIC_CODES];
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

#define TOPIC_DECLARATION(id, name) extern const struct topic name;
EACH_TOPIC(TOPIC_DECLARATION)
extern const struct topic *const topics[TOPIC_COUNT];

/* Passes each call on to every topic. */
extern const struct visitor all_topics;
/* Fills the checker's listeners. */
void topics_subscribe(struct checker *checker);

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
    unsigned listeners[LISTED_CODES]; /* For each command code, a bit for each topic. */
    struct walker walker;
    const struct data_file *map_file; /* During a topic's map and map_end. */
    struct findings findings;
    struct buffer subject;
    struct json command; /* The one that the subject names, if any. */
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

/* Adds a finding about a file as a whole. */
void checker_report_file(struct checker *checker, enum rule rule, enum severity severity,
                         const char *file, const struct cause *cause, const char *outcome,
                         const char *remedy);

/* findings_settle, for a table's file. */
void checker_settle(struct checker *checker, rpg_table table);

/* mentions.c: whether the text has the word in any letter case. */
bool text_holds(struct slice text, const char *word);
/* The words end with NULL, and their letter case counts. */
bool code_names(struct slice code, const char *const *words);
/* Whether an enabled plugin has one of the words, or that cannot be told. */
bool plugins_may_name(const struct checker *checker, const char *const *words);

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

/* In a topic's finish: has a map walked once more, with the topic's revisitor. Map 0 stands
 * for the common events and troops. */
void checker_revisit(struct checker *checker, enum topic_id topic, int map_id);

/* What takes more than one field to see: records.c and start.c. */
void check_records(struct checker *checker, rpg_table table);
void check_start(struct checker *checker);

rpg_status check_unused_assets(struct checker *checker, rpg_error *err);
rpg_status originals_take(rpg_game *base, struct arena *arena, struct originals *out,
                          rpg_error *err);
