#include "party_member.h"

enum { NAME_WIDTH = 12, VALUE_WIDTH = 9, SKILL_WIDTH = 24, WIDEST_PANE = 44 };

/* Each game has some of these. */
static const struct {
    const char *name, *path;
} stats[] = {
    { "Level", "level" },        { "Experience", "exp" },       { "Next level", "next_exp" },
    { "Max HP", "params/mhp" },  { "Max MP", "params/mmp" },    { "Attack", "params/atk" },
    { "Defence", "params/def" }, { "M. attack", "params/mat" }, { "M. defence", "params/mdf" },
    { "Agility", "params/agi" }, { "Luck", "params/luk" },      { "Max HP", "max_hp" },
    { "Attack", "atk" },         { "Defence", "def" },
};

static void draw_stats(const rpg_doc *member, struct canvas canvas)
{
    canvas_rule(&canvas, label_of(member, "").text);
    for (size_t i = 0; i < COUNT_OF(stats); i++) {
        if (!rpg_doc_has(member, stats[i].path))
            continue;
        struct pen pen = list_heading(&canvas);
        pen_cell(&pen, NAME_WIDTH, INK_FAINT, stats[i].name);
        pen_cell_right(&pen, VALUE_WIDTH, INK_STRONG, rpg_doc_text(member, stats[i].path));
    }
}

static void draw_gear(const rpg_doc *equips, struct canvas canvas)
{
    canvas_rule(&canvas, "Gear");
    RPG_DOC_EACH (equip, equips) {
        struct pen pen = list_heading(&canvas);
        pen_cell(&pen, NAME_WIDTH, INK_FAINT,
                 rpg_doc_has(equip, "slot") ? label_of(equip, "slot").text : "");
        pen_text(&pen, INK_PLAIN, rpg_doc_has(equip, "item") ? label_of(equip, "item").text : "-");
    }
}

/* In as many columns as fit. */
static void draw_skills(const rpg_doc *skills, struct canvas canvas)
{
    canvas_rule(&canvas, label_format("Skills: %zu", rpg_doc_count(skills)).text);
    struct canvas column = { 0 };
    RPG_DOC_EACH (skill, skills) {
        if (column.height == 0)
            column = canvas_cut_left(&canvas,
                                     canvas.width < 2 * SKILL_WIDTH ? canvas.width : SKILL_WIDTH);
        struct pen pen = list_heading(&column);
        pen_text(&pen, INK_PLAIN, label_of(skill, "").text);
    }
}

void party_member_draw(const rpg_doc *member, struct canvas canvas)
{
    if (!rpg_doc_has(member, "equips")) {
        draw_stats(member, canvas);
        return;
    }
    int width = canvas.width / 3 < WIDEST_PANE ? canvas.width / 3 : WIDEST_PANE;
    draw_stats(member, canvas_cut_left(&canvas, width));
    draw_gear(rpg_doc_get(member, "equips"), canvas_cut_left(&canvas, width));
    if (rpg_doc_has(member, "skills"))
        draw_skills(rpg_doc_get(member, "skills"), canvas);
}
