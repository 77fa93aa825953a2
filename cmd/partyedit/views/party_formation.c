#include "party_formation.h"

#include <stdlib.h>
#include <string.h>

enum { PLACE_WIDTH = 3, WIDEST_COLUMN = 23, HEADING_HEIGHT = 2, TRIAL_HEIGHT = 2 };

void formation_reset(struct formation *formation)
{
    free(formation->moves);
    rpg_doc_free(formation->moved);
    *formation = (struct formation){ .summary = formation->summary, .can_try = formation->can_try };
}

void formation_load(struct formation *formation, const rpg_doc *summary)
{
    formation->summary = summary;
    formation->can_try = has_feature(summary, "moves");
    if (!same_values(rpg_doc_get(summary, "formation/trueid"),
                     rpg_doc_get(formation->moved, "formation/trueid")))
        formation_reset(formation);
}

static const rpg_doc *views_of(const struct formation *formation)
{
    return rpg_doc_get(formation->moved ? formation->moved : formation->summary, "formation");
}

static struct label move_words(const struct formation *formation, enum move move, size_t index)
{
    const char *start = formation->in_battle ? "" : "battle, ";
    if (move == MOVE_SWITCH || move == MOVE_BATTLE)
        return label_format("%s", move == MOVE_SWITCH ? "switch" : "battle");
    if (move == MOVE_ROTATE)
        return label_format("%srotate", start);
    int other = rpg_doc_int(views_of(formation), "partypointer/0");
    if ((size_t)other == index)
        other = rpg_doc_int(views_of(formation), "partypointer/1");
    return label_format("%sswap %zu %d", start, index, other);
}

void formation_try(struct formation *formation, struct app *app, enum move move, size_t index)
{
    struct label words = move_words(formation, move, index);
    char *moves = formation->moves ? text_format("%s, %s", formation->moves, words.text)
                                   : text_format("%s", words.text);
    rpg_doc *moved;
    rpg_error err;
    if (rpg_report_moves(app->save, 0, moves, &moved, &err) != RPG_OK) {
        app_say(app, INK_BAD, "Refused: %s", err.message);
        free(moves);
        return;
    }
    formation_reset(formation);
    formation->moves = moves;
    formation->moved = moved;
    formation->in_battle = move != MOVE_SWITCH;
    app_say(app, INK_ACCENT, "Tried %s. This changes nothing in the save.", words.text);
}

static const rpg_doc *member_with_id(const rpg_doc *party, int id)
{
    RPG_DOC_EACH (member, party)
        if (rpg_doc_int(member, "id") == id)
            return member;
    return NULL;
}

/* An id or an index with the member that it stands for, or a graphic. */
static struct label entry_label(const rpg_doc *entry, const rpg_doc *member)
{
    if (!entry)
        return label_format("%s", "");
    if (!rpg_doc_has(entry, "sheet"))
        return label_format("%s %s", rpg_doc_text(entry, ""),
                            member ? label_of(member, "").text : "");
    if (!*rpg_doc_text(entry, "sheet"))
        return label_format("-");
    return label_format("%s:%s", rpg_doc_text(entry, "sheet"), rpg_doc_text(entry, "index"));
}

static void draw_place(struct pen pen, const struct formation *formation, size_t place, int width)
{
    const rpg_doc *party = rpg_doc_get(formation->summary, "party");
    const rpg_doc *views = views_of(formation);
    const rpg_doc *trueid = rpg_doc_at(rpg_doc_get(views, "trueid"), place);
    const rpg_doc *animid = rpg_doc_at(rpg_doc_get(views, "animid"), place);
    const rpg_doc *pointer = rpg_doc_at(rpg_doc_get(views, "partypointer"), place);
    pen_cell_right(&pen, PLACE_WIDTH, INK_FAINT, label_format("%zu", place).text);
    pen_cell(&pen, width, INK_PLAIN, entry_label(trueid, rpg_doc_at(party, place)).text);
    pen_cell(&pen, width, INK_PLAIN,
             entry_label(animid, member_with_id(party, rpg_doc_int(animid, ""))).text);
    if (rules_failed(formation->summary))
        pen_text(&pen, INK_FAINT, trueid ? "?" : "");
    else if (place == 0 && !rpg_doc_has(views, "partypointer"))
        pen_text(&pen, INK_BAD, "the battle hangs");
    else
        pen_text(&pen, INK_PLAIN,
                 entry_label(pointer, rpg_doc_at(party, (size_t)rpg_doc_int(pointer, ""))).text);
}

