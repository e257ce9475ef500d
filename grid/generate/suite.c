#include "grid/generate/suite.h"

#include "grid/generate/id.h"
#include "grid/generate/make_puzzle.h"

bool suite_make(const Recipe *recipe, Arena *arena, Puzzle *puzzle, Error *error)
{
    Recipe plain = *recipe;
    plain.style = recipe->game->generator->styles[0];
    if (!make_puzzle(&plain, arena, puzzle, error))
        return false;
    Buffer id = {0};
    id_format(recipe, &id);
    const bool added = !id.failed && notes_set(&puzzle->notes, "id", buffer_text(&id)) &&
                       notes_set(&puzzle->notes, "case", plain.style->name);
    buffer_free(&id);
    if (!added)
        puzzle_free(puzzle);
    return added || FAIL_MEMORY(error);
}
