"""Keeping computed terms."""

import hashlib
import logging
import subprocess
from functools import cache
from importlib import metadata
from pathlib import Path

from sequences.catalogue import Entry
from sequences.catalogue.published import published
from sequences.counting.plans import Result
from sequences.models import Term


def save_term(entry: Entry, n: int, result: Result, seconds: float, memory: int) -> Term:
    """Store an answer. One that is already there gains a check if this is a second way to it."""
    values = list(map(str, result.values))
    term, _ = Term.objects.get_or_create(
        sequence=entry.id,
        n=n,
        digest=hashlib.sha256(" ".join(values).encode()).hexdigest(),
        defaults={
            "values": values,
            "breakdown": [[name, str(count)] for name, count in result.breakdown],
            "method": result.method,
            "checks": list(result.checks),
            "seconds": seconds,
            "memory": memory,
            "commit": _commit(),
        },
    )
    agreement = f"{result.method} agrees"
    if result.method != term.method and agreement not in term.checks:
        term.checks.append(agreement)
        term.save(update_fields=["checks"])
    on_file = zip(published(entry).get(n, ()), result.values, strict=False)
    if any(theirs not in (None, ours) for theirs, ours in on_file):
        logging.getLogger(__name__).error("%s differs from the published term.", term)
    return term


@cache
def _commit() -> str:
    """The commit that this code is, or else its release."""
    root = Path(__file__).parents[1]
    if (root / ".git").exists():
        try:
            ask = ["git", "-C", str(root), "describe", "--always", "--dirty", "--exclude=*"]
            return subprocess.run(ask, capture_output=True, text=True, check=True).stdout.strip()
        except (OSError, subprocess.CalledProcessError):
            pass
    try:
        return f"version {metadata.version('nonoweb')}"
    except metadata.PackageNotFoundError:
        return "unknown"
