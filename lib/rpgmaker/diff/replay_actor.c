/* The edits that turn an actor into the goal's. Verbs come first, in an order in which none undoes
 * an earlier one; whatever they refuse or get wrong is then set by pointer. */
#include "base/number.h"
#include "rpgmaker/diff/diff.h"
#include "rpgmaker/save/actors.h"

/* The actor in the copy. It lasts until the next edit. */
static const struct actor *current(struct replay *replay, const struct actor *goal)
{
    const struct actor *actor = model_actor(replay_model(replay), goal->id);
    return actor ? actor : goal;
}

static void comment(struct replay *replay, const struct actor *goal, const char *what)
{
    replay->comment =
        replay_text(replay, "%s: %s", model_label(replay->goal, RPG_ACTORS, goal->id), what);
}

static void try_amount(struct replay *replay, const struct actor *goal, const char *verb,
                       double now, double wanted)
{
    if (!diff_numbers(now, wanted) || !(wanted >= 0))
        return;
    comment(replay, goal, verb);
    replay_try(replay, "%s %d %s", verb, goal->id, number_text(wanted).text);
}

/* For each id that is in one list and not in the other. */
static void try_each(struct replay *replay, const struct actor *goal, const char *verb,
                     rpg_table table, const struct ids *in, const struct ids *not_in)
{
    struct ids listed = diff_without(&replay->arena, in, not_in);
    for (size_t i = 0; i < listed.count; i++) {
        comment(replay, goal, model_label(replay->goal, table, listed.items[i]));
        replay_try(replay, "%s %d %d", verb, goal->id, listed.items[i]);
    }
}

static void try_growth(struct replay *replay, const struct actor *goal)
{
    if (strcmp(current(replay, goal)->name, goal->name) != 0) {
        comment(replay, goal, "name");
        replay_try(replay, "rename %d %s", goal->id, replay_word(replay, goal->name));
    }
    if (current(replay, goal)->class_id != goal->class_id) {
        comment(replay, goal, model_label(replay->goal, RPG_CLASSES, goal->class_id));
        replay_try(replay, "class %d %d", goal->id, goal->class_id);
    }
    try_amount(replay, goal, "level", current(replay, goal)->level, goal->level);
    try_amount(replay, goal, "exp", current(replay, goal)->exp, goal->exp);
    try_each(replay, goal, "learn", RPG_SKILLS, &goal->skills, &current(replay, goal)->skills);
    try_each(replay, goal, "forget", RPG_SKILLS, &current(replay, goal)->skills, &goal->skills);
    for (size_t param = 0; param < PARAM_COUNT; param++) {
        double bonus = goal->bonuses[param];
        if (!diff_numbers(current(replay, goal)->bonuses[param], bonus))
            continue;
        comment(replay, goal, "bonus");
        replay_try(replay, "bonus %d %s %s%s", goal->id, param_names[param], bonus < 0 ? "=" : "",
                   number_text(bonus).text);
    }
}

static bool slot_is_right(struct replay *replay, const struct actor *goal, size_t slot)
{
    return diff_worn_alike(replay_model(replay), diff_worn(current(replay, goal), slot),
                           replay->goal, diff_worn(goal, slot));
}

static void try_equip(struct replay *replay, const struct actor *goal, size_t slot)
{
    struct worn worn = diff_worn(goal, slot);
    rpg_table table = worn_table(worn);
    const char *noun = rpg_table_noun(table);
    const char *copy_name = independent_name(replay->goal, table, worn.id);
    int original = independent_original(replay->goal, table, worn.id);
    comment(replay, goal, model_label(replay->goal, table, worn.id));
    /* Another save may not have one in the bag. The bag's counts are put right afterwards. */
    bool is_added = replay_try(replay, "%s %d +1", noun, original);
    int id = worn.id;
    if (copy_name) {
        /* A copy's id means nothing in another save, but its name does. */
        if (replay_try(replay, "equip %d %s:%s %zu", goal->id, noun, replay_word(replay, copy_name),
                       slot + 1))
            return;
        if (is_added && !diff_worn_alike(replay_model(replay), worn, replay->goal, worn))
            id = independent_end(replay_model(replay), table) - 1;
    }
    replay_try(replay, "equip %d %s:%d %zu", goal->id, noun, id, slot + 1);
}

