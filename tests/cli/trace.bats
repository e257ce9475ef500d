#!/usr/bin/env bats
load common

sketch() {
    printf '%s\n' OOOOOOO 'OS   OO' 'OOO   F' 'O O OOO' OOOOOOO
}

# The rows of the traced track, separated by slashes.
traced() {
    trace --size "$@" --to plain | tail -n +3 | paste -sd /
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

@test "a dark road gets a warning, and --invert reads it" {
    trace --size 12x12 "$CASES/dark-road.png" 2>said >track
    [[ $(cat said) == *'lie in the dark'*'give --invert' && $(wc -l <said) -eq 1 ]]
    trace --size 12x12 --invert "$CASES/dark-road.png" 2>said >track
    [ ! -s said ]
    [ "$(solve -a --rules car track)" = 11 ]
    sketch | paint_png 2 8 4 | trace --size 5x7 2>said
    [ ! -s said ]
    run -0 trace --size 1x7 --invert < <(echo 'O S F O' | paint_png 2 8 4)
    [[ $output == *'lie in the light'*'leave out --invert'* ]]
}

@test "a road drawn as two lines gets a warning, and --outline reads it" {
    trace --size 12x12 "$CASES/outline-road.png" 2>said >track
    [[ $(cat said) == *'were lost'*'give --outline' && $(wc -l <said) -eq 1 ]]
    trace --size 12x12 --outline "$CASES/outline-road.png" 2>said >track
    [ ! -s said ]
    [ "$(solve -a --rules car track)" = 11 ]
    trace --size 12x12 --invert "$CASES/dark-road.png" | cmp - track
}

# Two lanes in a frame, with a sloping line between them that ends near the right edge. The marks
# are drawn across the frame. With a number, the frame has a gap in that column.
hairpin() {
    awk -v gap="${1:--1}" 'BEGIN {
        for (r = 0; r < 70; r++) {
            for (c = 0; c < 120; c++) {
                inside = r >= 5 && r <= 64 && c >= 5 && c <= 114
                frame = inside && (r == 5 || r == 64 || c == 5 || c == 114) && c != gap
                middle = 28 + int(c / 7)
                line = inside && c < 95 && r == middle
                mark = c == 20 && r >= 3 && r <= 66 && (r < 20 || r > 50)
                printf "%s", mark ? (r < middle ? "S" : "F") : frame || line ? "O" : " "
            }
            print ""
        }
    }'
}

@test "with --outline a line one pixel wide is a wall at every size" {
    hairpin | paint_png 2 8 1 >in.png
    for size in 7x9 8x 9x31 10x 11x13 13x 17x40 23x 35x 69x119 70x 100x; do
        trace --size $size --outline --to plain in.png 2>said | tail -n +3 >rows
        [ ! -s said ]
        height=$(wc -l <rows) width=$(($(head -n 1 rows | wc -c) - 1))
        [ "$({ echo "$height $width" && cat rows; } | solve -a --rules car)" -gt 5 ]
        width=$((2 * width / 3))
        [ "$({ echo "$height $width" && cut -c "1-$width" rows; } | solve -a --rules car)" = impossible ]
    done
    [ "$(traced 70x --outline <in.png | cut -d / -f 5 | tr -s O)" = OSO ]
    [ "$(hairpin | tr ' O' 'O ' | paint_png 2 8 1 | traced 23x --outline --invert)" = \
        "$(traced 23x --outline <in.png)" ]
}

@test "with --outline the marks may close the road's ends, and a gap gets a warning" {
    printf '%s\n' '       ' ' SOOOF ' ' S   F ' ' S   F ' ' SOOOF ' '       ' | paint_png 2 8 1 >in.png
    [ "$(traced 6x7 --outline <in.png)" = 'OOOOOOO/OSOOOFO/OS   FO/OS   FO/OSOOOFO/OOOOOOO' ]
    run -0 trace --size 20x --outline < <(hairpin 60 | paint_png 2 8 1)
    [[ $output == *'close the gaps in its outline'* ]]
    run -0 trace --size 1x7 --outline < <(printf '%s\n' OOOOOOO 'OS O FO' OOOOOOO | paint_png 2 8 1)
    [[ $output == *'no road leads from the start'* ]]
    run -2 trace --size 1x5 --outline < <(echo 'SO  F' | paint_png 2 8 1)
    [[ $output == *'the start touches no road'* ]]
}

@test "marks far apart may be a legend" {
    run -0 trace --size 1x20 < <(echo 'S   F             S ' | paint_png 2 8 2)
    [[ $output == *'green marks at 0,0 and 0,18 are far apart'*legend* ]]
    run -0 trace --size 1x20 < <(echo 'S  S  S  S         F' | paint_png 2 8 2)
    [[ $output != *warning* ]]
}

@test "a side that is left out keeps the proportions" {
    sketch | paint_png 2 8 3 >in.png
    [ "$(traced 10x <in.png)" = "$(traced 10x14 <in.png)" ]
    [ "$(traced x9 <in.png)" = "$(traced 6x9 <in.png)" ]
    [ "$(printf 'S%98sF\n' '' | paint_png 2 8 1 | traced x4)" = 'S  F' ]
    run -2 trace --size 4000x in.png
    [[ $output == *'the track is 4000x5600; the limit is 4096'* ]]
    for size in x 5 0x x0 x5x 5xx -5x x4097; do
        run -2 trace --size $size in.png
    done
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
