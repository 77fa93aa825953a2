/* Battle: a troop's rewards, and how a fight with the party as it is now would go. */
#include <rpgkit/info.h>
#include <rpgkit/troop.h>
#include <rpgkit/turns.h>
#include <string.h>

#include "battle_damage.h"
#include "battle_runs.h"

enum { ACT_MODEL = ACT_VIEW, ACT_RUN, ACT_CANCEL, ACT_DISMISS, ACT_DAMAGE, ACT_TROOPS };

static const struct binding keymap[] = {
    { { K_ENTER, K_RIGHT, 'l' }, ACT_DAMAGE, "damage", .help = "Open the damage table" },
    { { 'r' },
      ACT_RUN,
      "run battles",
      .help = "Fight the troop on auto-battle, which uses no items" },
    { { K_ESCAPE }, ACT_CANCEL, "cancel", .help = "Stop the battles" },
    { { K_ESCAPE }, ACT_DISMISS, "close", .help = "Put their result away" },
    { { K_LEFT, K_ESCAPE, 'h' }, ACT_TROOPS, "back", .help = "Go back to the troops" },
    { { 'm' }, ACT_MODEL, "model", .help = "Order the turns as the engine does, or by a queue" },
    { .action = ACT_NONE },
};

enum { LIST_WIDTH = 27, NAME_WIDTH = 18, STAT_WIDTH = 6, TURNS = 24, STRIP_LINES = 4 };

struct battle {
    struct list list;
    rpg_doc *troops;
    rpg_turn_model model;
    rpg_doc *troop;
    rpg_doc *order;
    rpg_error error; /* With this troop; the list stays usable. */

    int troop_id; /* The rest is for this troop, and this revision of the save. */
    size_t revision;
    struct damage_table damage;
    bool in_damage;
    struct battle_runs runs;
};

static void cancel_runs(struct view *view)
{
    struct battle *battle = view->state;
    char *status = view->app->status;
    if (battle->runs.under_way)
        text_append(status, sizeof view->app->status, "%sThe battles were cancelled.",
                    *status ? ". " : "");
    runs_clear(&battle->runs);
}

/* Drops what an edit, or a move to another troop, has made untrue. */
static void drop_outdated(struct view *view)
{
    struct battle *battle = view->state;
    int troop_id = rpg_doc_int(list_current(&battle->list), "id");
    if (troop_id == battle->troop_id && view->app->revision == battle->revision)
        return;
    if (troop_id != battle->troop_id)
        battle->damage.list.cursor = 0;
    battle->troop_id = troop_id;
    battle->revision = view->app->revision;
    damage_clear(&battle->damage);
    cancel_runs(view);
}

static rpg_status battle_load(struct view *view, rpg_error *err)
{
    struct battle *battle = view->state;
    rpg_game *game = view->app->game;
    rpg_save *save = view->app->save;
    if (!battle->troops) {
        rpg_status status = rpg_info_list(game, RPG_TROOPS, 0, &battle->troops, err);
        if (status != RPG_OK)
            return status;
        battle->list.reloads = true;
        list_add_each(&battle->list, rpg_doc_get(battle->troops, "records"));
    }
    drop_outdated(view);
    rpg_doc_free(battle->troop);
    rpg_doc_free(battle->order);
    battle->troop = battle->order = NULL;
    battle->error.message[0] = '\0';
    const char *id = rpg_doc_text(list_current(&battle->list), "id");
    const rpg_turn_options options = { .model = battle->model, .turns = TURNS };
    if (id[0] && rpg_info_troop(game, save, id, NULL, &battle->troop, &battle->error) == RPG_OK)
        rpg_turn_order(game, save, id, &options, &battle->order, &battle->error);
    return RPG_OK;
}

