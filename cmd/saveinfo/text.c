#include "text.h"

#include <ctype.h>
#include <string.h>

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

static const char *figure(const rpg_doc *doc, const char *path)
{
    return rpg_doc_has(doc, path) ? rpg_doc_text(doc, path) : "?";
}

static void print_names(const char *title, const rpg_doc *list)
{
    struct flow flow = { .title = title };
    RPG_DOC_EACH (entry, list) {
        if (rpg_doc_number(entry, "count") > 1)
            flow_add(&flow, "%s x%s", label_of(entry, "").text, rpg_doc_text(entry, "count"));
        else
            flow_add(&flow, "%s", label_of(entry, "").text);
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

static void print_member(const rpg_doc *member, size_t position)
{
    print_styled(STYLE_BOLD, "%zu. %s", position, label_of(member, "").text);
    if (!rpg_doc_has(member, "level")) {
        print(", who is not known\n");
        return;
    }
    print(", level %s %s", figure(member, "level"),
          rpg_doc_has(member, "class/name") ? "" : "of class ");
    print("%s   HP %s/%s  MP %s/%s  TP %s  EXP %s/%s\n", label_of(member, "class").text,
          figure(member, "hp"), figure(member, "params/mhp"), figure(member, "mp"),
          figure(member, "params/mmp"), figure(member, "tp"), figure(member, "exp"),
          figure(member, "next_exp"));
    print_params(member);
    struct flow worn = { .title = "   Wears" };
    RPG_DOC_EACH (slot, rpg_doc_get(member, "equips"))
        if (rpg_doc_has(slot, "item"))
            flow_add(&worn, "%s", label_of(slot, "item").text);
    flow_end(&worn);
    print_names("   Skills", rpg_doc_get(member, "skills"));
    print_names("   States", rpg_doc_get(member, "states"));
}

static struct label graphic_label(const rpg_doc *graphic)
{
    struct label label = { "" };
    if (rpg_doc_text(graphic, "sheet")[0])
        snprintf(label.text, sizeof label.text, "%s #%s", rpg_doc_text(graphic, "sheet"),
                 rpg_doc_text(graphic, "index"));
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
        struct label graphic = graphic_label(drawn);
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

static void print_values(const char *title, const rpg_doc *list)
{
    if (rpg_doc_first(list))
        print_styled(STYLE_DIM, "\n%s\n", title);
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

struct label playtime_label(const rpg_doc *report)
{
    struct label label = { "?" };
    int seconds = rpg_doc_int(report, "playtime");
    if (rpg_doc_has(report, "playtime"))
        snprintf(label.text, sizeof label.text, "%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    return label;
}

struct label map_label(const rpg_doc *report, const char *path)
{
    const rpg_doc *map = rpg_doc_get(report, path);
    struct label label = label_of(map, "");
    if (!rpg_doc_text(map, "name")[0])
        snprintf(label.text, sizeof label.text, "map #%d", rpg_doc_int(map, "id"));
    return label;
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

static void print_heading(const rpg_doc *report)
{
    if (rpg_doc_has(report, "file")) {
        print_styled(STYLE_BOLD, "%s", rpg_doc_text(report, "file"));
        print(" (%s)\n", rpg_doc_text(report, "format"));
    }
    print("%s gold, %s steps, %s played, at %s (%s, %s)\n", figure(report, "gold"),
          figure(report, "steps"), playtime_label(report).text,
          map_label(report, "location/map").text, figure(report, "location/x"),
          figure(report, "location/y"));
    if (rpg_doc_has(report, "event"))
        print_event(rpg_doc_get(report, "event"));
    if (rpg_doc_flag(report, "all_dead"))
        print_styled(STYLE_RED, "The whole party is down.\n");
}

void print_summary(const rpg_doc *report)
{
    print_heading(report);
    size_t position = 0;
    RPG_DOC_EACH (member, rpg_doc_get(report, "party")) {
        print("\n");
        print_member(member, ++position);
    }
    print_formation(report);
    if (rpg_doc_has(report, "abilities/0") || rpg_doc_has(report, "items/0") ||
        rpg_doc_has(report, "weapons/0") || rpg_doc_has(report, "armors/0"))
        print("\n");
    struct flow abilities = { .title = "Abilities" };
    RPG_DOC_EACH (ability, rpg_doc_get(report, "abilities"))
        flow_add(&abilities, "%s", rpg_doc_text(ability, ""));
    flow_end(&abilities);
    print_names("Items", rpg_doc_get(report, "items"));
    print_names("Weapons", rpg_doc_get(report, "weapons"));
    print_names("Armors", rpg_doc_get(report, "armors"));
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
