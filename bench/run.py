"""Times the programs beside the textbook solvers, checks their answers, and prints Markdown.

Times are CPU seconds on one thread, paths included, unless a table says otherwise. A wrong answer
ends the run with exit 1; a missed target is marked, since a busy machine can cause one.
"""
import argparse
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random

import workloads
from harness import Bench, Timing, require, row, table

TARGETS = {
    "race-handouts": 10, "race-lab": 10, "race-road": 10, "race-moat": 10, "race-islands": 20,
    "race-scatter": 100, "race-open": 100,
    "boxes-contest": 30, "boxes-lanes": 50, "boxes-large": 200,
}
MEMORY_TARGETS = {
    "huge-race-road": 1024, "huge-race-moat": 1024, "huge-race-scatter": 1024, "huge-boxes": 256,
}
REQUESTS = [
    (2000, ""), (2000, "--rules car"), (300, "--steps 6:20"), (300, "--steps 6:20 --rules car"),
    (100, "--steps 14 --unique"), (100, "--steps 14 --unique --rules car"),
    (300, "--impossible"), (210, "--trap all"),
    (300, "--style circuit"), (300, "--style maze"), (300, "--style field"),
    (300, "--style islands"), (5, "--size 1000x1000"),
    (2000, "boxes"), (2000, "boxes --style rubble"), (300, "boxes --pushes 3:40"),
    (300, "boxes --unique"), (300, "boxes --impossible"), (200, "boxes --trap all"),
    (4, "boxes --size 20x20 --pushes 180:"),
]


def against_textbook(bench: Bench, name: str, rules: str) -> tuple[float, list[str]]:
    textbook = f"textbook_{name.split('-')[0]} {rules}"
    ours, theirs = bench.time(f"solve -j 1 --rules {rules}", textbook, source=bench.workload(name))
    require(ours.answers() == theirs.output.split(), f"{name}: the answers differ under {rules}")
    ratio = theirs.cpu / ours.cpu
    return ratio, [f"`{name}`", f"{ours.cpu:.3f}", f"{theirs.cpu:.3f}", f"{ratio:.1f}x"]


def solve(bench: Bench) -> None:
    table("solve", "Workload", "solve, s", "Textbook, s", "Ratio", "Target")
    for name, target in TARGETS.items():
        ratio, cells = against_textbook(bench, name, "jump")
        row(*cells, bench.verdict(ratio >= target, f"{target}x"))


def car(bench: Bench) -> None:
    table("solve --rules car", "Workload", "solve, s", "Textbook, s", "Ratio", "Target")
    ratios = []
    for name in TARGETS:
        if name.startswith("race"):
            ratio, cells = against_textbook(bench, name, "car")
            ratios.append(ratio)
            row(*cells, "")
    mean = statistics.geometric_mean(ratios)
    row("geometric mean", "", "", f"{mean:.1f}x", bench.verdict(mean >= 10, "10x"))


def solve_alone(bench: Bench, source: Path) -> Timing:
    """Too large for the textbook, so a path is replayed instead: render refuses a wrong one."""
    timing = bench.time_once("solve -j 1", source)
    bench.time_once("render --cell 1 -o replay.png", bench.save("solved", timing.output))
    return timing


def huge(bench: Bench) -> None:
    table("Huge grids", "Workload", "Answer", "solve, s", "Peak, MiB", "Target, MiB")
    for name, target in MEMORY_TARGETS.items():
        timing = solve_alone(bench, bench.workload(name))
        row(f"`{name}`", timing.answers()[0], f"{timing.cpu:.2f}", f"{timing.mib:.0f}",
            bench.verdict(timing.mib <= target, str(target)))


