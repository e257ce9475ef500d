/* The path is put into the spelling of a note, and then each of its moves is recognised among those
 * that the rules offer. The game's verdict says where to stop, since it also knows of faults that
 * are not in a move: a push that is written as a walk, or a step after the finish. */
#include "grid/draw/playback.h"

#include <string.h>
#include <strings.h>

/* If the text begins with this move, in either case, gives what follows it; otherwise NULL. */
static const char *skip_move(const Moves *rules, const Move *move, const char *text)
{
    char spelling[MOVE_TEXT_SIZE];
    rules->spell(move, spelling);
    if (strncasecmp(text, spelling, strlen(spelling)) != 0)
        return NULL;
    text += strlen(spelling);
    if (!*text)
        return text;
    const size_t gap = strlen(rules->separator);
    return strncmp(text, rules->separator, gap) == 0 ? text + gap : NULL;
}

/* Likewise for whichever start or move can follow the steps so far. */
static const char *read_move(const Playback *playback, const char *text, Move *move)
{
    const Moves *rules = playback->puzzle->game->moves;
    const char *rest = NULL;
    if (!playback->count) {
        for (size_t cursor = 0; !rest && rules->next_start(playback->puzzle, &cursor, move);)
            rest = skip_move(rules, move, text);
        return rest;
    }
    Move moves[MAX_MOVES];
    size_t count = rules->from(playback->puzzle, playback->steps[playback->count - 1].state, moves);
    while (!rest && count > 0) {
        *move = moves[--count];
        rest = skip_move(rules, move, text);
    }
    return rest;
}

static void follow(Playback *playback, size_t legal_moves)
{
    PathStep step = {0};
    const char *text = playback->path, *rest;
    Move move = {0};
    for (; (rest = read_move(playback, text, &move)) && playback->count <= legal_moves;
         text = rest) {
        step.state = move.to;
        for (size_t i = 0; i < MAX_COSTS; i++)
            step.costs[i] += move.costs[i];
        playback->steps[playback->count++] = step;
    }
    playback->broken = *text != '\0';
    playback->refused = move.aim;
}

bool playback_create(const Puzzle *puzzle, const char *path, Arena *arena, Playback *playback,
                     Error *error)
{
    const Game *game = puzzle->game;
    *playback = (Playback){.puzzle = puzzle, .path = ""};
    Verdict verdict;
    if ((path && !game->respell(puzzle, path, PATH_EXACT, arena, &playback->path, error)) ||
        !game->check(puzzle, playback->path, arena, &verdict, error))
        return false;
    playback->steps = arena_alloc(arena, verdict.legal_moves + 1, sizeof *playback->steps);
    if (!playback->steps)
        return FAIL_MEMORY(error);
    follow(playback, verdict.legal_moves);
    return true;
}
