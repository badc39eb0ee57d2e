"""Counts of the motifs of plane-filling curves, by two sweeps that share no code."""

from gridcount.planning.running import RUNNERS

RUNNERS["motifs"] = f"{__name__}.rule"
RUNNERS["outlines"] = f"{__name__}.sweep"
