/* An RPG Maker save as the rules see it. An edit changes the model, and model_commit then writes
 * only what differs into the JSON. */
#pragma once

#include "rpgmaker/rules/rules.h"
#include "rpgmaker/save/independent.h"
#include "rpgmaker/save/keys.h"
#include "rpgmaker/save/state.h"

struct loaded_actor {
    struct actor now;
    struct actor before;
    struct node *node;          /* NULL for one that the game has not built yet. */
    struct battler_facts facts; /* Zeroed until they are asked for. */
    size_t facts_as_of;         /* The model's action_count at that time. */
};

/* How a save stands with the game's own scripts. */
struct live_state {
    size_t number;          /* By which the session knows this model, from 1. */
    size_t load;            /* Which of the helper's loads is this model's, or 0. */
    bool changed;           /* An action has been sent, which the tree does not have yet. */
    const char *boot_error; /* What a script threw as the game started, or NULL. */
    const char *load_error; /* The same as it loaded the save. */
    const char *map_error;  /* The same as the map started. */
    const char *failure;    /* Why facts are only what is stored, or NULL. */
    bool is_passing;        /* That failure is of one report only. */
    struct live_facts *facts;
    struct live_records *records;
};

struct model {
    struct arena arena;
    rpg_save *save;
    struct jsonex *ex;
    const struct rules *rules;
    struct catalog catalog; /* The database, and the save's independent items. */
    struct party party;
    struct party party_before;
    struct independent independent[BAG_COUNT];
    struct loaded_actor **actors; /* By id; NULL until one is asked for. */
    size_t actor_count;
    size_t action_count; /* Grows with each action, which outdates the facts. */
    struct unit_facts unit;
    bool has_unit;
    struct live_state live;
    bool editing; /* A verb is running, which goes on from where the last one left the game. */
    bool redraw;  /* Set the walking graphics, whether or not the party changed. */
};

/* The save owns the model, which lasts until it is committed or dropped. */
rpg_status model_of(rpg_save *save, struct model **out, rpg_error *err);
void model_drop(rpg_save *save);

/* Lets the rules finish the edit, writes what changed, and drops the model. With force, an actor is
 * built by stock rules even if the save's other actors show that plugins build them. */
rpg_status model_commit(rpg_save *save, bool force, rpg_error *err);

/* The save's actor, or else the one that the game would build. NULL if there is neither. */
struct actor *model_actor(struct model *model, int id);
/* NULL if the save does not hold that actor. */
struct node *model_actor_node(struct model *model, int id);

/* The header, if a script keeps a copy of the game's objects there for the load screen; or NULL.
 * That copy follows each edit. */
struct node *model_header_copy(struct model *model);
/* The data of the copy's "actors", "switches" or "variables", or NULL. */
struct node *model_header_data(struct model *model, const char *object);

/* Where the party is kept, first the one that wins on load. The second may be NULL. */
void model_party_nodes(struct model *model, struct node *nodes[2]);

/* A record's name, independent items included, or NULL. */
const char *model_name(struct model *model, rpg_table table, int id);
/* For a message: the name, or else the noun and the id. An actor has the name in the save. */
const char *model_label(struct model *model, rpg_table table, int id);
/* The same for a name that the rules gave, which may be NULL. */
const char *model_label_as(struct model *model, rpg_table table, int id, const char *name);

/* Refuses, with the cause, if the game's scripts are wanted and cannot answer for this save. */
rpg_status model_require_rules(struct model *model, rpg_error *err);

/* "game" or "stock"; NULL if the game's scripts have failed to answer about this model. */
const char *model_rules_name(const struct model *model);

/* "plugin" or "script": what the engine's users call code that changes its rules. */
static inline const char *model_addon(const struct model *model)
{
    return model->catalog.engine->script ? "plugin" : "script";
}

/* The engine's own id for an equipment type of the rules, with or without a database. */
static inline int model_equip_type_id(const struct model *model, int type)
{
    return model->catalog.engine->script ? type : type - 1;
}

/* Whether a switch with this value is on. To Ruby, 0 and "" are true. */
bool model_is_on(const struct model *model, const struct node *value);

/* Whether every table that an actor's stats come from could be read. */
bool model_knows_stats(struct model *model);

/* The player at place 0, and then the followers. NULL past the last. */
struct node *model_walker(struct model *model, size_t place);

struct location {
    int map;
    double x;
    double y;
};

/* Where the player is once the save has loaded. */
struct location model_location(struct model *model);

/* In seconds, or NaN. */
double model_playtime(struct model *model);

/* Has the game choose each event's page again when it loads. */
void model_request_refresh(struct model *model);
