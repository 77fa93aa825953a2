#include "flag_uses.h"

#include <pthread.h>
#include <rpgkit/info.h>
#include <rpgkit/text.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "partyedit/widgets/terminal.h"

enum { ACCESS_WIDTH = 8, POLL_MILLISECONDS = 2 };

/* The view and the thread both hold it, so that closing never waits. The last to let go frees it.
 */
struct uses_search {
    atomic_int holders;
    char *game_path;
    rpg_table table;
    struct label id;
    rpg_doc *report;
    rpg_error error;
};

static void let_go(struct uses_search *search)
{
    if (!search || atomic_fetch_sub(&search->holders, 1) > 1)
        return;
    rpg_doc_free(search->report);
    free(search->game_path);
    free(search);
}

/* A game's handle serves one thread at a time, so this opens its own. */
static void *run_search(void *argument)
{
    struct uses_search *search = argument;
    rpg_game *game;
    if (rpg_game_open(search->game_path, &game, &search->error) == RPG_OK)
        rpg_info_uses(game, search->table, search->id.text, 0, &search->report, &search->error);
    rpg_game_free(game);
    let_go(search);
    return NULL;
}

static bool use_matches(const void *use, const char *filter)
{
    return rpg_text_matches(rpg_doc_text(use, "where"), filter);
}

void flag_uses_open(struct flag_uses *uses, const char *game_path, rpg_table table, int id)
{
    struct uses_search *search = cli_need(malloc(sizeof *search));
    *search = (struct uses_search){ .holders = 2,
                                    .game_path = cli_need(strdup(game_path)),
                                    .table = table,
                                    .id = label_format("%d", id) };
    *uses =
        (struct flag_uses){ .stage = USES_WANTED, .search = search, .list.matches = use_matches };
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_search, search) == 0)
        pthread_detach(thread);
    else
        run_search(search);
}

bool flag_uses_poll(struct flag_uses *uses)
{
    struct uses_search *search = uses->search;
    if (!search)
        return false;
    if (atomic_load(&search->holders) > 1) {
        terminal_stays_idle(POLL_MILLISECONDS);
        return true;
    }
    uses->report = search->report;
    uses->error = search->error;
    search->report = NULL;
    let_go(search);
    uses->search = NULL;
    list_add_each(&uses->list, rpg_doc_get(uses->report, "uses"));
    uses->stage = USES_SHOWN;
    return true;
}

static void draw_use(struct pen *pen, const void *use, const void *context)
{
    (void)context;
    bool writes = strcmp(rpg_doc_text(use, "access"), "write") == 0;
    pen_cell(pen, ACCESS_WIDTH, writes ? INK_ACCENT : INK_FAINT, writes ? "changes" : "reads");
    if (!rpg_doc_flag(use, "certain"))
        pen_text(pen, INK_FAINT, "(perhaps) ");
    pen_text(pen, INK_PLAIN, rpg_doc_text(use, "where"));
}

void flag_uses_draw(struct flag_uses *uses, struct canvas canvas)
{
    if (uses->stage == USES_WANTED) {
        canvas_wrap(canvas, INK_FAINT, "Reading the game's events...");
        return;
    }
    if (!uses->report) {
        canvas_wrap(canvas, INK_BAD, uses->error.message);
        return;
    }
    canvas_rule(&canvas, label_format("Uses of %s", rpg_doc_text(uses->report, "subject")).text);
    size_t unread = rpg_doc_count(rpg_doc_get(uses->report, "unreadable"));
    struct label gap =
        label_format("Not searched: %s%s", rpg_doc_text(uses->report, "unreadable/0/file"),
                     unread > 1 ? " and more" : "");
    const struct paragraph details[] = {
        { .ink = INK_PLAIN, .text = rpg_doc_text(list_current(&uses->list), "where") },
        { .ink = INK_BAD, .text = unread > 0 ? gap.text : "" },
    };
    if (list_current(&uses->list) || unread > 0)
        detail_draw(&canvas, "Place", details, sizeof details / sizeof *details);
    list_draw(&uses->list, canvas,
              &(const struct list_look){ draw_use, .when_empty = "No use was found." });
}

void flag_uses_close(struct flag_uses *uses)
{
    let_go(uses->search);
    list_free(&uses->list);
    rpg_doc_free(uses->report);
    *uses = (struct flag_uses){ 0 };
}
