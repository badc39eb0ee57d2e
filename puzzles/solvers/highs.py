"""Calling HiGHS within a budget.

It looks at its clock only between the stages of its set-up, which take many seconds on a large
program. So a large one is solved by this file in a process of its own, which can be killed.
"""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np
from scipy.optimize import milp

# Up to here HiGHS keeps to its limit, and starting a process would cost more than most solves.
_MOST_VARIABLES_HERE = 8_000


def feasible_point(variables: int, seconds: float, tick: Callable[[], None], **program: Any) -> Any:
    """What `milp` gives with nothing to optimise. `tick` may raise to stop a large program."""
    program |= {"c": np.zeros(variables), "options": {"time_limit": max(min(seconds, 1e9), 0.01)}}
    if variables <= _MOST_VARIABLES_HERE:
        return milp(**program)
    with tempfile.TemporaryFile() as question, tempfile.TemporaryFile() as answer:
        pickle.dump(program, question)
        question.seek(0)
        child = subprocess.Popen([sys.executable, "-P", __file__], stdin=question, stdout=answer)
        try:
            while child.returncode is None:
                tick()
                with suppress(subprocess.TimeoutExpired):
                    child.wait(0.05)
        finally:
            child.kill()
            child.wait()
        if child.returncode:
            raise RuntimeError(f"HiGHS ended with status {child.returncode}.")
        answer.seek(0)
        return pickle.load(answer)


if __name__ == "__main__":
    with open(os.dup(1), "wb") as output:
        # HiGHS prints some of its troubles, which must not end up in the answer.
        os.dup2(2, 1)
        pickle.dump(milp(**pickle.load(sys.stdin.buffer)), output)
