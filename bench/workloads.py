"""The benchmark's inputs. `python3 workloads.py NAME [SEED]` prints one."""
import math
import sys
from collections.abc import Callable
from random import Random

Grid = list[list[str]]
Workload = Callable[[Random], str]


def track(grid: Grid) -> str:
    return f"{len(grid)}\n{len(grid[0])}\n" + "".join("".join(row) + "\n" for row in grid)


def corner_to_corner(grid: Grid) -> str:
    grid[0][0], grid[-1][-1] = "S", "F"
    return track(grid)


def pave(grid: Grid, row: int, col: int, radius: int) -> None:
    for r in range(max(0, row - radius), min(len(grid), row + radius + 1)):
        half = math.isqrt(radius**2 - (r - row) ** 2)
        first, end = max(0, col - half), min(len(grid[0]), col + half + 1)
        grid[r][first:end] = " " * (end - first)


def scatter(rng: Random, side: int, off_road: float) -> str:
    grid = [["O" if rng.random() < off_road else " " for _ in range(side)] for _ in range(side)]
    pave(grid, 0, 0, 6)
    pave(grid, side - 1, side - 1, 6)
    return corner_to_corner(grid)


def road(rng: Random, side: int, bends: int, radius: int) -> str:
    """A road that swings from side to side on its way down."""
    grid = [["O"] * side for _ in range(side)]
    phase, line = rng.random(), []
    for i in range(side * bends * 2):
        t = i / (side * bends * 2 - 1)
        swing = math.sin(math.pi * (bends * t + phase))
        line.append((round(radius + t * (side - 1 - 2 * radius)),
                     round((side - 1) / 2 + swing * (side / 2 - radius - 1))))
    for row, col in set(line):
        pave(grid, row, col, radius)
    grid[line[0][0]][line[0][1]], grid[line[-1][0]][line[-1][1]] = "S", "F"
    return track(grid)


def islands(rng: Random, side: int) -> str:
    grid = [["O"] * side for _ in range(side)]
    for _ in range(side * side // 110):
        pave(grid, rng.randrange(side), rng.randrange(side), rng.randint(2, 7))
    pave(grid, 0, 0, 20)
    pave(grid, side - 1, side - 1, 20)
    return corner_to_corner(grid)


def moat(rng: Random, side: int) -> str:
    """Two open fields, and between them a diagonal gap that no jump can cross."""
    half = int(math.sqrt(2 * side)) + rng.randint(3, 6)
    return corner_to_corner([["O" if abs(r + c - side + 1) <= half else " " for c in range(side)]
                             for r in range(side)])


def start_and_finish_lines(side: int) -> str:
    """An open field to be crossed from any square of one edge to any of the opposite one."""
    return track([list("S".ljust(side - 1) + "F")] * side)


def pocket(side: int) -> str:
    """F lies beyond two stepping stones. Each is in reach, but not at one and the same speed."""
    jump = math.isqrt(2 * side)
    shore = side - 2 * jump
    grid = [["O" if min(r, c) >= shore else " " for c in range(side)] for r in range(side)]
    for distance in jump - 3, jump + 3:
        grid[-1][-1 - distance] = " "
    return corner_to_corner(grid)


def maze(grid: Grid) -> str:
    grid[0][0], grid[1][1], grid[-2][-2] = "S", "B", "T"
    return f"{len(grid)} {len(grid)}\n" + "".join("".join(row) + "\n" for row in grid)


def rubble(rng: Random, side: int, walls: float) -> str:
    grid = [["#" if rng.random() < walls else "." for _ in range(side)] for _ in range(side)]
    clear = max(3, side // 10)
    for r in range(clear):
        for c in range(clear):
            grid[r][c] = grid[-1 - r][-1 - c] = "."
    return maze(grid)


def lanes(rng: Random, side: int) -> str:
    """Lanes joined at alternate ends, so that the box goes the long way round."""
    grid = [["#" if rng.random() < 0.04 else "." for _ in range(side)] for _ in range(side)]
    for lane, r in enumerate(range(5, side - 4, 6)):
        grid[r] = list(("#" * (side - 5) + "." * 5)[::-1 if lane % 2 else 1])
    return maze(grid)


def staircase(side: int) -> str:
    """At each turn of the box, the walker goes out to the edge and back by the next corridor."""
    last = (side - 2) // 4 * 4

    def is_floor(r: int, c: int) -> bool:
        in_row = r % 4 == 0 and r <= last and (r == 0 or c <= min(r + 4, last))
        return in_row or c % 4 == 0 and c <= last and (c == 0 or r <= c)

    grid = [["." if is_floor(r, c) else "#" for c in range(side)] for r in range(side)]
    grid[4][5], grid[4][6], grid[last][last] = "S", "B", "T"
    return f"{side} {side}\n" + "".join("".join(row) + "\n" for row in grid)


def many(count: int, make: Workload, end: str = "") -> Workload:
    return lambda rng: "".join(make(rng) for _ in range(count)) + end


WORKLOADS: dict[str, Workload] = {
    "race-handouts": many(4000, lambda rng: road(rng, 32, rng.randint(2, 4), 2)),
    "race-lab": many(200, lambda rng: road(rng, 80, rng.randint(2, 4), 5)),
    "race-road": lambda rng: road(rng, 1000, 8, 12),
    "race-moat": lambda rng: moat(rng, 300),
    "race-islands": many(3, lambda rng: islands(rng, 500)),
    "race-scatter": lambda rng: scatter(rng, 500, 0.5),
    "race-open": lambda rng: scatter(rng, 300, 0),
    "boxes-contest": many(2000, lambda rng: rubble(rng, 20, 0.2), "0 0\n"),
    "boxes-lanes": many(100, lambda rng: lanes(rng, 40), "0 0\n"),
    "boxes-large": many(4, lambda rng: rubble(rng, 100, 0.15), "0 0\n"),
    # Too large for the textbook solvers: judged on memory, and on how time grows.
    "huge-race-road": lambda rng: road(rng, 2000, 8, 24),
    "huge-race-moat": lambda rng: moat(rng, 1000),
    "huge-race-scatter": lambda rng: scatter(rng, 1000, 0.5),
    "huge-boxes": many(1, lambda rng: rubble(rng, 1000, 0.15), "0 0\n"),
    "worst-lines": lambda rng: start_and_finish_lines(500),
    "worst-pocket": lambda rng: pocket(1000),
    "worst-stairs": lambda rng: staircase(1000),
}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in WORKLOADS:
        sys.exit(f"usage: workloads.py NAME [SEED]\nnames: {' '.join(WORKLOADS)}")
    sys.stdout.write(WORKLOADS[sys.argv[1]](Random(int((sys.argv[2:] or ["1"])[0]))))
