/* Battle: a troop's rewards, and who would act when against the party as it is now. */
#include <rpgkit/info.h>
#include <rpgkit/troop.h>
#include <rpgkit/turns.h>
#include <string.h>

#include "partyedit/app.h"

enum { ACT_MODEL = ACT_VIEW };

static const struct binding keymap[] = {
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
};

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
        canvas_cut_top(canvas, canvas_wrap(*canvas, INK_PLAIN, drops));
}

static void draw_strip(struct canvas canvas, const rpg_doc *order)
{
    struct pen pen = canvas_line(&canvas);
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
            pen = canvas_line(&canvas);
        pen_text(&pen, is_ours ? INK_GOOD : INK_BAD, cell.text);
    }
}

static void draw_order(struct canvas canvas, const struct battle *battle)
{
    const rpg_doc *order = battle->order;
    struct label title =
        label_format("Turns by %s", battle->model == RPG_TURNS_QUEUE ? "queue" : "engine");
    if (rpg_doc_has(order, "order_chance"))
        text_append(title.text, sizeof title.text, ", in %.0f%% of rounds",
                    100 * rpg_doc_number(order, "order_chance"));
    canvas_rule(&canvas, title.text);
    struct pen pen = canvas_line(&canvas);
    if (rpg_doc_has(battle->troop, "preemptive"))
        pen_print(&pen, INK_FAINT, "First strike: party %.3g%%, enemies %.3g%%",
                  100 * rpg_doc_number(battle->troop, "preemptive"),
                  100 * rpg_doc_number(battle->troop, "surprise"));
    if (order)
        draw_strip(canvas, order);
    else
        canvas_wrap(canvas, INK_FAINT, battle->error.message);
}

static void battle_draw(struct view *view, struct canvas canvas)
{
    struct battle *battle = view->state;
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
    draw_order(strip, battle);
}

static void battle_act(struct view *view, int action)
{
    (void)action;
    struct battle *battle = view->state;
    battle->model = battle->model == RPG_TURNS_ENGINE ? RPG_TURNS_QUEUE : RPG_TURNS_ENGINE;
    view->stale = true;
}

static void battle_release(void *state)
{
    struct battle *battle = state;
    rpg_doc_free(battle->troops);
    rpg_doc_free(battle->troop);
    rpg_doc_free(battle->order);
}

const struct view_ops battle_view = {
    .name = "Battle",
    .state_size = sizeof(struct battle),
    .keymap = keymap,
    .feature = "troops",
    .needs_game = true,
    .load = battle_load,
    .draw = battle_draw,
    .act = battle_act,
    .release = battle_release,
};
