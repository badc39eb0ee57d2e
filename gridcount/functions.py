"""The functions by which people ask for a family, with vertices given in any of the usual ways."""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import fields, replace
from importlib import import_module
from inspect import Parameter, signature
from pkgutil import iter_modules
from typing import Any

from gridcount import families, pictures
from gridcount.collection import Collection
from gridcount.families.routes.family import Routes
from gridcount.model.boards import Board, Vertex, plain
from gridcount.model.errors import CountingError
from gridcount.model.families import Family

_VERTICES = (frozenset[Vertex], frozenset[Vertex] | None)
_INNER = ("by_size", "held", "barred")


def family_names() -> list[str]:
    """Each module of `families` is one, so a new file needs no entry anywhere."""
    return [
        "paths",
        "cycles",
        *(each.name for each in iter_modules(families.__path__) if not each.ispkg),
    ]


def function_named(name: str) -> Callable[..., Collection]:
    if name not in family_names():
        raise CountingError(f"The families are {', '.join(family_names())}, not {name!r:.40}.")
    if name in ("paths", "cycles"):
        return paths if name == "paths" else cycles
    module = import_module(f"{families.__name__}.{name}")
    return function_of(getattr(module, name.title().replace("_", "")))


def function_of(kind: type[Family]) -> Callable[..., Collection]:
    """It takes a board and the family's options, and then `size`, `max_size` and `threads`."""
    given = [each for each in signature(kind).parameters.values() if each.name not in _INNER]
    shown = signature(kind).replace(
        parameters=[*given, Parameter("threads", Parameter.KEYWORD_ONLY, default=None)],
        return_annotation=Collection,
    )

    def function(*arguments: Any, **options: Any) -> Collection:
        try:
            bound = shown.bind(*arguments, **options).arguments
        except TypeError as error:
            raise TypeError(
                f"{function.__name__}({', '.join(shown.parameters)}): {error}"
            ) from None
        threads = bound.pop("threads", None)
        return Collection(_made(kind, **bound), threads)

    function.__name__ = function.__qualname__ = kind.__module__.rpartition(".")[2]
    function.__doc__, function.__signature__ = kind.__doc__, shown  # type: ignore[attr-defined]
    return function


def paths(
    board: Board,
    start: Vertex | Iterable[Vertex] | None = None,
    end: Vertex | Iterable[Vertex] | None = None,
    hamiltonian: bool = False,
    through: Iterable[Vertex] = (),
    *,
    in_order: bool = False,
    length: int | None = None,
    max_length: int | None = None,
    induced: bool = False,
    directed: bool = False,
    up_to_symmetry: bool = False,
    threads: int | None = None,
) -> Collection:
    """The self-avoiding paths with one end in `start` and the other in `end`.

    Each is a vertex, a collection of vertices, or None for anywhere. A path must visit all of
    `through`, in their order if `in_order`, and every vertex if `hamiltonian`. Its length is its
    number of edges.
    """
    stops: tuple[Vertex, ...] = ()
    if in_order and through is not None:
        if isinstance(through, Set | Mapping):
            raise CountingError("A set has no order. Give the stops in `through` as a list.")
        through = plain(through)
        alone = isinstance(board, Board) and through in board
        through, stops = (), (through,) if alone else tuple(map(plain, through))
    family = _made(
        Routes, board, start=start, end=end, hamiltonian=hamiltonian, through=through, stops=stops,
        size=length, max_size=max_length, induced=induced, directed=directed,
        up_to_symmetry=up_to_symmetry,
    )  # fmt: skip
    return Collection(family, threads)


def cycles(
    board: Board,
    hamiltonian: bool = False,
    through: Iterable[Vertex] = (),
    *,
    length: int | None = None,
    max_length: int | None = None,
    induced: bool = False,
    up_to_symmetry: bool = False,
    threads: int | None = None,
) -> Collection:
    """The simple cycles, each counted once. The options are those of `paths`."""
    family = _made(
        Routes, board, cycles=True, hamiltonian=hamiltonian, through=through, size=length,
        max_size=max_length, induced=induced, up_to_symmetry=up_to_symmetry,
    )  # fmt: skip
    return Collection(family, threads)


def from_picture(
    picture: str | bytes,
    lattice: str = "square",
    wrap: str = "none",
    *,
    hamiltonian: bool = False,
    cycles: bool = False,
    threads: int | None = None,
) -> Collection:
    """In a picture `.` is a vertex, `#` a hole, `o` must be visited, and `S` and `E` are ends."""
    family = pictures.read_picture(picture, lattice, wrap)
    return Collection(replace(family, hamiltonian=hamiltonian, cycles=cycles), threads)


def _made(kind: type[Family], board: Board, **options: Any) -> Family:
    for each in fields(kind) if isinstance(board, Board) else ():
        if each.type in _VERTICES and options.get(each.name) is None:
            options.pop(each.name, None)
        elif each.type in _VERTICES:
            given = options[each.name]
            nothing = isinstance(given, tuple) and not given and each.default is not None
            options[each.name] = frozenset() if nothing else board.vertices_among(given)
    return kind(board, **options)
