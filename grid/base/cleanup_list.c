#include "grid/base/cleanup_list.h"

#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Cleanup *cleanups;

void cleanup_lock(void)
{
    pthread_mutex_lock(&lock);
}

void cleanup_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

void cleanup_add(Cleanup *cleanup)
{
    cleanup->next = cleanups;
    cleanups = cleanup;
}

void cleanup_remove(Cleanup *cleanup)
{
    Cleanup **link = &cleanups;
    while (*link && *link != cleanup)
        link = &(*link)->next;
    if (*link)
        *link = cleanup->next;
}

void cleanup_run_all(void)
{
    cleanup_lock();
    for (; cleanups; cleanups = cleanups->next)
        cleanups->run(cleanups->context);
}