static bool battle_work(struct view *view)
{
    struct battle *battle = view->state;
    bool had_runs = battle->runs.under_way != NULL;
    drop_outdated(view);
    if (view == view->app->view && battle->troop_id != 0 && damage_is_pending(&battle->damage)) {
        damage_fetch(&battle->damage, view->app, rpg_doc_text(list_current(&battle->list), "id"));
        return true;
    }
    if (battle->runs.under_way)
        runs_advance(&battle->runs);
    return had_runs;
}

static void draw_members(struct canvas *canvas, const rpg_doc *troop)
{
    static const char *const columns[][2] = {
        { "HP", "params/mhp" }, { "ATK", "params/atk" }, { "AGI", "params/agi" }, { "Exp", "exp" }
    };
    struct pen pen = canvas_line(canvas);
    pen_cell(&pen, NAME_WIDTH, INK_FAINT, "Enemy");
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        pen_cell_right(&pen, STAT_WIDTH, INK_FAINT, columns[i][0]);
    RPG_DOC_EACH (member, rpg_doc_get(troop, "members")) {
        bool hidden = rpg_doc_flag(member, "hidden");
        pen = canvas_line(canvas);
        pen_cell(&pen, NAME_WIDTH, hidden ? INK_FAINT : INK_PLAIN,
                 label_format("%s%s", label_of(member, "").text, hidden ? " (hidden)" : "").text);
        for (size_t i = 0; i < COUNT_OF(columns); i++)
            pen_cell_right(&pen, STAT_WIDTH, INK_PLAIN, figure(member, columns[i][1]));
    }
}

static void draw_rewards(struct canvas *canvas, const rpg_doc *troop)
{
    canvas_rule(canvas, "Rewards");
    struct pen pen = canvas_line(canvas);
    pen_print(&pen, INK_STRONG, "%s exp, %s gold", figure(troop, "exp"), figure(troop, "gold"));
    pen_text(&pen, INK_GOOD, rpg_doc_flag(troop, "gold_double") ? " (doubled)" : "");
    char drops[1024] = "";
    RPG_DOC_EACH (drop, rpg_doc_get(troop, "drops"))
        text_append(drops, sizeof drops, "%s%s %.3g%%", drops[0] ? ", " : "Drops ",
                    label_of(drop, "").text, 100 * rpg_doc_number(drop, "chance"));
    if (drops[0])
        canvas_say(canvas, INK_PLAIN, drops);
}

static void draw_strip(struct canvas *canvas, const rpg_doc *order)
{
    struct pen pen = canvas_line(canvas);
    int round = rpg_doc_int(order, "turns/0/round");
    RPG_DOC_EACH (turn, rpg_doc_get(order, "turns")) {
        bool is_ours = strcmp(rpg_doc_text(turn, "side"), "party") == 0;
        struct label name = label_of(turn, "");
        struct label cell =
            is_ours ? label_format("[%s] ", name.text) : label_format("<%s> ", name.text);
        /* Every round has the same order, so show only the first. */
        if (rpg_doc_int(turn, "round") != round)
            break;
        if (canvas_text_width(cell.text) > pen_room(&pen) + 1)
            pen = canvas_line(canvas);
        pen_text(&pen, is_ours ? INK_GOOD : INK_BAD, cell.text);
    }
}

static void draw_order(struct canvas *canvas, const struct battle *battle)
{
    const rpg_doc *order = battle->order;
    struct label title =
        label_format("Turns by %s", battle->model == RPG_TURNS_QUEUE ? "queue" : "engine");
    if (rpg_doc_has(order, "order_chance"))
        text_append(title.text, sizeof title.text, ", in %.0f%% of rounds",
                    100 * rpg_doc_number(order, "order_chance"));
    canvas_rule(canvas, title.text);
    struct pen pen = canvas_line(canvas);
    if (rpg_doc_has(battle->troop, "preemptive"))
        pen_print(&pen, INK_FAINT, "First strike: party %.3g%%, enemies %.3g%%",
                  100 * rpg_doc_number(battle->troop, "preemptive"),
                  100 * rpg_doc_number(battle->troop, "surprise"));
    if (order)
        draw_strip(canvas, order);
    else
        canvas_say(canvas, INK_FAINT, battle->error.message);
}

