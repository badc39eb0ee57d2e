"""What a second thread gains on counts of over 5 s, as whole processes."""

import sys
from collections.abc import Iterator

from benchmarks.dense import whole_process
from benchmarks.measuring import table

TERMS = {
    "Paths of a square, by the dense sweep": ("A007764", "18"),
    "Paths of a triangle": ("A112676", "16"),
    "Forests": ("A080691", "14"),
    "Matchings": ("A028420", "21"),
    "Connected sets": ("A059525", "15"),
}


def rows() -> Iterator[list[object]]:
    for work, (name, n) in TERMS.items():
        command = [sys.executable, "-m", "nonoweb", "terms", name, "--from", n, "--to", n]
        one, two = (whole_process([*command, f"--threads={threads}"]) for threads in (1, 2))
        if not one.said or one.said != two.said:
            raise SystemExit(f"One thread and two do not agree on {name}({n}).")
        times = [f"{each.seconds:.1f} s" for each in (one, two)]
        yield [work, f"{name}({n})", *times, f"{one.seconds / two.seconds:.2f}×"]


if __name__ == "__main__":
    table(["Work", "Term", "One thread", "Two", "Gain"], rows())