def growth(bench: Bench) -> None:
    sides = [250, 500, 1000, 2000]
    kinds: dict[str, Callable[[Random, int], str]] = {
        "winding road": lambda rng, side: workloads.road(rng, side, 8, side * 12 // 1000),
        "scattered track": lambda rng, side: workloads.scatter(rng, side, 0.5),
        "rubble maze": lambda rng, side: workloads.rubble(rng, side, 0.15),
    }
    table("Growth with the side of the grid", "Kind", *map(str, sides))
    for kind, make in kinds.items():
        timings = [solve_alone(bench, bench.save("grid", make(Random(bench.seed), side)))
                   for side in sides]
        row(kind, *(f"{t.cpu:.3f} s, {t.mib:.0f} MiB" for t in timings))


def generated(bench: Bench, flags: str) -> str:
    return bench.time_once(f"gen --seed {bench.seed} {flags}", Path("/dev/null")).output


def threads(bench: Bench) -> None:
    tracks = bench.save("tracks", generated(bench, "-n 300"))
    solved = bench.save("solved", bench.time_once("solve", tracks).output)
    many = bench.save("many", generated(bench, "-n 30000"))
    table("Two threads (wall time)", "Command", "`-j 1`, s", "`-j 2`, s", "Ratio", "Target")
    for command, source in [(f"gen --seed {bench.seed} -n 10000", tracks), ("solve", many),
                            ("render -o %d.png", solved)]:
        one, two = bench.time(f"{command} -j 1", f"{command} -j 2", source=source)
        require(one.output == two.output, f"{command}: -j changes the output")
        ratio = one.wall / two.wall
        row(f"`{command}`", f"{one.wall:.2f}", f"{two.wall:.2f}", f"{ratio:.2f}x",
            bench.verdict(ratio >= 1.7, "1.7x"))


def gen(bench: Bench) -> None:
    table("Default gen, 5,000 puzzles", "Game", "gen, s", "Textbook on its output, s", "Ratio",
          "Target")
    for game in "race", "boxes":
        command = f"gen {game} --seed {bench.seed} -n 5000 --to plain -j 1"
        source = bench.save("made", generated(bench, f"{game} -n 5000 --to plain"))
        ours, theirs = bench.time(command, f"textbook_{game}", source=source)
        require("impossible" not in theirs.output, f"gen {game} made an impossible puzzle")
        ratio = theirs.cpu / ours.cpu
        row(game, f"{ours.cpu:.2f}", f"{theirs.cpu:.2f}", f"{ratio:.1f}x",
            bench.verdict(ratio >= 1, "1x"))

    table("Requests", "`gen` with", "Puzzles made", "Puzzles a second")
    for count, flags in REQUESTS:
        made = bench.time_once(f"gen --seed {bench.seed} -j 1 -n {count} {flags}",
                               Path("/dev/null"))
        solved = bench.time_once("solve", bench.save("made", made.output))
        impossible = solved.answers().count("impossible")
        require(impossible == (count if "--impossible" in flags else 0), f"gen {flags} is wrong")
        rate = count / made.cpu
        row(f"`{flags}`" if flags else "no flags", f"{count:,}", f"{rate:,.{int(rate < 10)}f}")


def length(bench: Bench) -> None:
    table("A set ten times as long", "Command", "2,000 puzzles", "20,000 puzzles", "Time", "Memory")
    counts = 2000, 20000
    for count in counts:
        bench.save(f"{count}.set", generated(bench, f"-n {count}"))
    for name, flags in ("gen", f"--seed {bench.seed} -n {{}}"), ("solve", "{}.set"):
        short, long = bench.time(*(f"{name} -j 1 {flags.format(count)}" for count in counts))
        time, memory = long.cpu / short.cpu, long.mib / short.mib
        row(f"`{name}`", *(f"{t.cpu:.3f} s, {t.mib:.1f} MiB" for t in (short, long)),
            bench.verdict(time <= 11, f"{time:.1f}x"),
            bench.verdict(memory <= 1.1, f"{memory:.2f}x"))


def png(bench: Bench) -> None:
    print("\n### Saving a PNG\n", flush=True)
    tracks = bench.save("tracks", generated(bench, "-n 50"))
    done = subprocess.run([bench.program("render_png")], text=True,
                          input=bench.time_once("solve", tracks).output)
    require(done.returncode in (0, 1), "render_png failed")
    bench.missed += done.returncode


PARTS = {part.__name__: part for part in (solve, car, huge, growth, threads, gen, length, png)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    arguments = parser.parse_args()
    if not set(arguments.parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.build.resolve(), Path(scratch), arguments.seed, arguments.runs)
        for name in arguments.parts or PARTS:
            PARTS[name](bench)
    print(f"\nTargets missed: {bench.missed}")


if __name__ == "__main__":
    main()
