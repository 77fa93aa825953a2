/* Whole jobs on the samples in the scratch folder, from opening a handle to freeing it. */
#pragma once

#include "fuzz/tour.h"

struct job {
    const char *name;
    void (*run)(struct tour *tour);
    const char *files[2]; /* What it replaces. */
    const char *engine;   /* The dialect of the game's scripts, or NULL for none. */
    void (*set_up)(void); /* Adds what it needs to the samples. May be NULL. */
};

/* Those that replace files come last. */
enum { READING_JOBS = 24, WRITING_JOBS = 15, JOB_COUNT = READING_JOBS + WRITING_JOBS };
extern const struct job jobs[JOB_COUNT];

/* Puts the samples that a job uses into the scratch folder, as they were, and enters it. */
void job_prepare(const struct job *job);

/* Runs a job, and gives its log, which the caller frees. */
char *job_log(const struct job *job, bool *out_of_memory);
