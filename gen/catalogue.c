#include "gen/catalogue.h"

#include "grid/cli/help.h"
#include "grid/cli/program.h"

enum { NAME_WIDTH = 16 };

const char *catalogue_game_word(size_t index)
{
    return program_games()[index] ? program_games()[index]->name : NULL;
}

const char *catalogue_style_word(size_t index)
{
    for (size_t i = 0; program_games()[i]; i++) {
        const Generator *generator = program_games()[i]->generator;
        if (index < generator->style_count)
            return generator->styles[index]->name;
        index -= generator->style_count;
    }
    return index == 0 ? "list" : NULL;
}

const char *catalogue_trap_word(size_t index)
{
    for (size_t i = 0; program_games()[i]; i++) {
        const Mistakes *mistakes = program_games()[i]->mistakes;
        for (size_t k = 0; k < mistakes->count; k++)
            if (mistakes->items[k].has_trap && index-- == 0)
                return mistakes->items[k].name;
    }
    return index == 0 ? "all" : index == 1 ? "list" : NULL;
}

static void explain_traps(const Game *game, Buffer *out)
{
    Buffer names = {0};
    for (size_t i = 0; i < game->mistakes->count; i++)
        if (game->mistakes->items[i].has_trap)
            buffer_printf(&names, "%s%s", names.size ? ", " : "", game->mistakes->items[i].name);
    help_entry(out, "traps:", buffer_text(&names));
    out->failed |= names.failed;
    buffer_free(&names);
}

void catalogue_explain(Buffer *out)
{
    for (size_t i = 0; program_games()[i]; i++) {
        const Game *game = program_games()[i];
        const Generator *generator = game->generator;
        buffer_printf(
            out,
            "%sGame `%s`%s: %s, %dx%d unless --size is given.\nIts styles, the default first:\n",
            i ? "\n" : "", game->name, i ? "" : " (the default)", game->title,
            generator->default_size.rows, generator->default_size.cols);
        for (size_t k = 0; k < generator->style_count; k++)
            help_entry(out, generator->styles[k]->name, generator->styles[k]->summary);
        explain_traps(game, out);
    }
}

void catalogue_list_styles(const Game *game, Buffer *out)
{
    for (size_t i = 0; i < game->generator->style_count; i++) {
        const Style *style = game->generator->styles[i];
        buffer_printf(out, "%-*s %s\n", NAME_WIDTH, style->name, style->summary);
    }
}

void catalogue_list_traps(const Game *game, Rules rules, Buffer *out)
{
    for (size_t i = 0; i < game->mistakes->count; i++) {
        const Mistake *mistake = &game->mistakes->items[i];
        if (mistake->has_trap && mistake_applies(mistake, rules))
            buffer_printf(out, "%-*s a search that %s\n", NAME_WIDTH, mistake->name,
                          mistake->sentence);
    }
}
