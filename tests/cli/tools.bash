# shellcheck shell=bash
# For the tests of the programs that make temporary files: each test must leave none.

setup() {
    set -o pipefail
    mkdir "$BATS_TEST_TMPDIR/tmp" "$BATS_TEST_TMPDIR/work"
    export TMPDIR=$BATS_TEST_TMPDIR/tmp
    cd "$BATS_TEST_TMPDIR/work" || return
}

teardown() {
    [ -z "$(find "$BATS_TEST_TMPDIR" -name '.hairpin-*')" ]
}

# Waits for a command to succeed.
eventually() {
    for _ in $(seq 1200); do
        "$@" && return
        sleep 0.05
    done
    return 1
}

# Builds a C program of a package as a judge would: from its own files alone.
compile() {
    "${CC:-cc}" -std=c11 -O1 -Wall -Werror ${HAIRPIN_SANITIZE:+"-fsanitize=$HAIRPIN_SANITIZE"} \
        -fno-sanitize-recover=all -o "$@"
}

# A maze with no walls, of this many rows and columns, that takes many pushes.
open_maze() {
    awk -v n="$1" 'BEGIN {
        print n, n
        for (c = 0; c < n - 3; c++) floor = floor "."
        for (r = 0; r < n; r++) print r == 1 ? "SB." floor : r == n - 1 ? floor "..T" : floor "..."
    }'
}

# Runs the sh blocks of a page of the manual, with their output in `printed` and `warnings`.
follow() {
    awk '/^```/ { inside = $0 == "```sh"; next } inside' "$ROOT/docs/$1.md" >"$BATS_TEST_TMPDIR/page"
    [ -s "$BATS_TEST_TMPDIR/page" ]
    bash -eu -o pipefail "$BATS_TEST_TMPDIR/page" </dev/null >printed 2>warnings ||
        { cat warnings && false; }
}