static void draw_damage(struct canvas canvas, struct damage_table *damage)
{
    enum { LEAST_HEIGHT = 3 }; /* The rule, the headings and a row. */
    if (damage->report && canvas.height < LEAST_HEIGHT) {
        canvas_rule(&canvas, "Enter shows the damage");
        return;
    }
    canvas_rule(&canvas, damage->error.code == RPG_OK ? "Damage" : "No damage table");
    damage_draw(damage, canvas, false);
}

static void battle_draw(struct view *view, struct canvas canvas)
{
    struct battle *battle = view->state;
    runs_draw(&battle->runs, &canvas);
    if (battle->in_damage) {
        struct label troop = label_of(list_current(&battle->list), "");
        canvas_rule(&canvas, label_format("Damage against %s", troop.text).text);
        damage_draw(&battle->damage, canvas, true);
        return;
    }
    const struct list_look look = { list_draw_record, .when_empty = "No troops." };
    int third = canvas.width / 3;
    list_draw(&battle->list,
              canvas_cut_left(&canvas, third > 2 * LIST_WIDTH ? 2 * LIST_WIDTH : third), &look);
    canvas_cut_left(&canvas, 2);
    if (!battle->troop) {
        canvas_wrap(canvas, INK_BAD, battle->error.message);
        return;
    }
    struct canvas strip = canvas_cut_bottom(&canvas, STRIP_LINES + 2);
    draw_members(&canvas, battle->troop);
    draw_rewards(&canvas, battle->troop);
    strip.top -= canvas.height;
    strip.height += canvas.height;
    draw_order(&strip, battle);
    draw_damage(strip, &battle->damage);
}

static struct list *battle_focus(struct view *view)
{
    struct battle *battle = view->state;
    return battle->in_damage ? &battle->damage.list : &battle->list;
}

static bool battle_applies(const struct view *view, int action)
{
    const struct battle *battle = view->state;
    bool has_scripts = battle->troop_id != 0 && rpg_game_rules(view->app->game) == RPG_RULES_GAME;
    switch (action) {
    case ACT_DAMAGE:
        return has_scripts && battle->troop && !battle->in_damage;
    case ACT_RUN:
        return has_scripts && !battle->runs.under_way;
    case ACT_CANCEL:
        return battle->runs.under_way != NULL;
    case ACT_DISMISS:
        return !battle->runs.under_way && runs_are_shown(&battle->runs);
    case ACT_TROOPS:
        return battle->in_damage;
    default:
        return !battle->in_damage;
    }
}

static void battle_act(struct view *view, int action)
{
    struct battle *battle = view->state;
    switch (action) {
    case ACT_DAMAGE:
    case ACT_TROOPS:
        battle->in_damage = action == ACT_DAMAGE;
        list_filter(&battle->damage.list, "");
        break;
    case ACT_RUN:
        runs_start(&battle->runs, view->app, rpg_doc_text(list_current(&battle->list), "id"));
        break;
    case ACT_CANCEL:
    case ACT_DISMISS:
        cancel_runs(view);
        break;
    default:
        battle->model = battle->model == RPG_TURNS_ENGINE ? RPG_TURNS_QUEUE : RPG_TURNS_ENGINE;
        view->stale = true;
    }
}

static void battle_release(void *state)
{
    struct battle *battle = state;
    rpg_doc_free(battle->troops);
    rpg_doc_free(battle->troop);
    rpg_doc_free(battle->order);
    damage_clear(&battle->damage);
    list_free(&battle->damage.list);
    runs_clear(&battle->runs);
}

const struct view_ops battle_view = {
    .name = "Battle",
    .state_size = sizeof(struct battle),
    .keymap = keymap,
    .feature = "troops",
    .needs_game = true,
    .load = battle_load,
    .draw = battle_draw,
    .focus = battle_focus,
    .applies = battle_applies,
    .act = battle_act,
    .work = battle_work,
    .release = battle_release,
};
