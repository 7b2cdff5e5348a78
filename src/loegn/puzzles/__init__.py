"""Puzzles: one position, one decision, and every sensible answer judged beforehand."""
