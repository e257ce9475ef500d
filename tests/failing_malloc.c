/* For LD_PRELOAD, with glibc: fails the allocation whose number is in FAIL_ALLOCATION, and then
 * writes to the file `allocation-failed`, so that a test knows when it has tried them all. */
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *old, size_t size) __asm__("__libc_realloc");
void *real_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");

static bool fails(void)
{
    static atomic_long count;
    const char *chosen = getenv("FAIL_ALLOCATION");
    if (!chosen || ++count != atol(chosen))
        return false;
    const int file = creat("allocation-failed", 0666);
    if (write(file, "x", 1) != 1)
        abort();
    close(file);
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved */
void *malloc(size_t size)
{
    return fails() ? NULL : real_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    return fails() ? NULL : real_calloc(count, size);
}

void *realloc(void *old, size_t size)
{
    return fails() ? NULL : real_realloc(old, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    return fails() ? NULL : real_memalign(alignment, size);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
