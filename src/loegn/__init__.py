"""Løgn and Løgneren: two Nordic bluffing games."""
