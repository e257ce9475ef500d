#include "render/pipeline.h"

#include <pthread.h>
#include <stdlib.h>

#include "grid/cli/atomic_file.h"
#include "grid/cli/filter.h"
#include "render/filename_pattern.h"
#include "render/layout/picture.h"
#include "render/layout/sheets.h"
#include "render/terminal.h"

typedef struct {
    const Settings *settings;

    /* Loading fonts is slow, so a typesetter goes back here for the next puzzle. */
    pthread_mutex_t lock;
    Typesetter *idle[POOL_MAX_THREADS + 1];
    size_t idle_count;

    /* Only `emit` touches the rest. */
    size_t seen, drawn;
    Subject *kept; /* for one file of them all; these own their puzzles */
    size_t kept_count, kept_room;
    Buffer text; /* likewise, if that file is text */
} Press;

typedef struct {
    Subject subject;
    Buffer file;
} Result;

static Typesetter *take_typesetter(Press *press, Error *error)
{
    pthread_mutex_lock(&press->lock);
    Typesetter *type = press->idle_count
                           ? press->idle[--press->idle_count]
                           : type_create(press->settings->format == FORMAT_PNG, error);
    pthread_mutex_unlock(&press->lock);
    return type;
}

static void return_typesetter(Press *press, Typesetter *type)
{
    pthread_mutex_lock(&press->lock);
    press->idle[press->idle_count++] = type;
    pthread_mutex_unlock(&press->lock);
}

static bool draw(Press *press, const Subject *subjects, size_t count, Arena *arena, Buffer *file,
                 Error *error)
{
    Job job = {press->settings, subjects, count, take_typesetter(press, error), arena};
    if (!job.type)
        return false;
    Page *page = (press->settings->sheets ? sheets_draw : figure_draw)(&job, file, error);
    bool saved = page && page_save(page, error);
    page_free(page);
    return_typesetter(press, job.type);
    return saved;
}