/* What comes off goes first, since it may seal another slot. */
static void try_equipment(struct replay *replay, const struct actor *goal)
{
    for (size_t slot = 0; slot < current(replay, goal)->equip_count; slot++) {
        struct worn worn = diff_worn(current(replay, goal), slot);
        if (worn.id == 0 || slot_is_right(replay, goal, slot))
            continue;
        comment(replay, goal, model_label(replay_model(replay), worn_table(worn), worn.id));
        replay_try(replay, "unequip %d %zu", goal->id, slot + 1);
    }
    for (size_t slot = 0; slot < goal->equip_count; slot++)
        if (diff_worn(goal, slot).id != 0 && !slot_is_right(replay, goal, slot))
            try_equip(replay, goal, slot);
}

static void try_health(struct replay *replay, const struct actor *goal)
{
    try_each(replay, goal, "cure", RPG_STATES, &current(replay, goal)->states, &goal->states);
    try_each(replay, goal, "afflict", RPG_STATES, &goal->states, &current(replay, goal)->states);
    try_amount(replay, goal, "hp", current(replay, goal)->hp, goal->hp);
    try_amount(replay, goal, "mp", current(replay, goal)->mp, goal->mp);
    try_amount(replay, goal, "tp", current(replay, goal)->tp, goal->tp);
}

static void set_field(struct replay *replay, const struct actor *goal, const char *path,
                      const char *json)
{
    comment(replay, goal, "set outright, since the rules do not lead there");
    replay_try(replay, "set %s %s", replay_pointer(replay, AT_ACTOR_DATA "/%d/%s", goal->id, path),
               json);
}

static void set_number(struct replay *replay, const struct actor *goal, const char *path,
                       double now, double wanted)
{
    if (diff_numbers(now, wanted))
        set_field(replay, goal, path, number_text(wanted).text);
}

static void copy_field(struct replay *replay, const struct actor *goal, const char *key)
{
    struct node *value = ex_get(replay->goal->ex, model_actor_node(replay->goal, goal->id), key);
    if (value)
        set_field(replay, goal, key, replay_json(replay, value));
}

static const char *game_item_json(struct replay *replay, struct worn worn)
{
    if (!replay->copy->ex.is_ruby)
        return replay_text(
            replay, "{\"" KEY_DATA_CLASS "\":\"%s\",\"" KEY_ITEM_ID "\":%d,\"@\":\"Game_Item\"}",
            worn.id != 0 ? rpg_table_noun(worn_table(worn)) : "", worn.id);
    if (worn.id == 0)
        return EMPTY_BASE_ITEM;
    return replay_text(
        replay,
        "{\"@\":\"Game_BaseItem\",\"@class\":{\"@a\":\"RPG::%s\",\"@ruby\":\"class\"},"
        "\"@item_id\":%d}",
        worn.kind == WORN_WEAPON ? "Weapon" : "Armor", worn.id);
}

/* A script may wrap the item in a slot of its own. */
static const char *item_path(struct replay *replay, const struct actor *goal, size_t slot)
{
    const char *wrapped = replay_text(replay, KEY_EQUIPS "/%zu/" KEY_ITEM, slot);
    if (ex_find(&replay->copy->ex, replay_text(replay, AT_ACTOR_DATA "/%d/%s", goal->id, wrapped)))
        return wrapped;
    return replay_text(replay, KEY_EQUIPS "/%zu", slot);
}

