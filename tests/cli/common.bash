# shellcheck shell=bash
# Loaded by every test file: puts the build under test on the PATH, and runs each test in an
# empty folder of its own.
# shellcheck disable=SC2034
bats_require_minimum_version 1.5.0

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
BUILD=${HAIRPIN_BUILD:-$ROOT/build}
CASES=$ROOT/tests/cases
PATH=$BUILD/bin:$BUILD/tests/helpers:$PATH
export LSAN_OPTIONS="suppressions='$ROOT/tests/lsan.supp':print_suppressions=0"
export TSAN_OPTIONS="suppressions='$ROOT/tests/tsan.supp'"

setup() {
    set -o pipefail
    cd "$BATS_TEST_TMPDIR" || return
}

# Prints the value of each note with this key in the set on standard input.
notes() {
    sed -n "s/^; $1: *//p"
}

# Sanitizers reserve terabytes of address space, and add to what is resident.
needs_plain_build() {
    [ -z "${HAIRPIN_SANITIZE:-}" ] || skip "memory limits mean nothing under a sanitizer"
}

# Runs the command with its first allocation failing, then its second, and so on. After each run,
# `judge STATUS` is called, with the output in `out`.
fail_each_allocation() (
    trap - DEBUG # bats traces every command, which takes longer than the runs do
    local judge=$1 n status
    for ((n = 1; ; n++)); do
        status=0
        # LD_PRELOAD cannot hold a path with a space in it.
        FAIL_ALLOCATION=$n LD_LIBRARY_PATH=$BUILD/tests${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} \
            LD_PRELOAD=failing_malloc.so "${@:2}" >out 2>err || status=$?
        [ -s allocation-failed ] || break
        : >allocation-failed
        echo "allocation $n: exit $status: $(<err)"
        [ $status -le 2 ]
        "$judge" $status
    done
    [ "$n" -gt 5 ]
)
