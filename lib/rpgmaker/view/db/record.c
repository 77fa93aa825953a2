/* One record in words: each field of its table, and what follows from them. */
#include <math.h>
#include <rpgkit/info.h>

#include "base/doc.h"
#include "base/number.h"
#include "rpgmaker/live/questions.h"
#include "rpgmaker/rules/gear.h"
#include "rpgmaker/view/db/event_pages.h"
#include "rpgmaker/view/db/wording.h"
#include "json/print.h"

struct record_view {
    rpg_game *game;
    rpg_table table;
    int id;
    struct json record;
    struct doc details;
    struct buffer text; /* The lines of the detail in hand. */
    struct arena arena;
    bool is_live;
    rpg_error failure; /* Of the game's scripts, if its code is not RPG_OK. */
};

static void end_line(struct record_view *view)
{
    buffer_add_char(&view->text, '\n');
}

/* Adds the lines that have been written, unless all are empty. */
static void end_detail(struct record_view *view, const char *key, const char *label)
{
    struct slice rest = slice_trim(buffer_slice(&view->text));
    if (rest.size > 0) {
        struct doc detail = doc_object(view->details, NULL);
        doc_text(detail, "field", key);
        doc_text(detail, "label", label);
        struct doc lines = doc_array(detail, "lines");
        for (const char *at = rest.data, *end = at + rest.size; at < end;) {
            size_t size = strcspn(at, "\r\n");
            if (size > 0)
                doc_printf(lines, NULL, "%.*s", (int)size, at);
            at += size + 1;
        }
    }
    buffer_truncate(&view->text, 0);
}

static void word_money(struct record_view *view, double amount)
{
    struct slice unit = json_spelling(json_get(game_system(view->game), "currencyUnit"));
    buffer_printf(&view->text, "%s%s", number_text(amount).text, unit.size > 0 ? " " : "");
    json_unescape(unit, &view->text);
}

static void word_gold(struct record_view *view, struct json value)
{
    word_money(view, json_number(value, 0));
}

/* Scene_Shop.sellingPrice */
static void word_price(struct record_view *view, struct json value)
{
    double price = json_number(value, 0);
    word_money(view, price);
    buffer_add_text(&view->text, price > 0 ? ", sells for " : ", cannot be sold");
    if (price > 0)
        word_money(view, floor(price / 2));
}

/* Bonuses are signed, and those of 0 are left out. */
static void word_figures(struct record_view *view, const double *figures, bool are_bonuses)
{
    const char *separator = "";
    for (size_t param = 0; param < PARAM_COUNT; param++) {
        double figure = figures[param];
        if (are_bonuses && figure == 0)
            continue;
        buffer_printf(&view->text, "%s%s %s%s", separator, param_words[param],
                      are_bonuses && figure > 0 ? "+" : "",
                      isfinite(figure) ? number_text(figure).text : "?");
        separator = ", ";
    }
}

static const int sample_levels[] = { 1, 10, 50, 99 };

static void word_params(struct record_view *view, struct json value)
{
    double figures[PARAM_COUNT];
    if (view->table != RPG_CLASSES) {
        for (size_t param = 0; param < PARAM_COUNT; param++)
            figures[param] = json_number(json_at(value, param), NAN);
        word_figures(view, figures, view->table != RPG_ENEMIES);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(sample_levels); i++) {
        size_t level = (size_t)sample_levels[i];
        for (size_t param = 0; param < PARAM_COUNT; param++)
            figures[param] = json_number(json_at(json_at(value, param), level), NAN);
        buffer_printf(&view->text, "level %zu: ", level);
        word_figures(view, figures, false);
        end_line(view);
    }
}

static void word_exp_curve(struct record_view *view, struct json value)
{
    (void)value;
    const struct record *class = game_record(view->game, RPG_CLASSES, view->id);
    for (size_t i = 1; i < COUNT_OF(sample_levels); i++) {
        double exp = class_exp_for_level(class, sample_levels[i]);
        buffer_printf(&view->text, "%s%s for level %d", i > 1 ? ", " : "",
                      isfinite(exp) ? number_text(exp).text : "?", sample_levels[i]);
    }
}

/* An actor with nothing on. */
static struct actor bare_actor(struct record_view *view, int id)
{
    const struct record *record = game_record(view->game, RPG_ACTORS, id);
    return (struct actor){ .id = id, .class_id = record ? record->actor.class_id : 0 };
}

