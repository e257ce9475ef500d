#!/usr/bin/env bats
# What grade makes of real wrong solvers, which share no code with the library's table.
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
    [ "$output" = '1 of 3 right, 2 wrong' ]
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

@test "a diagnosis that rests on nothing but the word impossible says so" {
    run -1 grade --summary -- echo impossible <<<$'1 4\nS OF'
    [[ $output == *'no-jump: every answer'*'but every answer is "impossible"'* ]]
}
