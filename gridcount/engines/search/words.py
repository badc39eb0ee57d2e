"""What both engines do to machine words."""

import numpy as np
from numpy.typing import NDArray

from sitekit.kernels import kernel

Ints = NDArray[np.int64]


@kernel(inline="always")
def mixed(digest: int, word: int) -> int:
    """A hash of one more word."""
    digest = (digest ^ word) * 0x2545F4914F6CDD1D
    return digest ^ ((digest >> 29) & 0x7FFFFFFFF)
