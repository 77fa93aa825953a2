/* Sharing work among threads. */
#pragma once

#include <pthread.h>
#include <stddef.h>

/* How many workers to use for so many tasks: at least 1. With 0 jobs, the processors decide. */
size_t workers_for(int jobs, size_t task_count);

/* Calls work on up to count threads and waits for them all. The calling thread is number 0. The
 * system may refuse the others, so workers must take their tasks from a shared list. */
void workers_run(size_t count, void (*work)(void *context, size_t number), void *context);

/* Starts as MUTEX_INIT. */
struct mutex {
    pthread_mutex_t system;
};

#define MUTEX_INIT                                                                                 \
    {                                                                                              \
        PTHREAD_MUTEX_INITIALIZER                                                                  \
    }

void mutex_lock(struct mutex *mutex);
void mutex_unlock(struct mutex *mutex);
void mutex_free(struct mutex *mutex);
