/* Whether JsonEx can turn a save back into the engine's objects. */
#include <math.h>
#include <stdlib.h>

#include "base/number.h"
#include "rpgmaker/check/save/check.h"

/* A fingerprint has the pointer already, and among the actors its cause does not repeat that. */
static struct term as_subject(const char *pointer, const char *words)
{
    bool is_actor = slice_starts(slice_of(pointer), "/actors/_data/") ||
                    slice_starts(slice_of(pointer), "/actors/@data/");
    return is_actor ? AS_ASIDE(words) : AS_NAME(words);
}

static void report_type(struct save_checker *checker, struct node *node, const char *pointer,
                        enum json_type wanted, const char *fix)
{
    static const char *const names[] = {
        [JSON_ABSENT] = "absent",    [JSON_NULL] = "null",   [JSON_BOOL] = "a flag",
        [JSON_NUMBER] = "a number",  [JSON_STRING] = "text", [JSON_ARRAY] = "a list",
        [JSON_OBJECT] = "an object",
    };
    save_report(
        checker, node ? RULE_WRONG_TYPE : RULE_MISSING_FIELD, SEVERITY_ERROR, pointer, fix,
        CAUSE("{} is {}", as_subject(pointer, pointer), AS_TEXT(names[json_type(node_json(node))])),
        save_words(checker, "the game crashes where it needs %s", names[wanted]));
}

/* True the first time that a name is given, for as many as are remembered. */
static bool note_class(struct save_checker *checker, struct slice name)
{
    for (size_t i = 0; i < checker->facts->reported_count; i++)
        if (slice_equal(checker->facts->reported_classes[i], name))
            return false;
    if (checker->facts->reported_count == COUNT_OF(checker->facts->reported_classes))
        return false;
    checker->facts->reported_classes[checker->facts->reported_count++] = name;
    return true;
}

bool check_instance(struct save_checker *checker, struct node *node, const char *pointer,
                    const char *class_name)
{
    if (!node_is(node, JSON_OBJECT)) {
        report_type(checker, node, pointer, JSON_OBJECT, NULL);
        return false;
    }
    struct slice name = json_spelling(node_json(ex_get(checker->ex, node, "@")));
    if (slice_equal(name, slice_of(class_name)))
        return true;
    const char *fix = save_words(checker, "set %s/@ \"%s\"", pointer, class_name);
    if (name.size == 0 || slice_equal(name, slice_of("Object"))) {
        save_error(checker, RULE_LOST_CLASS, pointer, fix,
                   CAUSE("{} has no \"@\" to make it a {}", as_subject(pointer, pointer),
                         AS_TEXT(class_name)),
                   "the game crashes on using it");
    } else if (checker->facts->stock_classes) {
        note_class(checker, name);
        save_error(checker, RULE_LOST_CLASS, pointer, fix,
                   CAUSE("{} is a {}, not a {}, and no plugin is on", as_subject(pointer, pointer),
                         AS_SLICE(name), AS_TEXT(class_name)),
                   "the game crashes on using it");
    }
    return true;
}

bool check_number(struct save_checker *checker, struct node *holder, const char *pointer,
                  const char *key, double substitute)
{
    struct node *node = ex_get(checker->ex, holder, key);
    if (node_is(node, JSON_NUMBER))
        return true;
    double value;
    if (!number_parse(slice_trim(json_spelling(node_json(node))), &value))
        value = substitute;
    pointer = save_pointer(checker, "%s/%s", pointer, key);
    const char *fix = save_words(checker, "set %s %s", pointer, number_text(value).text);
    report_type(checker, node, pointer, JSON_NUMBER, isfinite(value) ? fix : NULL);
    return false;
}

bool check_container(struct save_checker *checker, struct node *holder, const char *pointer,
                     const char *key, enum json_type type, const char *blank)
{
    struct node *node = ex_get(checker->ex, holder, key);
    if (node_is(node, type))
        return true;
    bool holds_nothing = !node || node_is(node, JSON_NULL);
    pointer = save_pointer(checker, "%s/%s", pointer, key);
    report_type(checker, node, pointer, type,
                blank && holds_nothing ? save_words(checker, "set %s %s", pointer, blank) : NULL);
    return false;
}

static void check_each(struct save_checker *checker, const char *pointer, const char *class_name)
{
    struct node *list = ex_find(checker->ex, pointer);
    for (size_t i = 0; i < ex_length(checker->ex, list); i++) {
        struct node *member = ex_at(checker->ex, list, i);
        if (node_is(member, JSON_OBJECT))
            check_instance(checker, member, save_words(checker, "%s/%zu", pointer, i), class_name);
    }
}