static bool draw_outside_pool(Press *press, const Subject *subjects, size_t count, Buffer *file,
                              Error *error)
{
    Budget budget = {.limit = press->settings->memory};
    Arena arena = {.budget = &budget};
    bool drawn = draw(press, subjects, count, &arena, file, error);
    arena_free(&arena);
    if (!drawn && error->kind == ERROR_MEMORY)
        return FAIL(error, ERROR_MEMORY,
                    "out of memory: the drawing does not fit, with --max-memory at %.6g MiB",
                    (double)budget.limit / (1 << 20));
    return drawn;
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

static bool warn_of_missing_glyph(Press *press, Place place, const char *what, const char *text,
                                  Error *error)
{
    if (!text || is_ascii(text) || press->settings->format == FORMAT_TEXT)
        return true;
    Typesetter *type = take_typesetter(press, error);
    if (!type)
        return false;
    uint32_t missing = type_first_missing(type, text);
    return_typesetter(press, type);
    if (missing)
        program_say(place,
                    "warning: no installed font has a glyph for U+%04X in the %s, so it is drawn "
                    "as a box; the Noto fonts cover most scripts",
                    (unsigned)missing, what);
    return true;
}

static bool warn_of_missing_glyphs(Press *press, const Subject *subject, Error *error)
{
    const Puzzle *puzzle = &subject->puzzle;
    return warn_of_missing_glyph(press, puzzle_note_place(puzzle, "name"), "name", subject->name,
                                 error) &&
           warn_of_missing_glyph(press, puzzle_note_place(puzzle, "title"), "title", subject->title,
                                 error);
}

static void discard(void *result)
{
    subject_free(&((Result *)result)->subject);
    buffer_free(&((Result *)result)->file);
}

/* cairo numbers an SVG's parts from a counter that all threads share, so those wait for `emit`. */
static bool work(void *context, Puzzle *puzzle, void *output, Arena *arena, Error *error)
{
    Press *press = context;
    const Settings *settings = press->settings;
    Result *result = output;
    if (!range_contains(settings->only, puzzle->number))
        return true;
    discard(result); /* what a try that ran out of memory left */
    if (!subject_prepare(&result->subject, puzzle, settings, arena, error))
        return false;
    if (settings->format == FORMAT_TEXT)
        return terminal_draw(&result->subject, settings, arena, &result->file, error);
    return !settings->numbered || settings->format == FORMAT_SVG ||
           draw(press, &result->subject, 1, arena, &result->file, error);
}

static bool save_numbered(const Press *press, size_t number, const Buffer *file, Error *error)
{
    Buffer name = {0};
    pattern_expand(press->settings->output, number, &name);
    bool saved = name.failed ? FAIL_MEMORY(error) : save_file(name.bytes, file, error);
    buffer_free(&name);
    return saved;
}

static bool emit_text(Press *press, const Result *result, Error *error)
{
    const Settings *settings = press->settings;
    if (settings->numbered || !settings->output)
        buffer_clear(&press->text);
    if (settings->numbered || press->drawn == 1)
        terminal_title(settings, &press->text);
    else
        buffer_put(&press->text, '\n');
    buffer_append(&press->text, result->file.bytes, result->file.size);
    if (settings->numbered)
        return save_numbered(press, result->subject.puzzle.number, &press->text, error);
    return settings->output || program_write_bytes(&press->text, error);
}

static bool keep(Press *press, Puzzle *puzzle, Result *result, Error *error)
{
    if (press->kept_count == press->kept_room) {
        size_t room = 2 * press->kept_room + 16;
        Subject *kept = realloc(press->kept, room * sizeof *kept);
        if (!kept)
            return FAIL_MEMORY(error);
        press->kept = kept;
        press->kept_room = room;
    }
    press->kept[press->kept_count++] = result->subject;
    result->subject = (Subject){0};
    *puzzle = (Puzzle){0};
    return true;
}

static bool emit(void *context, Puzzle *puzzle, void *output, Error *error)
{
    Press *press = context;
    const Settings *settings = press->settings;
    Result *result = output;
    press->seen++;
    if (!range_contains(settings->only, puzzle->number))
        return true;
    press->drawn++;
    if (settings->format == FORMAT_TEXT)
        return emit_text(press, result, error);
    if (!warn_of_missing_glyphs(press, &result->subject, error))
        return false;
    if (!settings->numbered)
        return keep(press, puzzle, result, error);
    if (settings->format == FORMAT_SVG &&
        !draw_outside_pool(press, &result->subject, 1, &result->file, error))
        return false;
    return save_numbered(press, puzzle->number, &result->file, error);
}

static bool write_whole(const Settings *settings, const Buffer *file, Error *error)
{
    return settings->output ? save_file(settings->output, file, error)
                            : program_write_bytes(file, error);
}

static bool finish(Press *press, Error *error)
{
    const Settings *settings = press->settings;
    bool streams = settings->numbered || (settings->format == FORMAT_TEXT && !settings->output);
    if (press->seen == 0)
        return streams || FAIL(error, ERROR_UNMET, "there are no puzzles to draw");
    if (press->drawn == 0)
        return FAIL(error, ERROR_UNMET,
                    "--only leaves nothing to draw: the last puzzle is number %zu", press->seen);
    if (streams)
        return true;
    if (settings->format == FORMAT_TEXT)
        return save_file(settings->output, &press->text, error);
    Buffer file = {0};
    bool written = draw_outside_pool(press, press->kept, press->kept_count, &file, error) &&
                   write_whole(settings, &file, error);
    buffer_free(&file);
    return written;
}

static void press_free(Press *press)
{
    for (size_t i = 0; i < press->kept_count; i++) {
        subject_free(&press->kept[i]);
        puzzle_free(&press->kept[i].puzzle);
    }
    for (size_t i = 0; i < press->idle_count; i++)
        type_free(press->idle[i]);
    free(press->kept);
    buffer_free(&press->text);
}

bool press_run(const Settings *settings, const Invocation *invocation, Status *status, Error *error)
{
    Press press = {.settings = settings, .lock = PTHREAD_MUTEX_INITIALIZER};
    Filter filter = {
        .result_size = sizeof(Result),
        .context = &press,
        .work = work,
        .emit = emit,
        .discard = discard,
    };
    const Operands *files = &invocation->operands;
    bool done = warn_of_missing_glyph(&press, (Place){0}, "title", settings->title, error) &&
                stream_filter(invocation, files->words, files->count, &filter, status, error) &&
                finish(&press, error);
    press_free(&press);
    return done;
}
