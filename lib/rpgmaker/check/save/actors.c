/* The actors that a save holds. */
#include <math.h>

#include "base/number.h"
#include "rpgmaker/check/save/check.h"
#include "rpgmaker/live/questions.h"
#include "rpgmaker/stored/stored.h"

struct subject {
    const struct actor *actor;
    struct node *node;
    const char *pointer;
    const char *name;
};

static const char *field(struct save_checker *checker, const struct subject *who, const char *key)
{
    return save_pointer(checker, "%s/%s", who->pointer, key);
}

/* The same as check_fields, for VX and XP. */
static bool check_stored_fields(struct save_checker *checker, const struct subject *who)
{
    const char *const numbers[] = { KEY_HP, stored_mp_key(checker->facts->model), KEY_EXP,
                                    KEY_LEVEL, KEY_CLASS_ID };
    check_container(checker, who->node, who->pointer, KEY_STATES, JSON_ARRAY, "[]");
    check_container(checker, who->node, who->pointer, KEY_SKILLS, JSON_ARRAY, "[]");
    bool sound = true;
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        sound &= check_number(checker, who->node, who->pointer, numbers[i], NAN);
    return sound;
}

/* Whether every number that the rules need is there. */
static bool check_fields(struct save_checker *checker, const struct subject *who)
{
    static const struct {
        const char *key;
        enum json_type type;
        const char *blank;
    } containers[] = {
        { KEY_STATES, JSON_ARRAY, "[]" },
        { KEY_SKILLS, JSON_ARRAY, "[]" },
        { KEY_EQUIPS, JSON_ARRAY, "[]" },
        { KEY_PARAM_PLUS, JSON_ARRAY, "[0,0,0,0,0,0,0,0]" },
        { KEY_BUFFS, JSON_ARRAY, "[0,0,0,0,0,0,0,0]" },
        { KEY_STATE_TURNS, JSON_OBJECT, "{}" },
        { KEY_EXP, JSON_OBJECT, "{}" },
    };
    const struct catalog *catalog = &checker->facts->model->catalog;
    for (size_t i = 0; i < COUNT_OF(containers); i++)
        check_container(checker, who->node, who->pointer, containers[i].key, containers[i].type,
                        containers[i].blank);
    struct node *result = ex_get(checker->ex, who->node, KEY_RESULT);
    if (node_is(result, JSON_OBJECT))
        check_instance(checker, result, field(checker, who, KEY_RESULT), "Game_ActionResult");
    bool is_down = ids_has(&who->actor->states, DEATH_STATE);
    bool sound = check_number(checker, who->node, who->pointer, KEY_HP,
                              is_down ? 0 : actor_param(catalog, who->actor, PARAM_MHP));
    sound &= check_number(checker, who->node, who->pointer, KEY_MP,
                          actor_param(catalog, who->actor, PARAM_MMP));
    sound &= check_number(checker, who->node, who->pointer, KEY_TP, 0);
    sound &= check_number(checker, who->node, who->pointer, KEY_LEVEL, NAN);
    sound &= check_number(checker, who->node, who->pointer, KEY_CLASS_ID, NAN);
    return sound;
}

