/* Each job is run again and again, with a hardship striking a little later each time. */
#include <rpgkit/info.h>
#include <stdlib.h>
#include <zlib.h>

#include "hardship/inject.h"
#include "hardship/jobs.h"
#include "hardship/setups.h"
#include "io/write.h"
#include "support.h"

/* The files that a job replaces, one after the other. */
static char *files_of(const struct job *job)
{
    struct buffer all = { 0 };
    for (size_t i = 0; i < COUNT_OF(job->files) && job->files[i]; i++) {
        struct slice file = read_whole_file(job->files[i]);
        buffer_printf(&all, "%s %zu %lx\n", job->files[i], file.size,
                      crc32_z(0, (const Bytef *)file.data, file.size));
    }
    return buffer_take(&all);
}

/* What a job does when all goes well. */
struct outcome {
    char *before;
    char *log;
    char *after;
};

static struct outcome run_unharmed(const struct job *job)
{
    bool out_of_memory;
    job_prepare(job);
    struct outcome outcome = { .before = files_of(job) };
    outcome.log = job_log(job, &out_of_memory);
    outcome.after = files_of(job);
    ck_assert_msg(!job->files[0] || strcmp(outcome.before, outcome.after) != 0,
                  "%s wrote nothing: %.900s", job->name, outcome.log);
    job_prepare(job);
    return outcome;
}

static void outcome_free(struct outcome *outcome)
{
    free(outcome->before);
    free(outcome->log);
    free(outcome->after);
}

/* Where a log first departs from another, from the start of that line, or NULL if it only stops. */
static const char *departure(const char *log, const char *expected)
{
    const char *line = log;
    for (; *log && *log == *expected; log++, expected++)
        line = *log == '\n' ? log + 1 : line;
    return *log ? line : NULL;
}

/* EVERY_ALLOCATION=1 fails each in turn, which needs a CK_TIMEOUT_MULTIPLIER. Otherwise the steps
 * widen. */
static size_t next_allocation(size_t last, bool every)
{
    return last + 1 + (every || getenv("EVERY_ALLOCATION") ? 0 : last / hardship_density);
}

static void run_short_of_memory(const struct job *job, bool every)
{
    struct outcome sound = run_unharmed(job);
    bool struck = true;
    size_t call = 0;
    for (; struck; call = next_allocation(call, every)) {
        bool out_of_memory;
        hardship_start(NO_MEMORY, call);
        char *log = job_log(job, &out_of_memory);
        struck = hardship_end();
        char *files = files_of(job);
        const char *wrong = departure(log, sound.log);
        ck_assert_msg(!wrong, "%s, allocation %d: %.900s", job->name, (int)call, wrong);
        ck_assert(out_of_memory || strcmp(log, sound.log) == 0);
        bool untouched = strcmp(files, sound.before) == 0;
        ck_assert_msg(strcmp(files, sound.after) == 0 || (out_of_memory && untouched),
                      "%s, allocation %d: the files are wrong", job->name, (int)call);
        if (!untouched)
            job_prepare(job);
        free(files);
        free(log);
    }
    ck_assert_uint_gt(call, 10);
    outcome_free(&sound);
}

TEST_ROWS(hardship, no_memory_gives_an_error_or_the_right_answer, JOB_COUNT)
{
    run_short_of_memory(&jobs[_i], false);
}

static void recognise_xp(struct tour *tour)
{
    rpg_save *save = NULL;
    VISIT(tour, rpg_save_open("xp/Save1.rxdata", NULL, &save, &tour->err));
    rpg_save_free(save);
}

static void read_through_mod(struct tour *tour)
{
    rpg_game *base = NULL;
    rpg_game *mod = NULL;
    if (VISIT(tour, rpg_game_open("base", &base, &tour->err)) &&
        VISIT(tour, rpg_game_open_mod("theirs", base, &mod, &tour->err)))
        VISIT(tour, rpg_info_list(mod, RPG_MAPS, 0, &tour->doc, &tour->err));
    rpg_game_free(mod);
    rpg_game_free(base);
}

static void find_a_vacant_map(struct tour *tour)
{
    rpg_draft *draft = NULL;
    if (VISIT(tour, rpg_draft_open("data", &draft, &tour->err)))
        VISIT(tour, rpg_draft_edit(draft, "renumber map 2 9", &tour->err));
    rpg_draft_free(draft);
}

