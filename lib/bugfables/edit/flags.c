/* Bug Fables' verbs for flags, flagvars and the file's name, with the copies of them that the file
 * menu shows. */
#include "bugfables/edit/edit.h"

#include <math.h>
#include <stdint.h>

#include "base/number.h"
#include "bugfables/save/values.h"

struct named {
    const char *name;
    int id;
    double most;
};

/* The secret codes, by their keys in the header. */
static const struct named codes[] = {
    { .name = "ruigee", .id = FLAG_RUIGEE },     { .name = "hardest", .id = 614 },
    { .name = "frameone", .id = 615 },           { .name = "pushrock", .id = 616 },
    { .name = "morefarm", .id = FLAG_MOREFARM }, { .name = "mystery", .id = FLAG_MYSTERY },
};

static const struct named flagvars[] = {
    { "crystals", FLAGVAR_CRYSTALS, INFINITY },
    { "bank", FLAGVAR_BANK, MOST_BANKED },
    { "tokens", FLAGVAR_TOKENS, MOST_TOKENS },
};

/* Each gives the file menu an icon. */
static const int chapter_flags[] = { 41, 88, 299, 345, 346, 347, 555 };

static void offer_codes(struct completion *completion)
{
    for (size_t i = 0; i < COUNT_OF(codes); i++)
        candidates_keyword(&completion->found, codes[i].name, "");
}

static void offer_flagvars(struct completion *completion)
{
    for (size_t i = 0; i < COUNT_OF(flagvars); i++)
        candidates_keyword(&completion->found, flagvars[i].name, "");
}

/* The first argument. An id that has no name gives an entry without one. */
static rpg_status read_named(struct edit *edit, const struct named *table, size_t count,
                             const char *noun, struct named *out)
{
    int id = -1;
    bool is_id = name_is_id(edit->words.items[0], &id);
    *out = (struct named){ .id = id };
    for (size_t i = 0; i < count; i++)
        if (is_id ? table[i].id == id : edit_says(edit, 0, table[i].name))
            *out = table[i];
    if (out->id < 0)
        return refuse(edit->err, "no %s is known as \"%s\"; give its number", noun,
                      edit->words.items[0].text);
    return RPG_OK;
}

static rpg_status count_icons(struct edit *edit, int changed)
{
    bool counts = false;
    double icons = 0;
    for (size_t i = 0; i < COUNT_OF(chapter_flags); i++) {
        counts |= chapter_flags[i] == changed;
        icons += bugfables_flag(edit->ex, (size_t)chapter_flags[i]);
    }
    return counts ? store_number(edit, global_line(edit), "icons", icons) : RPG_OK;
}

static rpg_status switch_ruigee(struct edit *edit, bool on)
{
    if (bugfables_medal_load(edit->ex).equipped > 0 && !edit->force)
        return refuse(edit->err, "RUIGEE changes what medals cost; 'unequip all' first");
    TRY(store_sum(edit, global_line(edit), "max_mp", on ? -1 : 1));
    return store_sum(edit, global_line(edit), "free_mp", on ? -1 : 1);
}

static rpg_status set_flag(struct edit *edit)
{
    struct named flag;
    bool on = edit->values[1].id;
    TRY(read_named(edit, codes, COUNT_OF(codes), "flag", &flag));
    bool changes = bugfables_flag(edit->ex, (size_t)flag.id) != on;
    TRY(store_flag(edit, flag.id, on));
    if (changes && (flag.id == FLAG_VERSION_1_1 || flag.id == FLAG_VERSION_1_2))
        return refuse(edit->err, "flag %d tells the game whether it has upgraded this save",
                      flag.id);
    bool has_leif = member_record(edit, MEMBER_LEIF) != NULL;
    if (changes && flag.id == FLAG_LEIF_FIGHTS && on != has_leif && !edit->force)
        return refuse(edit->err, "flag %d says whether Leif fights; use 'join' or 'leave'",
                      flag.id);
    if (changes && on && flag.id == FLAG_MYSTERY && !edit->force)
        return refuse_as(edit->err, RPG_REFUSAL_NEEDS_FORCE,
                         "MYSTERY? needs the medal queue that a new game makes, or version 1.2.0 "
                         "upgrades the save wrongly");
    if (changes && flag.id == FLAG_RUIGEE)
        TRY(switch_ruigee(edit, on));
    struct node *header = ex_find(edit->ex, AT_HEADER);
    struct node *copy = flag.name ? ex_get(edit->ex, header, flag.name) : NULL;
    if (copy && bugfables_is_true(copy) != on)
        ex_put_json(edit->ex, header, flag.name, on ? "true" : "false");
    return count_icons(edit, flag.id);
}

static rpg_status set_flagvar(struct edit *edit)
{
    struct node *list = ex_find(edit->ex, AT_FLAGVARS);
    struct named flagvar;
    int value;
    TRY(read_named(edit, flagvars, COUNT_OF(flagvars), "flagvar", &flagvar));
    struct node *stored = ex_at(edit->ex, list, (size_t)flagvar.id);
    if (!stored)
        return refuse(edit->err, "this save has %zu flagvars, counted from 0, so no flagvar %d",
                      ex_length(edit->ex, list), flagvar.id);
    if (edit->words.items[1].text[0] == '+')
        return refuse(edit->err, "a variable is set outright; write the new value");
    TRY(edit_integer(edit, 1, INT32_MIN, INT32_MAX, &value));
    double before = bugfables_int(stored);
    if (flagvar.name)
        TRY(edit_check_range(
            edit, (struct quantity){ flagvar.name, before, 0, .most = flagvar.most }, value));
    if (before != value)
        ex_put_at(edit->ex, list, (size_t)flagvar.id, tree_number(&edit->ex->tree, value));
    return RPG_OK;
}

static rpg_status rename_file(struct edit *edit)
{
    if (!edit_says(edit, 0, "file"))
        return refuse(edit->err, "only the file has a name to change; write: rename file TEXT");
    const char *name = edit_text(edit, 1);
    if (!name[0] || strpbrk(name, ",|"))
        return refuse(edit->err, "a file's name cannot be empty, or hold a comma or a '|'");
    struct node *header = ex_find(edit->ex, AT_HEADER);
    if (!ex_find(edit->ex, AT_FLAGSTRINGS "/10"))
        return refuse(edit->err, "this save has no place for a name");
    ex_put_text(edit->ex, ex_find(edit->ex, AT_FLAGSTRINGS), "10", name);
    if (ex_get(edit->ex, header, "name"))
        ex_put_text(edit->ex, header, "name", name);
    return RPG_OK;
}

static const struct argument_type flag_type = { "FLAG", .offer = offer_codes };
static const struct argument_type flagvar_type = { "FLAGVAR", .offer = offer_flagvars };
static const struct argument_type number_type = { .name = "N" };

const struct verb bugfables_flag_verbs[] = {
    { "switch", "set a flag", set_flag, .arguments = { ARG(flag_type), ARG(on_off_type) } },
    { "variable", "set a flagvar, such as bank or tokens", set_flagvar,
      .arguments = { ARG(flagvar_type), ARG(number_type, .takes_rest = true) } },
    { "rename", "change the file's name", rename_file,
      .arguments = { { .keyword = "file" }, ARG(text_type, .takes_rest = true) } },
    { 0 },
};
