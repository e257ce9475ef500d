"""Checks the ratings against two models that share no code with them, nor with the solvers.

Usage: python3 bench/rating_check.py BUILD/bin

The pupil plays once through, with a noisy judgement of distance; we count how often he finds a
best path. The tinkerer knows the number to aim for and looks no moves ahead: he extends whichever
attempt seems the most promising, and we count his tries until one is a best path.
"""

import heapq
import json
import random
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

Square = tuple[int, int]
State = tuple[Square, Square]  # what has to reach the goal; and its velocity, or the walker

PUZZLES, PLAYS, SEARCHES = 100, 60, 5
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
AROUND = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)]
SETS = ["--size 12x16", "--size 20x30", "--size 20x30 --rules car",
        "boxes --size 8x8", "boxes --size 12x16"]


def plus(a: Square, b: Square) -> Square:
    return a[0] + b[0], a[1] + b[1]


class Puzzle:
    def __init__(self, notes: dict[str, Any]) -> None:
        self.is_track = notes["game"] == "race"
        self.is_car = notes.get("rules") == "car"
        self.rating = int(notes["rating"])
        self.par: int = notes["steps"] - 1 if self.is_track else notes["pushes"]
        self.symbols = {(r, c): symbol for r, row in enumerate(notes["grid"])
                        for c, symbol in enumerate(row) if symbol not in "O#"}
        self.goals = self.find("FT")
        self.starts = [(s, (0, 0)) if self.is_track else (self.find("B")[0], s)
                       for s in self.find("S")]
        self.distances = self.measure()
        self.successors = cache(lambda state: list(
            self.drives(state) if self.is_track else self.pushes(state)))

    def find(self, symbols: str) -> list[Square]:
        return [square for square, symbol in self.symbols.items() if symbol in symbols]

    def measure(self) -> dict[Square, int]:
        """Steps to a goal, never off the road. Islands would have none."""
        distances, queue = dict.fromkeys(self.goals, 0), list(self.goals)
        for square in queue:
            for step in AROUND if self.is_track else SIDES:
                if (to := plus(square, step)) in self.symbols and to not in distances:
                    distances[to] = distances[square] + 1
                    queue.append(to)
        return distances

    def drive(self, at: Square, velocity: Square) -> Square | None:
        """Where a move ends. A car's line is sampled between the borders that it crosses."""
        parts = 4 * max(abs(velocity[0]), 1) * max(abs(velocity[1]), 1)
        last = at
        for time in [i / parts for i in range(1, parts, 2)] if self.is_car else [1]:
            to = round(at[0] + time * velocity[0]), round(at[1] + time * velocity[1])
            if to not in self.symbols:
                return None
            if self.is_car and not {(last[0], to[1]), (to[0], last[1])} & self.symbols.keys():
                return None
            if (last := to) in self.goals:
                break
        return last

    def drives(self, state: State) -> Iterator[State]:
        for change in AROUND:
            if to := self.drive(state[0], velocity := plus(state[1], change)):
                yield to, velocity

    def pushes(self, state: State) -> Iterator[State]:
        box, walker = state
        seen, queue = {box, walker}, [walker]
        for square in queue:
            for step in SIDES:
                to = plus(square, step)
                if to == box and plus(box, step) in self.symbols:
                    yield plus(box, step), box
                elif to in self.symbols and to not in seen:
                    seen.add(to)
                    queue.append(to)


def pupil_wins(puzzle: Puzzle, rng: random.Random) -> float:
    """The share of plays in which he finds a best path. He looks three moves ahead."""
    @cache
    def outlook(state: State, depth: int) -> float:
        if state[0] in puzzle.goals:
            return -3 * depth
        if depth == 0:
            return puzzle.distances.get(state[0], 999)
        return min((outlook(s, depth - 1) for s in puzzle.successors(state)), default=999)

    def play() -> bool:
        options, depth = puzzle.starts, 3
        for _ in range(puzzle.par + 1):
            if not options:
                return False
            state = min(options, key=lambda s: outlook(s, depth) + rng.gauss(0, 0.5))
            options, depth = puzzle.successors(state), 2
        return state[0] in puzzle.goals

    return statistics.mean(play() for _ in range(PLAYS))


def tinkerer_tries(puzzle: Puzzle, rng: random.Random) -> int:
    """An attempt is promising if it has little distance left for each move that it has left."""
    attempts = [(0.0, 0, start) for start in puzzle.starts]
    moves = dict.fromkeys(puzzle.starts, 0)
    for tries in range(10**9):
        _, made, state = heapq.heappop(attempts)
        for to in puzzle.successors(state):
            if to[0] in puzzle.goals:
                return tries + 1
            if made + 1 < moves.get(to, puzzle.par):
                moves[to] = made + 1
                pace = puzzle.distances.get(to[0], 999) / (puzzle.par - made - 1)
                heapq.heappush(attempts, (pace * rng.uniform(0.9, 1.1), made + 1, to))
    raise AssertionError("no best path")


def agreement(a: Sequence[float], b: Sequence[float]) -> float:
    """Spearman's rank correlation."""
    def ranks(values: Sequence[float]) -> list[float]:
        return [sum(other < value for other in values) + values.count(value) / 2
                for value in values]

    return statistics.correlation(ranks(a), ranks(b))


def made(programs: str, flags: str) -> list[Puzzle]:
    """Of all ratings in equal numbers."""
    puzzles = subprocess.check_output([f"{programs}/gen", *flags.split(), "--seed", "1",
                                       "--rating", "1:5", "-n", str(PUZZLES)])
    solved = subprocess.check_output([f"{programs}/solve", "--to", "json"], input=puzzles)
    return [Puzzle(json.loads(line)) for line in solved.splitlines()]


def report(flags: str, puzzles: list[Puzzle]) -> None:
    rng = random.Random(1)
    wins = [pupil_wins(puzzle, rng) for puzzle in puzzles]
    tries = [statistics.mean(tinkerer_tries(puzzle, rng) for _ in range(SEARCHES))
             for puzzle in puzzles]
    ratings, lengths = [p.rating for p in puzzles], [p.par for p in puzzles]
    for name, results, form, sign in ("pupil", wins, ".0%", -1), ("tinkerer", tries, ".0f", 1):
        groups = [[r for r, p in zip(results, puzzles) if p.rating == k] for k in range(1, 6)]
        cells = [f"`{flags}`", name, *(format(statistics.median(g), form) for g in groups),
                 *(f"{sign * agreement(results, by):.2f}" for by in (ratings, lengths))]
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    print("| `gen` flags | Model | 1 | 2 | 3 | 4 | 5 | Agrees with rating | With length |")
    print("|---" * 9 + "|")
    for each in SETS:
        report(each, made(sys.argv[1], each))
