"""The puzzle jobs. Importing this registers them."""

from puzzles.kinds import making, solving

__all__ = ["making", "solving"]
