"""What every counted object can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sequences.drawing.figure import Figure
from sitekit.errors import InputError


@dataclass(frozen=True)
class View:
    """Another way to look at a diagram, drawn only on request."""

    label: str
    figures: Callable[[], list[Figure]]


class Diagram(ABC):
    @property
    @abstractmethod
    def code(self) -> str:
        """The object itself, spelled for an address."""

    @abstractmethod
    def figure(self) -> Figure: ...

    @abstractmethod
    def as_json(self) -> dict[str, Any]: ...

    @abstractmethod
    def facts(self) -> dict[str, str]:
        """A few labelled measurements, for a caption."""

    @property
    def puzzle_id(self) -> str | None:
        """The id under which it can be played, if it is a puzzle."""
        return None

    def views(self) -> dict[str, View]:
        return {}

    def figures(self, view: str | None = None) -> list[Figure]:
        if not view:
            return [self.figure()]
        views = self.views()
        if view not in views:
            choice = f"choose from {', '.join(views)}" if views else "it has only the plain one"
            raise InputError(f"This diagram has no view {view[:40]!r}: {choice}.")
        return views[view].figures()
