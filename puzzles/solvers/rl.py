"""Reinforcement learning: the agent, with the weights that `train_agent` gave it."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from puzzles.logic.packed import SOLVES, pack, pack_board, unpack_grid
from puzzles.solvers.agent import DEPTH, RUNNING, SOLVED, TRIES, begin, play
from puzzles.solvers.attempt import Attempt
from puzzles.solvers.replay import frame_of

TRAINING_FILE = Path(__file__).with_name("rl.json")
_CELLS_PER_CALL = 400_000


def search(attempt: Attempt) -> bool:
    packed, weights = pack(attempt.clues), np.array(training()["weights"])
    episode = begin(packed, pack_board(attempt.givens))
    random = np.random.default_rng(attempt.seed)
    outcome = RUNNING
    while outcome == RUNNING:
        attempt.tick()
        done, most = int(packed.log[SOLVES]), _CELLS_PER_CALL // (packed.width * packed.height)
        # A replay wants to see the first moves one by one.
        stride = min(most, 1 + done // 200) if attempt.recorder else most
        outcome = play(packed, episode, weights, done + stride, int(random.integers(2**32)))
        depth, board = episode.counts[DEPTH], episode.boards[episode.counts[DEPTH]]
        attempt.work.update(
            {"lines solved": int(packed.log[SOLVES]), "tries": int(episode.counts[TRIES])}
        )
        attempt.show(
            frame_of(packed, board, f"Line {packed.log[SOLVES]:,}, with {depth} tries open")
        )
    if outcome == SOLVED:
        attempt.offer(unpack_grid(packed, board))
    # With no try left open, every mark was forced.
    return bool(depth == 0)


@cache
def training() -> dict[str, Any]:
    """The weights, the learning curve, and the trial on unseen puzzles."""
    record: dict[str, Any] = json.loads(TRAINING_FILE.read_bytes())
    return record
