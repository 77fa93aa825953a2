/* Times the library from C, with no process to start. Usage: library RUNS GAME SAVE
 * Prints each job's name and its median seconds, with a tab between them. */
#include <rpgkit/check.h>
#include <rpgkit/edit.h>
#include <rpgkit/report.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_RUNS = 1000 };

struct subject {
    const char *game_path;
    const char *save_path;
    rpg_save_options options; /* Its game stays open, as does the save. */
    rpg_save *save;
    rpg_error err;
};

static void require(rpg_status status, const struct subject *subject)
{
    if (status == RPG_OK)
        return;
    fprintf(stderr, "%s: %s\n", subject->err.where, subject->err.message);
    exit(EXIT_FAILURE);
}

static void check_game(struct subject *subject)
{
    rpg_game *game;
    rpg_doc *report;
    require(rpg_game_open(subject->game_path, &game, &subject->err), subject);
    require(rpg_check_game(game, NULL, &report, &subject->err), subject);
    rpg_doc_free(report);
    rpg_game_free(game);
}

static void open_and_report(struct subject *subject)
{
    rpg_save *save;
    rpg_doc *report;
    require(rpg_save_open(subject->save_path, &subject->options, &save, &subject->err), subject);
    require(rpg_report_save(save, 0, &report, &subject->err), subject);
    rpg_doc_free(report);
    rpg_save_free(save);
}

static void edit_and_undo(struct subject *subject)
{
    require(rpg_edit(subject->save, "gold -1", 0, &subject->err), subject);
    rpg_edit_undo(subject->save);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int by_value(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static void measure(const char *name, void (*job)(struct subject *), struct subject *subject,
                    size_t runs)
{
    double seconds[MOST_RUNS];
    for (size_t i = 0; i < runs; i++) {
        double started = now();
        job(subject);
        seconds[i] = now() - started;
    }
    qsort(seconds, runs, sizeof *seconds, by_value);
    printf("%s\t%.9f\n", name, seconds[runs / 2]);
}

int main(int argc, char **argv)
{
    size_t runs = argc == 4 ? strtoul(argv[1], NULL, 10) : 0;
    if (runs == 0 || runs > MOST_RUNS) {
        fputs("Usage: library RUNS GAME SAVE\n", stderr);
        return EXIT_FAILURE;
    }
    struct subject subject = { .game_path = argv[2], .save_path = argv[3] };
    require(rpg_game_open(subject.game_path, &subject.options.game, &subject.err), &subject);
    require(rpg_save_open(subject.save_path, &subject.options, &subject.save, &subject.err),
            &subject);
    measure("check game", check_game, &subject, runs);
    measure("open and report", open_and_report, &subject, runs);
    measure("edit and undo", edit_and_undo, &subject, runs);
    rpg_save_free(subject.save);
    rpg_game_free(subject.options.game);
    return EXIT_SUCCESS;
}
