"""The plots of a sequence, from the terms that we computed."""

from math import exp, log, log10

from sequences.catalogue import Entry, Form
from sequences.catalogue.entry import Objects
from sequences.evidence import KnownTerm, trusted
from sequences.growth import unit_of
from sitekit.plots import Plot, Series


def plots_of(entry: Entry, terms: list[KnownTerm], row: int | None = None) -> dict[str, Plot]:
    """`row` chooses the row of a triangle whose lengths are shown: the last, unless it is known."""
    values = trusted(terms)
    sizes: dict[int, int] = {}
    for (n, *rest), value in values.items():
        if value and (entry.form is not Form.TABLE or rest == [n]):
            sizes[n] = sizes.get(n, 0) + value
    if len(sizes) < 3:
        return {}
    what = {Form.LIST: "a(n)", Form.TRIANGLE: "the sum of row n", Form.TABLE: "T(n, n)"}[entry.form]
    plots = {
        "growth": Plot(
            "Growth",
            "n",
            f"log₁₀ of {what}",
            (_series("", {n: log10(v) for n, v in sizes.items()}),),
        )
    }
    if entry.form is Form.TRIANGLE:
        plots["lengths"] = _lengths(entry, values, row if row in sizes and row else max(sizes))
    elif entry.objects is Objects.NONOGRAMS:
        plots["share"] = _share(sizes)
    elif entry.vertices:
        roots = {n: exp(log(value) / entry.vertices(n)) for n, value in sizes.items()}
        unit = unit_of(entry)
        plots["constant"] = Plot(
            f"Growth constant per {unit}", "n", f"Factor per {unit}", (_series("", roots),)
        )
    return plots


def _series(name: str, points: dict[int, float]) -> Series:
    return Series(name, tuple(points), tuple(points.values()))


def _lengths(entry: Entry, values: dict[tuple[int, ...], int], n: int) -> Plot:
    assert entry.rectangle
    counts = {
        entry.rectangle(n).lengths[k]: value for (row, k), value in values.items() if row == n
    }
    shares = {edges: 100 * count / sum(counts.values()) for edges, count in counts.items()}
    return Plot(
        f"Lengths of the paths on {n}×{n}", "Edges", "Percent of the paths", (_series("", shares),)
    )


def _share(unique: dict[int, int]) -> Plot:
    fibonacci = [0, 1]
    while len(fibonacci) <= max(unique):
        fibonacci.append(sum(fibonacci[-2:]))
    shares = {n: 100 * count / 2 ** (n * n) for n, count in unique.items() if n}
    bounds = {
        n: 100 * fibonacci[n] ** 2 * unique[n - 1] / 2 ** (n * n) for n in shares if n - 1 in unique
    }
    series = _series("unique", shares), _series("lower bound F(n)²·a(n − 1)", bounds)
    return Plot("Share of grids that are unique", "n", "Percent of all grids", series)
