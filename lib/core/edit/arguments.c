/* Reading the arguments that the languages have in common. */
#include <math.h>
#include <strings.h>

#include "base/number.h"
#include "core/edit/candidates.h"

bool word_says(const struct words *words, size_t place, const char *keyword)
{
    const struct name *word = place < words->count ? &words->items[place] : NULL;
    return word && !word->quoted && !word->has_table && strcasecmp(word->text, keyword) == 0;
}

bool edit_says(const struct edit *edit, size_t place, const char *keyword)
{
    return word_says(&edit->words, place, keyword);
}

const char *edit_text(struct edit *edit, size_t place)
{
    const char *typed = edit->words.items[place].text;
    struct name name = name_read(edit->arena, slice_of(typed));
    return name.text && name.quoted && !name.has_table ? name.text : typed;
}

int name_position(struct name name)
{
    int position;
    bool is_position =
        !name.quoted && name.text[0] == '@' && number_parse_id(slice_of(name.text + 1), &position);
    return is_position ? position : -1;
}

rpg_status member_at_position(const struct ids *members, int position, int *id, rpg_error *err)
{
    if (position < 1 || (size_t)position > members->count)
        return refuse(err, "the party has no position %d; it has %zu", position, members->count);
    *id = members->items[position - 1];
    return RPG_OK;
}

rpg_status order_swapped(struct edit *edit, const struct ids *members, struct ids *order)
{
    *order = ids_copy(edit->arena, members);
    TRY(arena_status(edit->arena, edit->err));
    order->items[ids_find(members, edit->values[0].id)] = edit->values[1].id;
    order->items[ids_find(members, edit->values[1].id)] = edit->values[0].id;
    return RPG_OK;
}

rpg_status order_named_first(struct edit *edit, const struct ids *members,
                             const char *(*label)(struct edit *edit, int id), struct ids *order)
{
    *order = (struct ids){ 0 };
    for (size_t i = 0; i < edit->words.count; i++) {
        int id = edit->values[i].id;
        if (ids_has(order, id))
            return refuse(edit->err, "%s is named twice", label(edit, id));
        ids_add(edit->arena, order, id);
    }
    struct ids named = *order;
    for (size_t i = 0; i < members->count; i++)
        if (!ids_has(&named, members->items[i]) || ids_find(members, members->items[i]) != i)
            ids_add(edit->arena, order, members->items[i]);
    return arena_status(edit->arena, edit->err);
}

rpg_status edit_check_range(struct edit *edit, struct quantity quantity, double value)
{
    bool has_value = !isnan(quantity.value);
    if (fabs(value) > NUMBER_MAX_EXACT)
        return refuse(edit->err, "%s would be more than the game can count", quantity.label);
    if (value < quantity.least && !(has_value && value >= quantity.value))
        return refuse(edit->err, "%s would be %s, and cannot go below %s", quantity.label,
                      number_text(value).text, number_text(quantity.least).text);
    if (edit->force || !(value > quantity.most) || (has_value && value <= quantity.value))
        return RPG_OK;
    rpg_refusal way_out = quantity.cap ? quantity.cap : RPG_REFUSAL_NEEDS_FORCE;
    return refuse_as(edit->err, way_out, "%s would be %s, over the cap of %s", quantity.label,
                     number_text(value).text, number_text(quantity.most).text);
}

rpg_status edit_amount(struct edit *edit, size_t place, struct quantity quantity, double *out)
{
    const char *text = edit->words.items[place].text;
    if (edit_says(edit, place, "max")) {
        if (!isfinite(quantity.most))
            return refuse(edit->err, "the most that %s can be is not known", quantity.label);
        *out = fmax(quantity.most, quantity.value);
        return RPG_OK;
    }
    if (!word_integer(text + (text[0] == '='), out))
        return refuse(edit->err, "'%s' is no amount; write N, +N, -N or max, in whole numbers",
                      text);
    if (text[0] == '+' || text[0] == '-')
        *out += quantity.value;
    if (isnan(*out))
        return refuse(edit->err, "%s is not a number in this save; set it outright",
                      quantity.label);
    return edit_check_range(edit, quantity, *out);
}

rpg_status edit_integer(struct edit *edit, size_t place, int least, int most, int *out)
{
    const char *text = edit->words.items[place].text;
    double value;
    if (!word_integer(text, &value) || value < least || value > most)
        return refuse(edit->err, "'%s' is not a whole number from %d to %d", text, least, most);
    *out = (int)value;
    return RPG_OK;
}

static rpg_status read_on_off(struct edit *edit, size_t place, struct match *out)
{
    out->id = edit_says(edit, place, "on") || edit_says(edit, place, "true");
    if (out->id || edit_says(edit, place, "off") || edit_says(edit, place, "false"))
        return RPG_OK;
    return refuse(edit->err, "write on or off, not '%s'", edit->words.items[place].text);
}

static void offer_on_off(struct completion *completion)
{
    offer_keywords(completion, (const char *const[]){ "on", "off" }, 2);
}

static void offer_max(struct completion *completion)
{
    candidates_keyword(&completion->found, "max", "");
}

void spell_on_one_line(struct buffer *out, const char *text)
{
    for (; *text; text++)
        buffer_add(out, *text == '\n' || *text == '\r' ? slice_of(" ") : (struct slice){ text, 1 });
}

const struct argument_type amount_type = { "AMOUNT", .offer = offer_max };
const struct argument_type json_value_type = { "JSON", .spell = spell_on_one_line };
const struct argument_type on_off_type = { "on|off", read_on_off, .offer = offer_on_off };
const struct argument_type text_type = { "TEXT", .spell = spell_on_one_line };
