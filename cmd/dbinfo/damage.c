/* dbinfo damage: how hard the party and a troop hit each other. */
#include <rpgkit/damage.h>
#include <string.h>

#include "common/hits.h"
#include "common/labels.h"
#include "query.h"

static rpg_status ask(const struct request *request, rpg_doc **out, rpg_error *err)
{
    return rpg_info_damage(request->game, request->save, request->operands.items[0], out, err);
}

static bool agree(const rpg_doc *hit, const rpg_doc *other, const char *path)
{
    return strcmp(rpg_doc_text(hit, path), rpg_doc_text(other, path)) == 0;
}

static struct label skill_label(const rpg_doc *hit)
{
    if (rpg_doc_number(hit, "repeats") > 1)
        return label_format("%s x%s", label_of(hit, "skill").text, rpg_doc_text(hit, "repeats"));
    return label_of(hit, "skill");
}

/* A user and a skill are named only where they change. */
static void add_row(struct grid *grid, const rpg_doc *hit, const rpg_doc *previous)
{
    bool same_user = agree(hit, previous, "user/index");
    bool same_skill = same_user && agree(hit, previous, "skill/id");
    grid_add(grid, same_user ? "" : label_of(hit, "user").text);
    grid_add(grid, same_skill ? "" : skill_label(hit).text);
    grid_add(grid, label_of(hit, "target").text);
    grid_add(grid, figure(hit, "target/hp"));
    grid_add(grid, hit_range(hit).text);
    grid_add(grid, hit_critical(hit).text);
    grid_add(grid, hit_chance(hit).text);
    grid_add(grid, hit_kills(hit).text);
    grid_add_styled(grid, STYLE_RED, rpg_doc_text(hit, "problem"));
}

static void print_side(const rpg_doc *hits, const char *side, const char *heading)
{
    static const char *const figures[] = { "HP", "Damage", "Critical", "Lands", "Hits to kill" };
    struct grid grid = { 0 };
    const rpg_doc *previous = NULL;
    grid_column(&grid, heading, ALIGN_LEFT);
    grid_column(&grid, "Skill", ALIGN_LEFT);
    grid_column(&grid, "Target", ALIGN_LEFT);
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        grid_column(&grid, figures[i], ALIGN_RIGHT);
    grid_column(&grid, "", ALIGN_LEFT);
    RPG_DOC_EACH (hit, hits) {
        if (strcmp(rpg_doc_text(hit, "user/side"), side) == 0) {
            add_row(&grid, hit, previous);
            previous = hit;
        }
    }
    print("\n");
    grid_finish(&grid);
    if (!previous)
        print("Nobody in the %s has a skill that does HP damage, and a target for it.\n", side);
}

static void print_damage(const struct request *request, const rpg_doc *answer)
{
    (void)request;
    const rpg_doc *hits = rpg_doc_get(answer, "hits");
    print_styled(STYLE_BOLD, "%s", label_of(answer, "troop").text);
    print(": the damage of one hit, as the battle starts\n");
    print_side(hits, "party", "Member");
    print_side(hits, "troop", "Enemy");
    RPG_DOC_EACH (hit, hits) {
        if (rpg_doc_flag(hit, "random")) {
            print("\n~ rolls dice of its own, so the range is from samples and may be wider.\n");
            break;
        }
    }
}

const struct query damage_query = {
    .name = "damage",
    .operands = "TROOP",
    .summary = "how hard the party and a troop hit each other",
    .least_operands = 1,
    .most_operands = 1,
    .ask = ask,
    .print = print_damage,
};
