#include "grid/cli/cleanup.h"

#include <pthread.h>
#include <signal.h>
#include <unistd.h>

static sigset_t watched;

/* Dying of the signal, rather than exiting, lets a shell's loop see that it should stop too. */
void cleanup_and_raise(int signal_number)
{
    cleanup_run_all();
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, signal_number);
    signal(signal_number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(signal_number);
    _exit(128 + signal_number);
}

static void *watch(void *unused)
{
    int signal_number;
    if (sigwait(&watched, &signal_number) == 0)
        cleanup_and_raise(signal_number);
    return unused;
}

bool cleanup_start(Error *error)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigemptyset(&watched);
    for (size_t i = 0; i < LENGTH(signals); i++) {
        struct sigaction inherited; /* nohup's wish to ignore a signal stands */
        if (sigaction(signals[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
            sigaddset(&watched, signals[i]);
    }
    pthread_sigmask(SIG_BLOCK, &watched, NULL);
    pthread_t watcher;
    if (pthread_create(&watcher, NULL, watch, NULL) != 0)
        return FAIL(error, ERROR_IO, "no thread could be started");
    pthread_detach(watcher);
    return true;
}