/* Each asks a question of yes or no, at allocations that a sample would miss. */
static const struct job questions[] = {
    { "recognise_xp", recognise_xp, .set_up = set_up_xp },
    { "read_through_mod", read_through_mod, .set_up = set_up_merge },
    { "find_a_vacant_map", find_a_vacant_map, .set_up = NULL },
};

TEST_ROWS(hardship, no_memory_is_not_taken_for_an_answer, COUNT_OF(questions))
{
    run_short_of_memory(&questions[_i], true);
}

/* A sample starts at the second, since the first has scripts and is slow. */
static const struct job *writing_job(int row)
{
    return &jobs[READING_JOBS + row * hardship_stride + (hardship_stride > 1)];
}

TEST_ROWS(hardship, a_full_disk_changes_every_file_or_none, WRITING_JOBS / hardship_stride)
{
    const struct job *job = writing_job(_i);
    struct outcome sound = run_unharmed(job);
    size_t refusals = 0;
    bool struck = true;
    for (size_t call = 0; struck; call++) {
        bool out_of_memory;
        hardship_start(DISK_FULL, call);
        char *log = job_log(job, &out_of_memory);
        struck = hardship_end();
        char *files = files_of(job);
        bool refused = strstr(log, "No space left") != NULL;
        ck_assert_str_eq(files, refused ? sound.before : sound.after);
        if (!refused)
            job_prepare(job);
        refusals += refused;
        free(files);
        free(log);
    }
    ck_assert_uint_gt(refusals, 2);
    outcome_free(&sound);
}

static size_t backup_count(const char *path)
{
    rpg_doc *list;
    rpg_error err;
    assert_ok(rpg_save_backups(path, &list, &err));
    size_t count = rpg_doc_count(list);
    rpg_doc_free(list);
    return count;
}

TEST(hardship, pruning_without_memory_deletes_nothing)
{
    static const struct job job = { .set_up = set_up_save_backups };
    static const char path[] = "save/file1.rmmzsave";
    job_prepare(&job);
    rpg_status status = RPG_ERR_NOMEM;
    for (size_t call = 0; status == RPG_ERR_NOMEM; call++) {
        ck_assert_uint_eq(backup_count(path), 3);
        hardship_start(NO_MEMORY, call);
        status = rpg_save_use_backups(path, RPG_BACKUP_PRUNE, 1, NULL);
        hardship_end();
    }
    ck_assert_int_eq(status, RPG_OK);
    ck_assert_uint_eq(backup_count(path), 1);
}

/* The argument is the number of a job, and that of the call at which to die. */
static bool run_until_killed(const char *numbers)
{
    char *rest;
    bool out_of_memory;
    const struct job *job = &jobs[strtoul(numbers, &rest, 10)];
    hardship_start(KILLED, strtoull(rest, NULL, 10));
    free(job_log(job, &out_of_memory));
    return true;
}

static bool is_killed_at(const struct job *job, size_t call)
{
    char numbers[64];
    snprintf(numbers, sizeof numbers, "%td %zu", job - jobs, call);
    enum process_end end = process_await(process_start(run_until_killed, numbers));
    ck_assert_int_ne(end, PROCESS_FAILED);
    return end == PROCESS_KILLED;
}

TEST_ROWS(hardship, a_kill_leaves_the_files_all_old_or_all_new, WRITING_JOBS / hardship_stride)
{
    const struct job *job = writing_job(_i);
    struct outcome sound = run_unharmed(job);
    size_t call = 0;
    for (; is_killed_at(job, call); call++) {
        char *files = files_of(job);
        for (const char *line = strtok(files, "\n"); line; line = strtok(NULL, "\n"))
            ck_assert_msg(strstr(sound.before, line) || strstr(sound.after, line), "%s", line);
        free(files);

        /* Taking the lock finishes or drops the write. One that was dropped can be done again. */
        struct lock lock;
        ck_assert_int_eq(lock_beside(job->files[0], &lock, NULL), RPG_OK);
        lock_release(&lock);
        files = files_of(job);
        if (strcmp(files, sound.before) == 0) {
            ck_assert(!is_killed_at(job, SIZE_MAX));
            free(files);
            files = files_of(job);
        }
        ck_assert_str_eq(files, sound.after);
        free(files);
        job_prepare(job);
    }
    ck_assert_uint_gt(call, 2);
    outcome_free(&sound);
}
