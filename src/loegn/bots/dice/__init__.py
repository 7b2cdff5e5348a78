"""Bots for Løgn."""
