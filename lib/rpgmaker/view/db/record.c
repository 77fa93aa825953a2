/* One record in words: each field of its table, and what follows from them. */
#include <math.h>
#include <rpgkit/info.h>

#include "base/doc.h"
#include "base/number.h"
#include "core/names.h"
#include "rpgmaker/rules/gear.h"
#include "rpgmaker/view/db/wording.h"
#include "json/print.h"

struct sheet {
    rpg_game *game;
    rpg_table table;
    int id;
    struct json record;
    struct doc details;
    struct buffer text; /* The lines of the detail in hand. */
    struct arena arena;
};

/* How to present a field. One that has no phrase is shown all the same, under its key. */
struct phrase {
    const char *key;
    const char *label; /* NULL leaves it out. */
    const char *usual; /* Not worth a line. */
    const char *unit;
    const char *needs; /* The key of a setting without which it means nothing. */
    wording *row;
    void (*whole)(struct sheet *sheet, struct json value);
};

static void end_line(struct sheet *sheet)
{
    buffer_add_char(&sheet->text, '\n');
}

/* Adds the lines that have been written, unless all are empty. */
static void end_detail(struct sheet *sheet, const char *key, const char *label)
{
    struct slice rest = slice_trim(buffer_slice(&sheet->text));
    if (rest.size > 0) {
        struct doc detail = doc_object(sheet->details, NULL);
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
    buffer_truncate(&sheet->text, 0);
}

static void word_money(struct sheet *sheet, double amount)
{
    struct slice unit = json_spelling(json_get(game_system(sheet->game), "currencyUnit"));
    buffer_printf(&sheet->text, "%s%s", number_text(amount).text, unit.size > 0 ? " " : "");
    json_unescape(unit, &sheet->text);
}

static void word_gold(struct sheet *sheet, struct json value)
{
    word_money(sheet, json_number(value, 0));
}

static void word_price(struct sheet *sheet, struct json value)
{
    double price = json_number(value, 0);
    word_money(sheet, price);
    buffer_add_text(&sheet->text, price > 0 ? ", sells for " : ", cannot be sold");
    if (price > 0)
        word_money(sheet, floor(price / 2));
}

/* Bonuses are signed, and those of 0 are left out. */
static void word_figures(struct sheet *sheet, const double *figures, bool are_bonuses)
{
    const char *separator = "";
    for (size_t param = 0; param < PARAM_COUNT; param++) {
        double figure = figures[param];
        if (are_bonuses && figure == 0)
            continue;
        buffer_printf(&sheet->text, "%s%s %s%s", separator, param_words[param],
                      are_bonuses && figure > 0 ? "+" : "",
                      isfinite(figure) ? number_text(figure).text : "?");
        separator = ", ";
    }
}

static const int sample_levels[] = { 1, 10, 50, 99 };

static void word_params(struct sheet *sheet, struct json value)
{
    double figures[PARAM_COUNT];
    if (sheet->table != RPG_CLASSES) {
        for (size_t param = 0; param < PARAM_COUNT; param++)
            figures[param] = json_number(json_at(value, param), NAN);
        word_figures(sheet, figures, sheet->table != RPG_ENEMIES);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(sample_levels); i++) {
        size_t level = (size_t)sample_levels[i];
        for (size_t param = 0; param < PARAM_COUNT; param++)
            figures[param] = json_number(json_at(json_at(value, param), level), NAN);
        buffer_printf(&sheet->text, "level %zu: ", level);
        word_figures(sheet, figures, false);
        end_line(sheet);
    }
}

static void word_exp_curve(struct sheet *sheet, struct json value)
{
    (void)value;
    const struct record *class = game_record(sheet->game, RPG_CLASSES, sheet->id);
    for (size_t i = 1; i < COUNT_OF(sample_levels); i++) {
        double exp = class_exp_for_level(class, sample_levels[i]);
        buffer_printf(&sheet->text, "%s%s for level %d", i > 1 ? ", " : "",
                      isfinite(exp) ? number_text(exp).text : "?", sample_levels[i]);
    }
}

/* An actor with nothing on. */
static struct actor bare_actor(struct sheet *sheet, int id)
{
    struct json record = game_entry(sheet->game, RPG_ACTORS, id);
    return (struct actor){ .id = id, .class_id = json_int(json_get(record, "classId"), 0) };
}

static void word_equips(struct sheet *sheet, struct json value)
{
    struct catalog catalog = game_catalog(sheet->game);
    struct actor actor = bare_actor(sheet, sheet->id);
    size_t slot = 0;
    JSON_EACH (id, value) {
        int type = actor_slot_type(&catalog, &actor, slot++);
        if (type == 0 || json_int(id, 0) == 0)
            continue;
        buffer_printf(&sheet->text, "%s: ", rpg_game_name(sheet->game, RPG_EQUIP_TYPES, type));
        word_reference(sheet->game, type == WEAPON_SLOT ? RPG_WEAPONS : RPG_ARMORS, json_int(id, 0),
                       &sheet->text);
        end_line(sheet);
    }
}

/* In the order in which they are shown. */
static const struct phrase phrases[] = {
    { .key = "id" },
    { .key = "name" },
    { .key = "note" }, /* It comes last. */
    { .key = "messageType" },
    { "description", .label = "Description" },
    { "nickname", .label = "Nickname" },
    { "profile", .label = "Profile" },
    { "classId", .label = "Class" },
    { "initialLevel", .label = "Starting level" },
    { "maxLevel", .label = "Highest level" },
    { "equips", "Equipment", .whole = word_equips },
    { "itypeId", .label = "Type" },
    { "stypeId", .label = "Type" },
    { "wtypeId", .label = "Type" },
    { "atypeId", .label = "Type" },
    { "etypeId", .label = "Slot" },
    { "price", "Price", .whole = word_price },
    { "consumable", .label = "Used up" },
    { "mpCost", "MP cost", .usual = "0" },
    { "tpCost", "TP cost", .usual = "0" },
    { "requiredWtypeId1", .label = "Weapon needed" },
    { "requiredWtypeId2", .label = "Weapon that will do" },
    { "scope", .label = "Scope" },
    { "occasion", .label = "Usable" },
    { "hitType", .label = "Hit type" },
    { "successRate", "Success", .usual = "100", .unit = "%" },
    { "repeats", "Repeats", .usual = "1" },
    { "speed", "Speed", .usual = "0" },
    { "tpGain", "TP gain", .usual = "0" },
    { "damage", "Damage", .row = word_damage },
    { "effects", "Effects", .row = word_effect },
    { "params", "Parameters", .whole = word_params },
    { "expParams", "Experience", .whole = word_exp_curve },
    { "exp", .label = "Experience" },
    { "gold", "Gold", .whole = word_gold },
    { "dropItems", "Drops", .row = word_drop },
    { "actions", "Actions", .row = word_action },
    { "learnings", "Learns", .row = word_learning },
    { "members", "Members", .row = word_member },
    { "pages", "Pages", .row = word_troop_page },
    { "restriction", .label = "Restriction" },
    { "priority", .label = "Priority" },
    { "autoRemovalTiming", .label = "Wears off" },
    { "minTurns", "Fewest turns", .needs = "autoRemovalTiming" },
    { "maxTurns", "Most turns", .needs = "autoRemovalTiming" },
    { "removeAtBattleEnd", "Ends with battle", .usual = "no" },
    { "removeByRestriction", "Ends on restriction", .usual = "no" },
    { .key = "removeByDamage" },
    { "chanceByDamage", "Ends on damage", .unit = "% chance", .needs = "removeByDamage" },
    { .key = "removeByWalking" },
    { "stepsToRemove", "Ends after", .unit = " steps", .needs = "removeByWalking" },
    { "traits", "Traits", .row = word_trait },
    { "trigger", .label = "Trigger" },
    { "switchId", .label = "Switch" },
    { "list", .label = "Contents" },
    { "parentId", .label = "Parent" },
    { "tilesetNames", .label = "Sheets" },
    { "animationId", .label = "Animation" },
    { "iconIndex", "Icon", .usual = "0" },
    { "faceName", .label = "Face" },
    { "faceIndex", "Face index", .needs = "faceName" },
    { "characterName", .label = "Character" },
    { "characterIndex", "Character index", .needs = "characterName" },
    { "battlerName", .label = "Battler" },
    { "battlerHue", "Battler hue", .usual = "0" },
};

static void add_field(struct sheet *sheet, const struct field *field, const struct phrase *phrase)
{
    struct json value = member_value(table_fields[sheet->table].element, field, sheet->record);
    wording *word = phrase->row ? phrase->row : word_value;
    if (!json_exists(value))
        return;
    if (phrase->needs && !json_truthy(json_get(sheet->record, phrase->needs)))
        return;
    if (phrase->whole) {
        phrase->whole(sheet, value);
    } else if (field->element) {
        JSON_EACH (element, value) {
            word(sheet->game, field->element, element, &sheet->text);
            end_line(sheet);
        }
    } else {
        word(sheet->game, field, value, &sheet->text);
    }
    if (phrase->usual && strcmp(buffer_text(&sheet->text), phrase->usual) == 0)
        buffer_truncate(&sheet->text, 0);
    else if (phrase->unit)
        buffer_add_text(&sheet->text, phrase->unit);
    end_detail(sheet, field->name, phrase->label);
}

static bool has_phrase(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(phrases); i++)
        if (strcmp(phrases[i].key, key) == 0)
            return true;
    return false;
}

