/* libtool defines this, and winpthreads would then expect to be a DLL of its own. */
#undef DLL_EXPORT

#include "os/workers.h"

#include "os/os.h"

/* Each worker comes to hold a large file, so the default is kept low for the sake of memory. */
enum { USUAL_WORKERS = 4, MOST_WORKERS = 64 };

size_t workers_for(int jobs, size_t task_count)
{
    size_t wanted = jobs > 0 ? (size_t)jobs : os_processor_count();
    size_t most = jobs > 0 ? MOST_WORKERS : USUAL_WORKERS;
    size_t workers = wanted < most ? wanted : most;
    return workers <= task_count ? workers : task_count + 1;
}

struct worker {
    void (*work)(void *context, size_t number);
    void *context;
    size_t number;
    pthread_t thread;
};

static void *start(void *argument)
{
    const struct worker *worker = argument;
    worker->work(worker->context, worker->number);
    return NULL;
}

void workers_run(size_t count, void (*work)(void *context, size_t number), void *context)
{
    struct worker workers[MOST_WORKERS];
    size_t started = 1;
    for (; started < count && started < MOST_WORKERS; started++) {
        workers[started] = (struct worker){ .work = work, .context = context, .number = started };
        if (pthread_create(&workers[started].thread, NULL, start, &workers[started]) != 0)
            break;
    }
    work(context, 0);
    for (size_t i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
}

void mutex_lock(struct mutex *mutex)
{
    pthread_mutex_lock(&mutex->system);
}

void mutex_unlock(struct mutex *mutex)
{
    pthread_mutex_unlock(&mutex->system);
}

void mutex_free(struct mutex *mutex)
{
    pthread_mutex_destroy(&mutex->system);
}
