#!/usr/bin/env bats
# What grade makes of real wrong solvers, which share no code with the library's table.
# shellcheck disable=SC2016
load common
load tools

# Made by gen --trap all, with some small tracks added.
TRACKS=$ROOT/tests/cli/traps/tracks.set
MAZES=$ROOT/tests/cli/traps/mazes.set

# The last cell of the gradebook row, or "none" if that is empty.
diagnosis() {
    { grade --summary --to csv "$1" -- "${@:2}" || [ $? = 1 ]; } |
        sed 's/,\r$/,none/; s/\r$//; s/.*,//'
}

@test "each racer's mistake is named, and no other" {
    for mistake in one-start one-finish one-axis no-jump speed-5 must-stop no-first-step; do
        [ "$(diagnosis "$TRACKS" student_racer $mistake)" = $mistake ]
    done
    [ "$(diagnosis "$TRACKS" student_racer square-only)" = 'square-only?' ]
}

@test "each pusher's mistake is named, and no other" {
    [ "$(diagnosis "$MAZES" student_pusher through-box)" = through-box ]
    for mistake in fewest-moves first-found box-square-only; do
        for order in nswe enws; do
            [ "$(diagnosis "$MAZES" student_pusher $mistake $order)" = "$mistake?" ]
        done
    done
}

@test "an order of moves that was not tried is known by the puzzles that it fails" {
    run -1 grade --summary "$TRACKS" -- student_racer square-only order=2
    [[ ${lines[1]} == 'square-only may be the mistake: '*' failures are on puzzles that fool'* ]]
}

@test "other faults get no diagnosis" {
    for command in student_racer 'student_racer '{one-too-many,cap=3,'one-start one-finish'} \
        'student_racer one-axis no-first-step' 'echo '{impossible,15,hello} false; do
        # shellcheck disable=SC2086
        [ "$(diagnosis "$TRACKS" $command)" = none ]
    done
    [ "$(diagnosis "$MAZES" student_pusher)" = none ]
    [ "$(diagnosis "$MAZES" student_pusher mirrored)" = none ]
    [ "$(diagnosis "$MAZES" printf 'Maze #1\nImpossible.\n')" = none ]
}

@test "one answer that a mistake does not give rules it out" {
    printf '1 3\nS F\n1 6\nS    F\n1 2\nSF\n' >in
    run -1 grade --summary in -- sh -c 'student_racer no-first-step | sed s/1/2/'
    [ "$output" = $'1 of 3 right, 2 wrong\nevery wrong answer is too low by exactly 1 step' ]
}

@test "the example is the smallest puzzle that shows the mistake" {
    printf '1 9\nS     S F\n1 2\nSF\n1 6\nS   SF\n1 7\nS    SF\n' >in
    run -1 grade --summary in -- student_racer one-start
    [[ ${lines[1]} == 'one-start: every answer is what a search gives that starts '*' puzzle 3' ]]
}

@test "all mistakes that fit are listed, with commands that do tell them apart" {
    printf '1 10\nS   F   SF\n; max-speed: 9\n' >in
    run -1 --separate-stderr grade --summary in -- student_racer one-finish
    [[ ${lines[1]} == 'one-start: every answer'* && ${lines[2]} == 'one-finish: every answer'* ]]
    [[ $output == *$'\n  gen race --max-speed 9 --trap one-start --seed 1 -n 10'* ]]
    grep '^  gen' <<<"$output" | sh >apart
    [ "$(diagnosis apart student_racer one-finish cap=9)" = one-finish ]
}

# The lines after the total.
findings() {
    { grade --summary "$@" || [ $? = 1 ]; } | tail -n +2
}

@test "nothing but the word impossible points to no mistake" {
    [ "$(findings -- echo impossible <<<$'1 4\nS OF')" = 'every answer is the same: impossible' ]
    gen --seed 1 --trap square-only -n 3 >in
    [ "$(findings in -- echo impossible)" = 'every answer is the same: impossible' ]
    [ "$(diagnosis in echo impossible)" = none ]
}

