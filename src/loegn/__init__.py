"""Løgn and Løgneren: two Nordic bluffing games."""

from loegn.errors import Illegal, Malformed, Refusal, Unavailable

__all__ = ["Illegal", "Malformed", "Refusal", "Unavailable"]
