/* The rows of a record's lists in words: traits, effects, drops, actions and the like. */
#include "base/number.h"
#include "rpgmaker/view/db/wording.h"

static double number_in(struct json row, const char *key)
{
    return json_number(json_get(row, key), 0);
}

/* Rounded, so that 0.07 does not come out as 7.000000000000001. */
static struct number_text percent(double fraction)
{
    return number_text(number_round(fraction * 1e6) / 1e4);
}

static void word_recovery(double fraction, double flat, struct buffer *out)
{
    if (fraction != 0)
        buffer_printf(out, " %s%% of the maximum", percent(fraction).text);
    if (fraction != 0 && flat != 0)
        buffer_printf(out, " %c %s", flat < 0 ? '-' : '+',
                      number_text(flat < 0 ? -flat : flat).text);
    else if (fraction == 0)
        buffer_printf(out, " %s", number_text(flat).text);
}

static void word_amount(enum amount amount, double value, double second, struct buffer *out)
{
    const char *sign = value < 0 ? "" : "+";
    if (amount == AMOUNT_RATE)
        buffer_printf(out, " x %s%%", percent(value).text);
    else if (amount == AMOUNT_ADDED_PERCENT)
        buffer_printf(out, " %s%s%%", sign, percent(value).text);
    else if (amount == AMOUNT_CHANCE)
        buffer_printf(out, ", %s%% chance", percent(value).text);
    else if (amount == AMOUNT_ADDED)
        buffer_printf(out, " %s%s", sign, number_text(value).text);
    else if (amount == AMOUNT_TURNS)
        buffer_printf(out, " for %s turn%s", number_text(value).text, value == 1 ? "" : "s");
    else if (amount == AMOUNT_RECOVERY)
        word_recovery(value, second, out);
}

/* The variant that a row's member picks, or NULL. */
static const struct variant *variant_of(const struct field *field, struct json row, const char *key)
{
    return variant_find(field_for_key(field, slice_of(key))->variants,
                        json_int(json_get(row, key), -1));
}

static void word_coded(rpg_game *game, const struct field *field, struct json row,
                       const char *value_key, struct buffer *out)
{
    const struct variant *variant = variant_of(field, row, "code");
    int id = json_int(json_get(row, "dataId"), 0);
    double value = number_in(row, value_key);
    if (!variant) {
        buffer_printf(out, "unknown code %d: data %d, value %s", json_int(json_get(row, "code"), 0),
                      id, number_text(value).text);
        return;
    }
    const char *choice = choice_word(&variant->as, id);
    buffer_printf(out, "%s:", variant->name);
    if (variant == variant_find(effect_variants, EFFECT_ADD_STATE) && id == 0) {
        buffer_add_text(out, " the user's attack states");
    } else if (variant->as.type == FIELD_REF && id == 0 &&
               game_first_id(game, variant->as.to) > 0) {
        buffer_add_text(out, " none");
    } else if (variant->as.type == FIELD_REF) {
        buffer_add_char(out, ' ');
        word_reference(game, variant->as.to, id, out);
    } else if (choice) {
        buffer_printf(out, " %s", choice);
    } else if (variant->as.choices) {
        buffer_printf(out, " unknown kind %d", id);
    }
    if (variant->as.shown)
        word_amount(variant->as.shown->amount, value, number_in(row, "value2"), out);
}

void word_trait(rpg_game *game, const struct field *field, struct json row, struct buffer *out)
{
    word_coded(game, field, row, "value", out);
}

void word_effect(rpg_game *game, const struct field *field, struct json row, struct buffer *out)
{
    word_coded(game, field, row, "value1", out);
}

/* One member of a row, after a text that is left out along with it. */
static void word_part(rpg_game *game, const struct field *field, struct json row,
                      const char *before, const char *key, struct buffer *out)
{
    size_t start = out->size;
    buffer_add_text(out, before);
    word_value(game, field_for_key(field, slice_of(key)), json_get(row, key), out);
    if (out->size == start + strlen(before))
        buffer_truncate(out, start);
}

void word_damage(rpg_game *game, const struct field *field, struct json row, struct buffer *out)
{
    if (!json_truthy(json_get(row, "type")))
        return;
    word_part(game, field, row, "", "type", out);
    word_part(game, field, row, ": ", "formula", out);
    buffer_printf(out, "\nvariance %s%%", number_text(number_in(row, "variance")).text);
    word_part(game, field, row, ", element ", "elementId", out);
    if (json_truthy(json_get(row, "critical")))
        buffer_add_text(out, ", can be critical");
}

