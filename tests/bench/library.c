/* Times the library from C, with no process to start.
 *
 *   library RUNS save GAME SAVE EDITED-SAVE
 *   library RUNS game GAME CHANGED-GAME
 *
 * Prints each job's name and its median seconds, with a tab between them. */
#include <rpgkit/check.h>
#include <rpgkit/compare.h>
#include <rpgkit/draft.h>
#include <rpgkit/edit.h>
#include <rpgkit/info.h>
#include <rpgkit/map.h>
#include <rpgkit/report.h>
#include <rpgkit/troop.h>
#include <rpgkit/turns.h>
#include <rpgkit/version.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_RUNS = 1000 };

struct subject {
    const char *game_path;
    const char *save_path;  /* NULL for a job on a game. */
    const char *other_path; /* The save or game to compare with. */
    rpg_game *game;
    rpg_save *save;
    rpg_doc *doc;
    char *text;
    rpg_error err;
};

struct job {
    const char *name;
    rpg_status (*run)(struct subject *it);
};

#define ANSWER(it) &(it)->doc, &(it)->err

static rpg_status check_game(struct subject *it)
{
    return rpg_check_game(it->game, NULL, ANSWER(it));
}

static rpg_status list(struct subject *it)
{
    return rpg_info_list(it->game, RPG_SKILLS, 0, ANSWER(it));
}

static rpg_status show(struct subject *it)
{
    return rpg_info_show(it->game, RPG_WEAPONS, "1", ANSWER(it));
}

static rpg_status uses(struct subject *it)
{
    return rpg_info_uses(it->game, RPG_SWITCHES, "1", 0, ANSWER(it));
}

static rpg_status search(struct subject *it)
{
    return rpg_info_search(it->game, "the sword", 0, ANSWER(it));
}

static rpg_status sources(struct subject *it)
{
    return rpg_info_sources(it->game, RPG_ITEMS, "1", 0, ANSWER(it));
}

static rpg_status troop(struct subject *it)
{
    const rpg_troop_options options = { .where_met = true };
    return rpg_info_troop(it->game, NULL, "1", &options, ANSWER(it));
}

static rpg_status turns(struct subject *it)
{
    return rpg_turn_order(it->game, NULL, "1", NULL, ANSWER(it));
}

static rpg_status map(struct subject *it)
{
    return rpg_info_map(it->game, NULL, "1", NULL, ANSWER(it));
}

static rpg_status event(struct subject *it)
{
    return rpg_info_event(it->game, "1", "1", ANSWER(it));
}

static rpg_status graph(struct subject *it)
{
    return rpg_info_graph(it->game, 0, ANSWER(it));
}

static rpg_status export_table(struct subject *it)
{
    return rpg_game_export(it->game, RPG_ITEMS, &it->text, &it->err);
}

static rpg_status export_text(struct subject *it)
{
    return rpg_game_export_text(it->game, &it->text, &it->err);
}

static rpg_status edit_game(struct subject *it)
{
    rpg_draft *draft = NULL;
    rpg_status status = rpg_draft_open(it->game_path, &draft, &it->err);
    if (status == RPG_OK)
        status = rpg_draft_edit(draft, "set item all price +1", &it->err);
    if (status == RPG_OK)
        status = rpg_draft_review(draft, ANSWER(it));
    rpg_draft_free(draft);
    return status;
}

static rpg_status compare_games(struct subject *it)
{
    return rpg_compare(it->game_path, it->other_path, ANSWER(it));
}

static const struct job game_jobs[] = {
    { "check game", check_game },
    { "list", list },
    { "show", show },
    { "uses", uses },
    { "search", search },
    { "sources", sources },
    { "troop", troop },
    { "turns", turns },
    { "map", map },
    { "event", event },
    { "graph", graph },
    { "export", export_table },
    { "export text", export_text },
    { "edit game", edit_game },
    { "compare games", compare_games },
    { 0 },
};

static rpg_status open_save(struct subject *it, const char *path, rpg_save **out)
{
    const rpg_save_options options = { .game = it->game };
    return rpg_save_open(path, &options, out, &it->err);
}

static rpg_status report(struct subject *it)
{
    return rpg_report_save(it->save, 0, ANSWER(it));
}

static rpg_status check_save(struct subject *it)
{
    return rpg_check_save(it->save, ANSWER(it));
}

static rpg_status find(struct subject *it)
{
    return rpg_report_find(it->save, "gold", 0, ANSWER(it));
}

static rpg_status edit_and_encode(struct subject *it)
{
    rpg_status status = rpg_edit(it->save, "gold 17", 0, &it->err);
    size_t size;
    return status == RPG_OK ? rpg_save_write_memory(it->save, &it->text, &size, &it->err) : status;
}

static rpg_status compare_saves(struct subject *it)
{
    rpg_save *other = NULL;
    rpg_status status = open_save(it, it->other_path, &other);
    if (status == RPG_OK)
        status = rpg_report_diff(it->save, other, 0, ANSWER(it));
    rpg_save_free(other);
    return status;
}

static const struct job save_jobs[] = {
    { "report save", report },          { "check save", check_save },
    { "find in save", find },           { "edit and encode", edit_and_encode },
    { "compare saves", compare_saves }, { 0 },
};

static void require(rpg_status status, const struct subject *it)
{
    if (status == RPG_OK)
        return;
    fprintf(stderr, "%s: %s\n", it->err.where, it->err.message);
    exit(EXIT_FAILURE);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Each run opens what it works on. A save's game stays open, as it would in a program. */
static double run_once(const struct job *job, struct subject *it)
{
    double started = now();
    if (!it->game) {
        require(rpg_game_open(it->game_path, &it->game, &it->err), it);
        require(rpg_game_use_rules(it->game, RPG_RULES_STOCK, &it->err), it);
    }
    if (it->save_path)
        require(open_save(it, it->save_path, &it->save), it);
    require(job->run(it), it);
    rpg_doc_free(it->doc);
    rpg_free(it->text);
    rpg_save_free(it->save);
    it->doc = NULL;
    it->text = NULL;
    it->save = NULL;
    if (!it->save_path) {
        rpg_game_free(it->game);
        it->game = NULL;
    }
    return now() - started;
}

static int by_value(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

int main(int argc, char **argv)
{
    bool on_save = argc == 6 && strcmp(argv[2], "save") == 0;
    bool on_game = argc == 5 && strcmp(argv[2], "game") == 0;
    size_t runs = on_save || on_game ? strtoul(argv[1], NULL, 10) : 0;
    if (runs == 0 || runs > MOST_RUNS) {
        fputs("Usage: library RUNS save GAME SAVE EDITED | library RUNS game GAME CHANGED\n",
              stderr);
        return EXIT_FAILURE;
    }
    struct subject it = { .game_path = argv[3],
                          .save_path = on_save ? argv[4] : NULL,
                          .other_path = argv[argc - 1] };
    for (const struct job *job = on_save ? save_jobs : game_jobs; job->name; job++) {
        double seconds[MOST_RUNS];
        for (size_t i = 0; i < runs; i++)
            seconds[i] = run_once(job, &it);
        qsort(seconds, runs, sizeof *seconds, by_value);
        printf("%s\t%.9f\n", job->name, seconds[runs / 2]);
    }
    rpg_game_free(it.game);
    return EXIT_SUCCESS;
}