/* The fix gives the class that the database now has for the actor, at the same level. */
static void report_class(struct save_checker *checker, const struct subject *who)
{
    const struct actor *actor = who->actor;
    const struct record *record = game_record(checker->game, RPG_ACTORS, actor->id);
    const struct record *class =
        record ? game_record(checker->game, RPG_CLASSES, record->actor.class_id) : NULL;
    const char *fix = NULL;
    if (class && checked_engine(checker)->stored_only) {
        fix = save_words(checker, "set %s %d", field(checker, who, KEY_CLASS_ID), class->id);
    } else if (class) {
        double kept = ex_number(checker->ex, ex_get(checker->ex, who->node, KEY_EXP),
                                number_text(class->id).text);
        double exp = fmax(fmax(kept, actor->exp), class_exp_for_level(class, actor->level));
        if (exp >= class_exp_for_level(class, actor->level + 1) &&
            actor->level < record->actor.max_level)
            exp = class_exp_for_level(class, actor->level + 1) - 1;
        fix = save_words(checker, "set %s %d\nset %s/%d %s", field(checker, who, KEY_CLASS_ID),
                         class->id, field(checker, who, KEY_EXP), class->id, number_text(exp).text);
    }
    save_error(
        checker, RULE_MISSING_CLASS,
        who->node ? field(checker, who, KEY_CLASS_ID) : save_pointer(checker, "/party/_actors"),
        fix,
        CAUSE("{} has class {}, which does not exist",
              who->node ? AS_ASIDE(who->name) : AS_NAME(who->name), AS_NUMBER(actor->class_id)),
        "the game crashes");
}

/* The fix for a state or a skill that does not exist. */
static const char *removal(struct save_checker *checker, const struct subject *who, rpg_table table,
                           int id)
{
    const struct actor *actor = who->actor;
    if (!checker->facts->wants_scripts && !checked_engine(checker)->stored_only)
        return save_words(checker, "%s %d %d", table == RPG_STATES ? "cure" : "forget", actor->id,
                          id);
    if (table == RPG_STATES)
        return save_prune(checker, field(checker, who, KEY_STATES), table, &actor->states);
    return save_prune(checker, field(checker, who, KEY_SKILLS), table, &actor->skills);
}

static void check_lists(struct save_checker *checker, const struct subject *who)
{
    const struct actor *actor = who->actor;
    for (size_t i = 0; i < actor->states.count; i++) {
        int id = actor->states.items[i];
        if (save_lacks(checker, RPG_STATES, id))
            save_error(
                checker, RULE_MISSING_STATE,
                save_pointer(checker, "%s/_states/%zu", who->pointer, i),
                removal(checker, who, RPG_STATES, id),
                CAUSE("{} has state {}, which does not exist", AS_ASIDE(who->name), AS_NUMBER(id)),
                "the game crashes");
    }
    for (size_t i = 0; i < actor->skills.count; i++) {
        int id = actor->skills.items[i];
        if (id != 0 && save_lacks(checker, RPG_SKILLS, id))
            save_warning(
                checker, RULE_MISSING_SKILL,
                save_pointer(checker, "%s/_skills/%zu", who->pointer, i),
                removal(checker, who, RPG_SKILLS, id),
                CAUSE("{} knows skill {}, which does not exist", AS_NAME(who->name), AS_NUMBER(id)),
                "no menu lists it");
    }
}

/* id_pointer is where the save has the id. */
static void check_worn(struct save_checker *checker, const struct subject *who, struct worn worn,
                       const char *pointer, const char *id_pointer)
{
    if (worn.id > 0 && save_lacks(checker, worn_table(worn), worn.id))
        save_report(checker, missing_rule(worn_table(worn)), SEVERITY_WARNING, pointer,
                    save_words(checker, "set %s 0", id_pointer),
                    CAUSE("{} wears {} {}, which does not exist", AS_NAME(who->name),
                          AS_TEXT(rpg_table_noun(worn_table(worn))), AS_NUMBER(worn.id)),
                    "the slot counts as empty");
}

/* A class reads as text, so a value that was copied from a report and set again is only that. */
static void check_item_class(struct save_checker *checker, struct node *item, const char *holder)
{
    struct node *class = ex_get(checker->ex, item, KEY_CLASS);
    if (!node_is(class, JSON_STRING) || tree_get(&checker->ex->tree, class->parent, "@ruby"))
        return;
    const char *pointer = save_words(checker, "%s/" KEY_CLASS, holder);
    struct slice name = json_source(node_json(class));
    const char *value =
        save_words(checker, "{\"@a\":%.*s,\"@ruby\":\"class\"}", (int)name.size, name.data);
    save_error(checker, RULE_WRONG_TYPE, pointer, save_words(checker, "set %s %s", pointer, value),
               CAUSE("{} is text, not the class {}", AS_ASIDE(pointer), AS_NAME(value)),
               "the game finds the slot empty");
}