void check_core_objects(struct save_checker *checker)
{
    static const struct {
        const char *pointer;
        const char *class_name;
        unsigned not_in;
    } parts[] = {
        { AT_SYSTEM, .class_name = "Game_System" },
        { AT_SCREEN, "Game_Screen", .not_in = IN_ACE | IN_VX },
        { AT_TIMER, "Game_Timer", .not_in = IN_VX | IN_XP },
        { AT_SWITCHES, .class_name = "Game_Switches" },
        { AT_VARIABLES, .class_name = "Game_Variables" },
        { AT_SELF_SWITCHES, .class_name = "Game_SelfSwitches" },
        { AT_ACTORS, .class_name = "Game_Actors" },
        { AT_PARTY, .class_name = "Game_Party" },
        { AT_MAP, .class_name = "Game_Map" },
        { AT_PLAYER, .class_name = "Game_Player" },
    };
    static const char *const inner_parts[][3] = {
        { AT_PARTY, "/party/_lastItem", "Game_Item" },
        { AT_MAP, AT_INTERPRETER, "Game_Interpreter" },
        { AT_PLAYER, AT_FOLLOWERS, "Game_Followers" },
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!(parts[i].not_in & checked_engine(checker)->edition))
            check_instance(checker, ex_find(checker->ex, parts[i].pointer),
                           save_pointer(checker, "%s", parts[i].pointer), parts[i].class_name);
    /* Ruby never writes an object without its class, and scripts may replace the inner parts. */
    if (checker->ex->is_ruby)
        return;
    for (size_t i = 0; i < COUNT_OF(inner_parts); i++) {
        const char *pointer = inner_parts[i][1];
        if (node_is(ex_find(checker->ex, inner_parts[i][0]), JSON_OBJECT))
            check_instance(checker, ex_find(checker->ex, pointer), pointer, inner_parts[i][2]);
    }
    check_each(checker, AT_EVENTS, "Game_Event");
    check_each(checker, "/map/_commonEvents", "Game_CommonEvent");
    check_each(checker, "/map/_vehicles", "Game_Vehicle");
    check_each(checker, AT_FOLLOWER_DATA, "Game_Follower");
    check_each(checker, "/screen/_pictures", "Game_Picture");
}

struct object_id {
    int id;
    bool exists;
    bool referred_to;
    bool met;
};

/* An open-addressed table, never more than half full. */
struct object_ids {
    struct object_id *items;
    size_t count;
};

static struct json nth_value(struct json root, size_t index)
{
    return (struct json){ root.text, root.span + index };
}

static struct object_id *place_for(const struct object_ids *ids, int id)
{
    size_t place = (uint32_t)id * 2654435761U % ids->count;
    while (ids->items[place].exists && ids->items[place].id != id)
        place = (place + 1) % ids->count;
    return &ids->items[place];
}

static struct object_ids gather_ids(struct arena *arena, struct json root)
{
    struct object_ids ids = { .count = 1 };
    for (size_t i = 1; i < json_extent(root); i++)
        ids.count += json_key_is(nth_value(root, i), "@c") ? 2 : 0;
    ids.items = arena_alloc(arena, ids.count, sizeof *ids.items);
    for (size_t i = 1; ids.items && i < json_extent(root); i++) {
        if (json_key_is(nth_value(root, i), "@c")) {
            int id = json_int(nth_value(root, i), 0);
            *place_for(&ids, id) = (struct object_id){ .id = id, .exists = true };
        }
    }
    return ids;
}

static struct object_id *find_id(const struct object_ids *ids, struct json value)
{
    struct object_id *object = ids->items ? place_for(ids, json_int(value, 0)) : NULL;
    return object && object->exists ? object : NULL;
}

/* The pointer of a marker's object as the game sees it, without the arrays' wrappers. */
static const char *owner_of(struct save_checker *checker, struct json_locator *locator,
                            struct json marker)
{
    struct buffer pointer = { 0 };
    json_locate(locator, marker);
    for (size_t i = 0; i + 1 < locator->depth; i++) {
        struct json_step step = locator->path[i];
        if (i > 0 && json_is(locator->path[i - 1].value, JSON_ARRAY))
            buffer_printf(&pointer, "/%zu", step.index);
        else if (!json_key_is(step.value, "@a"))
            json_pointer_add(&pointer, json_key(step.value));
    }
    const char *text = save_words(checker, "%s", buffer_text(&pointer));
    checker->findings.arena.failed |= pointer.failed;
    buffer_free(&pointer);
    return text;
}

