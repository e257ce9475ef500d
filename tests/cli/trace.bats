#!/usr/bin/env bats
load common

sketch() {
    printf '%s\n' OOOOOOO 'OS   OO' 'OOO   F' 'O O OOO' OOOOOOO
}

# The rows of the traced track, parted by slashes.
traced() {
    trace --size "$1" --to plain | tail -n +3 | paste -sd /
}

@test "every colour type and depth, interlaced or not, gives the same track" {
    for kind in '2 8' '2 16' '6 8' '6 16' '3 2' '3 4' '3 8'; do
        for rest in 1 3 '1 interlaced' '7 interlaced'; do
            # shellcheck disable=SC2086
            [ "$(sketch | paint_png $kind $rest | traced 5x7)" = "$(sketch | paste -sd /)" ]
        done
    done
    [ "$(echo SF | paint_png 2 8 1 interlaced | traced 1x2)" = SF ]
}

@test "what is transparent is road, whatever colour hides under it" {
    for kind in '6 8 2' '6 16 2' '2 8 2 keyed' '2 16 2 keyed' '3 4 2 keyed' '3 8 2 keyed interlaced'; do
        # shellcheck disable=SC2086
        [ "$(echo S-OF | paint_png $kind | traced 1x4)" = 'S OF' ]
    done
}

@test "a picture with no green or no red is told what to paint" {
    for kind in '0 '{1,2,4,8,16}' 3' '4 '{8,16}' 3 interlaced' '0 8 3 keyed' '3 1 3'; do
        # shellcheck disable=SC2086
        run -2 trace --size 1x3 < <(echo 'O O' | paint_png $kind)
        [[ $output == *'paint the start green and the finish red' ]]
    done
    run -2 trace --size 1x3 < <(echo 'S y' | paint_png 2 8 3)
    [ "$output" = 'trace: stdin: nothing is red; paint the finish red' ]
    run -2 trace --size 1x3 < <(echo 'O F' | paint_png 2 8 3)
    [ "$output" = 'trace: stdin: nothing is green; paint the start green' ]
    run -2 trace --size 1x1 < <(echo 'S F' | paint_png 2 8 3)
    [[ $output == *'fall in the same squares'* ]]
}

@test "a faint line one pixel wide survives any scaling" {
    for _ in $(seq 100); do printf '%13ss%170sf%15s\n' '' '' ''; done | paint_png 2 8 1 >in.png
    [ "$(traced 2x4 <in.png)" = 'S  F/S  F' ]
    [ "$(traced 1x20 <in.png)" = ' S                F ' ]
}

@test "a square goes by most of its pixels, and a broad stroke's fringe marks none" {
    [ "$(echo 'SSSSSS    OOO  OO   FFFFF' | paint_png 2 8 1 | traced 1x5)" = 'S O F' ]
}

@test "a speck is a mark only if its colour has no bolder one" {
    for row in $(seq 20); do
        [ "$row" = 9 ] && speck=S || speck=' '
        printf '%s%59s%s%38sF\n' S '' "$speck" ''
    done >both
    [ "$(paint_png 2 8 1 <both | traced 1x5)" = 'S   F' ]
    [ "$(sed 's/^S/ /' both | paint_png 2 8 1 | traced 1x5)" = '   SF' ]
}

@test "a picture may be smaller than the track" {
    [ "$(echo SOF | paint_png 2 8 1 | traced 2x6)" = SSOOFF/SSOOFF ]
}

@test "the track goes on to solve and render" {
    sketch | paint_png 2 8 9 >in.png
    trace --size 5x7 in.png | solve --rules car | tee solved | render >out.png
    pngcheck out.png
    [ "$(notes steps <solved)" = "$({ echo 5 7 && sketch; } | student_racer car)" ]
}

@test "a file cut anywhere, damaged, or no PNG is refused" {
    sketch | paint_png 3 8 2 keyed >whole.png
    size=$(wc -c <whole.png)
    for length in $(seq 8 9 $((size - 1))) $((size - 1)); do
        run -2 trace --size 5x7 < <(head -c "$length" whole.png)
        [ "$output" = 'trace: stdin: the picture is cut short' ]
    done
    { head -c $((size - 24)) whole.png && printf XXXX && tail -c 20 whole.png; } >damaged.png
    run -2 trace --size 5x7 damaged.png
    [[ $output == 'trace: damaged.png: cannot read the PNG: '* ]]
    for file in /dev/null /dev/zero "$CASES/no-way.in"; do
        run -2 trace --size 5x7 "$file"
        [[ $output == *'not a PNG file'* ]]
    done
    run -2 trace --size 5x7 .
    [ "$output" = 'trace: .: Is a directory' ]
    run -2 trace whole.png
    run -2 trace --size 0x5 whole.png
    run -2 trace --size 5x7 whole.png whole.png
}

@test "a huge picture is refused at once, and a large one needs little memory" {
    needs_plain_build
    for size in 2000000000x2000000000 70000x1 20000x20000; do
        echo O | paint_png 0 1 1 header=$size >huge.png
        run -2 bash -c 'ulimit -v 40000 && trace --size 5x7 huge.png'
        [[ $output == *'the limit is 65535 a side'* ]]
    done
    sketch | paint_png 3 2 600 >large.png
    [ "$(ulimit -v 40000 && traced 5x7 <large.png)" = "$(sketch | paste -sd /)" ]
}
