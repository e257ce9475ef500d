/* The ordered worker pool: jobs are done on many threads, and come out in the order they went in,
 * failures too, so the output never depends on the number of threads. */
#ifndef GRID_BASE_POOL_H
#define GRID_BASE_POOL_H

#include "grid/base/arena.h"
#include "grid/base/error.h"

enum { POOL_MAX_THREADS = 256 };

/* A job is `job_size` zeroed bytes. The functions are called on the pool's threads. */
typedef struct {
    size_t job_size;
    void *context;

    /* Fills in the next job. One call at a time, but alongside `work` and `emit`. */
    Next (*next)(void *context, void *job, Error *error);

    /* Many calls at a time; the arena is emptied after each. After ERROR_MEMORY the job is tried
     * once more, alone, so a failure must leave it fit for that. */
    bool (*work)(void *context, void *job, Arena *arena, Error *error);

    /* One call at a time, in order, up to the first job that fails. */
    bool (*emit)(void *context, void *job, Error *error);

    /* Optional: frees a job, whatever became of it. */
    void (*discard)(void *context, void *job);

    /* Optional: the bytes that a job holds outside the arena, asked after `next` and after `work`.
     */
    size_t (*weigh)(void *context, const void *job);

    /* Optional: a job that does not fit even alone is no failure; this readies it for `emit`. */
    void (*skip)(void *context, void *job);
} Task;

/* How the pool is run, and how it keeps in touch. The functions are optional. */
typedef struct {
    size_t threads;
    size_t memory;

    /* Called soon after something was emitted, perhaps alongside `emit`. */
    bool (*flush)(Error *error);

    /* Called a few times a second, after the first second. */
    void (*progress)(size_t jobs_done);

    /* Called when a job has failed and others are slow to stop; it may end the process. */
    void (*give_up)(const Error *error);
} PoolSettings;

bool pool_run(const Task *task, const PoolSettings *settings, Error *error);

/* The part of `memory` that jobs at work may take. Work outside the pool keeps to the same. */
size_t pool_budget(size_t memory);

#endif
