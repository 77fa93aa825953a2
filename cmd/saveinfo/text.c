#include "text.h"

#include <ctype.h>
#include <string.h>

#include "common/labels.h"
#include "common/rules.h"

enum { LINE_WIDTH = 80, MARGIN = 13, VIEW_WIDTH = 24 };

/* A titled list, separated by commas, that wraps under its first entry. */
struct flow {
    const char *title;
    int column;
};

PRINTF_LIKE(2) static void flow_add(struct flow *flow, const char *format, ...)
{
    char text[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    int width = print_width(text);
    if (flow->column == 0) {
        print_styled(STYLE_DIM, "%-*s", MARGIN, flow->title);
        flow->column = MARGIN;
    } else if (flow->column + width + 3 > LINE_WIDTH) {
        printf(",\n%*s", MARGIN, "");
        flow->column = MARGIN;
    } else {
        flow->column += printf(", ");
    }
    print("%s", text);
    flow->column += width;
}

static void flow_end(const struct flow *flow)
{
    if (flow->column > 0)
        print("\n");
}

/* A medal is followed by who wears it. */
static struct label entry_label(const rpg_doc *entry)
{
    struct label label = label_of(entry, "");
    if (rpg_doc_flag(entry, "equipped"))
        text_append(label.text, sizeof label.text, " (%.40s)",
                    rpg_doc_has(entry, "wearer") ? label_of(entry, "wearer").text : "party");
    return label;
}

static bool is_repeat(const rpg_doc *entry, const rpg_doc *next)
{
    return next && rpg_doc_int(entry, "id") == rpg_doc_int(next, "id") &&
           rpg_doc_int(entry, "target") == rpg_doc_int(next, "target");
}

static void print_names(const char *title, const rpg_doc *list)
{
    struct flow flow = { .title = title };
    size_t run = 1;
    RPG_DOC_EACH (entry, list) {
        if (is_repeat(entry, rpg_doc_next(entry))) {
            run++;
            continue;
        }
        if (rpg_doc_number(entry, "count") > 1)
            flow_add(&flow, "%s x%s", entry_label(entry).text, rpg_doc_text(entry, "count"));
        else if (run > 1)
            flow_add(&flow, "%s x%zu", entry_label(entry).text, run);
        else
            flow_add(&flow, "%s", entry_label(entry).text);
        run = 1;
    }
    flow_end(&flow);
}

static void print_params(const rpg_doc *member)
{
    struct flow flow = { .title = "   Stats" };
    RPG_DOC_EACH (param, rpg_doc_get(member, "params")) {
        char name[4] = "";
        for (size_t i = 0; i < sizeof name - 1 && rpg_doc_key(param)[i]; i++)
            name[i] = (char)toupper((unsigned char)rpg_doc_key(param)[i]);
        if (strcmp(name, "MHP") != 0 && strcmp(name, "MMP") != 0)
            flow_add(&flow, "%s %s", name, figure(param, ""));
    }
    flow_end(&flow);
}

static void print_member(const rpg_doc *member, size_t position, const rpg_doc *report)
{
    print_styled(STYLE_BOLD, "%zu. %s", position, label_of(member, "").text);
    if (!has_feature(report, "classes")) {
        print("   HP %s/%s  ATK %s  DEF %s\n", figure(member, "hp"), figure(member, "max_hp"),
              figure(member, "atk"), figure(member, "def"));
        return;
    }
    if (!rpg_doc_has(member, "level")) {
        print(", who is not known\n");
        return;
    }
    print(", level %s %s", figure(member, "level"),
          rpg_doc_has(member, "class/name") ? "" : "of class ");
    print("%s   HP %s/%s  MP %s/%s", label_of(member, "class").text, figure(member, "hp"),
          figure(member, "params/mhp"), figure(member, "mp"), figure(member, "params/mmp"));
    if (!has_feature(report, "stored"))
        print("  TP %s", figure(member, "tp"));
    print("  EXP %s/%s\n", figure(member, "exp"), figure(member, "next_exp"));
    print_params(member);
    struct flow worn = { .title = "   Wears" };
    RPG_DOC_EACH (slot, rpg_doc_get(member, "equips"))
        if (rpg_doc_has(slot, "item"))
            flow_add(&worn, "%s", label_of(slot, "item").text);
    flow_end(&worn);
    print_names("   Skills", rpg_doc_get(member, "skills"));
    print_names("   States", rpg_doc_get(member, "states"));
}

/* A graphic is a character image's file and index, or a member's id. */
static struct label graphic_label(const rpg_doc *graphic, const rpg_doc *party)
{
    struct label label = { "" };
    const char *id = rpg_doc_text(graphic, "");
    for (const rpg_doc *member = id[0] ? rpg_doc_first(party) : NULL; member;
         member = rpg_doc_next(member))
        if (strcmp(id, rpg_doc_text(member, "id")) == 0)
            label = label_format("%-3s %.100s", id, label_of(member, "").text);
    if (rpg_doc_text(graphic, "sheet")[0])
        label =
            label_format("%s #%s", rpg_doc_text(graphic, "sheet"), rpg_doc_text(graphic, "index"));
    return label;
}

static void print_formation(const rpg_doc *report)
{
    const rpg_doc *party = rpg_doc_get(report, "party");
    const rpg_doc *drawn = rpg_doc_get(report, "formation/animid/0");
    const rpg_doc *fighter = rpg_doc_get(report, "formation/partypointer/0");
    print_styled(STYLE_DIM, "\n%-*s%-*s%s\n", VIEW_WIDTH, "In the party (trueid)", VIEW_WIDTH,
                 "Drawn (animid)", "In battle (partypointer)");
    RPG_DOC_EACH (member, party) {
        struct label graphic = graphic_label(drawn, party);
        print("%-3s ", rpg_doc_text(member, "id"));
        print_padded(label_of(member, "").text, fighter || graphic.text[0] ? VIEW_WIDTH - 4 : 0);
        print_padded(graphic.text, fighter ? VIEW_WIDTH : 0);
        if (fighter)
            print("%-3s %s", rpg_doc_text(fighter, ""),
                  label_of(rpg_doc_at(party, (size_t)rpg_doc_int(fighter, "")), "").text);
        print("\n");
        drawn = rpg_doc_next(drawn);
        fighter = rpg_doc_next(fighter);
    }
}

static bool are_bare_ids(const rpg_doc *list)
{
    RPG_DOC_EACH (entry, list)
        if (!rpg_doc_has(entry, "id") || rpg_doc_has(entry, "name") ||
            !rpg_doc_flag(entry, "value"))
            return false;
    return true;
}

static void print_values(const char *title, const rpg_doc *list)
{
    if (rpg_doc_first(list))
        print_styled(STYLE_DIM, "\n%s\n", title);
    if (are_bare_ids(list)) {
        struct flow ids = { .title = "" };
        RPG_DOC_EACH (entry, list)
            flow_add(&ids, "%s", rpg_doc_text(entry, "id"));
        flow_end(&ids);
        return;
    }
    RPG_DOC_EACH (entry, list) {
        const char *name = rpg_doc_text(entry, "name");
        if (rpg_doc_has(entry, "id"))
            print("%5s%s%s", rpg_doc_text(entry, "id"), name[0] ? " " : "", name);
        else
            print("  %s, event %s, %s", label_of(entry, "map").text, figure(entry, "event"),
                  rpg_doc_text(entry, "key"));
        if (rpg_doc_flag(entry, "value"))
            print("\n");
        else
            print(" = %s\n", rpg_doc_text(entry, "value"));
    }
}

static void print_event(const rpg_doc *event)
{
    const char *name = rpg_doc_text(event, "name");
    print_styled(STYLE_YELLOW, "Saved during an event");
    if (rpg_doc_int(event, "id") > 0)
        print(": event %s%s%s", rpg_doc_text(event, "id"), name[0] ? " " : "", name);
    if (rpg_doc_int(event, "map/id") > 0)
        print(", at %s", map_label(event, "map").text);
    print("%s\n", rpg_doc_flag(event, "transfer_ahead") ? ", with a transfer still ahead" : "");
}

static void print_progress(const rpg_doc *report)
{
    print("%s %s, ", figure(report, "gold"), rpg_doc_text(report, "terms/gold"));
    if (rpg_doc_get(report, "steps"))
        print("%s steps, ", figure(report, "steps"));
    print("%s played, at %s", playtime_label(report).text, map_label(report, "location/map").text);
    if (rpg_doc_has(report, "location/area"))
        print(" in %s\n", label_of(report, "location/area").text);
    else
        print(" (%s, %s)\n", figure(report, "location/x"), figure(report, "location/y"));
    if (has_feature(report, "rank"))
        print("Rank %s   EXP %s/%s  TP %s (base %s)  MP %s free of %s\n", figure(report, "rank"),
              figure(report, "exp"), figure(report, "needed_exp"), figure(report, "tp"),
              figure(report, "base_tp"), figure(report, "free_mp"), figure(report, "max_mp"));
}

static void print_heading(const rpg_doc *report)
{
    if (rpg_doc_has(report, "file")) {
        print_styled(STYLE_BOLD, "%s", rpg_doc_text(report, "file"));
        print(" (%s%s%s)", rpg_doc_text(report, "format"),
              rpg_doc_has(report, "slot") ? ", slot " : "", rpg_doc_text(report, "slot"));
        print("%s%s\n", rpg_doc_text(report, "name")[0] ? ": " : "", rpg_doc_text(report, "name"));
    }
    print_progress(report);
    if (strcmp(rpg_doc_text(report, "rules"), rules_names[RPG_RULES_GAME]) == 0)
        print_styled(STYLE_DIM, "By the game's own rules\n");
    else if (rpg_doc_flag(report, "ignores_scripts"))
        print_styled(STYLE_DIM, "By stock rules: the game's Ruby scripts are never run\n");
    else if (rules_failed(report))
        print_styled(STYLE_YELLOW, "Stored values only: the game's scripts failed\n");
    if (rpg_doc_has(report, "event"))
        print_event(rpg_doc_get(report, "event"));
    if (rpg_doc_flag(report, "all_dead"))
        print_styled(STYLE_RED, "The whole party is down.\n");
}

static const struct {
    const char *key;
    const char *title;
} belongings[] = {
    { "items", "Items" },         { "weapons", "Weapons" },      { "armors", "Armors" },
    { "key_items", "Key items" }, { "stored_items", "Storage" }, { "medals", "Medals" },
};

void print_summary(const rpg_doc *report)
{
    print_heading(report);
    size_t position = 0;
    RPG_DOC_EACH (member, rpg_doc_get(report, "party")) {
        if (position == 0 || has_feature(report, "classes"))
            print("\n");
        print_member(member, ++position, report);
    }
    print_formation(report);
    bool has_any = rpg_doc_has(report, "abilities/0");
    for (size_t i = 0; i < COUNT_OF(belongings); i++)
        has_any |= rpg_doc_first(rpg_doc_get(report, belongings[i].key)) != NULL;
    if (has_any)
        print("\n");
    struct flow abilities = { .title = "Abilities" };
    RPG_DOC_EACH (ability, rpg_doc_get(report, "abilities"))
        flow_add(&abilities, "%s", rpg_doc_text(ability, ""));
    flow_end(&abilities);
    for (size_t i = 0; i < COUNT_OF(belongings); i++)
        print_names(belongings[i].title, rpg_doc_get(report, belongings[i].key));
    print_values("Switches that are on", rpg_doc_get(report, "switches"));
    print_values("Variables", rpg_doc_get(report, "variables"));
    print_values("Self switches", rpg_doc_get(report, "self_switches"));
}

static void print_actors(const char *lead, const rpg_doc *report)
{
    RPG_DOC_EACH (actor, rpg_doc_get(report, "actors")) {
        print("%s%s", lead, label_of(actor, "").text);
        lead = ", ";
    }
}

void print_answer(const rpg_doc *report, rpg_query query, bool with_file)
{
    bool yes = rpg_doc_flag(report, "answer");
    if (with_file && rpg_doc_has(report, "file"))
        print("%s: ", rpg_doc_text(report, "file"));
    print("%s", yes ? "yes" : "no");
    bool counts = query == RPG_QUERY_HAS || query == RPG_QUERY_IN_BAG;
    if (counts && yes) {
        print(": %s in the bag", rpg_doc_text(report, "count"));
        print_actors("; worn by ", report);
    } else if (yes) {
        print_actors(": ", report);
    } else if (rpg_doc_has(report, "reason")) {
        print(": %s", rpg_doc_text(report, "reason"));
    }
    print("\n");
}
