#!/usr/bin/env bats
# --max-memory bounds the real peak, and the defaults keep to what the process may use.
load common

# usage: within MIB PROGRAM ARG...   runs it with that bound, and checks its peak resident memory
within() {
    /usr/bin/time -f %M -o peak "${@:2}" --max-memory "$1M"
    echo "${*:2}: $(cat peak) KiB" >&2
    [ "$(cat peak)" -le $(($1 * 1024)) ]
}

@test "large puzzles stay within --max-memory on any number of threads" {
    needs_plain_build
    within 32 gen boxes --seed 1 --size 700x700 -n 8 -j 2 >mazes
    within 32 gen boxes --seed 1 --size 700x700 -n 4 -j 256 >first
    cmp -n "$(wc -c <first)" first mazes
    within 24 solve -j 8 mazes mazes >solved
    within 12 gen --seed 1 --size 200x200 -n 16 -j 16 >tracks
    within 12 solve -j 256 tracks >solved
}

@test "many threads on a long set of small puzzles stay within --max-memory" {
    needs_plain_build
    within 8 gen --seed 1 -n 1500 -j 256 >tracks
    within 8 solve -j 256 tracks tracks >solved
}

threads_of() {
    mkfifo in
    "$@" <in >out &
    local pid=$! to
    exec {to}>in
    printf '1 2\nSF\n\n1 2\nSF\n\n' >&"$to"
    until [ -s out ]; do sleep 0.01; done
    sed -n 's/^Threads:\s*//p' /proc/$pid/status
    exec {to}>&-
    wait $pid
    rm in out
}

@test "the default number of threads follows the affinity mask" {
    core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
    [ "$(threads_of taskset -c "$core" solve)" = "$(threads_of solve -j 1)" ]
    [ "$(threads_of taskset -c "$core" solve -j 3)" = $(($(threads_of solve -j 1) + 2)) ]
}
