/* A path may be written in one of four notations, which share no symbol: the letters nswe,
 * Sokoban's letters lurd, arrows, or words. Each move is turned into one of nswe, in the case that
 * it was written in. Where the case means nothing, the path is then played to find the pushes. */
#include "grid/games/boxes/path_text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "grid/base/text.h"
#include "grid/games/boxes/replay.h"
#include "grid/model/moves.h"

/* In the order of boxes_moves. */
static const char WALKS[] = "nswe";
enum { DIRECTIONS = 4 };

typedef enum { NOTATION_WORDS, NOTATION_COMPASS, NOTATION_LURD, NOTATION_ARROWS } Notation;

/* Words come first, since they begin with the letters. */
static const struct {
    Notation notation;
    const char *moves[DIRECTIONS];
} spellings[] = {
    {NOTATION_WORDS, {"north", "south", "west", "east"}},
    {NOTATION_WORDS, {"up", "down", "left", "right"}},
    {NOTATION_COMPASS, {"n", "s", "w", "e"}},
    {NOTATION_LURD, {"u", "d", "l", "r"}},
    {NOTATION_ARROWS, {"^", "v", "<", ">"}},
    {NOTATION_ARROWS, {"\u2191", "\u2193", "\u2190", "\u2192"}}, /* thin */
    {NOTATION_ARROWS, {"\u21d1", "\u21d3", "\u21d0", "\u21d2"}}, /* double */
    {NOTATION_ARROWS, {"\u21e7", "\u21e9", "\u21e6", "\u21e8"}}, /* hollow */
    {NOTATION_ARROWS, {"\u2b06", "\u2b07", "\u2b05", "\u27a1"}}, /* emoji */
};

typedef struct {
    Notation notation;
    char letter; /* one of nswe or NSWE */
    const char *text;
    int length;
} WrittenMove;

static bool is_separator(uint32_t code)
{
    enum { NO_BREAK_SPACE = 0xa0, EN_DASH = 0x2013, EMOJI_STYLE = 0xfe0f };
    if (code < 0x80)
        return code && strchr(" \t\n\v\f\r,;.-=/|()[]\"'`", (int)code);
    return code == NO_BREAK_SPACE || code == EN_DASH || code == EMOJI_STYLE;
}

/* Reads the next move. If there is none, `*at` is left at the end, or at what is no move. */
static bool scan_move(const char **at, WrittenMove *move)
{
    uint32_t code;
    for (size_t length; (length = utf8_decode(*at, &code)) && is_separator(code);)
        *at += length;
    const int first = tolower((unsigned char)**at);
    for (size_t i = 0; i < LENGTH(spellings); i++) {
        for (size_t direction = 0; direction < DIRECTIONS; direction++) {
            const char *spelling = spellings[i].moves[direction];
            if (first != (unsigned char)*spelling ||
                strncasecmp(*at, spelling, strlen(spelling)) != 0)
                continue;
            const char walk = WALKS[direction];
            const char letter = (char)(isupper((unsigned char)**at) ? toupper(walk) : walk);
            *move = (WrittenMove){spellings[i].notation, letter, *at, (int)strlen(spelling)};
            *at += move->length;
            return true;
        }
    }
    return false;
}

/* Whether an arrow stands between every two moves, as in "n -> e -> E". */
static bool arrows_separate(const char *text)
{
    size_t count = 0;
    for (WrittenMove move; scan_move(&text, &move); count++) {
        const bool is_arrow = move.notation == NOTATION_ARROWS;
        if (count % 2 ? !is_arrow || move.letter != 'e' : is_arrow)
            return false;
    }
    return count % 2;
}

/* `*first` is left alone if there are no moves. Text that is no path at all is reported as that,
 * even if its first letters look like a mixture. */
static bool translate(const char *text, char *path, WrittenMove *first, Error *error)
{
    const bool skip_arrows = arrows_separate(text);
    WrittenMove odd = {0};
    for (WrittenMove move; scan_move(&text, &move);) {
        if (skip_arrows && move.notation == NOTATION_ARROWS)
            continue;
        if (!first->text)
            *first = move;
        if (!odd.text && move.notation != first->notation)
            odd = move;
        *path++ = move.letter;
    }
    *path = '\0';
    if (*text) {
        char shown[PRINTABLE_CHAR_SIZE];
        text_printable_char(text, shown);
        return FAIL(error, ERROR_INPUT, "'%s' is not a move (n, s, w, e, or N, S, W, E to push)",
                    shown);
    }
    return !odd.text ||
           FAIL(error, ERROR_INPUT,
                "the path mixes '%.*s' and '%.*s'; use only one of nswe, lurd, arrows and words",
                first->length, first->text, odd.length, odd.text);
}

/* Puts pushes in capitals and walks in lower case, up to the first illegal move. */
static void mark_pushes(const Puzzle *puzzle, char *path)
{
    const Grid *grid = &puzzle->grid;
    const Replay start = boxes_replay_start(grid->rows, grid->cols, grid->squares);
    Move move = {{{start.walker.row, start.walker.col}, .box = {start.box.row, start.box.col}},
                 .legal = true};
    for (; *path && move.legal; path++) {
        Move moves[MAX_MOVES];
        char spelt[MOVE_TEXT_SIZE];
        boxes_moves.from(puzzle, move.to, moves);
        move = moves[strchr(WALKS, tolower((unsigned char)*path)) - WALKS];
        boxes_moves.spell(&move, spelt);
        *path = spelt[0];
    }
}

bool boxes_respell(const Puzzle *puzzle, const char *text, PathStrictness strictness, Arena *arena,
                   const char **path, Error *error)
{
    char *letters = arena_alloc(arena, strlen(text) + 1, 1);
    if (!letters)
        return FAIL_MEMORY(error);
    WrittenMove first = {.notation = NOTATION_COMPASS};
    if (!translate(text, letters, &first, error))
        return false;
    if (strictness == PATH_LENIENT || first.notation == NOTATION_ARROWS ||
        first.notation == NOTATION_WORDS)
        mark_pushes(puzzle, letters);
    *path = letters;
    return true;
}