static void check_slot(struct save_checker *checker, const struct subject *who, size_t slot)
{
    struct node *slots = ex_get(checker->ex, who->node, KEY_EQUIPS);
    const char *list = field(checker, who, KEY_EQUIPS);
    const char *pointer = save_words(checker, "%s/%zu", list, slot);
    /* The engine maps over the list, and JSON turns a hole that it would skip into null. */
    if (!check_container(checker, slots, list, number_text((double)slot).text, JSON_OBJECT,
                         checker->ex->is_ruby ? EMPTY_BASE_ITEM : EMPTY_GAME_ITEM))
        return;
    check_instance(checker, ex_at(checker->ex, slots, slot), pointer,
                   checker->ex->is_ruby ? "Game_BaseItem" : "Game_Item");
    /* A script may wrap the item in a slot of its own. */
    struct node *item = ex_at(checker->ex, slots, slot);
    struct node *inner = checker->ex->is_ruby ? ex_get(checker->ex, item, KEY_ITEM) : NULL;
    const char *holder = inner ? save_words(checker, "%s/" KEY_ITEM, pointer) : pointer;
    if (checker->ex->is_ruby)
        check_item_class(checker, inner ? inner : item, holder);
    check_worn(checker, who, who->actor->equips[slot], pointer,
               save_pointer(checker, "%s/_itemId", holder));
}

/* With is_known, the game takes the gear off, whatever the stock rules say. */
static void check_fit(struct save_checker *checker, const struct subject *who, size_t slot,
                      bool is_known)
{
    const struct catalog *catalog = &checker->facts->model->catalog;
    const struct record *gear = actor_worn(catalog, who->actor, slot);
    enum gear_verdict verdict = gear ? gear_judge(catalog, who->actor, slot, gear) : GEAR_FITS;
    if (!gear || (verdict == GEAR_FITS && !is_known))
        return;
    const char *pointer = save_words(checker, "%s/%zu", field(checker, who, KEY_EQUIPS), slot);
    const char *wears = save_words(checker, "%s wears %s, but", who->name,
                                   model_label(checker->facts->model, gear->table, gear->id));
    const struct cause *causes[] = {
        [GEAR_FITS] = CAUSE("{} the game's scripts do not allow it", AS_NAME(wears)),
        [GEAR_WRONG_SLOT] = CAUSE("{} it belongs in another slot", AS_NAME(wears)),
        [GEAR_WRONG_TYPE] = CAUSE("{} no trait grants its type", AS_NAME(wears)),
        [GEAR_SEALED] = CAUSE("{}{} is sealed", AS_ASIDE(wears), AS_ASIDE(" its slot")),
    };
    save_warning(checker, RULE_UNWEARABLE_EQUIPMENT, pointer,
                 save_words(checker, "unequip %d %zu", who->actor->id, slot + 1), causes[verdict],
                 "it soon comes off by itself");
}

/* The model also has those that the save lacks. */
static size_t saved_slots(struct save_checker *checker, const struct subject *who)
{
    return ex_length(checker->ex, ex_get(checker->ex, who->node, KEY_EQUIPS));
}

static void check_slot_count(struct save_checker *checker, const struct subject *who, size_t wanted)
{
    size_t count = saved_slots(checker, who);
    if (count >= wanted)
        return;
    struct buffer fix = { 0 };
    for (size_t slot = count; slot < wanted; slot++)
        buffer_printf(&fix, "%sset %s/_equips/%zu " EMPTY_GAME_ITEM, slot > count ? "\n" : "",
                      who->pointer, slot);
    save_error(checker, RULE_SHORT_LIST, field(checker, who, KEY_EQUIPS),
               arena_take(&checker->findings.arena, &fix),
               CAUSE("{} has {} of the game's {} equipment slots", AS_ASIDE(who->name),
                     AS_NUMBER(count), AS_NUMBER(wanted)),
               "using the rest crashes");
}

