"""How much memory this machine has, or this container may use."""

from pathlib import Path

import psutil

_CGROUP = Path("/sys/fs/cgroup")


def total_memory() -> int:
    return min(psutil.virtual_memory().total, _cgroup()[0])


def free_memory() -> int:
    limit, used = _cgroup()
    return max(0, min(psutil.virtual_memory().available, limit - used))


def _cgroup() -> tuple[int, int]:
    """The container's limit, and what it holds that cannot be given back."""
    try:
        limit = int((_CGROUP / "memory.max").read_text())
        usage = dict(line.split() for line in (_CGROUP / "memory.stat").read_text().splitlines())
        return limit, int(usage["anon"]) + int(usage["shmem"])
    except (OSError, ValueError, KeyError):
        return 2**62, 0