static void draw_trial(struct canvas canvas, const struct formation *formation)
{
    static const char *const keys[][2] = {
        { "o", "overworld switch" }, { "b", "battle" }, { "r", "rotate" }, { "w", "swap" }
    };
    struct pen pen = list_heading(&canvas);
    if (formation->moves) {
        pen_text(&pen, INK_FAINT, "Tried: ");
        const char *latest = formation->moves;
        while (canvas_text_width(latest) > pen_room(&pen) && strchr(latest + 1, ','))
            latest = strchr(latest + 1, ',');
        pen_text(&pen, INK_PLAIN, latest);
    }
    pen = list_heading(&canvas);
    pen_text(&pen, INK_FAINT, "Try:  ");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        pen_text(&pen, INK_ACCENT, keys[i][0]);
        pen_print(&pen, INK_PLAIN, " %s  ", keys[i][1]);
    }
    if (formation->moves) {
        pen_text(&pen, INK_ACCENT, "Esc");
        pen_text(&pen, INK_PLAIN, " start over");
    }
}

/* Past the members, a follower counts only if something is drawn for it. */
static size_t places_in_use(const rpg_doc *views, size_t members)
{
    size_t count = members;
    size_t place = 0;
    RPG_DOC_EACH (walker, rpg_doc_get(views, "animid"))
        if (++place > count && *rpg_doc_text(walker, "sheet"))
            count = place;
    return count;
}

static int frame_height(const struct formation *formation)
{
    return HEADING_HEIGHT + (formation->can_try ? TRIAL_HEIGHT : 0);
}

int formation_height(const struct formation *formation)
{
    size_t members = rpg_doc_count(rpg_doc_get(views_of(formation), "trueid"));
    return frame_height(formation) + (int)places_in_use(views_of(formation), members);
}

void formation_draw(const struct formation *formation, struct canvas panel, size_t index)
{
    if (panel.height <= frame_height(formation))
        return;
    size_t members = rpg_doc_count(rpg_doc_get(views_of(formation), "trueid"));
    size_t count = places_in_use(views_of(formation), members);
    size_t most = (size_t)(panel.height - frame_height(formation));
    size_t shown = count < most ? count : most;
    size_t first = index >= shown && index < members ? index + 1 - shown : 0;

    struct label title = label_format("Formation");
    if (formation->moves)
        title = label_format("Formation %s: a trial, not in the save",
                             formation->in_battle ? "in battle" : "in the overworld");
    else if (shown < count)
        title = label_format("Formation, %zu of %zu places", shown, count);
    canvas_rule(&panel, title.text);
    int width = (panel.width - LIST_MARGIN - PLACE_WIDTH) / 3 - 1;
    width = width < WIDEST_COLUMN ? width : WIDEST_COLUMN;
    struct pen pen = list_heading(&panel);
    pen_space(&pen, PLACE_WIDTH + 1);
    pen_cell(&pen, width, INK_FAINT, "In the party (trueid)");
    pen_cell(&pen, width, INK_FAINT, "Walking (animid)");
    pen_text(&pen, INK_FAINT, "In battle (partypointer)");
    for (size_t place = first; place < first + shown; place++)
        draw_place(list_heading(&panel), formation, place, width);
    if (formation->can_try)
        draw_trial(panel, formation);
}
