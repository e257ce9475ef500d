/* What gen can make, from the games' tables: for the help, the lists and the shell's completion. */
#ifndef GEN_CATALOGUE_H
#define GEN_CATALOGUE_H

#include "grid/generate/generator.h"

/* The words of all games; NULL past the last. */
const char *catalogue_game_word(size_t index);
const char *catalogue_style_word(size_t index);
const char *catalogue_trap_word(size_t index);

void catalogue_explain(Buffer *out);

/* A line for each: its name, and what it is. Traps that do not apply are left out. */
void catalogue_list_styles(const Game *game, Buffer *out);
void catalogue_list_traps(const Game *game, Rules rules, Buffer *out);

#endif