static void check_pools(struct save_checker *checker, const struct subject *who,
                        const struct battler_facts *stats)
{
    const struct {
        const char *verb;
        const char *label;
        double value;
        double most;
    } pools[] = {
        { "hp", "HP", stats->hp, stats->params[PARAM_MHP] },
        { "mp", "MP", stats->mp, stats->params[PARAM_MMP] },
        { "tp", "TP", stats->tp, stats->max_tp },
    };
    for (size_t i = 0; i < COUNT_OF(pools); i++)
        if (pools[i].value > pools[i].most)
            save_warning(checker, RULE_OVER_CAP,
                         save_pointer(checker, "%s/_%s", who->pointer, pools[i].verb),
                         save_words(checker, "%s %d %s", pools[i].verb, who->actor->id,
                                    number_text(pools[i].most).text),
                         CAUSE("{} has {} {}", AS_ASIDE(who->name), AS_NUMBER(pools[i].value),
                               AS_TEXT(pools[i].label)),
                         save_words(checker, "it drops to the maximum of %s when it next changes",
                                    number_text(pools[i].most).text));
}

static void check_level(struct save_checker *checker, const struct subject *who)
{
    const struct actor *actor = who->actor;
    const struct record *class = game_record(checker->game, RPG_CLASSES, actor->class_id);
    const struct record *record = game_record(checker->game, RPG_ACTORS, actor->id);
    int top = (int)class->class.level_count - 1;
    if (top >= 1 && (actor->level < 1 || actor->level > top)) {
        save_error(
            checker, RULE_BAD_LEVEL, field(checker, who, KEY_LEVEL),
            save_words(checker, "set %s/_level %d", who->pointer, actor->level < 1 ? 1 : top),
            CAUSE("{} is at level {}, but the class runs from 1 to {}", AS_ASIDE(who->name),
                  AS_NUMBER(actor->level), AS_NUMBER(top)),
            actor->level < 1 ? "the experience needed is not a number"
                             : "each stat is not a number");
        return;
    }
    double least = class_exp_for_level(class, actor->level);
    bool too_low = isnan(actor->exp) || actor->exp < least;
    bool too_high = actor->level < record->actor.max_level &&
                    actor->exp >= class_exp_for_level(class, actor->level + 1);
    const char *pointer = save_pointer(checker, "%s/_exp/%d", who->pointer, actor->class_id);
    if (too_low || too_high)
        save_warning(
            checker, RULE_LEVEL_AGAINST_EXP, pointer,
            too_low ? save_words(checker, "set %s %s", pointer, number_text(least).text) : NULL,
            CAUSE("{} has too {} experience ({}) for level {}", AS_ASIDE(who->name),
                  AS_TEXT(too_low ? "little" : "much"), AS_NUMBER(actor->exp),
                  AS_NUMBER(actor->level)),
            save_words(checker, "the level %s at the next gain", too_low ? "falls" : "jumps"));
}

static rpg_status check_by_game(struct save_checker *checker, const struct subject *who,
                                rpg_error *err)
{
    struct misfits misfits = { 0 };
    const struct battler_facts *stats = &misfits.stats;
    rpg_error why = { 0 };
    if (live_misfits(checker->facts->model, who->actor->id, &misfits, &why) == RPG_ERR_NOMEM)
        return fail_memory(err);
    if (why.code != RPG_OK) {
        doc_printf(checker->notes, NULL, "%s; the stats and slots of %s were not checked",
                   why.message, who->name);
        return RPG_OK;
    }
    for (size_t slot = 0; slot < who->actor->equip_count; slot++)
        if (ids_has(&misfits.slots, (int)slot))
            check_fit(checker, who, slot, true);
    check_slot_count(checker, who, misfits.needed);
    check_pools(checker, who, stats);
    /* The stock curve words the fault, once the game has shown that there is one. */
    bool is_sound = isfinite(stats->params[PARAM_MHP]) &&
                    (!isnan(stats->exp_to_next) || stats->level >= stats->max_level);
    if (!is_sound && !checker->facts->modded)
        check_level(checker, who);
    return RPG_OK;
}