static void report_dangling(struct save_checker *checker, const char *pointer, int id)
{
    bool is_one_word = pointer[strcspn(pointer, " \"\\")] == '\0';
    bool is_part = strrchr(pointer, '/') == pointer; /* Null would be no better there. */
    const char *words = save_words(checker, "%s refers to object %d, which", pointer, id);
    save_warning(checker, RULE_DANGLING_REFERENCE, pointer,
                 is_one_word && !is_part ? save_words(checker, "set %s null", pointer) : NULL,
                 CAUSE("{} is not in the save", as_subject(pointer, words)),
                 "it loads as undefined");
}

void check_object_ids(struct save_checker *checker)
{
    /* Marshal's reader has already refused a bad link. */
    if (!checker->ex->numbered || checker->ex->is_ruby)
        return;
    struct json root = tree_snapshot(&checker->ex->tree, checker->ex->tree.root);
    struct object_ids ids = gather_ids(&checker->findings.arena, root);
    struct json_locator locator;
    json_locator_start(&locator, root);
    for (size_t i = 1; i < json_extent(root); i++) {
        if (!ex_is_reference(checker->ex, nth_value(root, i)))
            continue;
        struct json marker = json_first(nth_value(root, i));
        struct object_id *target = find_id(&ids, marker);
        if (target)
            target->referred_to = true;
        else
            report_dangling(checker, owner_of(checker, &locator, marker), json_int(marker, 0));
    }
    for (size_t i = 1; i < json_extent(root); i++) {
        struct json marker = nth_value(root, i);
        struct object_id *object = json_key_is(marker, "@c") ? find_id(&ids, marker) : NULL;
        if (object && object->met) {
            const char *pointer = owner_of(checker, &locator, marker);
            save_report(checker, RULE_REPEATED_OBJECT_ID,
                        object->referred_to ? SEVERITY_WARNING : SEVERITY_NOTE, pointer, NULL,
                        CAUSE("{} repeats the object id {}{}",
                              AS_NAME(pointer[0] ? pointer : "the save"), AS_NUMBER(object->id),
                              AS_TEXT(object->referred_to ? "" : ", though nothing refers to it")),
                        object->referred_to ? "references to one object lead to the other" : NULL);
        }
        if (object)
            object->met = true;
    }
}

static bool is_engine_class(struct slice name)
{
    static const char *const built_in[] = { "Array", "Date",      "Map", "Object",
                                            "Point", "Rectangle", "Set" };
    static const char *const game_objects[] = {
        "Action",    "ActionResult",  "Actor",       "Actors",       "Battler",   "BattlerBase",
        "Character", "CharacterBase", "CommonEvent", "Enemy",        "Event",     "Follower",
        "Followers", "Interpreter",   "Item",        "Map",          "Message",   "Party",
        "Picture",   "Player",        "Screen",      "SelfSwitches", "Switches",  "System",
        "Temp",      "Timer",         "Troop",       "Unit",         "Variables", "Vehicle",
    };
    if (!slice_starts(name, "Game_"))
        return is_one_of(name, built_in, COUNT_OF(built_in));
    name = slice_between(name.data + strlen("Game_"), name.data + name.size);
    return is_one_of(name, game_objects, COUNT_OF(game_objects));
}

/* JsonEx._decode leaves these plain. What a plugin left behind is never used again. */
void check_other_classes(struct save_checker *checker)
{
    if (!checker->facts->stock_classes)
        return;
    struct json root = tree_snapshot(&checker->ex->tree, checker->ex->tree.root);
    struct json_locator locator;
    json_locator_start(&locator, root);
    for (size_t i = 1; i < json_extent(root); i++) {
        struct json marker = nth_value(root, i);
        if (!json_key_is(marker, "@") || !json_is(marker, JSON_STRING))
            continue;
        struct slice name = json_spelling(marker);
        if (name.size == 0 || is_engine_class(name) || !note_class(checker, name))
            continue;
        const char *pointer = owner_of(checker, &locator, marker);
        save_report(checker, RULE_LOST_CLASS,
                    checker->facts->modded ? SEVERITY_WARNING : SEVERITY_ERROR, pointer, NULL,
                    CAUSE("{} is a {}, which the engine lacks, and no plugin is on",
                          as_subject(pointer, pointer[0] ? pointer : "the save"), AS_SLICE(name)),
                    "it loads without its methods");
    }
}
