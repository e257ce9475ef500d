"""Running and timing programs, and printing tables in Markdown."""
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from workloads import WORKLOADS

LONG_SECONDS = 2  # a run this long evens out the noise by itself, and is not repeated


@dataclass
class Timing:
    cpu: float
    wall: float
    mib: float
    output: str

    def answers(self) -> list[str]:
        return re.findall(r"^; (?:steps|pushes|walks): (\d+|impossible)$", self.output, re.M)


@dataclass
class Bench:
    build: Path
    scratch: Path
    seed: int
    runs: int
    missed: list[str] = field(default_factory=list)

    def program(self, name: str) -> str:
        return str(self.build / ("bench" if "_" in name else "bin") / name)

    def save(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.write_text(text)
        return path

    def workload(self, name: str) -> Path:
        path = self.scratch / name
        return path if path.exists() else self.save(name, WORKLOADS[name](Random(self.seed)))

    def time_once(self, command: str, source: Path) -> Timing:
        name, *arguments = command.split()
        report, output = self.scratch / "report", self.scratch / "output"
        with source.open() as stdin, output.open("w") as stdout:
            measured = [str(self.build / "bench/measure"), str(report), self.program(name)]
            if subprocess.run(measured + arguments, stdin=stdin, stdout=stdout,
                              cwd=self.scratch).returncode:
                sys.exit(f"{command} failed on {source.name}")
        cpu, wall, kib = map(float, report.read_text().split())
        return Timing(max(cpu, 0.001), wall, kib / 1024, output.read_text())

    def time(self, *commands: str, source: Path = Path("/dev/null")) -> list[Timing]:
        """The best of the runs for each command. They take turns, so that noise hits all alike."""
        timings: list[list[Timing]] = [[] for _ in commands]
        for _ in range(self.runs):
            for command, runs in zip(commands, timings):
                if not runs or runs[0].cpu < LONG_SECONDS:
                    runs.append(self.time_once(command, source))
        return [Timing(min(t.cpu for t in runs), min(t.wall for t in runs),
                       max(t.mib for t in runs), runs[0].output) for runs in timings]

    def expect(self, met: bool, target: str) -> None:
        if not met:
            self.missed.append(target)


def table(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    print("|" + "---|" * len(columns))


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def require(holds: bool, complaint: str) -> None:
    if not holds:
        sys.exit(complaint)
