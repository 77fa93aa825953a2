#include "labels.h"

#include <ctype.h>
#include <string.h>

enum { REST_WIDTH = 3 }; /* " +N" */

bool report_lists(const rpg_doc *report, const char *key, const char *text)
{
    RPG_DOC_EACH (listed, rpg_doc_get(report, key))
        if (strcmp(rpg_doc_text(listed, ""), text) == 0)
            return true;
    return false;
}

bool same_values(const rpg_doc *a, const rpg_doc *b)
{
    a = rpg_doc_first(a);
    b = rpg_doc_first(b);
    for (; a && b; a = rpg_doc_next(a), b = rpg_doc_next(b))
        if (strcmp(rpg_doc_text(a, ""), rpg_doc_text(b, "")) != 0)
            return false;
    return !a && !b;
}

const char *figure(const rpg_doc *doc, const char *path)
{
    return rpg_doc_has(doc, path) ? rpg_doc_text(doc, path) : "?";
}

struct label party_label(const rpg_doc *report, int width)
{
    const rpg_doc *party = rpg_doc_get(report, "party");
    const rpg_doc *member = rpg_doc_first(party);
    struct label label = member ? label_of(member, "") : (struct label){ "nobody" };
    size_t left = member ? rpg_doc_count(party) - 1 : 0;
    for (; left > 0; left--) {
        member = rpg_doc_next(member);
        struct label longer;
        int size = snprintf(longer.text, sizeof longer.text, "%s, %s", label.text,
                            label_of(member, "").text);
        if ((size_t)size >= sizeof longer.text ||
            print_width(longer.text) + (left > 1 ? REST_WIDTH : 0) > width)
            break;
        label = longer;
    }
    if (left > 0)
        text_append(label.text, sizeof label.text, " +%zu", left);
    return label;
}

struct label term_label(const rpg_doc *report, const char *term)
{
    const rpg_doc *terms = rpg_doc_get(report, "terms");
    struct label label = label_format("%s", terms ? rpg_doc_text(terms, term) : term);
    label.text[0] = (char)toupper((unsigned char)label.text[0]);
    return label;
}

struct label playtime_label(const rpg_doc *report)
{
    int seconds = rpg_doc_int(report, "playtime");
    if (!rpg_doc_has(report, "playtime"))
        return label_format("?");
    return label_format("%02d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

struct label map_label(const rpg_doc *report, const char *path)
{
    const rpg_doc *map = rpg_doc_get(report, path);
    if (rpg_doc_text(map, "name")[0])
        return label_of(map, "");
    return label_format("map #%d", rpg_doc_int(map, "id"));
}

int command_margin(const rpg_doc *command)
{
    enum { DEEPEST = 30 };
    int indent = rpg_doc_int(command, "indent");
    if (indent < 0)
        return 0;
    return 2 * (indent < DEEPEST ? indent : DEEPEST);
}

bool command_ends_body(const rpg_doc *command)
{
    return rpg_doc_has(command, "code") && rpg_doc_int(command, "code") == 0 &&
           rpg_doc_int(command, "indent") > 0;
}