# Single rows of these widths.
rows() {
    for width; do printf '1 %d\nS%*sF\n' "$width" $((width - 2)) ''; done
}

NO_WAY=$'1 4\nSOOF\n'

# Prints the findings for a racer whose right answer, n, goes through this awk program.
altered() {
    findings "${@:2}" -- sh -c 'solve -a | awk "{ n = \$0 } $0"' "$1"
}

@test "wrong answers that lean one way are described, and others are not" {
    rows 2 4 6 9 13 >in
    [ "$(altered '{ print n + 1 }' in)" = 'every wrong answer is too high by exactly 1 step' ]
    [ "$(altered '{ print n * 2 }' in)" = 'every wrong answer is too high' ]
    [ "$(altered '{ print int(n / 2) }' in)" = 'every wrong answer is too low' ]
    [ "$(altered '{ print n % 2 ? n + 1 : n - 1 }' in)" = \
        'every wrong answer is off, either way, by exactly 1 step' ]
    [ "$(altered '{ print n % 2 ? n + 2 : n - 1 }' in)" = '' ]
    [ "$(altered '{ print n == 4 ? 9 : n }' in)" = '' ]
    [ "$(altered '{ print "?" }' in)" = "no wrong answer is in the judge's format" ]
    printf '2 4\n.SBT\n####\n1 5\n.SB.T\n' >in
    [ "$(findings in -- sh -c 'solve -a | sed s/^E/weE/')" = \
        'every wrong answer is too high by exactly 2 walks' ]
}

@test "right answers in the wrong form get the flags that do accept them" {
    { rows 2 4 6 && echo "$NO_WAY$NO_WAY"; } >tracks
    printf '1 3\nSBT\n1 3\nBST\n' >mazes
    while IFS='|' read -r set edit flags; do
        local command=(sh -c 'solve -a | sed "$0"' "$edit")
        findings "$set" -- "${command[@]}" >found
        grep -Fx "every wrong answer is right but for its form; to accept that, add $flags" found
        eval grade "$flags" '"$set" -- "${command[@]}"'
    done <<'END'
tracks|s/impossible/-1/|--impossible-as -1
tracks|s/impossible/0/|--impossible-as 0
tracks|s/impossible/No path/|--impossible-as 'No path'
tracks|s/^/Moves: /|--last-number
tracks|s/impossible/-1/; s/^/Moves: /|--last-number --impossible-as -1
tracks|s/^[0-9]/Moves: &/; s/impossible/none/|--last-number --impossible-as none
mazes|s/Impossible./impossible/|--impossible-as impossible
END
    [ "$(altered '{ print n ~ /^i/ ? 7 : n }' tracks)" = 'it fails only on impossible tracks (2 of the 2 in the set)' ]
    [[ $(findings tracks -- echo -1) != *--impossible-as* ]]
}

@test "failures that keep to one case, size or place in the file are described" {
    rows 2 3 4 40 41 5 >in
    [ "$(findings in -- sh -c '[ "$(wc -c <"$0")" -lt 30 ] && solve -a' '{}')" = \
        'it fails only on tracks of at least 40 columns (2 of the 2 in the set)' ]
    { rows 2 4 && echo '; case: b' && rows 9 13 6 && echo '; case: b'; } >in
    [ "$(altered '{ print n == 3 ? 9 : n == 4 ? 1 : n }' in)" = \
        'it fails only on the case b (2 of the 2 in the set)' ]
    printf '1 3\nSBT\n1 4\nSB.T\n1 4\nSB.T\n1 3\nSBT\n' >in
    findings --per-file 2 in -- sh -c 'solve -a | sed 5s/^/n/' |
        grep -x 'it fails only on mazes that follow another in their file (2 of the 2 in the set)'
}
