"""Nonogram logic, free of Django: clues, line solver, techniques, grading, SAT, generator."""
