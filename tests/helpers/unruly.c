/* A student's program that misbehaves in each of the ways named, in turn.
 *     unruly PID_FILE HABIT...
 * It and its children add their ids to PID_FILE, and all end by themselves within a minute. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LIFETIME_SECONDS = 60 };

static const char *pid_file;

static void sign_in(void)
{
    alarm(LIFETIME_SECONDS);
    FILE *file = fopen(pid_file, "a");
    if (!file || fprintf(file, "%ld\n", (long)getpid()) < 0 || fclose(file) != 0)
        exit(3);
}

static void hang(void)
{
    signal(SIGTERM, SIG_IGN);
    signal(SIGINT, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    for (;;)
        pause();
}

/* Returns once a line of descendants, which hold our pipes open, have all signed in. */
static void leave_children(int generations, int new_sessions)
{
    int ready[2];
    if (pipe(ready) != 0)
        exit(3);
    int born = 0;
    while (born < generations && fork() == 0) {
        born++;
        if (new_sessions)
            setsid();
        sign_in();
    }
    close(ready[1]);
    if (born)
        hang();
    char byte;
    if (read(ready[0], &byte, 1) != 0)
        exit(3);
}

static void flood(FILE *file)
{
    for (;;)
        fputs("and on it goes\n", file);
}

int main(int argc, char **argv)
{
    pid_file = argv[1];
    sign_in();
    for (int i = 2; i < argc; i++) {
        if (strcmp(argv[i], "hang") == 0)
            hang();
        else if (strcmp(argv[i], "flood") == 0)
            flood(stdout);
        else if (strcmp(argv[i], "flood-errors") == 0)
            flood(stderr);
        else if (strcmp(argv[i], "close") == 0)
            close(STDOUT_FILENO), close(STDERR_FILENO);
        else if (strcmp(argv[i], "children") == 0)
            leave_children(3, 0);
        else if (strcmp(argv[i], "sessions") == 0)
            leave_children(3, 1);
        else if (strcmp(argv[i], "abort") == 0)
            abort();
        else
            puts(argv[i]), fflush(stdout);
    }
    return 0;
}