void word_learning(rpg_game *game, const struct field *field, struct json row, struct buffer *out)
{
    word_part(game, field, row, "level ", "level", out);
    word_part(game, field, row, ": ", "skillId", out);
}

void word_drop(rpg_game *game, const struct field *field, struct json row, struct buffer *out)
{
    const struct variant *kind = variant_of(field, row, "kind");
    if (!kind || kind->as.type != FIELD_REF)
        return;
    buffer_printf(out, "%s: ", kind->name);
    word_value(game, &kind->as, json_get(row, "dataId"), out);
    double denominator = number_in(row, "denominator");
    if (denominator > 1)
        buffer_printf(out, ", 1 in %s", number_text(denominator).text);
    else
        buffer_add_text(out, ", always");
}

static void word_turns(double first, double step, struct buffer *out)
{
    if (step == 0)
        buffer_printf(out, "on turn %s", number_text(first).text);
    else
        buffer_printf(out, "on turns %s + %s*X", number_text(first).text, number_text(step).text);
}

/* The conditions are those of Game_Enemy.meetsCondition. */
void word_action(rpg_game *game, const struct field *field, struct json row, struct buffer *out)
{
    enum { TURN = 1, HP, MP, STATE, PARTY_LEVEL, SWITCH };
    const struct variant *condition = variant_of(field, row, "conditionType");
    double first = number_in(row, "conditionParam1");
    double second = number_in(row, "conditionParam2");
    word_part(game, field, row, "", "skillId", out);
    word_part(game, field, row, ", rating ", "rating", out);
    if (!condition || condition->as.type == FIELD_ANY)
        return;
    buffer_add_text(out, ", ");
    if (condition->code == TURN) {
        word_turns(first, second, out);
    } else if (condition->code == HP || condition->code == MP) {
        buffer_printf(out, "at %s%% to %s%% %s", percent(first).text, percent(second).text,
                      condition->name);
    } else {
        buffer_add_text(out, condition->code == PARTY_LEVEL ? "from party level "
                             : condition->code == STATE     ? "under "
                                                            : "while ");
        word_value(game, &condition->as, json_get(row, "conditionParam1"), out);
        buffer_add_text(out, condition->code == SWITCH ? " is on" : "");
    }
}

void word_member(rpg_game *game, const struct field *field, struct json row, struct buffer *out)
{
    word_part(game, field, row, "", "enemyId", out);
    if (json_truthy(json_get(row, "hidden")))
        buffer_add_text(out, ", hidden at first");
}

/* Whether a condition is set. If so, it is joined to those that have been written since start. */
static bool begin_condition(bool is_set, size_t start, struct buffer *out)
{
    if (is_set && out->size > start)
        buffer_add_text(out, " and ");
    return is_set;
}

bool word_page_conditions(rpg_game *game, const struct troop_page *page, const char *member,
                          struct buffer *out)
{
    size_t start = out->size;
    if (begin_condition(page->at_turn_end, start, out))
        buffer_add_text(out, "at turn end");
    if (begin_condition(page->tests_turn, start, out))
        word_turns(page->turn_a, page->turn_b, out);
    if (begin_condition(page->tests_enemy, start, out)) {
        buffer_printf(out, "member %s", number_text(page->enemy_place + 1.0).text);
        if (member)
            buffer_printf(out, " (%s)", member);
        buffer_printf(out, " has at most %s%% HP", number_text(page->enemy_percent).text);
    }
    if (begin_condition(page->tests_actor, start, out)) {
        word_reference(game, RPG_ACTORS, page->actor_id, out);
        buffer_printf(out, " has at most %s%% HP", number_text(page->actor_percent).text);
    }
    if (begin_condition(page->tests_switch, start, out)) {
        word_reference(game, RPG_SWITCHES, page->switch_id, out);
        buffer_add_text(out, " is on");
    }
    bool has_any = out->size > start;
    if (!has_any)
        buffer_add_text(out, "never runs");
    return has_any;
}

void word_troop_page(rpg_game *game, const struct field *field, struct json row, struct buffer *out)
{
    struct troop_page page = troop_page_read(row);
    if (word_page_conditions(game, &page, NULL, out))
        word_part(game, field, row, ", ", "span", out);
    word_part(game, field, row, ": ", "list", out);
}