static void add_fields(struct sheet *sheet)
{
    const struct field *record = table_fields[sheet->table].element;
    for (size_t i = 0; i < COUNT_OF(phrases); i++) {
        const struct field *field = field_member(record, phrases[i].key);
        if (field && phrases[i].label)
            add_field(sheet, field, &phrases[i]);
    }
    for (size_t row = 0; row < record->shape->count; row++) {
        const struct field *field = &record->shape->fields[row];
        if (has_phrase(field->name) || field->flags & FIELD_NOISE)
            continue;
        word_key(field->name, &sheet->text);
        char *label = arena_text(&sheet->arena, buffer_slice(&sheet->text));
        buffer_truncate(&sheet->text, 0);
        if (!label || !label[0])
            return;
        label[0] = (char)(label[0] - 'a' + 'A');
        add_field(sheet, field, &(struct phrase){ .label = label, .usual = "0" });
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
static void add_wearers(struct sheet *sheet, struct doc list, rpg_table table, const char *label)
{
    struct catalog catalog = game_catalog(sheet->game);
    const struct record *gear = game_record(sheet->game, sheet->table, sheet->id);
    for (int id = 1; gear && id < game_count(sheet->game, table); id++) {
        const char *name = rpg_game_name(sheet->game, table, id);
        struct actor actor =
            table == RPG_ACTORS ? bare_actor(sheet, id) : (struct actor){ .class_id = id };
        if (!name || record_is_blank(sheet->game, table, id) || !can_wear(&catalog, &actor, gear))
            continue;
        doc_reference(list, NULL, id, name);
        buffer_add_text(&sheet->text, sheet->text.size > 0 ? ", " : "");
        word_reference(sheet->game, table, id, &sheet->text);
    }
    if (sheet->text.size == 0)
        buffer_add_text(&sheet->text, "none");
    end_detail(sheet, NULL, label);
}

static void add_starting_params(struct sheet *sheet)
{
    struct catalog catalog = game_catalog(sheet->game);
    struct actor actor;
    double figures[PARAM_COUNT];
    if (!actor_create(&sheet->arena, &catalog, sheet->id, &actor))
        return;
    for (size_t param = 0; param < PARAM_COUNT; param++)
        figures[param] = actor_param(&catalog, &actor, (enum param)param);
    word_figures(sheet, figures, false);
    end_detail(sheet, NULL, "Starts with");
}

static void add_consequences(struct sheet *sheet, struct doc report)
{
    rpg_game *game = sheet->game;
    if (sheet->table == RPG_ACTORS)
        add_starting_params(sheet);
    if (sheet->table != RPG_WEAPONS && sheet->table != RPG_ARMORS)
        return;
    if (!game_knows(game, RPG_ACTORS) || !game_knows(game, RPG_CLASSES) ||
        !game_knows(game, RPG_EQUIP_TYPES)) {
        doc_null(report, "wearers");
        return;
    }
    struct doc wearers = doc_object(report, "wearers");
    add_wearers(sheet, doc_array(wearers, "actors"), RPG_ACTORS, "Fits actors");
    add_wearers(sheet, doc_array(wearers, "classes"), RPG_CLASSES, "Fits classes");
}

static rpg_status fill(struct sheet *sheet, const char *typed, struct doc report, rpg_error *err)
{
    struct name name = name_read(&sheet->arena, slice_of(typed));
    TRY(arena_status(&sheet->arena, err));
    TRY(game_require(sheet->game, sheet->table, err));
    TRY(game_lookup(sheet->game, sheet->table, name, &sheet->id, err));
    sheet->record = game_entry(sheet->game, sheet->table, sheet->id);
    doc_text(report, "kind", rpg_table_noun(sheet->table));
    doc_number(report, "id", sheet->id);
    doc_text(report, "name", rpg_game_name(sheet->game, sheet->table, sheet->id));
    sheet->details = doc_array(report, "details");
    if (!table_infos[sheet->table].system_key)
        add_fields(sheet);
    add_consequences(sheet, report);
    json_unescape(json_spelling(json_get(sheet->record, "note")), &sheet->text);
    end_detail(sheet, "note", "Note");

    json_print_compact(&sheet->text, sheet->record);
    TRY(buffer_status(&sheet->text, err));
    doc_raw(report, "record", buffer_slice(&sheet->text));
    TRY(arena_status(&sheet->arena, err));
    return game_status(sheet->game, err);
}

rpg_status rpg_info_show(rpg_game *game, rpg_table table, const char *name, rpg_doc **out,
                         rpg_error *err)
{
    struct sheet sheet = { .game = game, .table = table };
    struct doc_builder builder;
    rpg_status status = fill(&sheet, name, doc_start_object(&builder), err);
    buffer_free(&sheet.text);
    arena_free(&sheet.arena);
    return doc_finish(&builder, status, out, err);
}
