/* Separate handles share nothing. ThreadSanitizer watches this in CI. */
#include <pthread.h>
#include <stdlib.h>

#include "hardship/jobs.h"
#include "support.h"

static void *run_job(void *job)
{
    bool out_of_memory;
    return job_log(job, &out_of_memory);
}

TEST_ROWS(threads, two_handles_answer_as_one_does, READING_JOBS)
{
    struct job job = jobs[_i];
    job_prepare(&job);
    pthread_t threads[2];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, run_job, &job), 0);
    void *logs[COUNT_OF(threads)];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        ck_assert_int_eq(pthread_join(threads[i], &logs[i]), 0);
    char *alone = run_job(&job);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        ck_assert(strcmp(logs[i], alone) == 0);
        free(logs[i]);
    }
    free(alone);
}