static rpg_status check_actor(struct save_checker *checker, const struct subject *who,
                              rpg_error *err)
{
    struct model *model = checker->facts->model;
    check_instance(checker, who->node, who->pointer, "Game_Actor");
    bool is_stored = checked_engine(checker)->stored_only;
    bool sound = is_stored ? check_stored_fields(checker, who) : check_fields(checker, who);
    if (sound && save_lacks(checker, RPG_CLASSES, who->actor->class_id)) {
        report_class(checker, who);
        sound = false;
    }
    check_lists(checker, who);
    for (size_t slot = 0; is_stored && slot < who->actor->equip_count; slot++) {
        const char *pointer = field(checker, who, stored_slot_keys[slot]);
        check_worn(checker, who, who->actor->equips[slot], pointer, pointer);
    }
    size_t slots = saved_slots(checker, who);
    for (size_t slot = 0; slot < slots && slot < who->actor->equip_count; slot++)
        check_slot(checker, who, slot);
    if (!sound || !checker->facts->knows_caps || !model_knows_stats(model))
        return RPG_OK;
    if (checker->facts->wants_scripts)
        return check_by_game(checker, who, err);
    const struct battler_facts *stats;
    TRY(model->rules->actor(model, who->actor->id, &stats, err));
    for (size_t slot = 0; slot < slots && slot < who->actor->equip_count; slot++)
        check_fit(checker, who, slot, false);
    check_slot_count(checker, who, model->catalog.slot_count);
    if (stats)
        check_pools(checker, who, stats);
    check_level(checker, who);
    return RPG_OK;
}

/* Game_Actors.actor builds a member that the save does not hold from the database. */
static void check_unbuilt(struct save_checker *checker, int id)
{
    const struct record *record = game_record(checker->game, RPG_ACTORS, id);
    if (!record || !save_lacks(checker, RPG_CLASSES, record->actor.class_id))
        return;
    struct actor actor = { .id = id, .class_id = record->actor.class_id };
    report_class(checker,
                 &(struct subject){ .actor = &actor,
                                    .pointer = save_pointer(checker, AT_ACTOR_DATA "/%d", id),
                                    .name = model_label(checker->facts->model, RPG_ACTORS, id) });
}

rpg_status check_saved_actors(struct save_checker *checker, rpg_error *err)
{
    struct model *model = checker->facts->model;
    if (!check_container(checker, ex_find(checker->ex, AT_ACTORS), AT_ACTORS, KEY_DATA, JSON_ARRAY,
                         NULL))
        return RPG_OK;
    size_t count = ex_length(checker->ex, ex_find(checker->ex, AT_ACTOR_DATA));
    for (int id = 1; (size_t)id < count; id++) {
        struct subject who = { .node = model_actor_node(model, id) };
        /* The engine never looks at a saved actor whose record is gone. */
        if (!who.node || save_lacks(checker, RPG_ACTORS, id))
            continue;
        who.actor = model_actor(model, id);
        who.pointer = save_pointer(checker, "/actors/_data/%d", id);
        who.name = model_label(model, RPG_ACTORS, id);
        if (who.actor)
            TRY(check_actor(checker, &who, err));
    }
    for (size_t i = 0; i < model->party.members.count; i++)
        if (!model_actor_node(model, model->party.members.items[i]))
            check_unbuilt(checker, model->party.members.items[i]);
    return RPG_OK;
}
