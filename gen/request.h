/* What the flags ask for. Each function here exits if they make no sense. */
#ifndef GEN_REQUEST_H
#define GEN_REQUEST_H

#include "gen/flags.h"
#include "grid/generate/batch.h"
#include "grid/generate/roster.h"

typedef struct {
    Order order;
    Roster roster;        /* empty without --names */
    uint64_t first, stop; /* the puzzles to make, counting from 0; `stop` is not one of them */
} Request;

const Game *request_game(const GenFlags *flags);

/* The order is not yet checked. The caller frees the roster. */
void request_read(const GenFlags *flags, Request *request);

/* The recipe that --id spells. */
Recipe request_read_id(const GenFlags *flags);

#endif