static void set_slot(struct replay *replay, const struct actor *goal, size_t slot)
{
    struct worn worn = diff_worn(goal, slot);
    /* The engine cannot take a gap in the list of slots. */
    bool is_gap = slot >= current(replay, goal)->equip_count && worn.id == 0;
    /* An independent copy can be worn by one actor only, and must be in this save. */
    if (!is_gap && (slot_is_right(replay, goal, slot) ||
                    independent_name(replay->goal, worn_table(worn), worn.id)))
        return;
    if (is_stored_only(replay->goal))
        set_field(replay, goal, stored_slot_keys[slot], number_text(worn.id).text);
    else
        set_field(replay, goal, item_path(replay, goal, slot), game_item_json(replay, worn));
}

static void set_the_rest(struct replay *replay, const struct actor *goal)
{
    if (strcmp(current(replay, goal)->name, goal->name) != 0)
        copy_field(replay, goal, KEY_NAME);
    set_number(replay, goal, KEY_CLASS_ID, current(replay, goal)->class_id, goal->class_id);
    set_number(replay, goal, KEY_LEVEL, current(replay, goal)->level, goal->level);
    const char *exp =
        is_stored_only(replay->goal) ? KEY_EXP : replay_text(replay, KEY_EXP "/%d", goal->class_id);
    set_number(replay, goal, exp, current(replay, goal)->exp, goal->exp);
    for (size_t param = 0; param < PARAM_COUNT; param++)
        set_number(replay, goal, replay_text(replay, KEY_PARAM_PLUS "/%zu", param),
                   current(replay, goal)->bonuses[param], goal->bonuses[param]);
    for (size_t slot = 0; slot < goal->equip_count || slot < current(replay, goal)->equip_count;
         slot++)
        set_slot(replay, goal, slot);
    if (diff_sets(&replay->arena, &current(replay, goal)->skills, &goal->skills))
        copy_field(replay, goal, KEY_SKILLS);
    if (diff_sets(&replay->arena, &current(replay, goal)->states, &goal->states)) {
        copy_field(replay, goal, KEY_STATES);
        copy_field(replay, goal, KEY_STATE_TURNS);
        copy_field(replay, goal, KEY_STATE_STEPS);
        copy_field(replay, goal, "@states_turn"); /* XP's */
    }
    set_number(replay, goal, KEY_HP, current(replay, goal)->hp, goal->hp);
    set_number(replay, goal, stored_mp_key(replay->goal), current(replay, goal)->mp, goal->mp);
    set_number(replay, goal, KEY_TP, current(replay, goal)->tp, goal->tp);
}

/* Only the game can build an actor that plugins add to, so the new save's is taken whole. Its
 * independent items are not in this save, and are put on afterwards. */
static void import_actor(struct replay *replay, const struct actor *goal, struct node *node)
{
    comment(replay, goal, "as the game built them");
    replay_try(replay, "set %s %s", replay_pointer(replay, AT_ACTOR_DATA "/%d", goal->id),
               replay_json(replay, node));
    for (size_t slot = 0; slot < goal->equip_count; slot++)
        if (independent_name(replay->goal, worn_table(goal->equips[slot]), goal->equips[slot].id))
            replay_try(replay, "set " AT_ACTOR_DATA "/%d/" KEY_EQUIPS "/%zu/" KEY_ITEM_ID " 0",
                       goal->id, slot);
}

void replay_actor(struct replay *replay, int id)
{
    struct node *wanted = model_actor_node(replay->goal, id);
    bool is_built = model_actor_node(replay_model(replay), id) != NULL;
    const struct actor *goal = model_actor(replay->goal, id);
    if (!wanted && is_built) {
        replay->comment = replay_text(replay, "%s: as in a new game",
                                      model_label(replay_model(replay), RPG_ACTORS, id));
        replay_try(replay, "set %s null", replay_pointer(replay, AT_ACTOR_DATA "/%d", id));
    }
    if (!wanted || !goal)
        return;
    if (!is_built &&
        (!model_knows_stats(replay_model(replay)) || !model_actor(replay_model(replay), id) ||
         actors_plugin_key(replay_model(replay))))
        import_actor(replay, goal, wanted);
    try_growth(replay, goal);
    try_equipment(replay, goal);
    try_health(replay, goal);
    set_the_rest(replay, goal);
}
