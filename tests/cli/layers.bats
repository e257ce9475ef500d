#!/usr/bin/env bats
# Programs own the workflow and games the knowledge: see docs/design.md.
load common

includes() {
    (cd "$ROOT" && grep -rhoE '^#include "[^"]+' "$@" | cut -d '"' -f 2 | sort -u)
}

@test "a game is named only in its own folder, in the list of games, and by trace" {
    cd "$ROOT"
    for game in race boxes; do
        grep -rlE "grid/$game/|\b${game}_game\b" gen solve render tools grid >"$BATS_TEST_TMPDIR/users"
        [ "$(grep -v -e "^grid/$game/" -e ^tools/trace/ "$BATS_TEST_TMPDIR/users")" = grid/games/list.c ]
    done
}

@test "a program includes its own headers and the library's, and the library only its own" {
    for folder in gen solve render tools/{pick,verify,pack,grade,trace}; do
        includes "$folder" >headers
        run -1 grep -v -e "^$folder/" -e ^grid/ headers
    done
    includes grid >headers
    run -1 grep -E '^(gen|solve|render|tools)/' headers
}