static void word_equips(struct record_view *view, struct json value)
{
    struct catalog catalog = game_catalog(view->game);
    struct actor actor = bare_actor(view, view->id);
    size_t slot = 0;
    JSON_EACH (id, value) {
        int type = actor_slot_type(&catalog, &actor, slot++);
        if (type == 0 || json_int(id, 0) == 0)
            continue;
        buffer_printf(
            &view->text,
            "%s: ", rpg_game_name(view->game, RPG_EQUIP_TYPES, equip_type_to_id(view->game, type)));
        word_reference(view->game, type == WEAPON_SLOT ? RPG_WEAPONS : RPG_ARMORS, json_int(id, 0),
                       &view->text);
        end_line(view);
    }
}

static const struct {
    wording *row;
    void (*whole)(struct record_view *view, struct json value);
} wordings[] = {
    [AS_VALUE] = { .row = word_value },           [AS_TRAIT] = { .row = word_trait },
    [AS_EFFECT] = { .row = word_effect },         [AS_DAMAGE] = { .row = word_damage },
    [AS_LEARNING] = { .row = word_learning },     [AS_DROP] = { .row = word_drop },
    [AS_ACTION] = { .row = word_action },         [AS_MEMBER] = { .row = word_member },
    [AS_TROOP_PAGE] = { .row = word_troop_page }, [AS_EQUIPS] = { .whole = word_equips },
    [AS_PRICE] = { .whole = word_price },         [AS_GOLD] = { .whole = word_gold },
    [AS_PARAMS] = { .whole = word_params },       [AS_EXP_CURVE] = { .whole = word_exp_curve },
};

static void add_field(struct record_view *view, const struct field *field,
                      const struct shown *shown)
{
    struct json value = member_value(record_field(view->game, view->table), field, view->record);
    wording *word = wordings[shown->wording].row;
    if (!json_exists(value))
        return;
    if (shown->needs && !json_truthy(json_get(view->record, shown->needs)))
        return;
    if (!word) {
        wordings[shown->wording].whole(view, value);
    } else if (field->element) {
        JSON_EACH (element, value) {
            word(view->game, field->element, element, &view->text);
            end_line(view);
        }
    } else {
        word(view->game, field, value, &view->text);
    }
    if (shown->usual && strcmp(buffer_text(&view->text), shown->usual) == 0)
        buffer_truncate(&view->text, 0);
    else if (shown->unit)
        buffer_add_text(&view->text, shown->unit);
    end_detail(view, field->name, shown->label);
}

/* The field of the lowest rank above this one, or NULL. */
static const struct field *next_shown(const struct shape *shape, int rank)
{
    const struct field *next = NULL;
    for (const struct field *field = shape->fields; field < shape->fields + shape->count; field++)
        if (field->shown && field->shown->rank > rank &&
            (!next || field->shown->rank < next->shown->rank))
            next = field;
    return next;
}

static void add_fields(struct record_view *view)
{
    const struct shape *shape = record_field(view->game, view->table)->shape;
    for (const struct field *field = next_shown(shape, 0); field;
         field = next_shown(shape, field->shown->rank))
        add_field(view, field, field->shown);
    for (size_t row = 0; row < shape->count; row++) {
        const struct field *field = &shape->fields[row];
        if (field->shown || field->type == FIELD_ID || field->flags & FIELD_NOISE)
            continue;
        word_key(field->name, &view->text);
        char *label = arena_text(&view->arena, buffer_slice(&view->text));
        buffer_truncate(&view->text, 0);
        if (!label || !label[0])
            return;
        label[0] = (char)(label[0] - 'a' + 'A');
        add_field(view, field, &(struct shown){ .label = label, .usual = "0" });
    }
}

static bool can_wear(const struct catalog *catalog, const struct actor *actor,
                     const struct record *gear)
{
    for (size_t slot = 0; slot < catalog->slot_count; slot++)
        if (gear_judge(catalog, actor, slot, gear) == GEAR_FITS)
            return true;
    return false;
}

/* The actors, in their starting classes, or the classes, whose own traits allow the gear. */
static struct ids stock_wearers(struct record_view *view, rpg_table table)
{
    struct catalog catalog = game_catalog(view->game);
    const struct record *gear = game_record(view->game, view->table, view->id);
    struct ids ids = { 0 };
    for (int id = 1; gear && id < game_count(view->game, table); id++) {
        struct actor actor =
            table == RPG_ACTORS ? bare_actor(view, id) : (struct actor){ .class_id = id };
        if (can_wear(&catalog, &actor, gear))
            ids_add(&view->arena, &ids, id);
    }
    return ids;
}

static void list_wearers(struct record_view *view, struct doc list, rpg_table table, struct ids ids,
                         const char *label)
{
    for (size_t i = 0; i < ids.count; i++) {
        int id = ids.items[i];
        const char *name = rpg_game_name(view->game, table, id);
        if (!name || record_is_blank(view->game, table, id))
            continue;
        doc_reference(list, NULL, id, name);
        buffer_add_text(&view->text, view->text.size > 0 ? ", " : "");
        word_reference(view->game, table, id, &view->text);
    }
    if (view->text.size == 0)
        buffer_add_text(&view->text, "none");
    end_detail(view, NULL, label);
}

