/* What the parts of the save check share. */
#pragma once

#include "core/check/save_checker.h"
#include "rpgmaker/check/rules.h"
#include "rpgmaker/save/model.h"

struct save_facts {
    struct model *model;
    /* Plugins are at work, so a value that only breaks a stock limit is no fault. */
    bool modded;
    /* The game's own rules are in force. Its calls cannot take away a record that does not exist,
     * so such a fix is a raw edit. */
    bool wants_scripts;
    bool knows_caps; /* From its answers, or because no plugin is at work. */
    /* The game's plugin list was read and adds nothing, so only the engine's classes exist. */
    bool stock_classes;
    struct slice reported_classes[16]; /* Those that were reported as not the engine's. */
    size_t reported_count;
};

/* A pointer, formatted with JavaScript's names, as the save spells it. */
#define save_pointer(checker, ...)                                                                 \
    ex_spell((checker)->ex, save_words(checker, __VA_ARGS__), &(checker)->findings.arena)

static inline const struct engine *checked_engine(const struct save_checker *checker)
{
    return checker->facts->model->catalog.engine;
}

/* Whether the table could be read, and neither it nor the save's independent items have the id. */
bool save_lacks(struct save_checker *checker, rpg_table table, int id);

/* A raw edit that stores a list without the ids that the table lacks. */
const char *save_prune(struct save_checker *checker, const char *pointer, rpg_table table,
                       const struct ids *ids);

/* shapes.c. Each reports a value that the engine cannot use, and is true if it can. */

/* An object that needs its class to have any methods. */
bool check_instance(struct save_checker *checker, struct node *node, const char *pointer,
                    const char *class_name);
/* A holder's member. If that is text that spells a number, the fix keeps the number; otherwise it
 * stores the substitute, and there is no fix if that is NaN. */
bool check_number(struct save_checker *checker, struct node *holder, const char *pointer,
                  const char *key, double substitute);
/* blank is the JSON that stands in for an absent or null member, or NULL if there is none. */
bool check_container(struct save_checker *checker, struct node *holder, const char *pointer,
                     const char *key, enum json_type type, const char *blank);

void check_core_objects(struct save_checker *checker);
/* After every check_instance. */
void check_other_classes(struct save_checker *checker);
void check_object_ids(struct save_checker *checker);

/* party.c, actors.c and place.c */
rpg_status check_saved_party(struct save_checker *checker, rpg_error *err);
rpg_status check_saved_actors(struct save_checker *checker, rpg_error *err);
rpg_status check_saved_map(struct save_checker *checker, rpg_error *err);
rpg_status check_saved_slot(struct save_checker *checker, rpg_error *err);
