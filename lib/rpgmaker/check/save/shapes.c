/* Whether JsonEx can turn a save back into the engine's objects. */
#include <math.h>
#include <stdlib.h>

#include "base/number.h"
#include "core/check/save_checker.h"

static void report_type(struct save_checker *checker, struct node *node, const char *pointer,
                        enum json_type wanted, const char *fix)
{
    static const char *const names[] = {
        [JSON_ABSENT] = "absent",    [JSON_NULL] = "null",   [JSON_BOOL] = "a flag",
        [JSON_NUMBER] = "a number",  [JSON_STRING] = "text", [JSON_ARRAY] = "a list",
        [JSON_OBJECT] = "an object",
    };
    save_report(checker, node ? RULE_WRONG_TYPE : RULE_MISSING_FIELD, SEVERITY_ERROR, pointer, fix,
                "%s is %s, so the game crashes where it needs %s", pointer,
                names[json_type(node_json(node))], names[wanted]);
}

/* True the first time that a name is given, for as many as are remembered. */
static bool is_news(struct save_checker *checker, struct slice name)
{
    for (size_t i = 0; i < checker->told_count; i++)
        if (slice_equal(checker->told_classes[i], name))
            return false;
    if (checker->told_count == COUNT_OF(checker->told_classes))
        return false;
    checker->told_classes[checker->told_count++] = name;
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
        save_report(checker, RULE_LOST_CLASS, SEVERITY_ERROR, pointer, fix,
                    "%s has no \"@\" to make it a %s, so the game crashes on using it", pointer,
                    class_name);
    } else if (checker->stock_classes) {
        is_news(checker, name);
        save_report(checker, RULE_LOST_CLASS, SEVERITY_ERROR, pointer, fix,
                    "%s is a %.*s, not a %s, and no plugin is on, so the game crashes on using it",
                    pointer, (int)name.size, name.data, class_name);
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
    pointer = save_words(checker, "%s/%s", pointer, key);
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
    pointer = save_words(checker, "%s/%s", pointer, key);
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
    static const char *const parts[][2] = {
        { "/system", "Game_System" },
        { "/screen", "Game_Screen" },
        { "/timer", "Game_Timer" },
        { "/switches", "Game_Switches" },
        { "/variables", "Game_Variables" },
        { "/selfSwitches", "Game_SelfSwitches" },
        { "/actors", "Game_Actors" },
        { "/party", "Game_Party" },
        { "/map", "Game_Map" },
        { "/player", "Game_Player" },
    };
    static const char *const inner_parts[][3] = {
        { "/party", "/party/_lastItem", "Game_Item" },
        { "/map", "/map/_interpreter", "Game_Interpreter" },
        { "/player", "/player/_followers", "Game_Followers" },
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        check_instance(checker, ex_find(checker->ex, parts[i][0]), parts[i][0], parts[i][1]);
    for (size_t i = 0; i < COUNT_OF(inner_parts); i++) {
        const char *pointer = inner_parts[i][1];
        if (node_is(ex_find(checker->ex, inner_parts[i][0]), JSON_OBJECT))
            check_instance(checker, ex_find(checker->ex, pointer), pointer, inner_parts[i][2]);
    }
    check_each(checker, "/map/_events", "Game_Event");
    check_each(checker, "/map/_commonEvents", "Game_CommonEvent");
    check_each(checker, "/map/_vehicles", "Game_Vehicle");
    check_each(checker, "/player/_followers/_data", "Game_Follower");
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
    save_report(checker, RULE_DANGLING_REFERENCE, SEVERITY_WARNING, pointer,
                is_one_word && !is_part ? save_words(checker, "set %s null", pointer) : NULL,
                "%s refers to object %d, which is not in the save, so it loads as undefined",
                pointer, id);
}

void check_object_ids(struct save_checker *checker)
{
    if (!checker->ex->numbered)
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
                        "%s repeats the object id %d, %s", pointer[0] ? pointer : "the save",
                        object->id,
                        object->referred_to ? "so references to one object lead to the other"
                                            : "though nothing refers to it");
        }
        if (object)
            object->met = true;
    }
}

static bool is_engine_class(struct slice name)
{
    static const char *const names[] = {
        "Game_Action",
        "Game_ActionResult",
        "Game_Actor",
        "Game_Actors",
        "Game_Battler",
        "Game_BattlerBase",
        "Game_Character",
        "Game_CharacterBase",
        "Game_CommonEvent",
        "Game_Enemy",
        "Game_Event",
        "Game_Follower",
        "Game_Followers",
        "Game_Interpreter",
        "Game_Item",
        "Game_Map",
        "Game_Message",
        "Game_Party",
        "Game_Picture",
        "Game_Player",
        "Game_Screen",
        "Game_SelfSwitches",
        "Game_Switches",
        "Game_System",
        "Game_Temp",
        "Game_Timer",
        "Game_Troop",
        "Game_Unit",
        "Game_Variables",
        "Game_Vehicle",
        "Array",
        "Date",
        "Map",
        "Object",
        "Point",
        "Rectangle",
        "Set",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (slice_equal(name, slice_of(names[i])))
            return true;
    return false;
}

/* JsonEx._decode leaves these plain. What a plugin left behind is never used again. */
void check_other_classes(struct save_checker *checker)
{
    if (!checker->stock_classes)
        return;
    struct json root = tree_snapshot(&checker->ex->tree, checker->ex->tree.root);
    struct json_locator locator;
    json_locator_start(&locator, root);
    for (size_t i = 1; i < json_extent(root); i++) {
        struct json marker = nth_value(root, i);
        if (!json_key_is(marker, "@") || !json_is(marker, JSON_STRING))
            continue;
        struct slice name = json_spelling(marker);
        if (name.size == 0 || is_engine_class(name) || !is_news(checker, name))
            continue;
        const char *pointer = owner_of(checker, &locator, marker);
        save_report(checker, RULE_LOST_CLASS, checker->modded ? SEVERITY_WARNING : SEVERITY_ERROR,
                    pointer, NULL,
                    "%s is a %.*s, which the engine lacks, and no plugin is on, so it loads "
                    "without its methods",
                    pointer[0] ? pointer : "the save", (int)name.size, name.data);
    }
}