static bool find_wearers(struct record_view *view, struct ids *actors, struct ids *classes)
{
    rpg_game *game = view->game;
    if (!game_knows(game, RPG_ACTORS) || !game_knows(game, RPG_CLASSES) ||
        !game_knows(game, RPG_EQUIP_TYPES))
        return false;
    if (view->is_live)
        return live_wearers(game, view->table, view->id, &view->arena, actors, classes,
                            &view->failure) == RPG_OK;
    *actors = stock_wearers(view, RPG_ACTORS);
    *classes = stock_wearers(view, RPG_CLASSES);
    return true;
}

static void add_wearers(struct record_view *view, struct doc report)
{
    struct ids actors;
    struct ids classes;
    if (!find_wearers(view, &actors, &classes)) {
        doc_null(report, "wearers");
        return;
    }
    struct doc wearers = doc_object(report, "wearers");
    list_wearers(view, doc_array(wearers, "actors"), RPG_ACTORS, actors, "Fits actors");
    list_wearers(view, doc_array(wearers, "classes"), RPG_CLASSES, classes, "Fits classes");
}

static bool find_starting_params(struct record_view *view, double *figures)
{
    if (view->is_live)
        return live_starting_params(view->game, view->table, view->id, &view->arena, figures,
                                    &view->failure) == RPG_OK;
    struct catalog catalog = game_catalog(view->game);
    struct actor actor;
    if (view->table != RPG_ACTORS || !actor_create(&view->arena, &catalog, view->id, &actor))
        return false;
    for (size_t param = 0; param < PARAM_COUNT; param++)
        figures[param] = actor_param(&catalog, &actor, (enum param)param);
    return true;
}

/* An enemy's own figures are among its fields already. */
static bool are_its_own(struct record_view *view, const double *figures)
{
    const struct record *record = game_record(view->game, view->table, view->id);
    bool same = record && view->table == RPG_ENEMIES;
    for (size_t param = 0; same && param < PARAM_COUNT; param++)
        same = record->params[param] == figures[param];
    return same;
}

static void add_derived(struct record_view *view, struct doc report)
{
    double figures[PARAM_COUNT];
    bool is_battler = view->table == RPG_ACTORS || view->table == RPG_ENEMIES;
    view->is_live = session_is_wanted(view->game);
    if (is_battler && find_starting_params(view, figures) && !are_its_own(view, figures)) {
        word_figures(view, figures, false);
        end_detail(view, NULL, "Starts with");
    }
    if (view->table == RPG_WEAPONS || view->table == RPG_ARMORS)
        add_wearers(view, report);

    view->arena.failed |= view->failure.code == RPG_ERR_NOMEM;
    struct doc notes = doc_array(report, "notes");
    if (view->failure.code == RPG_OK) {
        doc_text(report, "rules", view->is_live ? "game" : "stock");
    } else {
        doc_null(report, "rules");
        doc_printf(notes, NULL, "%s; computed values are unknown", view->failure.message);
    }
}

static rpg_status fill(struct record_view *view, const char *typed, struct doc report,
                       rpg_error *err)
{
    TRY(game_require_fields(view->game, err));
    TRY(game_find(view->game, view->table, typed, true, &view->id, err));
    view->record = game_entry(view->game, view->table, view->id);
    doc_text(report, "kind", rpg_table_noun(view->table));
    doc_number(report, "id", view->id);
    doc_text(report, "name", rpg_game_name(view->game, view->table, view->id));
    view->details = doc_array(report, "details");
    if (!table_infos[view->table].system_key)
        add_fields(view);
    add_derived(view, report);
    json_unescape(json_spelling(json_get(view->record, "note")), &view->text);
    end_detail(view, "note", "Note");
    record_add_pages(view->game, view->table, view->record, report);

    json_print_compact(&view->text, view->record);
    TRY(buffer_status(&view->text, err));
    doc_raw(report, "record", buffer_slice(&view->text));
    TRY(arena_status(&view->arena, err));
    return game_status(view->game, err);
}

rpg_status rpg_info_show(rpg_game *game, rpg_table table, const char *name, rpg_doc **out,
                         rpg_error *err)
{
    struct record_view view = { .game = game, .table = table };
    struct doc_builder builder;
    rpg_status status = fill(&view, name, doc_start_object(&builder), err);
    buffer_free(&view.text);
    arena_free(&view.arena);
    return doc_finish(&builder, status, out, err);
}
