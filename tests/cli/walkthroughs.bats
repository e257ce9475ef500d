#!/usr/bin/env bats
# Runs the commands of the manual's pages, as they stand there.
load common
load tools

follow() {
    awk '/^```/ { inside = $0 == "```sh"; next } inside' "$ROOT/docs/$1.md" >"$BATS_TEST_TMPDIR/page"
    [ -s "$BATS_TEST_TMPDIR/page" ]
    bash -eu -o pipefail "$BATS_TEST_TMPDIR/page" </dev/null >printed 2>warnings ||
        { cat warnings && false; }
}

@test "the classroom walk-through leads from a roster to marks" {
    follow classroom
    grep -x '3 puzzles: 3 confirmed' printed
    grep -x 'track 1: right: 1[345] steps' printed
    pdftotext sheets.pdf - | grep Zoë
    run -1 grep ';' zoe.in
    [ "$(sed -n 2p marks.csv)" = $'Ada,16,16,0,0,0,\r' ]
    [[ $(sed -n 3p marks.csv) == Zoë,*,16,*,0,0,speed-5$'\r' ]]
    [ "$(sed -n 4p marks.csv)" = $'Борис,0,16,0,16,0,\r' ]
    grep -F "$(sed -n 's/^\(speed-5: .*\)\.\.\.$/\1/p' "$ROOT/docs/classroom.md")" report-Zoë.txt
}

racer_passes() {
    for test in racetrack/data/*/*.in; do
        student_racer "$@" <"$test" | cmp -s - "${test%.in}.ans" || return 1
    done
}

pusher_passes() {
    for test in pushingboxes/data/*/*.in; do
        student_pusher "$@" <"$test" >theirs
        ./check "$test" "${test%.in}.ans" . <theirs || [ $? = 42 ] || return 1
    done
}

@test "the contest walk-through gives packages that fail every known mistake" {
    follow contest
    run -1 grep 'no test catches' warnings
    grep -x '19 of 19 right' printed
    grep '^no-jump: every answer' printed
    grep -x 'exit status 42' printed
    racer_passes right
    for mistake in square-only one-start one-finish one-axis no-jump speed-5 must-stop no-first-step; do
        run -1 racer_passes $mistake
    done
    pusher_passes right wsen
    for mistake in fewest-moves first-found box-square-only through-box; do
        run -1 pusher_passes $mistake wsen
    done
}

@test "the examples that need no files of the user's, but a roster, run" {
    for page in gen solve render pick verify pack; do
        mkdir $page
        echo Ada >$page/class.txt
        (cd $page && follow $page)
    done
    [ "$(grep -c '^; steps' pick/hardest.set)" = 5 ]
    ls pack/tests/020.ans pack/pushingboxes/data/secret/010.ans
}
